duel-role-dreamweaver = Dreamweaver
duel-role-nightmareweaver = Nightmareweaver
duel-side-of = { $name }’s side
duel-turn-number = Turn { $turn }
duel-end-turn = End turn
duel-your-turn = Your turn. Tap a glowing card, or drag it.
duel-your-first-turn = Your first turn: up to one creature, one Equip and one Field.
duel-their-turn = It is { $name }’s turn.
duel-asks = { $card }: { $question }
duel-is-choosing = { $name } is making a choice for { $card }.
duel-hand-count =
    { $count ->
        [one] 1 card in hand
       *[other] { $count } cards in hand
    }
duel-hand-more =
    { $count ->
        [one] Show 1 more card
       *[other] Show { $count } more cards
    }
duel-deck-count =
    { $count ->
        [one] 1 card in the deck
       *[other] { $count } cards in the deck
    }
duel-limbo = Limbo
duel-limbo-of = { $name }’s Limbo
duel-standing-of = { $name }’s standing cards
duel-standing-means = They are in force for the whole duel, and nothing removes them.
duel-seen-of = Seen in { $name }’s hand
duel-seen-means = You are sure of { $seen } of { $count }.
duel-seen-also = Also in that hand:
duel-seen-by-opponent = Your opponent knows that you hold this card.
duel-used-up = Its once-a-game ability has been used.
duel-owned-by = Its owner is { $name }.
duel-limbo-count =
    { $count ->
        [one] { $name }’s Limbo: 1 card
       *[other] { $name }’s Limbo: { $count } cards
    }
duel-limbo-order = The latest card comes first.
duel-limbo-empty = Nothing is here yet. Spent and knocked-out cards go to Limbo.
duel-trap-hidden = A face-down Trap
duel-trap-own = Face-down Trap: { $card }
duel-turns-left =
    { $turns ->
        [one] This is its last turn.
       *[other] { $turns } turns left.
    }
duel-spoken-weaver = { $name }, { $role }. Direct hits taken: { $hits } of 3.
duel-spoken-creature = { $card }, { $name }’s { $kind }. { $atk } ATK, { $hp } of { $max } HP.
duel-spoken-equips = Equips: { $cards }.

duel-do-place = Place
duel-do-field = Play
duel-do-trick = Play
duel-do-set_trap = Set Trap
duel-do-upgrade = Upgrade
duel-do-morph = Morph
duel-do-fuse = Fuse
duel-do-attack = Direct hit
duel-do-use = Ability
duel-do-choose = Choose
duel-zoom = Look closer
duel-put-back = Put it back
duel-next-attack = Pick a lit target. Attacking ends your turn.
duel-next-direct = No Monster shields their Weaver. Attacking ends your turn.
duel-next-rests = It will then rest for a turn.
duel-next-equip = Pick the lit creature that gets it.
duel-next-base = Pick the lit creature that changes.
duel-next-target = Pick a lit target.
duel-need-ready = { $card }: ready
duel-need-just_arrived = { $card }: must be in play a turn
duel-need-in_hand = { $card }: place it first
duel-need-missing = { $card }: still needed
duel-which = Which move?
duel-see-board = See the board
duel-nothing-fits = No card left in your deck fits.
duel-nothing-fits-hand = No card in that hand fits.
duel-take-nothing = Take nothing
duel-worn-by = On { $name }’s { $card }

duel-move-place = Place { $card }.
duel-move-equip = Equip { $target } with { $card }.
duel-move-play = Play { $card }.
duel-move-play-on = Play { $card } on { $target }.
duel-move-set-trap = Set { $card } face down.
duel-move-upgrade = Upgrade { $bases } to { $card }.
duel-move-morph = Morph { $bases } into { $card }.
duel-move-fuse = Fuse { $bases } into { $card }.
duel-move-use = Use { $card }’s ability.
duel-move-use-on = Use { $card }’s ability on { $target }.
duel-move-attack = Attack { $target } with { $card }.
duel-move-direct = Land a direct hit with { $card }.
duel-move-choose = Choose { $card }.
duel-move-take-nothing = Take nothing.
duel-move-end-turn = End your turn.
duel-expect-damage = Expect { $damage } damage.
duel-expect-knock-out = Expect { $damage } damage and a knock-out.
duel-expect-pierce = Expect { $damage } damage, a knock-out and a direct hit.

duel-bonus-atk = { $amount } ATK
duel-bonus-hp = { $amount } HP
duel-bonus-armor = { $amount } armour
duel-sum-printed = As printed
duel-sum-numbers = { $atk } ATK, { $hp } HP
duel-sum-lasts-standing = { $card }
duel-sum-lasts-turn = { $card }, this turn
duel-sum-lasts-stays = { $card }, for good
duel-sum-damage = Damage taken
duel-sum-now = Now
duel-under = It lies on { $cards }.
duel-off-side = It belongs to the other side of the dream, so it rests for a turn after it attacks or uses an ability.
duel-armor = Armour { $armor }
    .means = Armour: each attack on it does { $armor } less damage.
duel-trait-resting = Resting
    .means = It cannot attack or use an ability by choice until its owner’s next turn is over.
    .ends = It cannot attack or use an ability by choice until this turn is over.
duel-trait-asleep = Asleep
    .means = It sleeps through its owner’s next turn.
    .ends = It wakes when this turn is over.
duel-trait-hunter = Hunter
    .means = It may attack Humans and Shadows.
duel-trait-pierce = Pierce
    .means = It lands a direct hit when its attack knocks out a Monster with damage to spare.
duel-trait-guard = Guard
    .means = It must be attacked first.
duel-trait-stealth = Stealth
    .means = It springs no Traps when it attacks.
duel-trait-ward = Ward
    .means = Enemy Tricks, Equips and abilities cannot pick it.
duel-trait-bound = Bound
    .means = It cannot attack.
duel-trait-borrowed = Borrowed
    .means = It goes back to the other row as this turn ends.
duel-float-hit = Direct hit!
duel-float-blocked = Stopped!
duel-float-trap = Trap!
duel-float-heads = Heads
duel-float-tails = Tails
duel-float-roll = Die: { $face }
duel-float-undo-hit = Hit undone!

duel-hint = Hint
duel-hint-is = Hint: { $move }
duel-warn-title = A direct hit is open
duel-warn-text = One of your Monsters can hit the other Weaver now. If you go on, your turn ends without that hit.
duel-warn-end = End turn anyway
duel-warn-attack = Attack anyway
duel-warn-back = Go back
duel-take-back = Take back
duel-take-back-waiting = Waiting for { $name } to allow the take-back.
duel-consent-text = { $name } would like to take back the last move. Do you agree, { $other }?
duel-consent-yes = Allow it
duel-consent-no = Refuse
duel-concede = Concede
duel-concede-title = Concede the duel?
duel-concede-text = The other Weaver wins at once.

duel-end-you-win = You win!
duel-end-winner = { $name } wins!
duel-end-draw = It is a draw.
duel-end-as-dreamweaver = The Sleeper dreams sweetly tonight.
duel-end-as-nightmareweaver = Tonight belongs to the nightmares.
duel-end-by-hits = { $name } took a third direct hit on turn { $turns }.
duel-end-by-empty_deck = { $name } had no card left to draw on turn { $turns }.
duel-end-by-conceded = { $name } conceded on turn { $turns }.
duel-end-by-time = { $name } ran out of time on turn { $turns }.
duel-end-by-turn_limit = The duel reached turn { $turns }.
duel-end-both = Both Weavers took their third hit at once.
duel-end-again = Play again
duel-end-wait = The host can start another game.
duel-end-replay = Watch the replay
duel-end-show = Result

duel-option-dreamweaver = Dreamweaver
duel-option-first = Who starts
duel-option-tricks_per_turn = Tricks in a turn
duel-option-min_deck = Smallest deck
    .hint = A tiny deck of the best cards is hard to beat.
duel-option-clock = Clock
    .hint = Each player’s minutes for the whole duel. Whoever runs out loses.
duel-no-clock = No clock
duel-option-increment = Time added after each turn
duel-increment = { $seconds } s
duel-clock-of = { $name }’s clock: { $time }
duel-clock-low = Seconds left on your clock: { $seconds }.
duel-option-pace = Bots’ pace
duel-pace-slow = Slow
duel-pace-usual = Usual
duel-pace-quick = Quick
duel-by-lot = Draw lots
duel-seat-number = Seat { $seat }
duel-no-limit = No limit
duel-trick-limit = At most { $count }
duel-deck-size = { $count } cards
duel-stacked = The top cards of both decks are set in advance at this table.
