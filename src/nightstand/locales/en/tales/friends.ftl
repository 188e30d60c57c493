### Pictures of friends: a name, two lively tellings, and one for the way home.
### Stored books name these ids: mend the words freely, but never remove or reuse an id.

tale-who-owl = the owl
tale-owl-1 = On a branch sat an owl, reading a book.
    .more = She let { $hero } turn the page.
tale-owl-2 = An owl peered at them over the top of her book.
    .more = She had got to a hard word, and { $hero } helped her guess it.
tale-owl-sleepy-1 = Up on her branch, an owl was reading the same line over and over, more and more slowly.

tale-who-snail = the snail
tale-snail-1 = Along came a snail with a lantern, slowly, slowly.
    .more = He lit the path for them.
tale-snail-2 = A small light came creeping along, with a snail underneath it.
    .more = He had set out on Tuesday, and was making very good time.
tale-snail-sleepy-1 = A snail blew out his lantern and slid indoors, without having to go anywhere.

tale-who-hedgehog = the hedgehog
tale-hedgehog-1 = They met a hedgehog with an apple on his back.
    .more = He gave { $hero } the first bite.
tale-hedgehog-2 = A hedgehog was turning round and round, looking for his apple.
    .more = { $hero } told him that it was on his back.
tale-hedgehog-sleepy-1 = A hedgehog had rolled up in the leaves, with his apple ready for breakfast.

tale-who-whale = the whale
tale-whale-1 = Out of the sea rose a gentle whale.
    .more = She blew a fountain of stars, just for them.
tale-whale-2 = What looked like a hill in the sea turned out to be a whale.
    .more = She sneezed, and it rained stars for a whole minute.
tale-whale-sleepy-1 = Far out at sea, a whale was humming one long, low note to her calf.

tale-who-turtle = the turtle
tale-turtle-1 = A turtle plodded by with a cup of tea on her shell.
    .more = She had not spilt one drop.
tale-turtle-2 = They caught up with a turtle, who was taking a cup of tea to her sister.
    .more = It had gone cold last spring, but it is the thought that counts.
tale-turtle-sleepy-1 = A turtle finished her tea, and drew in her feet, one by one by one by one.

tale-who-ducks = the daddy duck
tale-ducks-1 = A daddy duck swam past with his little ones in a row.
    .more = { $hero } counted them: one, two, three.
tale-ducks-2 = A daddy duck was teaching three ducklings to swim in a line.
    .more = The last one kept going backwards, and { $hero } turned her round.
tale-ducks-sleepy-1 = On the still water, three ducklings drifted behind their daddy, with their heads under their wings.

tale-who-sheep = the sheep
tale-sheep-1 = A woolly sheep was practising her jumps.
    .more = Hop, over the fence! Just watching made { $hero } yawn.
tale-sheep-2 = A sheep stood by a fence, waiting for someone to count her.
    .more = { $hero } said one, and over she went, delighted.
tale-sheep-sleepy-1 = The last sheep of the night floated over her fence and lay down in her own wool.

tale-who-butterfly = the butterfly
tale-butterfly-1 = A butterfly was closing the tulips for the night.
    .more = She stopped to rest on { $hero }’s nose.
tale-butterfly-2 = A butterfly could not decide which tulip to sleep in.
    .more = { $hero } said that the middle one went best with her wings.
tale-butterfly-sleepy-1 = Among the tulips, a butterfly shut her wings like a finished book.

tale-who-swan = the swan
tale-swan-1 = Across the lake glided the queen of the swans.
    .more = { $hero } made a very polite bow.
tale-swan-2 = A swan was admiring her crown in the lake.
    .more = She let { $hero } try it on, and it slid down over one ear.
tale-swan-sleepy-1 = A swan curled her long neck onto her back, and the lake grew smooth around her.

tale-who-squirrel = the squirrel
tale-squirrel-1 = A squirrel was counting his nuts before bed.
    .more = { $hero } helped him find the last one.
tale-squirrel-2 = A squirrel said hello, though it was hard to tell with his cheeks so full.
    .more = He took out five nuts and said it again.
tale-squirrel-sleepy-1 = Beside his pile of nuts, a squirrel pulled his tail over himself like a quilt.

tale-who-penguin = the penguin
tale-penguin-1 = They met a penguin with an ice cream.
    .more = He said it kept him nice and cool in bed.
tale-penguin-2 = A penguin came sliding up on his tummy, holding an ice cream high.
    .more = It was snow flavour, his favourite.
tale-penguin-sleepy-1 = A penguin had dozed off standing up, halfway through his ice cream.

tale-who-giraffe = the giraffe
tale-giraffe-1 = They met a giraffe so tall that she could nuzzle the stars.
    .more = She bent all the way down to say hello.
tale-giraffe-2 = They walked between four thin trees, which turned out to be a giraffe.
    .more = She told them what the weather was like among the stars.
tale-giraffe-sleepy-1 = A giraffe began a yawn, and it took a long, long time to reach the top.

tale-who-dinosaur = the dinosaur
tale-dinosaur-1 = They met a big, shy dinosaur who never went anywhere without his teddy.
    .more = { $hero } understood completely.
tale-dinosaur-2 = A dinosaur had dropped his teddy, and it was a long way down.
    .more = { $hero } passed it up, and got a very careful nuzzle.
tale-dinosaur-sleepy-1 = A dinosaur lay like a row of soft hills, with his teddy under his chin.

tale-who-snowman = the snowman
tale-snowman-1 = By the fir trees stood a smiling snowman.
    .more = { $hero } patted a little more snow on his tummy.
tale-snowman-2 = A snowman asked them whether his nose was on straight.
    .more = { $hero } gave it a little twist, and he could smell the fir trees again.
tale-snowman-sleepy-1 = Snow was falling on a snowman, flake by flake, tucking him in.

tale-who-otter = the otter
tale-otter-1 = An otter floated by on her back, rocked by the river.
    .more = It was the comfiest bed she knew.
tale-otter-2 = An otter was lying on the river, juggling her favourite pebble.
    .more = She showed { $hero } how to balance it on a tummy.
tale-otter-sleepy-1 = An otter drifted past with her eyes shut, turning slowly in the moonlight.

tale-who-bee = the bee
tale-bee-1 = A drowsy bee was putting away her honey.
    .more = She let { $hero } lick the spoon.
tale-bee-2 = A bee was struggling with the lid of her honey pot.
    .more = { $hero } got it off, and was sticky for some time.
tale-bee-sleepy-1 = Against a honey pot leaned a bee, whose buzz had turned into a snore.

tale-who-cow = the cow
tale-cow-1 = In a meadow stood a cow with a golden bell.
    .more = She nodded so that { $hero } could hear it ring.
tale-cow-2 = A cow was practising to jump over the moon.
    .more = So far she could manage a daisy.
tale-cow-sleepy-1 = A cow folded her legs into the long grass, and her bell gave one last ting.

tale-who-piglet = the piglet
tale-piglet-1 = A piglet was testing a muddy puddle with one trotter.
    .more = It was just right, so in he went.
tale-piglet-2 = They met a piglet who had picked a flower for his mother.
    .more = He had only eaten a little bit of it.
tale-piglet-sleepy-1 = Beside his puddle a piglet lay dreaming, and even his tail had come uncurled.

tale-who-pony = the pony
tale-pony-1 = A shaggy pony came clip-clopping up with a carrot.
    .more = He crunched it so loudly that { $hero } had to laugh.
tale-pony-2 = A pony could not find his carrot, because his mane was in his eyes.
    .more = { $hero } plaited it for him, and there was the carrot.
tale-pony-sleepy-1 = A pony stood dozing with his head low, breathing small warm clouds.

tale-who-lion = the lion
tale-lion-1 = They came upon a lion, all tucked up under a blanket.
    .more = He asked if someone would please plump his pillow, and { $hero } did.
tale-lion-2 = A lion in bed was trying out his indoor roar.
    .more = It was so small that { $hero } had to ask to hear it again.
tale-lion-sleepy-1 = With his mane spread over the pillow, a lion was purring like a kitten.

tale-who-monkey = the monkey
tale-monkey-1 = A monkey swung down from a branch and said good evening, upside down.
    .more = He gave { $hero } the top half of his banana.
tale-monkey-2 = A monkey was talking into a banana.
    .more = It was his grandma, and she sent everyone her love.
tale-monkey-sleepy-1 = A monkey had wound his tail round a branch, and the tree was rocking him.

tale-who-fish = the little fish
tale-fish-1 = A little striped fish swam up and blew three bubbles.
    .more = When they popped, they said how, do you, do.
tale-fish-2 = Down in the water was a fish who wore his stripy pyjamas all day long.
    .more = { $hero } thought that was a very good idea.
tale-fish-sleepy-1 = Deep in the seaweed a little fish was resting, with one slow bubble for every dream.

tale-who-ladybird = the ladybird
tale-ladybird-1 = On a big green leaf, a ladybird was polishing her spots.
    .more = { $hero } did the one that she could not reach.
tale-ladybird-2 = A ladybird invited them all onto her leaf.
    .more = There was only room for one toe each, but it was kind of her.
tale-ladybird-sleepy-1 = A ladybird was counting her own spots, and fell asleep at four.

tale-who-seal = the seal
tale-seal-1 = A seal was balancing a ball on her nose.
    .more = She tossed it to { $hero }, who very nearly caught it.
tale-seal-2 = Across the snow flopped a seal, chasing her ball.
    .more = When { $hero } rolled it back, she clapped and clapped.
tale-seal-sleepy-1 = A seal had finished playing, and lay in the snow with her cheek on her ball.

tale-who-bird = the little bird
tale-bird-1 = A little bird was telling a story to the eggs in her nest.
    .more = { $hero } listened closely, and one of them tapped for more.
tale-bird-2 = A little bird needed one more soft thing for her nest.
    .more = { $hero } found her some pyjama fluff.
tale-bird-sleepy-1 = A little bird fluffed out her feathers and settled down over her warm eggs.

tale-who-caterpillar = the caterpillar
tale-caterpillar-1 = A caterpillar looked out of a pear, where she was having supper.
    .more = She had just eaten the kitchen, and was starting on the stairs.
tale-caterpillar-2 = Next to a pear, a caterpillar was taking off her shoes.
    .more = { $hero } helped with the last eleven.
tale-caterpillar-sleepy-1 = A caterpillar, full of pear, had curled up to dream about wings.

tale-who-crab = the crab
tale-crab-1 = A crab came by sideways, carrying a bucket.
    .more = To be polite, they all walked sideways too.
tale-crab-2 = A crab had caught the moon in his bucket of water.
    .more = He let { $hero } have a look, and then he poured it back.
tale-crab-sleepy-1 = A crab put away his bucket and wriggled down under a blanket of sand.
