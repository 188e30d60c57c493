## The animals. A language with genders lists its feminine ones in `bedtime-gender`.

bedtime-animal-bear = Bear
bedtime-animal-bunny = Bunny
bedtime-animal-fox = Fox
bedtime-animal-mouse = Mouse
bedtime-animal-panda = Panda
bedtime-animal-elephant = Elephant
bedtime-animal-frog = Frog
bedtime-animal-koala = Koala
bedtime-gender = neuter
bedtime-genders = { $b }
bedtime-comma = { $a }, { $b }
bedtime-and = { $a } and { $b }

## Outlines, as a finger finds them. They never name the tile.

bedtime-outline-toy = Two round ears on top, and four stubby paws
bedtime-outline-top = Wide at the top, with two sleeves sticking out
bedtime-outline-bottoms = A flat top and two long legs
bedtime-outline-toothbrush = Long and thin, with a bristly block at one end
bedtime-outline-slippers = Low and long, with a flat sole and a pompom
bedtime-outline-round = Smooth and round
bedtime-outline-square = Four straight sides and soft corners
bedtime-outline-flower = Bumpy all the way round, like a flower

## Tiles

bedtime-tile-toy = Cuddly toy
bedtime-tile-top = Pyjama top
bedtime-tile-bottoms = Pyjama bottoms
bedtime-tile-toothbrush = Toothbrush
bedtime-tile-slippers = Slippers
bedtime-tile-kiss = A kiss
bedtime-tile-wave = A wave
bedtime-tile-hug = A hug
bedtime-tile-clown = A funny face
bedtime-tile-cat = The cat
bedtime-tile-chicken = The chicken
bedtime-tile-dog = The dog
bedtime-tile-own = A picture of your own
bedtime-tile-owl = An owl with a book
bedtime-tile-snail = A snail with a lantern
bedtime-tile-hedgehog = A hedgehog with an apple
bedtime-tile-whale = A whale spouting stars
bedtime-tile-turtle = A turtle carrying a cup of tea
bedtime-tile-ducks = Ducks in a row
bedtime-tile-sheep = A sheep jumping a fence
bedtime-tile-butterfly = A butterfly over the tulips
bedtime-tile-swan = A swan with a crown
bedtime-tile-squirrel = A squirrel with a pile of nuts
bedtime-tile-penguin = A penguin with an ice cream
bedtime-tile-giraffe = A giraffe among the stars
bedtime-tile-dinosaur = A dinosaur with a teddy
bedtime-tile-snowman = A snowman by the fir trees
bedtime-tile-otter = An otter afloat
bedtime-tile-bee = A bee with a pot of honey
bedtime-tile-moon = A ladder to the moon
bedtime-tile-rainbow = A rainbow at night
bedtime-tile-castle = A castle on the clouds
bedtime-tile-cottage = A cosy cottage
bedtime-tile-tent = A tent under the stars
bedtime-tile-mushroom = A mushroom with a door
bedtime-tile-apple-tree = An apple tree
bedtime-tile-island = A little island
bedtime-tile-carousel = A merry-go-round horse
bedtime-tile-sunflowers = Three tall sunflowers
bedtime-tile-fountain = A wishing fountain
bedtime-tile-picnic = A picnic of milk and biscuits
bedtime-tile-mountain = A snowy mountain
bedtime-tile-seashell = A seashell on the sand
bedtime-tile-books = A pile of books and a candle
bedtime-tile-boat = A sailing boat
bedtime-tile-train = The night train
bedtime-tile-rocket = A rocket
bedtime-tile-balloons = A basket lifted by balloons
bedtime-tile-kite = A kite
bedtime-tile-sledge = A sledge in the snow
bedtime-tile-tractor = A tractor in a field
bedtime-tile-umbrella = An umbrella for a boat
bedtime-tile-cloud = A bed on a cloud

## Refusals

refusal-bedtime-unknown-animal = There is no animal called “{ $animal }”. The animals are { $known }.
refusal-bedtime-asleep = Everyone is asleep. The night is over.
refusal-bedtime-grown-up-only = Only the grown-up who hosts the table can do that.
refusal-bedtime-race-over = The race is over, and the bag is put away.
refusal-bedtime-not-your-turn = It is someone else’s turn. Turns go clockwise.
refusal-bedtime-has-one = A spare thing can only go to a friend who lacks it.
refusal-bedtime-give-first = First give the spare thing to a friend, or put it back.
refusal-bedtime-perform-first = First act out the tile that you drew.
refusal-bedtime-not-felt = You can only pull out a tile that your hand has met in this draw.
refusal-bedtime-no-letting-go = Letting go to feel other tiles needs the option “Whole bag”.
refusal-bedtime-story-long-enough = One more picture is offered only on the last page of a story with fewer than four tiles.
refusal-bedtime-no-story-yet = The book can be saved once the story has begun.
