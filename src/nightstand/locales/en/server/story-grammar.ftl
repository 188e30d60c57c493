# How bots find names, things and wishes in a typed line. A lone hyphen is an empty list.
# Saved games replay through these lists, so a change needs a new edition of the bots’ lines.

# Words that open a noun phrase, each with the article that refers back to it.
story-grammar-articles =
    a>the, an>the, the>the, his>the, her>the, its>the, their>the, some>the, another>the, my>my,
    our>our
# Articles that can also be object pronouns, and so can stand before a verb.
story-grammar-pronoun-articles = her
# Articles that shorten before a vowel.
story-grammar-elisions = -
# Beginnings of words that shorten an article.
story-grammar-vowels = -
# Whether a phrase’s noun comes first or last among its words.
story-grammar-noun-place = last
# Words that join a second noun to the first.
story-grammar-complements = of
# Adjectives that stand before their noun.
story-grammar-adjectives =
    big, little, small, tiny, huge, giant, enormous, old, young, new, good, bad, best, worst, great,
    long, short, tall, high, deep, dark, bright, hot, cold, wet, dry, happy, sad, angry, hungry,
    sleepy, tired, scared, brave, lonely, grumpy, friendly, silly, ugly, lovely, curly, smelly,
    jolly, wobbly, evil, strange, empty, full, open, shut, closed, red, blue, green, yellow, pink,
    purple, black, white, brown, golden, magic, secret, first, last, next, other, same, whole, only,
    biggest, sorry, very, really, right, wrong, sick, safe, free, asleep, awake, alive, alone,
    ready, loud, quiet, fast, hard, clean, crazy
# Words that are no part of a name or a thing.
story-grammar-small-words =
    and, or, but, so, of, in, on, at, to, for, from, with, without, by, into, onto, out, off, over,
    under, up, down, about, around, through, across, along, past, near, behind, beside, between,
    above, below, beneath, inside, outside, against, towards, toward, until, till, after, before,
    during, since, as, than, then, that, this, these, those, there, here, it, he, she, him, hers,
    they, them, we, us, you, your, i, me, is, was, were, are, be, been, being, am, has, had, have,
    do, does, did, will, would, could, should, can, may, might, must, not, no, yes, s, t, d, ll, re,
    ve, m, don, didn, wasn, isn, couldn, doesn, who, whom, whose, which, what, when, where, why,
    how, while, because, if, all, any, each, every, both, too, also, just, even, still, again, away,
    back, home, together, instead, forever, anyway, ever, never, always, often, now, later, soon,
    once, twice, today, tonight, yesterday, tomorrow, meanwhile, however, maybe, perhaps, oh, wow,
    oops, well, like, one, two, three, everyone, everybody, everything, nobody, nothing, someone,
    somebody, something, anyone, anything, everywhere, somewhere, nowhere, himself, herself, itself,
    themselves, much, more, most, many, made, called, named, lol, ok, upon, upstairs, downstairs,
    indoors, outdoors, didnt, dont, doesnt, couldnt, cant, wasnt, isnt, wont, own, -ly
# Words that end a wish.
story-grammar-clause-ends =
    and, but, so, because, when, while, although, though, until, then, who, which, if
# Pronouns that stand for the hero.
story-grammar-subjects = he, she
# Words other than verbs that show the word before them to be a subject.
story-grammar-after-subjects = and, the, s, didn, couldn, could, can, never
# Words that may stand between a subject and its verb.
story-grammar-relatives = who, that, really, just, only
# Verbs. An entry that starts with a hyphen is an ending.
story-grammar-verbs =
    -ed, -ing, ate, began, bit, blew, bought, broke, brought, built, came, caught, chose, cut,
    drank, drew, drove, dug, fell, felt, flew, forgot, found, froze, gave, got, grew, heard, held,
    hid, hit, kept, knew, lay, left, let, lit, lost, met, put, ran, rang, rode, said, sang, sank,
    sat, saw, sent, set, shook, shone, slept, slid, spoke, stole, stood, stuck, swam, swept, taught,
    thought, threw, told, took, went, woke, won, wore, wrote, burst, became, spun, fed, led, go,
    goes, come, comes, eat, eats, get, gets, give, gives, take, takes, make, makes, find, finds,
    see, sees, say, says, run, runs, fall, falls, flies, jump, jumps, want, wants, need, needs,
    live, lives, love, loves, likes, appear, appears, arrive, arrives, open, opens, turn, turns,
    start, starts, sing, sings, sleep, sleeps, laugh, laughs, cry, cries, explode, explodes, steal,
    steals, meet, meets, look, looks, ask, asks, tell, tells, decide, decides, disappear,
    disappears, ends, begins
# Nouns that look like verbs.
story-grammar-not-verbs =
    bed, sled, shed, seed, seaweed, king, ring, wing, swing, string, spring, pudding, building,
    painting, ceiling, duckling, viking, stocking, wedding, dumpling, earring, jelly, belly, family,
    butterfly, dragonfly, firefly, fly, lily, lolly, trolley, bully
# Nouns that are not worth coming back to.
story-grammar-abstract =
    time, day, night, morning, evening, afternoon, week, year, moment, minute, hour, second, while,
    way, end, lot, bit, few, couple, kind, sort, thing, things, idea, rest, top, bottom, middle,
    side, edge, front, back, course, reason, fact, look, go, turn, chance, life, mind, name, place,
    story, help, problem, luck, ground, floor, air, eyes, head, face, hand, hands, feet, mouth,
    world, nap, walk, ride, distance, truth, number, piece, half, monday, tuesday, wednesday,
    thursday, friday, saturday, sunday, christmas, easter, halloween
# Words that a name follows.
story-grammar-namers = called, named
# Words after which a capital marks a place.
story-grammar-place-words = in, at, from, to
# Verbs that a wish follows.
story-grammar-wishes =
    wanted to, wants to, needed to, needs to, hoped to, hopes to, longed to, wished to
# How a wish begins.
story-grammar-infinitives = -
# Verbs that a missing thing follows.
story-grammar-searches =
    lost, had lost, has lost, was looking for, is looking for, was searching for, needed, needs,
    wanted, wants
