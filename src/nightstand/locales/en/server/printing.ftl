print-the-end = The End
print-art-credit = Made with Nightstand. Pictures use Noto Emoji (Google, Apache 2.0) and game-icons.net (Lorc, Delapouite and others, CC BY 3.0).
print-ruler = This line must measure 100 mm. If it does not, print again at actual size.
print-flip-long = long edge
print-flip-short = short edge

print-credit-story = An unofficial edition of Story Box: Dreams & Nightmares, by Prothière and Droit (Tiki Editions). The pictures are ours.
print-credit-duel = An unofficial edition of Dreams and Nightmares, by K. Weikel. Stats, abilities and pictures are ours.
print-credit-bedtime = An unofficial edition of Tous au dodo, by Barc and Renou (Paille Éditions). The pictures are ours.

print-making-story =
    Making the box
    Print on both sides at actual size, turning on the { $flip }. Stiff paper is best.
    Cut the cards apart along the marks in the margins. Each measures 63 × 88 mm and fits a standard sleeve.
    The last sheet is the board. Leave it whole.
    If the backs sit to one side, measure by how much and print again with an offset.
print-making-duel =
    Making the box
    Print on both sides at actual size, turning on the { $flip }. Stiff paper is best.
    Cut the cards apart along the marks in the margins. Each measures 63 × 88 mm and fits a standard sleeve.
    The last two sheets are one player's mat. Each player needs a deck and a mat; one Field space serves both.
    If the backs sit to one side, measure by how much and print again with an offset.
    Keep some buttons or dice at hand, to count damage.
print-making-bedtime =
    Making the box
    Print on one side only, at actual size.
    Glue the tile sheets to thick card, and cut along each tile's outline. Fingers must be able to feel the shape.
    Cut the animals apart along the marks in the margins.
    Find a cloth bag, or a pillowcase.
    Home-made tiles can come apart, so stay close while a small child plays.

print-rules-story =
    Getting ready
    From 2 to 8 players share one score.
    Lay the board with its Story side up. Shuffle, and deal 3 cards each. Keep yours to yourself.
    Have a timer ready for 2 minutes.

    Telling
    Anyone opens: lay a card face up on the board and begin a story. Start the timer.
    Nobody has a turn. Whenever you like, lay a card on top, add a piece that follows on, and draw back to 3.
    When the timer rings, stop at once. Put away the hands and the draw pile.

    Remembering
    Turn the board over. Whoever played last turns the pile face down, keeping its order, and holds it.
    The holder says what the top card shows, or what was told with it, then turns it. Right is +2, wrong is −1.
    Or the holder names one teammate to answer. Right is +1, wrong is −1.
    The others may only signal that they remember the card, or who played it. A blurted answer counts as help.
    Lay the card face up beside its points, and pass the pile to the left.

    Clues
    Twenty backs show that the picture is an animal, an object, a place or a character. A clue never limits what you tell.

    The score
    When the pile is empty, add up the points and find your band on the board.

    For experts
    Tell a dream and a nightmare in the same 2 minutes, on two piles. Each needs at least 8 cards.
    Both piles stay on the table. On your turn, pick the one whose next card you will recall.
print-rules-duel =
    Getting ready
    Draw lots for who is the Dreamweaver and who the Nightmareweaver, and for who starts.
    Shuffle and draw 7. If you have no Monster that can be placed, show your hand and draw a new one.
    Whoever takes 3 direct hits loses.

    Your turn
    Draw a card. If your deck is empty, take a direct hit.
    Place at most one creature. Your row holds 3. Its ability starts as it arrives.
    Add one Equip to each creature, up to 2 on each. Play any Tricks. Lay Traps face down, up to 3.
    Play a Field if there is none. It affects both sides.
    One attack ends your turn.
    On your first turn, play no more than a creature, an Equip and a Field. Whoever starts cannot attack that turn.

    Attacking
    Take the attacker's ATK off the target's HP. Damage stays. At 0 the target goes to Limbo with its Equips.
    Monsters and Dreamweaver cards attack each other. With none facing them, they hit the Weaver.
    Humans and Shadows attack any creature, but never the Weaver, and they do not shield their own.
    When your creature is attacked or hurt, your oldest Trap that fits springs. An attack springs only one.

    Resting
    A Dreamweaver's Nightmare Monster rests through their next turn after it attacks or uses an ability. So does a Nightmareweaver's Dream Monster.

    Upgrade, Morph and Fuse
    The base, or both bases for Fuse, must have been in play since before this turn.
    Play the Trick, and lay the result on top. Damage clears, up to 2 Equips stay, and it may attack at once.

    Lasting Tricks
    A lasting Trick lies beside your Traps for three of your turns, counting this one, then goes to Limbo.

    Decks
    At most 60 cards, 3 of a name, 3 Dreamweaver cards, 3 Humans and 3 Shadows.
print-rules-bedtime =
    Getting ready
    From 2 to 4 players, aged 3 and up. Everyone picks an animal.
    For each player, put in the bag a toy, a pyjama top, pyjama bottoms, a toothbrush and two slipper tiles.
    Add the cat, the chicken, the dog, both kisses, both clowns, and any 9 story pictures.
    The youngest starts, and turns go to the left.

    Your turn
    Feel in the bag without looking, and pull out one tile.
    A thing that your animal lacks stays with you. One slipper tile is enough.
    A thing that you have already is a gift for someone who lacks it, or goes back in the bag.
    A story picture joins the row in the middle.
    A kiss: kiss everyone, add it to the row, and draw again.
    A clown: pull a funny face, and add it to the row.
    The cat, chicken or dog: make its sound, and add it to the row.

    The story
    The first animal to have all five things is ready for bed, and its player begins the story.
    Take turns to tell a little about the next tile in the row, with all its kisses, faces and sounds.
    If the row is short, draw another picture or two.
    Then hand everyone what they still lack, and tuck the animals in.

print-story-board =
    .story = Story
    .pile = The story
    .timer = Two minutes, from the first card
    .expert = For experts: two stories, of at least 8 cards each
    .dream = Dream
    .nightmare = Nightmare
    .score = Score
    .alone = Remembered alone
    .helped = Remembered with help
    .forgotten = Forgotten
print-band-lowest = Up to { $top }
print-band-highest = { $bottom } and up
print-duel-mat =
    .creature = Creature
    .equips = Equips lie sideways underneath
    .trap = Trap
    .tricks = Lasting Tricks
    .hits = Direct hits
    .field = Field
    .centre = In the centre, for both players
    .deck = Deck
    .limbo = Limbo
    .atk = ATK
    .hp = HP
