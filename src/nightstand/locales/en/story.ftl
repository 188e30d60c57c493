## Options

story-option-typed = How you tell it
story-aloud = Aloud
    .hint = For one room: tap a card, and say your bit.
story-typed = Typed
    .hint = For friends far apart: write your bit, and the game checks the answers.
story-option-seconds = Story time
    .hint = Two minutes is the usual game.
story-option-expert = Expert
    .hint = Two stories at once, a dream and a nightmare, of at least 8 cards each.
story-option-lineup = Line-up
    .hint = For small children: pick each answer from four pictures.

## How to play

story-how-hand = You are all on one team, and each of you holds three pictures. Tap one to play it, and begin a story about it.
story-how-tell = There are no turns. For two minutes, anyone may play a card and tell what happens next. Keep your eyes open!
story-how-remember = Then the pile is turned over. Take turns to recall the cards, from the very first. A few backs give a clue.
story-how-score = Right on your own scores +2, right with a teammate’s help +1, and wrong −1. Can you beat your last score?

## Cards and piles

story-pile-story = The story
story-pile-dream = Dream
story-pile-nightmare = Nightmare
story-opening-story = Once upon a time…
story-opening-dream = I had a lovely dream…
story-opening-nightmare = It was a dark night…
story-back-neutral = A card back with no clue
story-back-animal = A card back with a clue: an animal
story-back-object = A card back with a clue: an object
story-back-place = A card back with a clue: a place
story-back-character = A card back with a clue: a character
story-clue-animal = An animal
story-clue-object = An object
story-clue-place = A place
story-clue-character = A character
story-players = Players

## The Story step

story-step-story = Tell the story
story-time-left = Time left
story-unopened = Anyone may begin
story-advice-aloud = Tap a card, and begin a story about it out loud.
story-advice-typed = Write how the story begins, then tap the card that goes with it.
story-advice-watching = Whoever has an idea plays a card, and begins the story.
story-starts-in = The timer starts in { $seconds } s
story-go = Go!
story-cards-told = { $count ->
    [one] { $count } card told
   *[other] { $count } cards told
}
story-pile-short = { $count } of { $needed }
story-pile-enough = { $count } of { $needed } ✓
story-pause = Pause
story-paused = Paused
story-resume = Carry on
story-time-up = Time’s up!
story-cards-out = That was the last card!
story-your-hand = Your hand
story-your-line = Write a line, then tap a card
story-no-card = No card to play
story-play = { $pile ->
    [dream] Dream: { $picture }
    [nightmare] Nightmare: { $picture }
   *[story] Play: { $picture }
}

## The Memory step

story-step-memory = Remember the story
story-cards-left = { $count } left
story-prompt-pick = { $who ->
    [you] Your turn: which story?
   *[other] { $name }, which story?
}
story-prompt-first = { $who ->
    [you] Your turn: how did it begin?
   *[other] { $name }, how did it begin?
}
story-prompt-next = { $who ->
    [you] Your turn: what came next?
   *[other] { $name }, what came next?
}
story-prompt-lineup = { $who ->
    [you] Which one was it? Tap it!
   *[other] { $name }, which one was it?
}
story-prompt-help = { $who ->
    [you] { $holder } asks you: what was it?
    [asker] You ask { $name } for help
   *[other] { $holder } asks { $name } for help
}
story-prompt-verdict = Was the answer right?
story-prompt-finish = That was the whole story!
story-away = { $name } is away, and will be skipped in { $seconds } s.
story-advice-turn = The answer is said out loud first.
story-turn-over = Turn it over
story-alone = Answer alone
story-show-lineup = Show me four pictures
story-ask-for-help = Or ask:
story-ask = { $signal ->
    [card] Ask { $name }, who remembers the card
    [teller] Ask { $name }, who remembers who played it
   *[nothing] Ask { $name }
}
story-no-idea = No idea
story-someone-said-it = Someone said it
story-blurt = Blurt it out
story-blurt-explained = An answer that nobody asked for counts as help: +1 if it is right, and −1 if it is wrong.
story-skip = Skip { $name }
story-your-answer = The picture, or its line
story-answer = Answer
story-signal-card = I remember it
story-signal-teller = I know who played it
story-remembers-card = Remembers the card
story-remembers-teller = Remembers who played it
story-helps = Is asked for help
story-right = Right
story-wrong = Wrong
story-answered = { $name } answers
story-told-by = Told by { $name }
story-see-score = See the score

## The score

story-score-board = Score board
story-score = Score
story-row-alone = +2, right alone
story-row-helped = +1, right with help
story-row-wrong = −1, wrong
story-change = Change
story-change-title = Change card { $number } of { $count }
story-change-earlier = Earlier card
story-change-later = Later card
story-note-length = { $time } story
story-points = { $score ->
    [one] point
    [-1] point
   *[other] points
}
story-band-of = { $band } of 6 stars
story-band-1 = Goldfish Memory
    .line = Once round the bowl, and the whole dream was gone. Lovely castle, though. Was it always there?
story-band-2 = Tossing and Turning
    .line = A bumpy night. You woke with scraps of dream in one hand and crumbs of nightmare in the other.
story-band-3 = A Merry Muddle
    .line = Half of it happened, half of it you made up, and all of it was funny.
story-band-4 = Bright Morning
    .line = Whole scenes came back at breakfast, and they will keep you smiling until bedtime.
story-band-5 = Dream Novelists
    .line = So wild a tale, so well remembered! Somebody ought to print it.
story-band-6 = Wide-Awake Dreamers
    .line = You can dream with your eyes open. People like you turn the world into something new.
story-remembered = Cards remembered: { $right } of { $cards }.
story-praise-perfect = Perfect! Every card, with no help at all.
story-praise-all = Not one forgotten. What a team!
story-praise-most = That is nearly all of them!
story-stars-scaled = The stars allow for the length of your story.
story-too-short = You woke too soon
    .line = Each story needs { $needed } cards to be scored. The dream has { $dream } and the nightmare has { $nightmare }. You can still read them.
story-best = Your best yet!
story-earlier = Your earlier scores
story-play-again = Play again

## The picture book

story-read = Read the story
story-book = Our story
story-open-page = Page { $page }: { $title }
story-page-of = Page { $page } of { $pages }
story-page-before = Previous page
story-page-after = Next page
story-the-end = The end
story-save-pdf = Save as PDF
story-book-file = our-story.pdf

## For screen readers

story-heard-played = { $pile ->
    [dream] { $name } adds to the dream: { $picture }
    [nightmare] { $name } adds to the nightmare: { $picture }
   *[story] { $name } plays: { $picture }
}
story-heard-running = The timer is running.
story-heard-seconds = { $seconds } seconds left.
story-heard-back = { $pile ->
    [dream] Dream: { $back }.
    [nightmare] Nightmare: { $back }.
   *[story] { $back }.
}
story-heard-signal-card = { $name } remembers the card.
story-heard-signal-teller = { $name } remembers who played it.
story-heard-signal-nothing = { $name } does not remember.
story-heard-skipped = The pile passes on from { $name }.
story-heard-answer = { $name } answers: { $answer }
story-heard-turned = The card turns. { $name } played it: { $picture }
story-heard-verdict = { $result ->
    [right] Right: { $points }.
   *[wrong] Wrong: { $points }.
}
story-heard-changed = { $title } now scores { $points }.
story-heard-score = Final score: { $score }. { $band }.
