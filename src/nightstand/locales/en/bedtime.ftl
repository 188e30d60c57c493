## Starting

bedtime-pick-child = Who is going to bed?
bedtime-pick-animal = Pick an animal
bedtime-go = Go
bedtime-more-ways = More players, bots and phones
bedtime-more-ways-alone = More players and bots
bedtime-moon-tip = Grown-ups: during the game, hold the moon for the settings.
bedtime-how-1 = Each little animal needs five things for bed: a pyjama top, bottoms, slippers, a toothbrush and a cuddly toy.
bedtime-how-2 = The youngest starts. Feel the shapes in the dark bag, then pull out one tile.
bedtime-how-3 = If you need it, it is yours. If you have one already, give it to a friend who needs it, or put it back.
bedtime-how-4 = Pictures go in the story row. So do kisses, funny faces and animals: act them out first! After a kiss, draw again.
bedtime-how-5 = The first to have all five things begins a story. Take turns to tell it, one picture each.
bedtime-how-6 = Then everyone gets what they lack and is tucked in. Goodnight.

## Options

bedtime-option-draw = Finding things
bedtime-draw-lucky_dip = Lucky dip
bedtime-draw-feel = By feel
bedtime-draw-whole_bag = Whole bag
bedtime-hint-lucky_dip = One tap draws one tile. For the smallest.
bedtime-hint-feel = Rub three tiles in the dark, then pull one out.
bedtime-hint-whole_bag = Let go and feel other tiles as often as you like.
bedtime-option-greeting = The kiss tile asks for
bedtime-option-length = Length of the story
bedtime-length-short = Short
bedtime-length-usual = Usual
bedtime-length-long = Long
bedtime-option-child = Who is the story for?
bedtime-option-child-hint = A first name, if you want the story to use it.
bedtime-option-short = Short night
bedtime-option-short-hint = Each animal starts with two things.

## Behind the moon

bedtime-moon = Grown-ups: hold for two seconds
bedtime-gate = Who is there?
bedtime-gate-grown-up = I am the grown-up
bedtime-gate-teddy = I am a teddy bear
bedtime-gate-owl = I am a little owl
bedtime-grown-ups = For grown-ups
bedtime-skip = Skip whoever is away
bedtime-story-now = Story now
bedtime-lights-out = Lights out
bedtime-lights-out-ask = Put the lights out?
bedtime-lights-out-text = Every animal is tucked in at once, and the night ends.
bedtime-save-book = Save the book as a PDF
bedtime-book-file = bedtime-story
bedtime-sound = Sounds and voice
bedtime-openings = Opening phrases
bedtime-openings-hint = A few words to start each page of the story.
bedtime-to-lobby = Back to the lobby
bedtime-table-menu = Language, people, leave…

## Spoken to the child

bedtime-prompt-dip = Your turn, { $animal }. Tap the bag.
bedtime-prompt-feel = Your turn, { $animal }. Feel the shapes, then tap the hand.
bedtime-prompt-feel-first = Feel a shape first.
bedtime-prompt-give = Tap a friend who needs it, or tap the bag.
bedtime-deed-kiss = { $animal }, give everyone a kiss!
bedtime-deed-wave = { $animal }, wave to everyone!
bedtime-deed-hug = { $animal }, give everyone a hug!
bedtime-deed-clown = { $animal }, make a funny face!
bedtime-deed-cat = { $animal }, what does the cat say?
bedtime-deed-chicken = { $animal }, what does the chicken say?
bedtime-deed-dog = { $animal }, what does the dog say?
bedtime-cheer = { $animal } is all ready for bed!
bedtime-prompt-begin = It is story time. { $animal }, how does it begin?
bedtime-prompt-tell = { $tile }. { $animal }, what happens next?
bedtime-prompt-tuck = Tap each animal to tuck it in.
bedtime-goodnight = Everyone is asleep. Goodnight.

## What happened

bedtime-news-kept = { $tile }! Just what { $animal } needed.
bedtime-news-spare = { $tile }. { $animal } has that already.
bedtime-news-unwanted = { $tile }. Everyone has that, so back it goes.
bedtime-news-row = { $tile }. That is for the story.
bedtime-news-perform = { $tile }!
bedtime-news-gave = { $animal } gives it to { $friend }.
bedtime-news-put-back = It goes back in the bag.
bedtime-news-let-go = { $animal } lets go and feels other tiles.
bedtime-news-skipped = { $animal } is away, so the game goes on.
bedtime-news-tucked = { $animal } is tucked in.

## Labels

bedtime-phase-draw = Finding things in the bag
bedtime-phase-give = A spare thing
bedtime-phase-perform = Acting out a tile
bedtime-phase-story = The story
bedtime-phase-tuck = Tucking in
bedtime-phase-asleep = Lights out
bedtime-row = The story row
bedtime-wishes = { $animal }’s things
bedtime-wish-found = { $tile }: found
bedtime-wish-missing = { $tile }: still to find. { $outline }
bedtime-sleeper =
    { $count ->
        [0] { $animal } has nothing yet
       *[other] { $animal } has { $count } of 5: { $things }
    }
bedtime-away = { $animal } is away
bedtime-lump = Tile { $place }: { $outline }
bedtime-pull = Pull out the tile last felt
bedtime-let-go = Let go and feel other tiles
bedtime-dip = Draw a tile for { $animal }
bedtime-watching = { $animal } is reaching into the bag.
bedtime-give = Give it to { $animal }
bedtime-put-back = Put it back in the bag
bedtime-done = { $prompt } Done
bedtime-cover = The animals gather for the story
bedtime-teller = { $animal } tells this page
bedtime-teller-away = { $animal } is away. Someone else can tell this page.
bedtime-read-on = Read on
bedtime-tell-for-us = Tell it for us
bedtime-tell-ourselves = We will tell it
bedtime-one-more = One more picture?
bedtime-next-page = Next page
bedtime-to-bed = Off to bed
bedtime-tuck = Tuck { $animal } in
bedtime-by-bed = { $animal } stands by the bed
bedtime-in-bed = { $animal } is asleep in bed
