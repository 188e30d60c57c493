duel-end-by-unsolved = { $name } did not win in one turn.
refusal-duel-no-such-puzzle = There is no such puzzle. They are numbered from 1 to { $last }.
refusal-duel-position-damaged = The stored position is damaged.
refusal-duel-position-unsettled = A question is still open here. Pick the move before or after it.
refusal-duel-own-puzzles-full = You have { $limit } unsolved puzzles of your own, which is the limit. Solve or delete one first.
box-mode-puzzles = Puzzles
    .hint = Win in one turn. A new one every day.

puzzles-about = Each is a moment from a duel in which you can win this very turn. None needs luck.
puzzles-who = Who is solving?
puzzles-guest = Guest
puzzles-begin = Start the path
puzzles-continue = Carry on
puzzles-daily = Puzzle of the day
puzzles-all-solved = You have solved every puzzle on the path. Sleep well!
puzzles-all = All puzzles
puzzles-own = From your own duels
puzzles-own-about = Wins that were there for the taking.
puzzles-tally = { $solved } of { $total } solved
puzzles-chapter-2 = Dusk
puzzles-chapter-3 = Lamplight
puzzles-chapter-4 = Moonrise
puzzles-chapter-5 = Midnight
puzzles-chapter-6 = The small hours
puzzles-chapter-7 = Before dawn
puzzle-number = Puzzle { $number }
puzzle-own = Your own puzzle
puzzle-own-number = Your own puzzle { $number }
puzzle-moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
puzzle-moves-or-more =
    { $count ->
        [one] { $count } move or more
       *[other] { $count } moves or more
    }
puzzle-with-moves = { $title }, { puzzle-moves }
puzzle-is-solved = Solved
puzzle-label-solved = { $label }, solved
puzzle-delete = Delete
puzzle-delete-named = Delete: { $title }
puzzle-delete-title = Delete this puzzle?
puzzle-delete-text = The duel that it came from stays on the shelf.
puzzle-goal = { $title }: win this turn. An attack ends it.
puzzle-restart = Start again
puzzle-retry = Try again
puzzle-next = Next puzzle
puzzle-skip = Try another
puzzle-won = Solved!
puzzle-won-text = You have solved { $solved } of { $total }.
puzzle-lost = Not this time
puzzle-lost-text = Your turn is over, but there was a way to win.
puzzle-solution = Solution
puzzle-watch = Watch the solution
puzzle-solver-name = Solver
puzzle-opponent-name = Rival
puzzle-hint-more = Tell me more
puzzle-hint-idea =
    { $count ->
        [one] One move wins. { $idea }
       *[other] It takes { $count } more moves. { $idea }
    }
puzzle-hint-by-attack = Leave them no Monster, then hit the Weaver.
puzzle-hint-by-pierce = The last hit goes through a Monster, with Pierce.
puzzle-hint-by-effect = The last hit comes from a card’s effect.
puzzle-hint-card = Look at { $card } next.
puzzle-hint-lost = There is no sure win from here. Take a move back, or start again.
puzzle-hint-unknown = There are too many ways on from here to try them all. Start again for a hint.
puzzle-in-lobby = { $title } will be dealt, whatever the decks are. The first seat must win in one turn.
puzzle-position-in-lobby = The duel will go on from a stored position, whatever the decks are.
puzzle-deal-afresh = Play an ordinary duel

duel-card-warm-welcome = Warm Welcome
duel-card-wall-of-pillows = Wall of Pillows
duel-card-on-tiptoe = On Tiptoe
duel-card-grumpy-morning = Grumpy Morning
duel-card-heavy-eyelids = Heavy Eyelids
duel-card-soft-heart = Soft Heart
duel-card-shush = Shush
duel-card-falling-dream = Falling Dream
