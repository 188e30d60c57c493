### Plots. The value is the title. `thing` is met early, `keep` follows it, and `solve` uses it.
### Stored books name these ids: mend the words freely, but never remove or reuse an id.

tale-plot-fluff = The Fluff from Under the Bed
    .start = Then out from under the bed rolled a small, sniffly ball of fluff. She had no bed of her own, so they went to find her one.
    .refrain = “Not too big and not too rough, that’s the bed for a bit of fluff.”
    .thing = half a walnut shell
    .keep = { $hero } dropped it in a pocket, and forgot all about it.
    .attempt = { $friend } made the fluff a bed out of a leaf. She turned over once, and it blew away.
    .solve = Then { $hero } noticed that the sniffling had stopped. The fluff had found the walnut shell and climbed inside. It was just her size, and it even rocked.
    .sleep = They put the little cradle under the big bed, where she liked it best. Then there was snoring upstairs and snoring downstairs.

tale-plot-echo = The Shy Echo
    .start = Every evening they called goodnight to the echo, but tonight there was no answer. { $hero } thought they had better go and see if he was all right.
    .refrain = “Echo, echo, are you there, are you here or anywhere?”
    .thing = a cardboard tube
    .keep = { $hero } looked through it, and it made the night small and round.
    .attempt = { $friend } called again, louder than ever. The quiet only got quieter.
    .solve = At last they came to the echo’s cave, where he sat with his hands over his ears. So { $hero } put the tube to the doorway and whispered through it, “Is this better?” “Better, better, better,” sighed the echo, who had only been tired of shouting.
    .sleep = From their pillows they whispered, as softly as they could, “Sleep tight.” And from far away it came back, tight, tight, tight.

tale-plot-paint = The Corner the Night Forgot
    .start = But the night had missed a bit, and one corner of the sky was still afternoon. It shone right on their pillows, so they went to see about it.
    .refrain = “Blue, blue, deepest blue, there’s one more bit of sky to do.”
    .thing = a pot of dark blue paint
    .keep = It had a brush in it, and { $hero } hardly dripped at all.
    .attempt = { $friend } tried to tug the dark across, like a blanket. That only left a gap on the other side.
    .solve = At last they came to where the sky touches the ground. { $hero } dipped the brush and painted the bright corner blue, with long, slow strokes. A few specks got missed, and those made very good stars.
    .sleep = Their room was beautifully dark when they got back. They lay and watched the sky dry until their eyes closed.

tale-plot-dream = A Dream to Share
    .start = Tonight they wished to have the very same dream, so that they could play in it together. They went out to collect some things to put in it.
    .refrain = “A bit of this, a bit of that, keep it safe beneath your hat.”
    .thing = a bubble wand
    .keep = There was just enough soap for one bubble, so they saved it.
    .attempt = { $friend } tried to carry all that they had seen in one armful. Bits of dream kept dropping out.
    .solve = Then { $hero } lifted the bubble wand and blew, ever so gently. The bubble grew and grew, and the whole evening floated inside it. There was their dream, round and shining, with nothing left out.
    .sleep = The bubble followed them home and hung above the beds. “See you in there,” murmured { $hero }.

tale-plot-stream = The Stream That Stopped Singing
    .start = But it was too quiet, for the stream that sang them to sleep had stopped. They set off along its dry bed to find out why.
    .refrain = “Trickle, trickle, drip and drop, little stream, why did you stop?”
    .thing = a small garden rake
    .keep = It made a splendid back-scratcher, and they took turns.
    .attempt = { $friend } tried singing the stream’s song instead. It is hard to gurgle in tune.
    .solve = At last they found the stream, stuck behind a great heap of leaves. { $hero } combed them away with the rake, a few at a time. First came a drip, then a trickle, and then the whole song.
    .sleep = The stream got home before they did, and was singing under the window. So it lay in its bed, and they lay in theirs.

tale-plot-cloudlet = The Muddy Little Cloud
    .start = Then a baby cloud drifted in, brown all over from jumping in puddles. He was too muddy to float home, so they took him along to get clean.
    .refrain = “Splish, splosh, somebody needs a wash.”
    .thing = a bar of lavender soap
    .keep = It slipped away twice before { $hero } had it safe.
    .attempt = { $friend } rubbed the little cloud with a sleeve. Now there was a muddy cloud and a muddy sleeve.
    .solve = The little cloud began to drizzle, and that gave { $hero } an idea. Out came the soap, and they lathered him all over in his own rain. He came out so white and light that he bobbed straight up to his daddy.
    .sleep = As they snuggled down, a very small rain tapped thank you on the roof. It smelled of lavender.

tale-plot-robot = The Robot Who Squeaked
    .start = But the robot next door could not sleep, because his knee squeaked whenever he turned over. They took him by the hand and went looking for help.
    .refrain = Clink, clank, squeak, went the robot, clink, clank, squeak.
    .thing = a slice of buttered toast
    .keep = They had already brushed their teeth, so nobody took a bite.
    .attempt = { $friend } kissed the robot’s knee better. It still squeaked, but more happily.
    .solve = Then { $hero } tripped, and the toast landed butter side down, as toast does. It landed right on the robot’s knee. He bent his leg, and bent it again, and it made no sound at all.
    .sleep = They tucked the robot in, and then themselves. Through the wall, his little lights went out one by one.

tale-plot-cub = The Cub Who Could Not Howl
    .start = On the doorstep sat a wolf cub, who wished he could sing with his family. He had not learned to howl yet, so they walked him home and practised on the way.
    .refrain = “Yip, yip, yoo,” went the cub, and it was nearly right.
    .thing = a mug of hot cocoa
    .keep = It was much too hot to drink, so { $hero } carried it along.
    .attempt = { $friend } told the cub to point his nose at the sky. He pointed it so high that he sat down with a bump.
    .solve = Then { $hero } asked the cub to blow on the cocoa, long and gently. He made his mouth round, and out came a beautiful awoooo. From over the hill, his whole family sang back.
    .sleep = In bed, full of cocoa, they listened to the wolves’ faraway lullaby. The smallest voice was the first to fall asleep.

tale-plot-pillow = The Pillow That Thought It Was a Goose
    .start = But some geese flew over, and one of the pillows flapped its corners and followed them. It was the one that { $hero } liked best, so they ran out after it.
    .refrain = “Flip, flap, overhead, pillow, pillow, come to bed.”
    .thing = a bag of breadcrumbs
    .keep = It rustled nicely at every step.
    .attempt = { $friend } explained to the pillow that pillows cannot fly. The pillow looped the loop.
    .solve = So { $hero } scattered the breadcrumbs, as you would for any goose. Down came the pillow, and only then found that it had no beak. It waddled over for a cuddle, which is what pillows do best.
    .sleep = Back on the bed, the pillow was lovely and cool from the sky. Whoever slept on it would surely dream of flying.

tale-plot-page = The Story with No Ending
    .start = But the last page of their storybook was blank, and the little knight in it could not get to bed. They took the book and went in search of the ending.
    .refrain = “Round the bend, round the bend, has anybody seen The End?”
    .thing = a stubby blue crayon
    .keep = It was old and short, but there was a drawing or two left in it.
    .attempt = { $friend } shook the book, in case the ending had got stuck. Out fell two commas and a biscuit crumb.
    .solve = Then { $hero } saw that an ending is something you can make yourself. With the blue crayon, they drew a bed on the empty page. The little knight took off his boots, climbed in and waved.
    .sleep = At home they closed the book very gently, so as not to wake him. Their own story ended in just the same way.

tale-plot-dough = The Bread That Would Not Rise
    .start = Then the baker sent word that tomorrow’s bread would not rise. A morning with no toast was not to be thought of, so they hurried off to help.
    .refrain = “Pat it and prod it and what do you know, somebody has to help that dough.”
    .thing = a woolly bobble hat
    .keep = It came down over the eyes, but it was as warm as toast.
    .attempt = { $friend } practised puffing out both cheeks, to show the bread how. It is not easy to walk like that.
    .solve = At the bakery they found the dough, small and cold and wide awake. { $hero } pulled the bobble hat over it, for bread only grows while it sleeps. Slowly, slowly, the bobble began to rise.
    .sleep = Children grow in their sleep too, so the friends went straight to bed. The whole night smelled of breakfast.

tale-plot-cricket = The Cricket’s Concert
    .start = But the cricket, who played every evening, had broken the string of his fiddle. His concert was about to begin, so they went with him to find another.
    .refrain = “Fiddle-dee-dee, fiddle-dee-ding, who has got a fiddle string?”
    .thing = a little parcel tied with silver thread
    .keep = They shook it and sniffed it, and decided to open it later.
    .attempt = { $friend } fitted the fiddle with a blade of grass. It sounded like a duck with a cold.
    .solve = To cheer the cricket up, { $hero } began to untie the parcel, and the silver thread went ting. It was just the right length for a fiddle. The cricket played his slowest tune, and they shared the raisins that were inside.
    .sleep = They heard the end of the concert from their beds. Nobody clapped, and the cricket took that as a great compliment.

tale-plot-tooth = The Tooth Fairy’s Heavy Night
    .start = Then they heard puffing, and there was the tooth fairy, dragging a baby hippo’s tooth. It was bigger than she was, so they offered to see her home.
    .refrain = “Heave and ho, nice and slow, only a little way to go.”
    .thing = one roller skate
    .keep = One skate is not much use, but { $hero } liked spinning the wheels.
    .attempt = { $friend } took a turn at carrying the tooth. After four steps, everybody needed a rest.
    .solve = Then { $hero } put down the roller skate, and they tipped the tooth on top. It rolled along at the touch of a finger, with the fairy riding in front. At her door, she said it would make a lovely new bathtub.
    .sleep = Under each of their pillows they found a tiny note that said thank you. They laid their heads on top, to keep it warm.

tale-plot-bat = The Bat Who Wanted to See the Sun
    .start = Outside hung a little bat, who always slept through the day and had never seen the sun. It was her dearest wish, so they went to look for a bit of it.
    .refrain = “Round and gold and warm and bright, who has seen the sun tonight?”
    .thing = a big ripe orange
    .keep = { $hero } carried it close, and it grew warm on the way.
    .attempt = { $friend } tried to be the sun, with arms stretched out and a great big smile. The bat said it was nice, but was that all?
    .solve = Then { $hero } lifted the orange slowly, slowly, like a morning. It was round and gold and warm, with a whole summer of sunshine inside. The bat tasted one piece and said that now she understood.
    .sleep = The bat flew off to look after the night, while they went to bed. The real sun was fast asleep already.

tale-plot-queen = The Queen Who Could Not Get Comfy
    .start = Then a message came from the queen, who had not slept a wink for a week. She had tried forty different beds, and now she was asking their advice.
    .refrain = “Left, right, left, right, off to wish the queen goodnight.”
    .thing = a floppy old nightcap
    .keep = It was not at all smart, but it had been washed a hundred times.
    .attempt = { $friend } wondered if there might be a pea under the mattress. But the message said that they had already looked.
    .solve = At last they were shown to the royal bed, and there lay the queen in her big, spiky crown. { $hero } lifted it off and put the nightcap in its place. “Oh,” said the queen, and she was asleep before she could say more.
    .sleep = Their own beds were small and plain and rather crumpled. They would not have swapped them for all forty of hers.

tale-plot-treasure = The Best Treasure in the World
    .start = But { $hero } wanted to find a real treasure first, even a small one. So they all put on their pirate faces and crept out of the door.
    .refrain = “Yo ho ho, on tippy toe, where’s the treasure, do you know?”
    .thing = a crumpled old map
    .keep = It had a big red cross on it, but nothing else made any sense.
    .attempt = { $friend } dug a small hole, just in case. There was only a worm, who asked them to shut the door.
    .solve = Then { $hero } saw that they had been holding the map upside down. The right way up, it showed a path, a little house and a staircase. “Soft, warm and just your size,” it said beside the cross, so they set off that way.
    .sleep = The map led up their own stairs, and the cross was on their own bed. The pirates climbed into their treasure and pulled it up to their chins.
