### What joins a plot to the row. $helper has its article, and never starts a sentence.
### Stored books name these ids: mend the words freely, but never remove or reuse an id.

tale-opening-1 = Once upon a time, { $everyone } were just about to go to bed.
tale-opening-2 = One evening, { $everyone } had brushed their teeth and put on their pyjamas.
tale-opening-3 = The sun had gone down, and { $everyone } were looking for their slippers.
tale-opening-4 = In a little house at the end of a lane lived { $everyone }, and it was bedtime.
tale-opening-5 = Not long ago and not far away, { $everyone } were turning down their covers.
tale-opening-6 = It was a night just like this one, and { $everyone } were warm from the bath.
tale-opening-7 = The toys were all put away, and { $everyone } had only the lamp left to turn off.
tale-opening-8 = When the first star came out, { $everyone } were already halfway up the stairs.
tale-opening-9 = Supper was over, and { $everyone } had each had one last drink of water.
tale-opening-10 = There was once a quiet evening, with { $everyone } in the middle of it.

tale-dedication-1 = This story is for { $child }, and it has been waiting all day.
tale-dedication-2 = Snuggle in, { $child }, and listen.
tale-dedication-3 = Are you comfortable, { $child }?
tale-dedication-4 = Here is one that the moon saved for { $child }.
tale-dedication-5 = Come close, { $child }, for this one begins very quietly.
tale-dedication-6 = At the very bottom of the bag was a story with { $child }’s name on it.
tale-dedication-7 = Open your ears, { $child }, and let your toes rest.
tale-dedication-8 = You can come along tonight, { $child }, just as you are.

tale-gift-1 = Before they went on, { $helper } gave them { $thing }.
tale-gift-2 = “You may need this,” said { $helper }, and handed over { $thing }.
tale-gift-3 = When they explained where they were going, { $helper } fetched them { $thing }.
tale-gift-4 = As a thank-you for the visit, { $helper } let them have { $thing }.
tale-gift-5 = It so happened that { $helper } had { $thing } to spare.
tale-gift-6 = They were just leaving when { $helper } called them back and held out { $thing }.
tale-gift-7 = After a good long think, { $helper } decided to give them { $thing }.
tale-gift-8 = “Never go out at night without this,” said { $helper }, and gave them { $thing }.

tale-find-1 = A moment later, { $hero } found { $thing }.
tale-find-2 = Just afterwards, { $hero } very nearly sat on { $thing }.
tale-find-3 = A little further on lay { $thing }, with a label that said take me.
tale-find-4 = Then a moonbeam pointed at something, and it was { $thing }.
tale-find-5 = On the way, they picked up { $thing } that nobody seemed to want.
tale-find-6 = Under a big leaf, they noticed { $thing }.
tale-find-7 = And what should turn up next but { $thing }?
tale-find-8 = The night had left them a present, { $thing }.

tale-thanks-1 = What a good thing that they had met { $helper }.
tale-thanks-2 = So { $helper } had known just what they would need.
tale-thanks-3 = They sent a thank-you back along the breeze, for { $helper }.
tale-thanks-4 = Tomorrow they would go and tell { $helper } all about it.
tale-thanks-5 = Somewhere behind them, { $helper } smiled.
tale-thanks-6 = They could never have done it without { $helper }.
tale-thanks-7 = Everyone agreed that { $helper } was a true friend.
tale-thanks-8 = They gave three whispered cheers for { $helper }.

tale-homeward-1 = Now it was time to turn for home.
tale-homeward-2 = Then they started back, more slowly than they had come.
tale-homeward-3 = That was enough adventure for one night.
tale-homeward-4 = All at once they remembered how soft their beds were.
tale-homeward-5 = There was nothing left to do but wander home.
tale-homeward-6 = Their feet knew the way back, and off they went.
tale-homeward-7 = Far away, their own front door was waiting.
tale-homeward-8 = And so, paw in paw, they took the quiet way home.

tale-hush-1 = Their steps grew smaller, and their voices grew softer.
tale-hush-2 = Even the grass had stopped whispering.
tale-hush-3 = Nobody said anything, and nobody needed to.
tale-hush-4 = The night lay over everything like a big, soft quilt.
tale-hush-5 = Their eyelids were as heavy as plums.
tale-hush-6 = They breathed in slowly, and out more slowly still.
tale-hush-7 = One by one, the small sounds went to sleep.
tale-hush-8 = The air was warm and still, and smelled of home.
tale-hush-9 = A yawn went round, from one to the next.
tale-hush-10 = Overhead, the stars turned themselves down a little.
tale-hush-11 = It was so quiet that they could hear the dew arriving.
tale-hush-12 = The whole world was slowing down, like a spinning top.
tale-hush-13 = In every nest and burrow, someone was snuggling down.
tale-hush-14 = Sleep was walking along just behind them, in its socks.

tale-aside-1 = { $friend } wanted to know if they were nearly there, and { $hero } said nearly nearly.
tale-aside-2 = Then { $hero } had to stop and shake a pebble out of a slipper, and it turned out to be a raisin.
tale-aside-3 = For a while they took giant steps, and for a while they took ant steps.
tale-aside-4 = { $friend } began counting the stars, lost count at seven, and had to start again.
tale-aside-5 = The moon came along too, keeping just behind the trees.
tale-aside-6 = Somebody’s tummy rumbled, and everybody said that it was not theirs.
tale-aside-7 = { $hero } made up a walking song, which had only one word, and the word was pom.
tale-aside-8 = Where the path split in two, they asked a dandelion, and went the way it blew.
tale-aside-9 = { $friend } found a stick that was exactly the right size, and there is nothing better than that.
tale-aside-10 = They played I spy, but everything began with D, for dark.
tale-aside-11 = A leaf came twirling down, and { $hero } wore it as a hat for the next bit.
tale-aside-12 = { $hero } gave { $friend } a piggyback, and then they swapped, to be fair.
tale-aside-13 = They stopped to listen, and heard a frog, a leaf and their own hearts.
tale-aside-14 = A shooting star went over, and { $friend } wished for pancakes.
tale-aside-15 = { $hero } noticed a button in the wrong hole, and decided that it looked better that way.
tale-aside-16 = They walked backwards for a bit, to see where they had been.

tale-goodnight = Goodnight, { $everyone }, goodnight, night, and goodnight, you.
tale-goodnight-child = Goodnight, { $everyone }, goodnight, night, and goodnight, { $child }.
tale-together = { $first } { $second }
