### The composed story. $hero is the page's teller, $friend the next animal, $everyone all of them.
### $gender is the hero's and $group is everyone's.

## Openings, for a grown-up to finish

bedtime-opening-cover = Once upon a time, { $everyone } were nearly ready for bed, when…
bedtime-opening-first = They tiptoed out of the door, and there was…
bedtime-opening-1 = A little further on…
bedtime-opening-2 = Then { $hero } heard a tiny noise. It was…
bedtime-opening-3 = And what do you think came next?
bedtime-opening-4 = “Look!” whispered { $hero }…
bedtime-opening-5 = Just around the corner…
bedtime-opening-6 = All of a sudden, very softly…
bedtime-opening-7 = { $hero } took { $friend } by the paw, and…
bedtime-opening-8 = By the light of the moon, they saw…

## Every story

bedtime-tale-once = Once upon a time, { $everyone } were nearly ready for bed.
bedtime-tale-end = Then { $everyone } tiptoed home, snuggled down under the covers and closed their eyes. Goodnight.

## The star who was lost

bedtime-plot-star-title = The Little Lost Star
bedtime-plot-star-start = Tap, tap! On the windowsill sat a little star who had lost its way. “We will take you home,” said { $hero }, and off they went.
bedtime-plot-star-friend-1 = “Do you know where our little star lives?” asked { $friend }. “A bit further on,” came the answer.
bedtime-plot-star-friend-2 = The little star peeped out of { $friend }’s pocket and twinkled hello.
bedtime-plot-star-place-1 = “Is this your home?” whispered { $friend }. “Not quite,” twinkled the little star.
bedtime-plot-star-place-2 = The little star liked it there so much that it glowed a bit brighter.
bedtime-plot-star-ride-1 = { $friend } held the little star snug and safe all the way.
bedtime-plot-star-ride-2 = “Wheee,” said the little star, very quietly.
bedtime-plot-star-end = At last they spotted a star-shaped gap in the sky. { $hero } stood on tiptoe, and the little star hopped home.

## The lullaby that slipped away

bedtime-plot-lullaby-title = The Runaway Lullaby
bedtime-plot-lullaby-start = But their lullaby had slipped out of the window, and nobody could sleep without it. “Let’s go and find it,” said { $hero }.
bedtime-plot-lullaby-friend-1 = “Have you heard our lullaby?” asked { $friend }. “It went that way,” came the answer.
bedtime-plot-lullaby-friend-2 = Just then, a bit of the lullaby drifted by: la, la, loo. They were getting closer.
bedtime-plot-lullaby-place-1 = They all stood still and listened. Far away, something was humming.
bedtime-plot-lullaby-place-2 = There { $friend } found one small note of the lullaby, still warm.
bedtime-plot-lullaby-ride-1 = The lullaby floated along just ahead of them: hmm, hmm, hmm.
bedtime-plot-lullaby-ride-2 = “Wait for us, lullaby,” called { $friend }, as softly as could be.
bedtime-plot-lullaby-end = At last they found the lullaby, curled up under a leaf. It had sung itself to sleep! { $hero } picked it up gently, and it began to hum.

## Goodnight to the world

bedtime-plot-goodnight-title = Goodnight, Everything
bedtime-plot-goodnight-start = “Wait,” said { $hero }. “We have not said goodnight to the world!” So they took a little lamp and crept outside.
bedtime-plot-goodnight-friend-1 = “Goodnight,” said { $friend }. “Goodnight,” came a sleepy answer.
bedtime-plot-goodnight-friend-2 = “Sweet dreams,” whispered { $friend }, and they went on their way.
bedtime-plot-goodnight-place-1 = They said goodnight there too, and everything grew a little quieter.
bedtime-plot-goodnight-place-2 = “Sleep well, lovely place,” said { $friend }, with a great big yawn.
bedtime-plot-goodnight-ride-1 = They waved goodnight to everything they passed.
bedtime-plot-goodnight-ride-2 = “Goodnight, wind. Goodnight, sky,” sang { $friend }.
bedtime-plot-goodnight-end = Now the whole world had been wished goodnight. All except you! “Goodnight, you,” whispered { $hero }.

## Gathering a dream

bedtime-plot-dream-title = A Pocketful of Dreams
bedtime-plot-dream-start = But what would they dream about? “Let’s go and gather a dream,” said { $hero }, and they set off with an empty pillowcase.
bedtime-plot-dream-friend-1 = “Would you like to be in our dream?” asked { $friend }. The answer was yes, of course.
bedtime-plot-dream-friend-2 = That made { $friend } giggle, so they kept the giggle for their dream.
bedtime-plot-dream-place-1 = “This must go in our dream,” said { $friend }, and popped a pinch of it in the pillowcase.
bedtime-plot-dream-place-2 = They took a good long look, so that they could dream of it later.
bedtime-plot-dream-ride-1 = On the way, { $friend } caught a bit of breeze for the dream.
bedtime-plot-dream-ride-2 = The pillowcase grew rounder and softer as they went.
bedtime-plot-dream-end = At last the pillowcase was full. { $hero } peeped inside, and there was the loveliest dream, big enough to share.

## Kisses, faces and cries

bedtime-tale-kiss-1 = Then { $hero } stopped and gave everyone a kiss. Mwah! Can you give a kiss too?
bedtime-tale-kiss-2 = The night felt very big, so { $hero } sent a kiss all round. Mwah! That was better.
bedtime-tale-wave-1 = Then { $hero } stopped and gave everyone a wave. Yoo-hoo! Can you wave too?
bedtime-tale-wave-2 = { $friend } had fallen a little behind, so { $hero } waved. Yoo-hoo! And they were together again.
bedtime-tale-hug-1 = Then { $hero } stopped and gave everyone a hug. Squeeze! Can you give a hug too?
bedtime-tale-hug-2 = The air was getting cool, so { $hero } pulled everyone into a big warm hug. That was better.
bedtime-tale-clown-1 = Just for fun, { $hero } pulled a very silly face, and { $friend } got the giggles. Can you pull one too?
bedtime-tale-clown-2 = A feather tickled { $hero }’s nose. What a funny face that made! Show me how it looked.
bedtime-tale-cat = A cat came padding along on her velvet paws. “Miaow,” she said. Can you miaow too?
bedtime-tale-chicken = A plump chicken looked up from her nest. “Cluck, cluck,” she said. Can you cluck back to her?
bedtime-tale-dog = A friendly dog trotted up, wagging his tail. “Woof, woof,” he said. Can you woof like that?

## A family's own pictures

bedtime-tale-own-1 = Then they came upon something that you know well: “{ $title }”. { $hero } looked and looked, and smiled.
bedtime-tale-own-2 = “Look at this!” said { $hero }. It was “{ $title }”. What can you see in it?
bedtime-tale-own-3 = Next came a lovely surprise: “{ $title }”. { $friend } wanted to stay there all night.

## The story pictures

bedtime-tale-owl = On a branch sat an owl, reading a book. She let { $hero } turn the page.
bedtime-tale-snail = Along came a snail with a lantern, slowly, slowly. He lit the path for them.
bedtime-tale-hedgehog = They met a hedgehog with an apple on his back. He gave { $hero } the first bite.
bedtime-tale-whale = Out of the sea rose a gentle whale. She blew a fountain of stars, just for them.
bedtime-tale-turtle = A turtle plodded by with a cup of tea on her shell. She had not spilt one drop.
bedtime-tale-ducks = A daddy duck swam past with his little ones in a row. { $hero } counted them: one, two, three.
bedtime-tale-sheep = A woolly sheep was practising her jumps. Hop, over the fence! Just watching made { $hero } yawn.
bedtime-tale-butterfly = A butterfly was closing the tulips for the night. She stopped to rest on { $hero }’s nose.
bedtime-tale-swan = Across the lake glided the queen of the swans. { $hero } made a very polite bow.
bedtime-tale-squirrel = A squirrel was counting his nuts before bed. { $hero } helped him find the last one.
bedtime-tale-penguin = They met a penguin with an ice cream. He said it kept him nice and cool in bed.
bedtime-tale-giraffe = They met a giraffe so tall that she could nuzzle the stars. She bent all the way down to say hello.
bedtime-tale-dinosaur = They met a big, shy dinosaur who never went anywhere without his teddy. { $hero } understood completely.
bedtime-tale-snowman = By the fir trees stood a smiling snowman. { $hero } patted a little more snow on his tummy.
bedtime-tale-otter = An otter floated by on her back, rocked by the river. It was the comfiest bed she knew.
bedtime-tale-bee = A drowsy bee was putting away her honey. She let { $hero } lick the spoon.
bedtime-tale-moon = They found a ladder that went all the way to the moon. Up they climbed, and the moon smiled to see them.
bedtime-tale-rainbow = They came to a rainbow that only comes out at night. { $hero } slid down it, from one cloud to the other.
bedtime-tale-castle = High on the clouds stood a castle. Inside, even the king was in his pyjamas.
bedtime-tale-cottage = They came to a cosy cottage. It smelled of warm toast, and the door was open.
bedtime-tale-tent = They found a tent under the stars. Everyone squeezed in, with their feet sticking out.
bedtime-tale-mushroom = They came to a mushroom with a tiny door. { $hero } knocked, and heard a tiny snore.
bedtime-tale-apple-tree = They rested under an old apple tree. Its leaves said shh, shh, shh.
bedtime-tale-island = They paddled out to a little island. The sand was still warm from the sun.
bedtime-tale-carousel = They came to a merry-go-round. A painted horse took them round and round, slower and slower.
bedtime-tale-sunflowers = They wandered under three tall sunflowers, who were nodding their heavy heads.
bedtime-tale-fountain = They came to a wishing fountain. { $hero } made a wish, and did not tell anyone.
bedtime-tale-picnic = In a clearing, someone had left milk and biscuits. There was just enough for everyone.
bedtime-tale-mountain = They climbed a mountain with a blanket of snow. From the top, they could see their own window.
bedtime-tale-seashell = On a quiet beach lay a big seashell. { $hero } listened, and heard the sea breathing in and out.
bedtime-tale-books = They found a pile of books as tall as a house. Every one of them had a happy ending.
bedtime-tale-boat = A little boat was waiting for them. They climbed in, and the waves rocked them to and fro.
bedtime-tale-train = Along came the night train, with pillows on every seat. Chuff, chuff, it carried them over the hills.
bedtime-tale-rocket = They found a rocket, a very quiet one. Three, two, one, and up they floated.
bedtime-tale-balloons = They stepped into a basket tied to three balloons. Up it drifted, as light as a feather.
bedtime-tale-kite = A kite dipped down and offered them its tail. They held on, and sailed over the treetops.
bedtime-tale-sledge = They all piled onto a sledge. Swish, it slid down the soft, soft snow.
bedtime-tale-tractor = A tractor was rumbling home from the fields. They hopped on, and { $hero } got to steer.
bedtime-tale-umbrella = They turned an umbrella upside down, and it made a fine boat. Plip, plop, sang the rain.
bedtime-tale-cloud = A cloud came by with a bed on top. They clambered up, and it carried them gently along.
