# $last is the picture before (a card's .the) and $scene is the new one (its .scene).
# No word may agree with either, since they come in every gender.

story-line = { $link } { $twist }
story-line-own-picture = “{ $title }”

story-line-opening-1 = Once upon a time, there was { $scene }.
story-line-opening-2 = Last night I dreamed of { $scene }.
story-line-opening-3 = It all began with { $scene }.
story-line-opening-4 = Close your eyes, and imagine { $scene }.
story-line-opening-5 = Long ago and far away, there was { $scene }.

story-line-being-to-being-1 = Just then, { $last } bumped into { $scene }.
story-line-being-to-being-2 = So { $last } called for help, and along came { $scene }.
story-line-being-to-being-3 = Hearing a noise, { $last } turned round and saw { $scene }.
story-line-being-to-being-4 = Luckily, { $last } had an old friend: { $scene }.
story-line-being-to-being-5 = But somebody was following { $last }. It was { $scene }!
story-line-being-to-being-6 = That night, { $last } dreamed of { $scene }.
story-line-being-to-being-7 = Next, { $last } stopped to chat with { $scene }.
story-line-being-to-being-8 = Then { $last } sneezed so hard that it startled { $scene }.
story-line-being-to-being-9 = The next day, { $last } got a postcard. It was from { $scene }!
story-line-being-to-being-10 = To cheer up, { $last } went to visit { $scene }.
story-line-being-to-being-11 = With a puff of smoke, { $last } turned into { $scene }.
story-line-being-to-being-12 = Well, { $last } did not expect to meet { $scene }.

story-line-being-to-thing-1 = A little further on, { $last } found { $scene }.
story-line-being-to-thing-2 = Then { $last } made a wish, and got { $scene }.
story-line-being-to-thing-3 = Suddenly, { $last } spotted { $scene }.
story-line-being-to-thing-4 = What { $last } really needed was { $scene }.
story-line-being-to-thing-5 = So { $last } swapped a sandwich for { $scene }.
story-line-being-to-thing-6 = Now, { $last } had a secret: { $scene }.

story-line-being-to-place-1 = So { $last } set off, and came to { $scene }.
story-line-being-to-place-2 = After three days and three nights, { $last } reached { $scene }.
story-line-being-to-place-3 = Then { $last } took a wrong turn, and found { $scene }.
story-line-being-to-place-4 = A gust of wind blew { $last } all the way to { $scene }.
story-line-being-to-place-5 = Looking for somewhere to hide, { $last } chose { $scene }.
story-line-being-to-place-6 = On an old map, { $last } discovered { $scene }.

story-line-thing-to-being-1 = But { $last } belonged to { $scene }.
story-line-thing-to-being-2 = From behind { $last } came { $scene }.
story-line-thing-to-being-3 = All at once, { $last } went bang, and there was { $scene }.
story-line-thing-to-being-4 = Someone had been looking everywhere for { $last }: { $scene }.
story-line-thing-to-being-5 = Then { $last } made such a noise that it disturbed { $scene }.
story-line-thing-to-being-6 = Who would know what to do with { $last }? Why, { $scene }!

story-line-thing-to-thing-1 = Right next to { $last } was { $scene }.
story-line-thing-to-thing-2 = At midnight, { $last } turned into { $scene }.
story-line-thing-to-thing-3 = If you think { $last } was odd, imagine { $scene }.
story-line-thing-to-thing-4 = Along with { $last } came a free gift: { $scene }.
story-line-thing-to-thing-5 = Nobody noticed { $last }, because of { $scene }.
story-line-thing-to-thing-6 = So they swapped { $last } for { $scene }.

story-line-thing-to-place-1 = Then { $last } showed the way to { $scene }.
story-line-thing-to-place-2 = Behind { $last }, a path led to { $scene }.
story-line-thing-to-place-3 = In a flash, { $last } whisked everyone off to { $scene }.
story-line-thing-to-place-4 = It was time to take { $last } home, to { $scene }.

story-line-place-to-being-1 = Not far from { $last } lived { $scene }.
story-line-place-to-being-2 = Guess who was guarding { $last }? It was { $scene }!
story-line-place-to-being-3 = That day, { $last } had a visitor: { $scene }.
story-line-place-to-being-4 = Everyone left { $last }, and followed { $scene }.
story-line-place-to-being-5 = From { $last }, you could just make out { $scene }.
story-line-place-to-being-6 = Then { $last } was sold to { $scene }.

story-line-place-to-thing-1 = But { $last } was hiding something: { $scene }.
story-line-place-to-thing-2 = Those who searched { $last } found { $scene }.
story-line-place-to-thing-3 = Then { $last } began to shake, and out came { $scene }.
story-line-place-to-thing-4 = Somebody had left a present by { $last }: { $scene }.

story-line-place-to-place-1 = A secret tunnel led from { $last } to { $scene }.
story-line-place-to-place-2 = Beyond { $last } lay { $scene }.
story-line-place-to-place-3 = When the fog lifted, { $last } had become { $scene }.
story-line-place-to-place-4 = After { $last }, the next stop was { $scene }.

story-line-twist-1 = Nobody had seen that coming.
story-line-twist-2 = And that changed everything.
story-line-twist-3 = It all looked strangely familiar.
story-line-twist-4 = People still talk about it today.
story-line-twist-5 = You should have seen their faces!
story-line-twist-6 = I promise I am not making this up.

story-guess-card-1 = I remember: { $scene }!
story-guess-card-2 = I think it was { $scene }.
story-guess-card-3 = Wasn’t it { $scene }?
story-guess-card-4 = Let me think… { $scene }!
story-guess-card-5 = I can almost see it: { $scene }.

story-guess-none-1 = No idea. It has flown right out of my head.
story-guess-none-2 = It is on the tip of my tongue… no, it has gone.
story-guess-none-3 = I must have dozed off at that bit.

## Lines that carry the story on: a lead, then the hero meets the new picture.
## $topic may be any noun phrase, singular or plural, and $goal is an infinitive.

story-line-carried = { $lead } { $link } { $twist }
story-line-name = { $text }
# A player’s words. Those typed in another language are shown as a quotation.
story-line-typed = { $language ->
    [en] { $text }
   *[other] “{ $text }”
}
story-line-everyone = everyone
story-line-find = find { $topic }

story-line-lead-topic-1 = Still thinking about { $topic },
story-line-lead-topic-2 = With one last look at { $topic },
story-line-lead-topic-3 = After a long dream about { $topic },
story-line-lead-topic-4 = While making up a song about { $topic },
story-line-lead-topic-5 = Hoping to learn more about { $topic },
story-line-lead-topic-6 = Full of questions about { $topic },

story-line-lead-start-1 = Setting out to { $goal },
story-line-lead-start-2 = With a grand plan to { $goal },
story-line-lead-start-3 = On the day that had been chosen to { $goal },

story-line-lead-goal-1 = Still hoping to { $goal },
story-line-lead-goal-2 = Looking for a way to { $goal },
story-line-lead-goal-3 = Just when it seemed too late to { $goal },
story-line-lead-goal-4 = With a new plan to { $goal },
story-line-lead-goal-5 = No longer sure how to { $goal },

story-line-lead-time-1 = Meanwhile,
story-line-lead-time-2 = A little later,
story-line-lead-time-3 = That very evening,
story-line-lead-time-4 = Before long,

story-line-meets-being-1 = { $hero } bumped into { $scene }.
story-line-meets-being-2 = { $hero } went to see { $scene }.
story-line-meets-being-3 = { $hero } asked the advice of { $scene }.
story-line-meets-being-4 = { $hero } made friends with { $scene }.
story-line-meets-being-5 = { $hero } caught sight of { $scene }.

story-line-meets-thing-1 = { $hero } found { $scene }.
story-line-meets-thing-2 = { $hero } spotted { $scene }.
story-line-meets-thing-3 = { $hero } came across { $scene }.
story-line-meets-thing-4 = { $hero } stopped to stare at { $scene }.

story-line-meets-place-1 = { $hero } came to { $scene }.
story-line-meets-place-2 = { $hero } discovered { $scene }.
story-line-meets-place-3 = { $hero } headed for { $scene }.
story-line-meets-place-4 = { $hero } followed a path to { $scene }.

story-line-quest-1 = get home in time for supper
story-line-quest-2 = learn to whistle
story-line-quest-3 = find the funniest joke in the world
story-line-quest-4 = deliver a very important secret
story-line-quest-5 = find out where Tuesdays go
story-line-quest-6 = go all the way round the world
story-line-quest-7 = get rid of the hiccups
story-line-quest-8 = find a long-lost cousin
