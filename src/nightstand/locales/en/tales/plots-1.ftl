### Plots. The value is the title. `thing` is met early, `keep` follows it, and `solve` uses it.
### Stored books name these ids: mend the words freely, but never remove or reuse an id.

tale-plot-star = The Star That Fell in the Garden
    .start = Just then a little star tumbled into the garden, and could not get back up. { $hero } dusted it off and promised to take it home.
    .refrain = “Hold on tight, little light, you’ll be home tonight.”
    .thing = a big wooden spoon
    .keep = There was no soup to stir, but the little star liked riding in it.
    .attempt = { $friend } jumped as high as could be, holding up the star. The sky was still a good deal higher.
    .solve = At last { $hero } had an idea, and laid the spoon across a stone, like a see-saw. The star sat on one end, and everyone hopped on the other. Up it flew, right into its mother’s arms.
    .sleep = Back in bed, they could see one small star winking at their window. It winked slower and slower, and so did they.

tale-plot-lullaby = The Lullaby That Flew Away
    .start = But someone had left the window open, and their lullaby had flown out. Nobody could sleep without it, so off they went to bring it back.
    .refrain = “La, la, loo, little song, where are you?”
    .thing = an empty jam jar
    .keep = It still smelled of raspberries, so it was much too good to leave behind.
    .attempt = The lullaby fluttered past, and { $friend } tried to catch it. But a tune slips through your paws like bathwater.
    .solve = Then { $hero } opened the jam jar and kept perfectly still. Now, lullabies love anything sweet. In it crept, one note at a time, and curled up at the bottom.
    .sleep = At home they stood the jar beside the bed and lifted the lid. Out came the lullaby, soft and slow and a little bit raspberry.

tale-plot-giant = The Giant’s Cold Toes
    .start = But the cups were rattling, because far away a kind old giant was shivering. His feet stuck out of his blanket, and { $hero } said that someone should help.
    .refrain = “Ten cold toes, ten cold toes, off to warm them someone goes.”
    .thing = a ball of red wool
    .keep = However much you pulled, there always seemed to be more.
    .attempt = { $friend } blew a warm breath in the giant’s direction. It was hardly enough for half a toenail.
    .solve = At last they reached two feet as tall as haystacks. { $hero } ran round and round them with the red wool, until they had a sock each. The giant wiggled his toes and sighed a long, warm sigh.
    .sleep = When they got home, not one cup was rattling. They tucked their own toes well in, all snug and warm.

tale-plot-dragon = The Dragon with Hiccups
    .start = Then a small green dragon knocked at the door, with a bad case of hiccups. Each one bounced him out of bed, so they all went looking for a cure.
    .refrain = “Hic, hic, hup,” went the dragon, down and up.
    .thing = a long, soft feather
    .keep = { $hero } tucked it behind one ear, and felt very grand.
    .attempt = { $friend } told the dragon to hold his breath and count to five. He got as far as three, and hiccuped a smoke ring.
    .solve = Then { $hero } bent over, and the feather brushed the dragon’s tummy. He giggled and wriggled and laughed until he had to sit down. Everyone listened, but there was not one hiccup left.
    .sleep = The dragon came home with them and curled up at the foot of the bed. He was better than any hot-water bottle.

tale-plot-firefly = The Firefly Who Did Not Like the Dark
    .start = On the curtain sat a firefly who did not like the dark. She wanted a light of her very own, so they took her out to look for one.
    .refrain = “Stay by me, stay by me, and we’ll see what we can see.”
    .thing = a little round mirror
    .keep = { $hero } gave it a rub and put it away with care.
    .attempt = { $friend } tried to scoop up some moonlight for the firefly. It would not stay scooped.
    .solve = Then { $hero } held up the mirror, just behind the firefly. She looked over her shoulder and saw a beautiful golden glow. It was her own tail, and it had been shining all along.
    .sleep = The firefly lit them all the way to their pillows. Then she settled on the bedpost and turned herself down low.

tale-plot-wind = The Wind Who Was Not Tired
    .start = But a young wind was banging the shutters, because he was not a bit tired. { $hero } thought that a good long walk might wear him out.
    .refrain = “Whoosh and whee,” sang the wind, “no bed for me.”
    .thing = a paper windmill
    .keep = { $hero } hid it well, to be a surprise for later.
    .attempt = { $friend } challenged the wind to a race. He went there and back six times, and asked for another.
    .solve = That was when { $hero } brought out the paper windmill. The wind blew it fast, and then not so fast, and then hardly at all. He had used up every puff but one, and that one was a yawn.
    .sleep = They carried the wind home and laid him in the folds of the curtain. All night it moved gently, in and out, as he breathed.

tale-plot-sandman = The Hole in the Sandman’s Sack
    .start = But the Sandman was late, and he was never late. A thin trail of golden sand ran past the gate, so they followed it.
    .refrain = “Grain by grain, down the lane, till we find him again.”
    .thing = a spotty sticking plaster
    .keep = Nobody had a sore knee, but you never know.
    .attempt = { $friend } gathered up the spilt sand as they went. It is hard to do that without yawning.
    .solve = At last they found the Sandman, peering through a hole in his sack. { $hero } stuck the spotty plaster over it and pressed it flat. They poured the sand back in, and not a grain ran out.
    .sleep = That night the Sandman came to their house first of all. He gave them each a pinch of his very finest sleep.

tale-plot-yawn = The Missing Yawn
    .start = But when { $hero } tried to yawn, nothing came out. The yawn had gone off to hide, and there could be no bedtime until it was found.
    .refrain = “Come out, little yawn, we can’t wait until dawn.”
    .thing = a very long list of vegetables
    .keep = It was the dullest thing that anyone had ever seen.
    .attempt = { $friend } opened wide and said aaah, to show the yawn the way. All that came was a sneeze.
    .solve = So { $hero } unrolled the list and began to read it, very slowly. “One turnip, another turnip, a leek, some more turnips.” And out came the yawn, so big and round that everyone had a share.
    .sleep = They yawned up the stairs and yawned under the covers. There is one yawn left over, and it may be yours.

tale-plot-sock = The Sock That Went for a Walk
    .start = Then { $hero } saw one stripy bedsock hopping out of the door, all by itself. Socks do not usually do that, so everyone went after it.
    .refrain = “Hippity hop, little sock, won’t you stop?”
    .thing = one fluffy mitten
    .keep = It was no good for a foot, but it was wonderfully soft inside.
    .attempt = { $friend } crept up on the sock and very nearly had it. The sock gave a tiny squeak and hopped on.
    .solve = At last the sock stopped, and out peeped a baby dormouse who only wanted a bed. { $hero } showed him the fluffy mitten. He moved in at once, and there was even a room for his tail, in the thumb.
    .sleep = So { $hero } went to bed with two socks after all. One of them was still warm from the dormouse.

tale-plot-rooster = The Rooster Who Lost His Voice
    .start = Then the rooster came by, very worried, for he had lost his voice. He would not sleep until he knew how to wake the sun, so they set out to find a way.
    .refrain = “Cock-a-doodle,” whispered the rooster, but the doo would not come.
    .thing = a toy trumpet
    .keep = It was far too late for trumpets, so { $hero } put it away.
    .attempt = { $friend } offered to do the crowing instead, and had a try. The rooster politely shook his head.
    .solve = Then { $hero } remembered the trumpet, and held it to the rooster’s beak. In went a whisper, and out came a small, golden, perfect doo. That would wake the sun nicely, when the time came.
    .sleep = The rooster tucked the trumpet under his wing, and the friends slipped into bed. Morning was taken care of, and it was a long way off.

tale-plot-letter = The Very Small Letter
    .start = Then a letter slid under the door, no bigger than a crumb. The name on it was too small to read, so they went to find out whose it was.
    .refrain = “Post, post, who wants it most?”
    .thing = a magnifying glass
    .keep = { $hero } thought it was a sort of lollipop, and saved it for later.
    .attempt = { $friend } squinted at the letter with one eye, and then with the other. The name looked just like a speck of pepper.
    .solve = Then { $hero } took out the magnifying glass for a lick, and the tiny words grew big. The letter was for Little Ant, who lived under the very next pebble. It was a goodnight kiss from her granny, and she had been waiting up for it.
    .sleep = Little Ant went to sleep with the letter for a blanket. With the post delivered, the friends were soon under theirs.

tale-plot-shadow = The Shadow Who Played Hide-and-Seek
    .start = But { $hero } looked down, and found no shadow there. It had run off to play hide-and-seek, just when it should have been brushing its teeth.
    .refrain = “One, two, three, shadow, come back to me.”
    .thing = a yellow torch
    .keep = The stars were bright enough for now, so it stayed switched off.
    .attempt = { $friend } looked behind things and under things. A shadow is very good at hiding in the dark.
    .solve = At last { $hero } thought of the torch, and clicked it on. There was the shadow, close behind, where it had been the whole time. It was so pleased to be found that it stretched out long for a hug.
    .sleep = At home, the shadow climbed into bed first and lay down flat. { $hero } snuggled in beside it, and let it have half the pillow.

tale-plot-mole = A Present for Mole
    .start = Suddenly { $hero } remembered that it was Mole’s birthday, and they had no present. There was just time to find one on the way to her house.
    .refrain = “Something big or something small, what would Mole like best of all?”
    .thing = an empty cardboard box
    .keep = It would do to put the present in, once they had one.
    .attempt = { $friend } thought of giving Mole a lovely view. But nobody could work out how to wrap it.
    .solve = In the end they reached the molehill with the box still empty, and { $hero } shyly held it out. Mole climbed inside and pulled down the lid. “A box full of dark,” she said, “just what I always wanted.”
    .sleep = They went to bed humming the birthday song, slower and slower. Mole was right, for the dark is a very cosy thing.

tale-plot-clock = Five Minutes to Bedtime
    .start = But the big town clock had stopped, at five minutes to bedtime. That was fun for a while, and then they got tired and went to see what was wrong.
    .refrain = “Tick, tick, tick, but where’s the tock, poor old clock?”
    .thing = a little brass key
    .keep = It did not seem to belong to any door.
    .attempt = { $friend } tried saying tock very loudly, in case that helped. It stayed five minutes to bedtime.
    .solve = At last they stood under the clock, and saw a little brass keyhole. { $hero } put in the key and turned it three times. The clock stretched its hands, cleared its throat and said tock.
    .sleep = Five minutes was just enough to get home and under the quilt. Far away, very softly, the clock struck bedtime.

tale-plot-thunder = Little Thunder Learns to Tiptoe
    .start = Then along came Little Thunder, who woke everybody up wherever he went. He did not mean to, so they took him out to practise being quiet.
    .refrain = “Boom, boom, sorry,” said Little Thunder.
    .thing = a pair of enormous slippers
    .keep = They were far too big for { $hero }, who wore them as a hat.
    .attempt = { $friend } showed Little Thunder how to walk on tiptoe. Now he made smaller booms, but more of them.
    .solve = Then { $hero } looked at Little Thunder’s big bare feet, and thought of the slippers. They fitted as if they had been made for him. He took a step, and then a jump, and all you could hear was pff.
    .sleep = Little Thunder padded off across the sky, and woke nobody at all. Down below, in their beds, the friends did not hear a thing.

tale-plot-flower = The Flower That Opens at Night
    .start = But { $hero } had one wish, to see the flower that opens only at night. It grew a long way off, so they put their coats on over their pyjamas.
    .refrain = “Petal white, petal bright, will you open up tonight?”
    .thing = a tiny watering can
    .keep = There were three drops in it, and { $hero } took care not to spill them.
    .attempt = { $friend } sniffed the air, to find out which way the flower was. There was just a thread of sweetness, very faint.
    .solve = They found the flower at last, shut tight and too thirsty to open. { $hero } tipped the watering can, one drop, two drops, three. Slowly the petals unfolded, as wide and white as a pillow.
    .sleep = The scent of it came home with them, in their pyjamas. They breathed it in, and breathed it out, and closed up like daisies.
