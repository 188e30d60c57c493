# What follows each rival's name. The last two lines tell the dream that each role makes of a win.

night-rival-pip = the puddle-jumper
    .plan = Washes creatures back into their owner’s hand.
    .sleeper = On the houseboat, Captain Oda dreams of sailing to the sea.
    .hello = This dream is far too dry. Stand back!
    .beaten = Oh, well. My boots were full anyway.
    .gloat = Splash! Did I get you?
    .dreamweaver = Dolphins tow her all the way to the sunrise.
    .nightmareweaver = The island that she lands on opens one eye.

night-rival-fleece = who counts the sheep
    .plan = Sends your creatures to sleep, one by one.
    .sleeper = In the hayloft, Tam the farm boy dreams that he can jump over anything.
    .hello = Four hundred and six, four hundred and seven… Now you’ve made me lose count.
    .beaten = I was only resting my eyes, dear.
    .gloat = There, there. Everyone nods off in the end.
    .dreamweaver = He clears the fence, the barn and the moon.
    .nightmareweaver = Tonight, the sheep are counting him.

night-rival-crumb = of the back of the pantry
    .plan = Fills the row with small toys, then cheers them on.
    .sleeper = Above the bakery, Bea dreams of a cake with forty floors.
    .hello = We only want a nibble. All nine hundred of us.
    .beaten = Retreat! And somebody bring the cherry!
    .gloat = Mmf. Sorry. Mouth full.
    .dreamweaver = The cake has a lift, and she rides it to the cherry.
    .nightmareweaver = The dough rises, and rises, and comes up the stairs.

night-rival-tansy = who never weeds
    .plan = Grows a thicket. Cut one plant down and another sprouts.
    .sleeper = By the greenhouse, old Mr Okra dreams of a prize pumpkin.
    .hello = Mind your feet. Some of these bite.
    .beaten = A good pruning. We’ll be back by spring.
    .gloat = You stood still too long. You’ve taken root.
    .dreamweaver = It wins first prize, and he moves into it.
    .nightmareweaver = The pumpkin grins. Nobody has carved it.

night-rival-tock = of the Third Wind-up Regiment
    .plan = Piles swords and armour on a few soldiers.
    .sleeper = In the toyshop, little Mei dreams of driving the model train.
    .hello = This dream will run on time, and in straight lines!
    .beaten = I shall… fight… on… Would somebody… wind me?
    .gloat = Dismissed! And polish those cards.
    .dreamweaver = The rails climb out of the window and in among the stars.
    .nightmareweaver = In the tunnel, all the dolls turn to look at her.

night-rival-lulu = who leaves it all to chance
    .plan = Flips coins and rolls dice. Anything may happen.
    .sleeper = In the big top, Gustavo the strongman dreams of walking the tightrope.
    .hello = Heads, I get the dream. Tails… let’s flip again.
    .beaten = Best of a hundred and one?
    .gloat = Pure skill, that was.
    .dreamweaver = He weighs no more than a feather, and takes nine bows.
    .nightmareweaver = Halfway across, the rope begins to hiss.

night-rival-cinder = a dragon, nearly
    .plan = Gathers dragons in pairs, and fuses them.
    .sleeper = At the forge, Freya the smith dreams of snow.
    .hello = Is it cold in here? I can fix that.
    .beaten = I’m not crying. It’s steam.
    .gloat = Toasted! Wait until I tell Mum.
    .dreamweaver = She hammers out snowflakes, and no two are alike.
    .nightmareweaver = Each time she looks, the snowman is a little nearer.

night-rival-mim = who only borrows
    .plan = Peeks at your hand, and takes what shines.
    .sleeper = At the post office, Idris dreams that one letter is for him.
    .hello = What lovely cards you have. Had. Will have had.
    .beaten = Fine, keep it. Here’s your watch back, too.
    .gloat = Finders keepers!
    .dreamweaver = It is from everyone in town, and it says thank you.
    .nightmareweaver = It says, in his own writing: “Look behind you.”

night-rival-grizzle = the last of the big bad wolves
    .plan = Hunts in a pack. Each beast makes the others bolder.
    .sleeper = In the cabin, Rolf the woodcutter dreams of a picnic.
    .hello = I’ll huff. Give me a moment, and I’ll puff.
    .beaten = In my day, the wolf got at least a sandwich.
    .gloat = Awoo! Ow. My back.
    .dreamweaver = The bears bring honey, and stay to wash up.
    .nightmareweaver = The trees have come too, and they have brought an axe.

night-rival-tangle = who reads eight books at once
    .plan = Lays Trap after Trap, and waits for you to attack.
    .sleeper = In the library, Miss Adeyemi dreams of a book that never ends.
    .hello = Shh. Do come in. A little further. A little further…
    .beaten = You skipped to the last page. How rude.
    .gloat = Do stick around.
    .dreamweaver = Each chapter is better than the last, and the tea stays hot.
    .nightmareweaver = It is about her, and it is ninety years overdue.

night-rival-thistle = forty-first in line to the throne
    .plan = Upgrades his elves to queens as fast as he can.
    .sleeper = In the treehouse, Robin dreams of ruling the wood.
    .hello = You may bow now, or after you lose.
    .beaten = My aunts shall hear of this. All forty.
    .gloat = Naturally. You may go.
    .dreamweaver = The first royal decree abolishes bedtime.
    .nightmareweaver = The crown has put down roots.

night-rival-boo = a ghost who is afraid of the dark
    .plan = Grows stronger as Limbo fills, and calls creatures back from it.
    .sleeper = At the chapel, Agnes dreams that she is playing the great organ.
    .hello = B-boo? Sorry. Was that too loud?
    .beaten = Could you leave the candle on when you go?
    .gloat = I won? Eek!
    .dreamweaver = Every pipe lets out a different bird.
    .nightmareweaver = It is a duet. She is the only one there.

night-rival-ink = of the Sunken Fleet
    .plan = Morphs small fry into monsters while the tide wears you down.
    .sleeper = In the lighthouse, Anselm dreams that a whale has come to call.
    .hello = All hands on deck! I have eight.
    .beaten = An admiral goes down with his ship. Luckily, I live there.
    .gloat = Sunk! I shall write that down. I have the ink.
    .dreamweaver = They sing together until the fog lifts.
    .nightmareweaver = Far out at sea, something flashes back.

night-rival-gale = the north wind’s little sister
    .plan = Flies in flocks, and blows your Tricks away.
    .sleeper = At the windmill, Liesl dreams of going up in a balloon.
    .hello = WHAT? SPEAK UP! IT’S WINDY!
    .beaten = Phew. That took the wind out of me.
    .gloat = WAS THAT YOUR HAT?
    .dreamweaver = The clouds are warm, and taste of fresh bread.
    .nightmareweaver = She looks up. There is no balloon.

night-rival-umbra = who pulls the strings
    .plan = Wounds your creatures, then makes them change sides.
    .sleeper = At the theatre, Paloma the understudy dreams of the leading part.
    .hello = Raise your left hand. There: you nearly did.
    .beaten = That was not in the script.
    .gloat = And… curtain.
    .dreamweaver = It rains roses until the orchestra has to swim.
    .nightmareweaver = The curtain rises. It is a different play.

night-rival-fizz = who has no eyebrows to spare
    .plan = Blows things up, often his own.
    .sleeper = At the school, Ms Rao dreams of the summer holidays.
    .hello = It’s perfectly safe. Hold this, and count to three.
    .beaten = Fascinating! Is my hair on fire?
    .gloat = Boom! I mean: as predicted.
    .dreamweaver = A hammock, a quiet sea, and homework that marks itself.
    .nightmareweaver = The whole class has booked the same island.

night-rival-aldous = the Unbudging
    .plan = Hides behind armour and healing until his champion is ready.
    .sleeper = In the castle, the old Duchess dreams of bouncing on the beds.
    .hello = I have not moved from this spot in three centuries.
    .beaten = I yield. Have you any oil?
    .gloat = Three centuries and one night.
    .dreamweaver = All sixty of them, with a somersault in between.
    .nightmareweaver = Something under the bed bounces back.

night-rival-twins = who finish each other’s spells
    .plan = Do everything in pairs, and fuse the pairs.
    .sleeper = At the observatory, Noor dreams of finding a comet.
    .hello = Two against one… …is perfectly fair.
    .beaten = That was your fault. …That was your fault.
    .gloat = Good… …night!
    .dreamweaver = It wags its tail, and follows her home.
    .nightmareweaver = At the other end of the telescope, an eye blinks.

night-rival-insomnia = who has never slept a wink
    .plan = Bends a rule: you need four direct hits to win, not three.
    .sleeper = In the clock tower, Otto the bell-ringer is trying to dream of anything at all.
    .hello = Did you lock the door? Are you sure? Are you quite sure?
    .beaten = I’m not even tired. I’m not… even… zzz.
    .gloat = Lovely. Now let’s go over everything you did wrong.
    .dreamweaver = He dreams of the cool side of the pillow, and wakes in time to ring in the day.
    .nightmareweaver = He dreams that he has overslept, leaps up, and rings in the day.

night-rival-moth = who eats the edges of the morning
    .plan = Bends a rule: damage to her creatures wears off.
    .sleeper = In the clock tower, Alba, the clockmaker’s daughter, dreams of tomorrow.
    .hello = Why hurry, little lamp? Let me wrap this night up warm, for ever.
    .beaten = Oh. What a big, beautiful light that is.
    .gloat = Hush. Five more centuries.
    .dreamweaver = Tomorrow is her birthday, and the sun comes early for it.
    .nightmareweaver = She shrieks, throws the shutters open, and lets the morning in.

night-rival-midnight = who stopped the clock
    .plan = Bends a rule: his creatures hit back when they are attacked.
    .sleeper = In the clock tower, Hester the watchwoman dreams of the cock’s crow.
    .hello = You are late. But then, it will be late from now on.
    .beaten = Good heavens, is that the time?
    .gloat = Do call again. I am in all night.
    .dreamweaver = It crows so sweetly that the clock starts again.
    .nightmareweaver = The cock is as tall as the tower. She wakes the whole town, and it is morning.
