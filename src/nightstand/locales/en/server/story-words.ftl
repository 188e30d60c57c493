# What the typed-answer judge knows. Case, accents and regular endings do not matter.

# The name of a Snowball stemmer.
story-judge-stemmer = english
# Spellings that sound alike, in order. $ is the end of a word.
story-judge-sounds = ph>f, wh>w, ck>c, k>c, y>i, z>s, ai>a, ea>e, oa>o, e$>$
# Words that say nothing about a card.
story-judge-ignored =
    a, an, the, and, or, but, so, of, in, on, at, to, for, from, with, without, by, into, onto, out,
    off, over, up, down, about, around, through, near, next, behind, inside, outside, as, than,
    then, that, this, these, those, there, here, it, its, he, she, him, her, his, hers, they, them,
    their, we, us, our, you, your, i, me, my, is, was, were, are, be, been, being, am, has, had,
    have, having, do, does, did, doing, will, would, could, should, can, may, might, must, not, no,
    yes, s, t, d, ll, re, ve, m, don, didn, wasn, isn, couldn, who, whom, whose, which, what, when,
    where, why, how, while, because, if, all, some, any, each, every, both, very, really, too, also,
    just, only, even, still, again, maybe, perhaps, probably, think, thought, guess, remember, sure,
    know, dunno, idk, um, uh, er, erm, hmm, oh, ah, ok, okay, lol, haha, like, kind, sort, one,
    ones, thing, things, thingy, something, someone, somebody, stuff, card, picture, bit, part,
    story, once, upon, suddenly, finally, no idea, no clue, not a clue, oh well, as well, well i,
    well it, well the, well there, i forgot, i forget, pass, wait no
# Words that fit almost any card or line.
story-judge-vague =
    animal, creature, character, object, place, go, went, gone, going, come, came, get, got, make,
    made, take, took, see, saw, seen, say, said, tell, told, find, found, meet, met, give, gave,
    put, use, try, want, need, decide, start, begin, began, end, happen, turn, play, ask, help,
    live, keep, leave, left, let, bring, brought, appear, arrive, time, day, way, back, away, new,
    old, good, bad, nice, cute, weird, strange, odd, other, another, more, much, many, lot, first,
    last, two, three, everyone, everybody, everything, nobody, nothing, people, top, full, load,
    made of, named, called, wear, wore, sit, sat, stand, ride, rode, shoot, never, always, ever,
    after, before, now
# Real words that would otherwise be mended or stemmed into a card’s word.
story-judge-lookalikes =
    act, allies, art, ballot, banner, barrier, beard, beat, beer, best, booked, boom, boost,
    bowling, brain, brand, breast, breathing, bullet, cannon, care, celebrity, certain, chairman,
    charm, chart, chat, cheat, chess, chief, chip, circle, clone, collar, comment, commit, compete,
    complete, course, court, crib, danger, dear, dining, donate, dressing, dumb, during, fairly,
    far, fee, ferry, finishing, forecast, fridge, furry, gene, grace, grade, grain, grant, hippy,
    hockey, hose, infected, invented, kit, later, latter, layer, leading, lease, leather, lecture,
    lit, major, male, mall, manner, martial, mass, matters, mayor, meaning, meter, middle, mile,
    minor, month, parallel, partly, pepper, plain, plan, plane, plate, point, portrait, praise,
    presence, president, prevent, price, pride, prime, raising, range, rate, reaching, ready,
    record, reed, reminded, scene, scope, scores, settle, shake, share, sharp, shorts, showed, slot,
    smooth, speaker, spice, spoke, spring, squad, stamp, state, staying, steady, steak, stops,
    strong, struck, suck, suffer, sweat, thank, threat, throat, tier, toll, touch, tour, towel,
    trace, trail, trailer, training, tricks, trucks, tube, unfair, villa, wall, wallet, whistle,
    whole, words
# These strike out the word that follows.
story-judge-denials = not the, not a, not an, wasn’t the, wasn’t a

## The subject of each card

story-word-snail = snail, slug
story-word-whale = whale
story-word-octopus = octopus, octopi, squid, kraken
story-word-penguin = penguin
story-word-cat = cat, kitten, kitty, pussycat, moggy
story-word-dog = dog, puppy, pup, doggy, doggie, doggo, pooch, hound
story-word-elephant = elephant, dumbo, jumbo
story-word-giraffe = giraffe
story-word-hedgehog = hedgehog, porcupine
story-word-owl = owl
story-word-bat = bat
story-word-turtle = turtle, tortoise
story-word-crocodile = crocodile, croc, alligator, gator
story-word-dinosaur = dinosaur, dino, t-rex, trex, rex, tyrannosaurus
story-word-dragon = dragon
story-word-flamingo = flamingo
story-word-goose = goose, geese, swan
story-word-rooster = rooster, cockerel, cock
story-word-pig = pig, piggy, piglet, hog
story-word-cow = cow, cattle, bull, calf
story-word-sheep = sheep, lamb, ewe, ram
story-word-camel = camel, dromedary
story-word-kangaroo = kangaroo, roo, wallaby
story-word-sloth = sloth
story-word-monkey = monkey, chimp, chimpanzee, ape
story-word-mouse = mouse, mice, rat
story-word-rabbit = rabbit, bunny, hare
story-word-shark = shark, jaws
story-word-jellyfish = jellyfish, jellies
story-word-crab = crab, lobster
story-word-spider = spider, tarantula
story-word-ant = ant
story-word-bee = bee, bumblebee, wasp, honeybee
story-word-butterfly = butterfly, moth
story-word-snake = snake, cobra, serpent, python
story-word-hippo = hippo, hippopotamus
story-word-zebra = zebra
story-word-tiger = tiger
story-word-deer = deer, reindeer, stag, moose, elk
story-word-frog = frog, toad, froggy
story-word-wolf = wolf, wolves, werewolf
story-word-fox = fox
story-word-lion = lion
story-word-bear = bear, polar bear
story-word-goldfish = goldfish, nemo
story-word-mammoth = mammoth, mastodon
story-word-wizard = wizard, magician, sorcerer, mage, merlin, gandalf, warlock
story-word-witch = witch, hag
story-word-princess = princess
story-word-astronaut = astronaut, spaceman, cosmonaut, spacewoman
story-word-cook = cook, chef, baker
story-word-detective = detective, sherlock, inspector, investigator, sleuth
story-word-vampire = vampire, dracula
story-word-ninja = ninja
story-word-fairy = fairy, pixie, tinkerbell
story-word-mermaid = mermaid, siren, ariel
story-word-genie = genie, djinn
story-word-ghost = ghost, phantom, spook, spirit, casper
story-word-troll = troll, ogre, goblin, shrek
story-word-yeti = yeti, bigfoot, sasquatch, abominable, abominable snowman, snow monster
story-word-snowman = snowman, snowmen, olaf, frosty
story-word-ballerina = ballerina, dancer, ballet
story-word-robot = robot, android, droid, cyborg, tin man
story-word-clown = clown, jester
story-word-granny = granny, grandma, grandmother, gran, nan, nana, grannie, old lady, old woman
story-word-pirate = pirate, buccaneer
story-word-scarecrow = scarecrow
story-word-monster = monster, beast, bogeyman
story-word-giant = giant
story-word-alien = alien, martian, extraterrestrial
story-word-teapot = teapot, kettle
story-word-clock = clock, alarm, alarm clock
story-word-hourglass = hourglass, sand timer, egg timer, sand clock, timer
story-word-chest = chest, treasure, treasure chest, mimic
story-word-cake = cake, cupcake
story-word-mirror = mirror, looking glass, reflection
story-word-door = door, doorway, portal
story-word-umbrella = umbrella, brolly, parasol
story-word-violin = violin, fiddle, cello, viola
story-word-key = key
story-word-bed = bed
story-word-train = train, locomotive, steam engine
story-word-rocket = rocket, spaceship, missile, shuttle, rocket ship, jetpack
story-word-bicycle = bicycle, bike, cycle
story-word-book = book, storybook, novel
story-word-bottle = bottle
story-word-kite = kite
story-word-telephone = telephone, phone
story-word-teddy = teddy, teddy bear, stuffed bear, toy bear
story-word-bulb = bulb, lightbulb, light bulb
story-word-candle = candle
story-word-castle = castle, palace, fortress
story-word-manor = manor, mansion, haunted, haunted house
story-word-volcano = volcano, eruption, erupt, lava
story-word-island = island, isle, desert island
story-word-village = village, hamlet
story-word-treehouse = treehouse, tree house
story-word-maze = maze, labyrinth
story-word-funfair =
    funfair, fair, fairground, carnival, ferris, ferris wheel, big wheel, amusement park, theme park
story-word-igloo = igloo
story-word-windmill = windmill, mill
story-word-bridge = bridge
story-word-staircase = staircase, stairs, stairway, steps
story-word-well = well, wishing well
story-word-cave = cave, cavern, grotto
story-word-boot = boot, shoe, trainer, sneaker
story-word-city = city, town, buildings, skyscraper
story-word-forest = forest, wood, woods, woodland
story-word-tower = tower, rapunzel, turret
story-word-farm = farm, farmhouse, farmyard

## Other things in the pictures

story-word-abduct = abduct, abduction, kidnap, beamed
story-word-afraid = afraid, scared, frightened, fear, terrified, nervous, fright
story-word-alone = alone, itself, lonely
story-word-antler = antler, horn
story-word-attic = attic, loft
story-word-aurora = aurora, northern lights, borealis
story-word-autumn = autumn
story-word-bag = bag, handbag, purse, sack
story-word-balance = balance, wobbly, wobble
story-word-balloon = balloon
story-word-barn = barn
story-word-basket = basket
story-word-bath = bath, bathtub, tub, bathing, bathroom, shower
story-word-beach = beach, seaside, shore, coast
story-word-beam = beam, ray
story-word-bird = bird, birdie
story-word-birthday = birthday, bday
story-word-blood = blood
story-word-blue = blue
story-word-boat = boat, ship, sailboat, yacht, canoe, raft
story-word-bone = bone
story-word-bouquet = bouquet, bunch
story-word-bow = bow, ribbon, bowtie
story-word-box = box, crate
story-word-braid = braid, plait, ponytail
story-word-broom = broom, broomstick
story-word-brush = brush, toothbrush, toothpaste
story-word-bubble = bubble, foam, soap
story-word-bucket = bucket, pail
story-word-bug = bug, insect, creepy-crawly
story-word-cactus = cactus, cacti
story-word-candy = candy, sweets, lollipop, lolly, candyland
story-word-car = car, automobile
story-word-carpet = carpet, rug
story-word-carrot = carrot
story-word-carry = carry, haul, lift, hold, deliver
story-word-cart = cart, minecart, wagon, mining
story-word-cellar = cellar, basement, dungeon
story-word-cheese = cheese, cheddar
story-word-child = child, children, kid, boy, girl, son, daughter, baby
story-word-chimney = chimney, smoke
story-word-circus = circus, big top
story-word-cliff = cliff, canyon, gorge, ravine, chasm, gap
story-word-climb = climb, summit
story-word-cloud = cloud, cloudy
story-word-cocoa = cocoa, hot chocolate, chocolate, coffee
story-word-coin = coin, money, pay, paid, cash, rich, fortune
story-word-comet = comet, shooting star, meteor
story-word-cookie = cookie, biscuit
story-word-crash = crash, stuck, smash, collide
story-word-crow = crow, raven, blackbird
story-word-crowd = crowd, audience
story-word-crown = crown, tiara
story-word-crystal = crystal
story-word-cup = cup, teacup, mug
story-word-dance = dance, boogie
story-word-dark = dark, darkness, black
story-word-dentist = dentist
story-word-desert = desert, dune, sahara, outback
story-word-dig = dig, dug, bury
story-word-disguise = disguise, pretend, costume, dressed up
story-word-doughnut = doughnut, donut
story-word-drink = drink, drank, sip, juice, straw
story-word-duck = duck, duckling
story-word-eat =
    eat, ate, eaten, nibble, munch, swallow, gobble, devour, snack, bite, chew, hungry, starving
story-word-egg = egg, omelette
story-word-escape = escape, flee, fled, run away, ran away, run off, ran off, get away
story-word-eye = eye, eyeballs
story-word-face = face
story-word-fall = fall, fell, drop, tumble, trip, slip
story-word-fast = fast, speed, quick, zoom, hurry, rush
story-word-field = field, meadow, countryside, wheat, corn, grass
story-word-fight = fight, fought, battle, attack, war, duel
story-word-fire = fire, flame, burn, campfire, fireplace, blaze
story-word-firework = firework, sparkler
story-word-fish = fish, fishy
story-word-fishbowl = fishbowl, bowl, aquarium, tank
story-word-fishing = fishing, rod, fisherman
story-word-flag = flag
story-word-flower = flower, tulip, rose, daisy, plant
story-word-flute = flute, recorder, pipe, charmer
story-word-fly = fly, flew, flown, float, hover, flight, soar, drift, airborne
story-word-fog = fog, foggy, mist
story-word-follow = follow, chase, track, hunt, pursue
story-word-footprint = footprint, print, paw, pawprint, tracks, footsteps, clue
story-word-fruit = fruit, apple, strawberry, banana, pear, lemon, grapes, cherry
story-word-garden = garden, yard
story-word-gear = gear, cog
story-word-glasses = glasses, spectacles, sunglasses, goggles, shades
story-word-glow = glow, shine, shiny, bright, luminous, neon, sparkle
story-word-goat = goat
story-word-gold = gold, golden, yellow, blonde
story-word-gorilla = gorilla
story-word-graveyard = graveyard, cemetery, grave, tomb
story-word-green = green
story-word-grow = grow, grew, grown
story-word-hair = hair, mane
story-word-hairdresser = hairdresser, barber, salon, haircut, hairdo, hairstyle, makeover
story-word-hang = hang, hung, dangle
story-word-harp = harp, lyre
story-word-hat = hat, cap, nightcap, bonnet
story-word-heart = heart, love, romantic, crush
story-word-hedge = hedge, bush
story-word-helmet = helmet, spacesuit
story-word-hen = hen, chicken, chick
story-word-hide = hide, hid, hidden
story-word-hill = hill, slope, downhill
story-word-honey = honey
story-word-horse = horse, pony, donkey
story-word-hot = hot, heat, warm, boiling
story-word-house = house, home, hut, cottage, cabin
story-word-huge = huge, big, large, enormous, massive, gigantic, giant
story-word-ice = ice, icy, frozen, freeze, cold, iceberg
story-word-ice-block = ice cube, block, cube
story-word-ice-cream = ice cream, icecream, scoop, cone, gelato
story-word-idea = idea
story-word-instrument = instrument, guitar
story-word-jar = jar, pot
story-word-jewel = jewel, gem, diamond, jewellery
story-word-juggle = juggle, juggler
story-word-jump = jump, hop, leap, bounce
story-word-jungle = jungle, rainforest
story-word-keyhole = keyhole, lock, unlock
story-word-king = king, queen, prince, royal
story-word-kiss = kiss, smooch
story-word-kitchen = kitchen
story-word-knit = knit, sew, crochet
story-word-ladder = ladder
story-word-lake = lake, pond
story-word-lantern = lantern, lamp
story-word-laser = laser
story-word-laundry = laundry, washing line, clothesline, clothes line, peg, drying, sheet
story-word-leaf = leaf, leaves
story-word-leash = leash, lead, pet
story-word-leg = leg, feet, foot, stilts
story-word-letter = letter, mail, post, postman, mailman, envelope, postcard
story-word-library = library, bookshelf
story-word-light = light, lamp
story-word-lighthouse = lighthouse
story-word-lily = lily, lilypad, lily pad
story-word-lost = lost
story-word-magic = magic, magical, spell, enchanted, curse
story-word-magnifier = magnifier, magnifying, magnifying glass
story-word-man = man, men, guy, bloke, person, dude, fellow
story-word-map = map
story-word-maraca = maraca, shaker, rattle
story-word-marshmallow = marshmallow, smores
story-word-mattress = mattress
story-word-melt = melt, thaw
story-word-moon = moon, moonlight, lunar
story-word-morning = morning, dawn, sunrise, wake, woke
story-word-mountain = mountain, mount, peak
story-word-mouth = mouth, tongue
story-word-mushroom = mushroom, toadstool, fungus
story-word-music = music, song, tune, concert, jazz, notes
story-word-music-box = music box, musical box, jewellery box, jewelry box
story-word-neck = neck
story-word-night = night, nighttime, midnight, evening
story-word-nightmare = nightmare, bad dream
story-word-oil-lamp = lamp, aladdin
story-word-open = open
story-word-orange = orange, ginger
story-word-palm = palm, palm tree, coconut
story-word-pancake = pancake, crepe, flapjack
story-word-paper = paper, origami
story-word-park = park
story-word-party = party, celebrate, celebration
story-word-pea = pea
story-word-pencil = pencil, crayon, pen
story-word-piano = piano, keyboard, piano keys
story-word-picnic = picnic
story-word-pile = pile, stack, heap
story-word-pink = pink
story-word-pizza = pizza
story-word-planet = planet, earth, saturn, mars
story-word-pop = pop, burst, explode, bang, explosion, blow up, blew up
story-word-popcorn = popcorn
story-word-pouch = pouch, pocket
story-word-pour = pour, spill, flood, overflow, leak
story-word-present = present, gift
story-word-protect = protect, guard, defend, save, rescue
story-word-pull = pull, tug, drag, yank, lasso
story-word-pumpkin = pumpkin, jack-o-lantern
story-word-purple = purple, violet
story-word-pyramid = pyramid, egypt
story-word-race = race, racing, racer
story-word-rain = rain, rainy, raindrop, wet
story-word-rainbow = rainbow
story-word-read = read, study
story-word-red = red
story-word-red-hood = riding hood, red riding hood
story-word-reptile = reptile, lizard
story-word-ring = ring, rang, call
story-word-river = river, stream
story-word-road = road, street, highway, path
story-word-roast = roast, toast, grill, barbecue
story-word-rock = rock, stone, boulder
story-word-roller-skate = roller, rollerskate, rollerblade, roller skates
story-word-roof = roof, rooftop
story-word-room = room, bedroom
story-word-rope = rope, string
story-word-run = run, ran, sprint, jog
story-word-sad = sad, cry, cried, tears, unhappy, upset, sob, weep
story-word-sail = sail, sailor
story-word-sand = sand, sandy
story-word-saucer = saucer, ufo, flying saucer, spaceship
story-word-scarf = scarf, scarves
story-word-scary = scary, spooky, creepy, evil, frightening
story-word-scissors = scissors
story-word-scrap = scrap, junk, junkyard, scrapyard, dump, rubbish, trash
story-word-sea = sea, ocean
story-word-sea-creature = sea creature, sea animal, sea monster
story-word-sell = sell, sold, seller, vendor
story-word-shadow = shadow
story-word-shell = shell
story-word-sing = sing, sang, sung, singer
story-word-skate = skate, skater, ice skating, ice skate
story-word-ski = ski, skis, skiing, skier, snowboard
story-word-sky = sky, air
story-word-sleep = sleep, slept, asleep, nap, snore, doze
story-word-snow = snow, snowy, winter
story-word-sock = sock, stocking
story-word-space = space, galaxy
story-word-spike = spike, spiky, prickly, spines, quills
story-word-spin = spin, spun, twirl, whirl
story-word-stage = stage, theatre, theater, spotlight, curtain
story-word-star = star, starry, stargazing
story-word-steal = steal, stole, stolen, thief, rob, robber, burglar, nick, pinch, heist
story-word-storm = storm, stormy, thunder, lightning, thunderstorm
story-word-stripe = stripe, stripy
story-word-stump = stump, log
story-word-suitcase = suitcase, luggage
story-word-sun = sun, sunny, sunshine, daylight
story-word-sunbathe = sunbathe, tan, suntan
story-word-sunflower = sunflower
story-word-sunset = sunset, dusk
story-word-surf = surf, surfer, surfboard
story-word-swamp = swamp, marsh, bog
story-word-swing = swing
story-word-sword = sword, shield, knight, warrior
story-word-tall = tall, long, high
story-word-tea = tea
story-word-teacher = teacher, professor, graduate, graduation, scholar, wise, clever, smart
story-word-telescope = telescope, astronomer, spyglass
story-word-tent = tent, camping
story-word-tentacle = tentacle
story-word-thread = thread, string
story-word-throne = throne
story-word-tightrope = tightrope, high wire, wire, acrobat
story-word-tiny = tiny, small, little, mini
story-word-tomato = tomato, ketchup
story-word-tooth = tooth, teeth, fang
story-word-top-hat = top hat, tophat
story-word-torch = torch, flashlight
story-word-tornado = tornado, twister, hurricane, whirlwind, cyclone
story-word-toy = toy
story-word-tractor = tractor
story-word-travel = travel, holiday, vacation, journey, tourist
story-word-tree = tree, oak, branch
story-word-trophy = trophy, prize
story-word-trumpet = trumpet, trombone, bugle, saxophone
story-word-under = under, underneath, beneath, below
story-word-underground = underground, soil
story-word-underwater = underwater, seabed
story-word-unicycle = unicycle
story-word-upside-down = upside down, upsidedown, inverted, topsy-turvy, flipped, wrong way up
story-word-wait = wait
story-word-walk = walk, stroll, step, tiptoe
story-word-wash = wash, clean
story-word-watch = watch, look, stare, spy, gaze
story-word-water = water
story-word-waterfall = waterfall, cascade
story-word-watering = watering, watering can, gardening, waters
story-word-watermelon = watermelon, melon
story-word-wave = wave
story-word-web = web, cobweb
story-word-wheel = wheel, tyre, tire
story-word-white = white
story-word-wind = wind, windy, blow, blew, gust
story-word-window = window
story-word-wing = wing, winged
story-word-wish = wish
story-word-woman = woman, women, lady
story-word-wool = wool, yarn

## Words that players' own lines often use

story-word-angry = angry, furious, mad, cross, grumpy, rage
story-word-arrest = arrest, jail, prison, locked up
story-word-break = break, broke, broken, shatter, snap
story-word-buy = buy, bought, purchase, shopping, shop, store
story-word-die = die, died, dead, death, kill
story-word-disappear = disappear, vanish, invisible
story-word-doctor = doctor, hospital, nurse
story-word-dream = dream, dreamt
story-word-father = father, dad, daddy, papa
story-word-food = food, dinner, lunch, breakfast, supper, meal, feast
story-word-forget = forget, forgot, forgotten
story-word-friend = friend, pal, buddy, mate, friendship
story-word-grandpa = grandpa, grandad, granddad, grandfather, old man
story-word-happy = happy, glad, joy, cheerful, delighted
story-word-job = job, work, hired, career, boss
story-word-late = late, delayed
story-word-laugh = laugh, giggle, joke, funny
story-word-lose = lose, missing, misplace
story-word-marry = marry, married, wedding, wife, husband, bride, propose
story-word-mother = mother, mum, mom, mummy, mommy, mama
story-word-police = police, cop, policeman
story-word-school = school, class, homework, lesson
story-word-shout = shout, scream, yell
story-word-sibling = sibling, brother, sister
story-word-sick = sick, ill, vomit, puke, throw up, threw up
story-word-sneeze = sneeze, achoo
story-word-stink = stink, smell, smelly, stinky, fart
story-word-swim = swim, swam, dive
story-word-transform = transform, turn into, turned into, become, became
story-word-win = win, won, winner, champion
story-word-catch = catch, caught, trap, capture, grab
story-word-contest = contest, competition, tournament
story-word-date = date, girlfriend, boyfriend, fiancée, sweetheart
story-word-neighbour = neighbour, neighbor, next door
story-word-surprise = surprise, shock, startle, astonished
story-word-swap = swap, trade, exchange

## Creatures on no card, listed so that they are not mistaken for typos

story-word-dolphin = dolphin
story-word-panda = panda
story-word-parrot = parrot
story-word-rhino = rhino, rhinoceros
story-word-seal = seal
story-word-squirrel = squirrel
story-word-unicorn = unicorn
story-word-worm = worm, caterpillar
story-word-zombie = zombie
