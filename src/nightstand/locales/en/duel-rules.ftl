refusal-duel-over = The duel is over.
refusal-duel-not-your-turn = It is not your turn.
refusal-duel-choice-first = A choice must be made first.
refusal-duel-stale = The duel has moved on since that move was offered.
refusal-duel-no-such-card = You have no such card to play.
refusal-duel-first-turn = On your first turn you may place only one creature, one Equip and one Field. Tricks, Traps and abilities by choice must wait.
refusal-duel-one-creature = Only one Monster, Shadow or Human may be placed each turn.
refusal-duel-row-full = Your side holds at most 3 creatures.
refusal-duel-no-wearer = There is no creature that this Equip can go on.
refusal-duel-equips-full = A creature carries at most 2 Equips.
refusal-duel-one-equip = Each creature takes one Equip a turn, and you may place 3 in all.
refusal-duel-field-in-play = A Field is already in play. It stays until a card removes it.
refusal-duel-traps-full = At most 3 Traps may lie face down.
refusal-duel-trick-limit = This table allows { $limit ->
        [one] one Trick
       *[other] { $limit } Tricks
    } a turn.
refusal-duel-nothing-to-act-on = It has nothing to act on now.
refusal-duel-condition = Its condition is not met now.
refusal-duel-used-up = It works once a game, and you have had that use.
refusal-duel-cannot-pay = You cannot pay its cost now.
refusal-duel-needs-result = This Trick is played with its result: you need that card in hand, and each base in play since before this turn.
refusal-duel-play-the-result = Play the result, and this Trick goes with it.
refusal-duel-needs-trick = It needs the Trick { $card } in your hand.
refusal-duel-needs-base = It needs { $card } in play on your side.
refusal-duel-base-too-new = { $card } must have been in play since before this turn.
refusal-duel-no-first-attack = The first player cannot attack on the first turn.
refusal-duel-resting = A Monster of the other side acts only every other turn. This one is resting.
refusal-duel-asleep = This creature is asleep.
refusal-duel-bound = A card keeps this creature from attacking.
refusal-duel-never-the-weaver = Humans and Shadows attack only creatures, never the Weaver.
refusal-duel-weaver-shielded = A Weaver can be attacked only when no Monster is on their side.
refusal-duel-monsters-only = Monsters attack only Monsters, unless a card says otherwise.
refusal-duel-guarded = { $card } must be attacked first.
refusal-duel-already-used = This ability has been used this turn.
refusal-duel-wrong-target = The card cannot be played in that way, or on that target.
refusal-duel-no-take-back = There is nothing to take back. A move is final once it has shown you something new, used chance or ended the turn.
refusal-duel-unplayable-deck = A deck needs at least 8 cards, and one Monster that needs no base.
refusal-duel-unknown-card = A deck holds “{ $id }”, which is not a card at this table. Pick the deck again.
refusal-duel-deck-too-small = A deck has { $size } cards, and this table asks for at least { $least }.
refusal-duel-stack-missing = The stacked deal asks for more copies of “{ $id }” than the deck holds.
refusal-duel-bad-card = The card “{ $card }” has a mistake in { $field }: { $problem }

duel-fault-missing = This is missing. Fill it in.
duel-fault-unused = This has no meaning here. Leave it out.
duel-fault-unknown-field = There is no such field. The fields are { $known }.
duel-fault-choice = Use one of these: { $allowed }.
duel-fault-range = Use a whole number from { $low } to { $high }.
duel-fault-number = Use a whole number.
duel-fault-boolean = Use true or false.
duel-fault-text = Use one line of text, of at most { $limit } characters.
duel-fault-list = Use a list.
duel-fault-record = Use a group of named fields.
duel-fault-too-many = There are too many. Keep at most { $limit }.
duel-fault-repeated = This stands twice. Merge the two, or remove one.
duel-fault-id = Use up to 80 letters, digits and hyphens.
duel-fault-picture = Use the relative address of a picture on this server.
duel-fault-stats = Only creatures have ATK and HP. Give this card an ability that boosts instead.
duel-fault-bases = Name { $count ->
        [one] one other card as its base
       *[other] { $count } other cards as its bases
    }.
duel-fault-empty-boost = A boost needs some ATK, HP or armour.
duel-fault-cost = A cost is the first effect, and another effect follows it.
duel-fault-no-luck = Flip a coin or roll a die in an earlier effect.
duel-fault-token = Name one card, which must be a token.
duel-fault-unknown-card = There is no card “{ $id }”. Make it, or name another.

duel-choose-damage = Pick a creature to damage.
duel-choose-heal = Pick a creature to heal.
duel-choose-boost = Pick the creature whose numbers change.
duel-choose-grant = Pick the creature that the effect applies to.
duel-choose-sleep = Pick a creature to put to sleep.
duel-choose-destroy = Pick a creature to knock out.
duel-choose-bounce = Pick a creature to return to its owner’s hand.
duel-choose-unequip = Pick the creature that loses its Equips.
duel-choose-search = Pick a card to take from your deck.
duel-choose-recover = Pick a card to take back from Limbo.
duel-choose-revive = Pick a creature to place from Limbo.
duel-choose-control = Pick a creature to move to your row.
duel-choose-sacrifice = Pick a creature to knock out as the cost.
duel-choose-pay_cards = Pick a card to discard as the cost.
duel-choose-look_discard = Pick a card to send from your opponent’s hand to Limbo.
duel-choose-shed = A creature carries at most 2 Equips. Pick one to send to Limbo.
