shop-workshop = Workshop
shop-sets-text = Invent duel cards, or enter the numbers of your printed ones.
shop-packs-text = Mix photos and drawings into Story Box and The Bedtime Bag.
shop-decks-text = Build a deck, test it against bots and share it.
shop-print-text = All three games and any deck, as sheets to cut out.

## Card sets

shop-make-card = Make a card
shop-new-set = New set
shop-set-name = Name of the set
shop-set-empty = No cards here yet. Make a new one, or change a built-in card.
shop-set-build = Build a deck with them
shop-set-delete-text = Its cards and their pictures go too, and your decks lose those cards.
shop-change-built-in = Change a built-in card
shop-change-built-in-how = Pick a card. Your version stands in for it wherever this set is used.
shop-export-xlsx = Save as XLSX
shop-export-csv = Save as CSV
shop-export-toml = Save as a text file
shop-print-set = Print these cards
shop-set-import = Import a set
shop-set-replace = Replace from a file
shop-choose-file = Choose a file
shop-set-import-how = Open a set that was saved here, or a CSV or XLSX sheet like this:
shop-set-example-header = Name, Kind, ATK, HP
shop-set-example-row = Moon Cat, Monster, 3, 4
shop-set-import-more = A row with a built-in card’s name changes that card. Save any set as XLSX to see every column.
shop-set-replace-how = The file’s cards take the place of all the cards in this set. If it has a mistake, nothing changes.
shop-set-imported =
    “{ $name }” now has { $count ->
        [one] one card
       *[other] { $count } cards
    }.
shop-set-see = See the cards

## The card editor

shop-new-card = New card
shop-edit-card = Change { $name }
shop-preview = Preview
shop-card-name = Card name
shop-picture-add = Add a picture
shop-picture-change = Change the picture
shop-picture-remove = Remove the picture
shop-atk = ATK
shop-hp = HP
shop-evolves = Comes into play
shop-evolves-none = By itself
shop-evolves-upgrade = By Upgrade
shop-evolves-morph = By Morph
shop-evolves-fuse = By Fuse
shop-base = Base
shop-second-base = Second base
shop-lasting = Stays for three turns
shop-token = A token, placed only by other cards
shop-token-only = Placed by other cards
shop-flavour = Flavour text
shop-equips-enemy = Goes on an enemy
shop-own-tag = A tag of your own
shop-add = Add
shop-take-off = Remove { $name }
shop-save-card = Save the card
shop-card-saved = { $name } is saved.
shop-name-fault = Card name: { $problem }
shop-ability-fault = Ability { $number }: { $problem }
shop-discard-title = Throw away your changes?
shop-discard = Throw them away
shop-keep-editing = Keep editing
shop-restore = Undo all changes
shop-restore-title = Put { $name } back as it was?

shop-slot-abilities = Abilities
shop-slot-as_equip = Played as an Equip
shop-slot-add-abilities = Add an ability
shop-slot-add-as_equip = Add an ability as an Equip
shop-ability = Ability { $number }
shop-when = When
shop-when-play = It is played
shop-when-always = All the time
shop-when-use = Once a turn, by choice
shop-when-turn_start = A turn starts
shop-when-attacks = It has attacked
shop-when-attacked = An enemy attacks
shop-when-damaged = Your creature is damaged
shop-when-defeated = It is knocked out
shop-when-opponent_trick = Your opponent plays a Trick
shop-once = Only once a game
shop-if = Only if
shop-no-condition = No condition
shop-if-self = This creature has a tag
shop-if-attacker = The attacker has a tag
shop-if-defender = The defender has a tag
shop-if-ally = One of yours has a tag
shop-if-enemy = An enemy has a tag
shop-if-field = A Field is in play
shop-if-behind = You have taken more hits
shop-if-dreamweaver = You weave dreams
shop-if-nightmareweaver = You weave nightmares
shop-effect = Effect
shop-effect-add = Add an effect
shop-effect-remove = Remove this effect
shop-op-damage = Deal damage
shop-op-heal = Heal
shop-op-boost = Change ATK, HP or armour
shop-op-grant = Give a trait
shop-op-sleep = Put to sleep
shop-op-destroy = Knock out
shop-op-bounce = Return to hand
shop-op-unequip = Remove Equips
shop-op-draw = Draw cards
shop-op-discard = Discard at random
shop-op-hit = Take a direct hit
shop-op-search = Search the deck
shop-op-recover = Take back from Limbo
shop-op-revive = Place from Limbo
shop-op-remove_field = Remove the Field
shop-op-remove_tricks = Remove lasting Tricks
shop-op-remove_trap = Remove a Trap
shop-op-block = Stop the attack
shop-op-stop_trick = Stop that Trick
shop-op-expire = Send this card to Limbo
shop-op-control = Take control
shop-op-summon = Place tokens
shop-op-sacrifice = Cost: knock out one of yours
shop-op-pay_cards = Cost: discard cards
shop-op-undo_hit = Undo a direct hit
shop-op-look = Look at the other hand
shop-op-look_discard = Look, and pick a discard
shop-op-flip = Flip a coin
shop-op-roll = Roll a die
shop-target = Target
shop-target-self = This creature, or its wearer
shop-target-that = The one just picked
shop-target-attacker = The attacker
shop-target-defender = The defender
shop-target-ally = One of yours
shop-target-enemy = One enemy
shop-target-any = Any one creature
shop-target-random_enemy = A random enemy
shop-target-allies = All of yours
shop-target-other_allies = All your others
shop-target-enemies = All enemies
shop-target-all = Every creature
shop-player = Who
shop-player-you = You
shop-player-opponent = Your opponent
shop-player-both = Both Weavers
shop-trait = Trait
shop-trait-hunter = Attacks Humans and Shadows
shop-trait-pierce = Spare damage is a direct hit
shop-trait-guard = Must be attacked first
shop-trait-stealth = Springs no Traps
shop-trait-ward = Enemy effects cannot pick it
shop-trait-bound = Cannot attack
shop-amount = How much
shop-boost-atk = Extra ATK
shop-boost-hp = Extra HP
shop-boost-armor = Extra armour
shop-stays = Lasts beyond this turn
shop-only-tags = Only with the tag
shop-only-weak = Only the weak
shop-max-hp = Most HP left
shop-find-kind = Of the kind
shop-find-cards = Only these cards
shop-summon-cards = Token
shop-per = For each
shop-per-none = Count nothing
shop-per-allies = Creature of yours
shop-per-other_allies = Other creature of yours
shop-per-enemies = Enemy creature
shop-per-limbo = Card in your Limbo
shop-per-opponent_limbo = Card in the other Limbo
shop-per-hand = Card in your hand
shop-per-opponent_hand = Card in the other hand
shop-per-hits = Direct hit on you
shop-per-opponent_hits = Direct hit on your opponent
shop-per-equips = Equip on this creature
shop-per-pips = Pip on the die
shop-per-tags = Counting only the tag
shop-up-to = Count at most
shop-up-to-switch = Limit the count
shop-on = Only on
shop-on-none = Any result
shop-on-heads = Heads
shop-on-tails = Tails
shop-on-low = 1 or 2
shop-on-middle = 3 or 4
shop-on-high = 5 or 6
shop-any = Any
shop-pick-one = Pick one
shop-or-another = Or another…

## Picture packs

shop-packs = Picture packs
shop-picture-count =
    { $count ->
        [one] { $count } picture
       *[other] { $count } pictures
    }
shop-new-pack = New pack
shop-pack-name = Name of the pack
shop-pack-add = Add photos or drawings
shop-pack-how = To play with these pictures, make a table and pick this pack in its lobby. No other table sees them.
shop-pack-limits = Up to 40 pictures, each of at most 25 MB. They are shrunk, and where and when they were taken is removed.
shop-pack-titles = Say under each picture what it shows. Bots and screen readers go by that.
shop-picture-title = What this picture shows
shop-pack-adding =
    Adding { $count ->
        [one] one picture
       *[other] { $count } pictures
    }…
shop-pack-added =
    { $count ->
        [one] { $count } picture added.
       *[other] { $count } pictures added.
    }
shop-pack-refused = { $file }: { $cause }
shop-pack-delete = Delete this pack
shop-pack-delete-text = It goes for good, also from tables that are using it.

## Print and play

shop-print = Print and play
shop-print-open = Print a game
shop-print-game = Game
shop-print-holds-story = 110 cards, their backs, the board and the rules
shop-print-holds-duel = Any deck, a mat and the rules
shop-print-holds-bedtime = Tiles to tell apart by touch, and the rules
shop-print-which = Deck
shop-print-one-of-each = { $name }: one of each card
shop-paper = Paper
shop-paper-a4 = A4
shop-paper-letter = Letter
shop-low-ink = Low ink
shop-low-ink-hint = White in place of dark grounds.
shop-flip = Your printer flips sheets on the
shop-flip-long = Long edge
shop-flip-short = Short edge
shop-shift-offset_x = Move backs right
shop-shift-offset_y = Move backs down
shop-shift-hint = Print one sheet on both sides and hold it to the light. Move the backs only if they miss the fronts.
shop-print-make = Make the PDF
shop-print-done = The PDF is in your downloads. Print it at actual size (100%), not fitted to the page.
