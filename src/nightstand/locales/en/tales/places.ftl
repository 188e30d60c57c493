### Pictures of places: two lively tellings, and one for the way home.
### Stored books name these ids: mend the words freely, but never remove or reuse an id.

tale-moon-1 = They found a ladder that went all the way to the moon.
    .more = Up they climbed, and the moon smiled to see them.
tale-moon-2 = A long ladder was leaning against the moon.
    .more = { $hero } went up to straighten the moon’s nightcap, and came down all silvery.
tale-moon-sleepy-1 = At the top of her ladder, the moon pulled a wisp of cloud up to her chin.

tale-rainbow-1 = They came to a rainbow that only comes out at night.
    .more = { $hero } slid down it, from one cloud to the other.
tale-rainbow-2 = A rainbow had stayed up late, to see what the night was like.
    .more = They walked underneath, and came out with stripes.
tale-rainbow-sleepy-1 = A rainbow was putting out its colours, one at a time, and leaving the violet on.

tale-castle-1 = High on the clouds stood a castle.
    .more = Inside, even the king was in his pyjamas.
tale-castle-2 = A castle in the clouds let down its drawbridge for them.
    .more = The guards were having a pillow fight, and { $hero } won.
tale-castle-sleepy-1 = In the castle on the clouds, the windows went dark, tower by tower.

tale-cottage-1 = They came to a cosy cottage.
    .more = It smelled of warm toast, and the door was open.
tale-cottage-2 = Round the bend was a cottage, with smoke curling from its chimney.
    .more = The doormat said welcome, out loud, when { $hero } stepped on it.
tale-cottage-sleepy-1 = They passed a cottage where the fire had burned low and the kettle had stopped singing.

tale-tent-1 = They found a tent under the stars.
    .more = Everyone squeezed in, with their feet sticking out.
tale-tent-2 = Someone had put up a tent, with a lamp glowing inside.
    .more = { $hero } made shadow animals on the wall, and one of them waved back.
tale-tent-sleepy-1 = From a tent under the stars came the sound of a zip, and then no sound at all.

tale-mushroom-1 = They came to a mushroom with a tiny door.
    .more = { $hero } knocked, and heard a tiny snore.
tale-mushroom-2 = The door of a mushroom opened, and a very small person shook out a very small rug.
    .more = { $hero } was careful not to sneeze.
tale-mushroom-sleepy-1 = Outside the door of a mushroom stood six tiny pairs of boots, all done for the day.

tale-apple-tree-1 = They rested under an old apple tree.
    .more = Its leaves said shh, shh, shh.
tale-apple-tree-2 = An apple tree bent down a branch as they went by.
    .more = It had been saving its reddest apple for { $hero }.
tale-apple-tree-sleepy-1 = An old tree was rocking its apples, each one on its own little stalk.

tale-island-1 = They paddled out to a little island.
    .more = The sand was still warm from the sun.
tale-island-2 = They reached an island with just one palm tree.
    .more = { $hero } explored the whole of it, which took nine steps.
tale-island-sleepy-1 = Round a little island, the waves came in and went out, came in and went out.

tale-carousel-1 = They came to a merry-go-round.
    .more = A painted horse took them round and round, slower and slower.
tale-carousel-2 = A merry-go-round horse asked what it was like to go in a straight line.
    .more = { $hero } told him all about it.
tale-carousel-sleepy-1 = A merry-go-round made its last turn, and its music ran down, plink by plink.

tale-sunflowers-1 = They wandered under three tall sunflowers.
    .more = One bent down and dropped a seed in { $hero }’s pocket.
tale-sunflowers-2 = Three sunflowers were arguing about who was the tallest.
    .more = { $hero } measured them, and said that they all were.
tale-sunflowers-sleepy-1 = Three sunflowers leaned together, with their faces turned to where the morning would be.

tale-fountain-1 = They came to a wishing fountain.
    .more = { $hero } made a wish, and did not tell anyone.
tale-fountain-2 = A fountain was tossing drops in the air and catching them again.
    .more = It missed one, which landed on { $hero }.
tale-fountain-sleepy-1 = A fountain had sunk to a murmur, with all its wishes lying quietly at the bottom.

tale-picnic-1 = In a clearing, someone had left milk and biscuits.
    .more = There was just enough for everyone.
tale-picnic-2 = A rug was spread on the grass, with milk and biscuits and a note saying help yourselves.
    .more = { $hero } came away with a white moustache.
tale-picnic-sleepy-1 = They stopped at a picnic rug for one last sip of warm milk.

tale-mountain-1 = They climbed a mountain with a blanket of snow.
    .more = From the top, they could see their own window.
tale-mountain-2 = A snowy mountain stood right in their way.
    .more = { $hero } said excuse me, and it shuffled over a bit.
tale-mountain-sleepy-1 = A mountain had put on its nightcap of snow, and was keeping very still.

tale-seashell-1 = On a quiet beach lay a big seashell.
    .more = { $hero } listened, and heard the sea breathing in and out.
tale-seashell-2 = A seashell was ringing on the sand, so { $hero } answered it.
    .more = It was the sea, just calling to say hello.
tale-seashell-sleepy-1 = A seashell lay on the cool sand, saying hush to anyone who passed.

tale-books-1 = They found a pile of books as tall as a house.
    .more = Every one of them had a happy ending.
tale-books-2 = A pile of books made a staircase, with a candle at the top.
    .more = { $hero } climbed it, and read a little of every step.
tale-books-sleepy-1 = By a low candle lay a pile of books, with all their stories tucked between the covers.

tale-bath-1 = In the middle of the path stood a bathtub, full of bubbles.
    .more = { $hero } tried on a bubble beard, and looked very wise.
tale-bath-2 = A rubber duck was sailing round a bathtub, between mountains of foam.
    .more = { $hero } made some waves, to keep it interesting.
tale-bath-sleepy-1 = In a warm bath the last bubbles were popping, too softly to wake the rubber duck.

tale-sandcastle-1 = On the beach stood a sandcastle, with its flag flying.
    .more = { $hero } added one more tower, for visitors.
tale-sandcastle-2 = They knocked at a sandcastle, and a shrimp came to the gate.
    .more = He was the king, but only until high tide.
tale-sandcastle-sleepy-1 = The breeze had dropped, and the flag on a sandcastle hung down to rest.

tale-slide-1 = They found a slide, shining under the stars, with no queue at all.
    .more = { $hero } went down once sitting up and once lying down.
tale-slide-2 = The only way on was down a tall slide.
    .more = They went in a train, and landed in a giggling heap.
tale-slide-sleepy-1 = In the empty playground, only the moonlight was going down the slide.

tale-pond-1 = They came to a pond, where fireflies were dancing over the lilies.
    .more = { $hero } crossed it leaf by leaf, and only got one foot wet.
tale-pond-2 = { $hero } looked into a pond, and somebody in the same pyjamas looked back.
    .more = They both waved at exactly the same time.
tale-pond-sleepy-1 = On a pond the lilies were closing, and one last ripple went slowly to the edge.

tale-barn-1 = The door of a red barn stood open, all golden inside.
    .more = { $hero } jumped in the hay, and came out looking like a scarecrow.
tale-barn-2 = There was music in the barn, where the field mice were having a dance.
    .more = { $hero } joined in, and was careful of their tails.
tale-barn-sleepy-1 = From a barn came the smell of warm hay, and the sound of slow breathing.

tale-lighthouse-1 = They climbed a stripy lighthouse, round and round, a hundred steps.
    .more = At the top, { $hero } was allowed to wink the light at a ship.
tale-lighthouse-2 = A lighthouse swung its long beam round to see who was coming.
    .more = It laid the light down flat for them, like a path.
tale-lighthouse-sleepy-1 = A lighthouse was stroking the sea with its light, so that the boats could sleep.

tale-strawberries-1 = The path went through a strawberry patch, where a basket stood waiting.
    .more = It was one for the basket and one for { $hero }, all the way along.
tale-strawberries-2 = They found some strawberries, and one of them was still green.
    .more = { $hero } told it how pretty it was, and it blushed red.
tale-strawberries-sleepy-1 = Under their leaves the strawberries lay in the dark, quietly getting sweeter.

tale-swing-1 = From the branch of a big tree hung a swing.
    .more = { $hero } swung high enough to touch a star with one toe.
tale-swing-2 = A swing had been waiting all day for someone to come.
    .more = They each had ten pushes, and one more for luck.
tale-swing-sleepy-1 = An empty swing went to and fro, a little less each time, until it was still.
