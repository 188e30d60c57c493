## Why a move is good

coach-why-wins = { $amount ->
        [one] That wins the duel.
       *[other] It starts a win this turn, in { $amount } moves.
    }
coach-why-wins-unless-trapped = You can win this turn, unless a Trap is in the way.
coach-why-stops-last-hit = Keeps { $card } from landing the last hit.
coach-why-hit = That makes { $amount } of the 3 hits that win.
coach-why-knock-out-base = Knocks out { $card } before it can { $by ->
        [morph] Morph
        [fuse] Fuse
       *[upgrade] Upgrade
    }.
coach-why-knock-out = Knocks out { $card }, so it cannot strike back.
coach-why-leads-to-hit = Opens the way to a direct hit this turn.
coach-why-leads-to-knock-out = Lets you knock out { $card } this turn.
coach-why-leads-to-result = Lets you bring out { $card } this turn.
coach-why-stops-hit = Keeps { $card } from landing a direct hit next turn.
coach-why-saves = Otherwise { $other } could knock out { $card }.
coach-why-result = Brings out { $card }, with { $amount } ATK.
coach-why-prepares = { $card } can become { $other }, which you hold.
coach-why-takes-over = Brings { $card } over to your side.
coach-why-removes = Clears { $card } off the table.
coach-why-undoes-hit = Takes a direct hit off you.
coach-why-sleep = Puts { $card } to sleep, so it cannot attack.
coach-why-searches = Brings { $card } to your hand.
coach-why-draws = { $amount ->
        [one] Draws a card, which may give you a better move.
       *[other] Draws { $amount } cards, which may give you a better move.
    }
coach-why-damage = Wears { $card } down to { $amount } HP.
coach-why-creature = { $amount ->
        [0] Adds a creature to your row.
       *[other] Adds a creature with { $amount } ATK to your row.
    }
coach-why-stronger = Raises { $card } to { $amount } ATK.
coach-why-tougher = Makes { $card } harder to knock out.
coach-why-weakens = Brings { $card } down to { $amount } ATK.
coach-why-trap = It will lie in wait on their turn.
coach-why-gamble = It takes luck, but is worth the try.
coach-why-only-move = There is no other move.
coach-why-waits = No other move would improve your chances.
coach-why-best-chance = It leaves you the best chance of winning, about { $amount }%.

## The review

coach-invite = Review with the coach
coach-open = Coach
coach-title = How the duel turned
coach-plot = Chance of winning, move by move. { $now }
coach-standing = { $one } { $first }%, { $other } { $second }%
coach-percent = { $percent }%
coach-by-turn = Chances turn by turn
coach-column-turn = After turn
coach-thinking = The coach is going over every move…
coach-found = { $count ->
        [0] The coach found no clear mistake and no sudden turn.
        [one] The coach found one turning point.
       *[other] The coach found { $count } turning points.
    }
coach-retry = Ask again
coach-turn = Turn { $turn }
coach-point-missed-win = { $name } could have won here
coach-point-mistake = { $name } had a better move
coach-point-swing = The duel swung to { $name }
coach-cost = It cost about { $points } points of winning chance.
coach-swing = The chances moved by { $points } points in this turn.
coach-played = Played
coach-better = Better
coach-better-is = { $title }: { $move } { $why }
coach-show = Show on the board
coach-try = Try it from here
refusal-coach-no-such-board = This duel cannot be played on from that move.
refusal-coach-no-sure-win = There is no sure win here to make a puzzle of.
