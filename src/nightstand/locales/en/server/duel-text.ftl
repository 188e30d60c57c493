# Card text is put together from these. An effect is a sentence with no capital, which is added.
# Every target is singular, and every creature is called by one noun, so that verbs and genders agree.

duel-tag-air = Air
duel-tag-beast = Beast
duel-tag-dark = Dark
duel-tag-dragon = Dragon
duel-tag-earth = Earth
duel-tag-fairy = Fairy
duel-tag-fire = Fire
duel-tag-light = Light
duel-tag-plant = Plant
duel-tag-spirit = Spirit
duel-tag-toy = Toy
duel-tag-unknown = Unknown
duel-tag-water = Water
duel-tag-monster = Monster
duel-tag-dreamweaver = Dreamweaver
duel-tag-human = Human
duel-tag-shadow = Shadow
duel-tag-equip = Equip
duel-tag-field = Field
duel-tag-trick = Trick
duel-tag-trap = Trap
duel-tag-neutral = Neutral
duel-tag-dream = Dream
duel-tag-nightmare = Nightmare
duel-tag-upgrade = Upgrade
duel-tag-morph = Morph
duel-tag-fuse = Fusion

duel-text-result-kind = { $how } { $kind }
duel-text-lasting-kind = Lasting Trick
duel-text-token-kind = { $kind } token
duel-text-standing-kind = Standing card
duel-text-token = Vanishes when it leaves play.
duel-text-evolves = { $how ->
    [upgrade] Upgrades from { $a }.
    [morph] Morphs from { $a }.
   *[fuse] Fuses from { $a } and { $b }.
}
duel-text-enables = { $how ->
    [upgrade] Lay an Upgrade creature from your hand on its base, which must have been in play a turn.
    [morph] Lay a Morph creature from your hand on its base, which must have been in play a turn.
   *[fuse] Lay a Fusion creature from your hand on its two bases, which must have been in play a turn.
}
duel-text-lasting = Stays for three of your turns, counting this one.
duel-text-equips-enemy = Goes on an enemy creature.
duel-text-as-equip = { $whose ->
    [enemy] May be played as an Equip on an enemy creature instead: { $text }
   *[own] May be played as an Equip instead: { $text }
}
duel-text-or = { $first } or { $last }
duel-text-and = { $first } and { $last }

duel-text-when-play = { $holder ->
    [standing] At the start of the duel: { $text }
    [trick] { $text }
    [creature] On arrival: { $text }
   *[other] When played: { $text }
}
duel-text-when-always = { $text }
duel-text-when-use = { $once ->
    [game] Once a game, by choice: { $text }
   *[turn] Once a turn, by choice: { $text }
}
duel-text-when-turn_start = { $holder ->
    [field] At the start of each turn, for whoever’s turn it is: { $text }
   *[other] At the start of your turn: { $text }
}
duel-text-when-attacks = { $holder ->
    [standing] After one of your creatures lands an attack: { $text }
    [equip] After the equipped creature’s attack lands: { $text }
   *[other] After its attack lands: { $text }
}
duel-text-when-attacked = { $holder ->
    [standing] When one of your creatures is attacked: { $text }
    [trap] When one of your creatures is attacked: { $text }
    [equip] When the equipped creature is attacked: { $text }
   *[other] When attacked: { $text }
}
duel-text-when-damaged = After one of your creatures takes damage: { $text }
duel-text-when-defeated = { $holder ->
    [standing] When one of your creatures is knocked out: { $text }
    [equip] When the equipped creature is knocked out: { $text }
   *[other] When knocked out: { $text }
}
duel-text-when-opponent_trick = When your opponent plays a Trick: { $text }
duel-text-when-arrives = When one of your creatures arrives: { $text }
duel-text-when-weaver_hit = After you take a direct hit: { $text }
duel-text-once = Only once a game.

duel-text-if = { $form ->
    [several] if { $test }, all of this: { $effect }
   *[one] if { $test }, { $effect }
}
duel-text-on = { $on ->
    [heads] on heads, { $effect }
    [tails] on tails, { $effect }
    [low] on a 1 or 2, { $effect }
    [middle] on a 3 or 4, { $effect }
    [high] on a 5 or 6, { $effect }
   *[either] however it falls, { $effect }
}
duel-text-needs-remove_field = Needs a Field in play.
duel-text-needs-remove_tricks = Needs an enemy lasting Trick.
duel-text-needs-remove_trap = Needs an enemy Trap.
duel-text-needs-recover = Needs a card to take from Limbo.
duel-text-needs-revive = Needs a creature to place, and room for it.
duel-text-needs-deck = Needs a card left in the deck.
duel-text-needs-discard = Needs a card in your opponent’s hand.
duel-text-needs-heal = Needs a damaged target.
duel-text-needs-unequip = Needs a target with an Equip.
duel-text-needs-target = Needs a target.
duel-text-needs-room = Needs room in your row.
duel-text-needs-control = Needs a target, and room in your row.
duel-text-needs-undo_hit = Needs a direct hit to undo.
duel-text-test-self = { $self } is of type { $tags }
duel-text-test-attacker = the attacker is of type { $tags }
duel-text-test-defender = the defender is of type { $tags }
duel-text-test-dealer = an enemy creature of type { $tags } dealt it
duel-text-test-hurt = the hurt creature is of type { $tags }
duel-text-test-ally = you have a creature of type { $tags }
duel-text-test-enemy = your opponent has a creature of type { $tags }
duel-text-test-field = a Field is in play
duel-text-test-behind = you have taken more direct hits than your opponent
duel-text-test-dreamweaver = you are the Dreamweaver
duel-text-test-nightmareweaver = you are the Nightmareweaver

duel-text-target-self = { $holder ->
    [standing] your creature
    [equip] the equipped creature
   *[other] this creature
}
duel-text-target-again = it
duel-text-target-that = that creature
duel-text-target-attacker = the attacker
duel-text-target-defender = the defender
duel-text-target-dealer = the enemy creature that dealt it
duel-text-target-hurt = the hurt creature (if it survives)
duel-text-target-ally = { $tagged ->
    [yes] one of your { $tags } creatures
   *[no] one of your creatures
}
duel-text-target-enemy = { $tagged ->
    [yes] an enemy { $tags } creature
   *[no] an enemy creature
}
duel-text-target-any = { $tagged ->
    [yes] any one { $tags } creature
   *[no] any one creature
}
duel-text-target-random_enemy = { $tagged ->
    [yes] a random enemy { $tags } creature
   *[no] a random enemy creature
}
duel-text-target-allies = { $tagged ->
    [yes] each of your { $tags } creatures
   *[no] each of your creatures
}
duel-text-target-other_allies = { $tagged ->
    [yes] each of your other { $tags } creatures
   *[no] each of your other creatures
}
duel-text-target-enemies = { $tagged ->
    [yes] each enemy { $tags } creature
   *[no] each enemy creature
}
duel-text-target-all = { $tagged ->
    [yes] every { $tags } creature
   *[no] every creature
}
duel-text-target-weak = { $target } with { $hp } HP or less left
duel-text-card = { $form ->
    [both] one { $tags } { $kind }
    [results] one { $tags } creature
    [kind] one { $kind }
    [tags] one { $tags } card
   *[any] any one card
}
duel-text-result = { $how } creature
duel-text-trick-named = the Trick { $name }
duel-text-token-named = { $name } ({ $atk }/{ $hp })
duel-text-per = { $effect } for each { $each }.
duel-text-up-to = { $each } (counting up to { $most })
duel-text-per-allies = { $tagged ->
    [yes] of your { $tags } creatures
   *[no] of your creatures
}
duel-text-per-other_allies = { $tagged ->
    [yes] of your other { $tags } creatures
   *[no] of your other creatures
}
duel-text-per-enemies = { $tagged ->
    [yes] enemy { $tags } creature
   *[no] enemy creature
}
duel-text-per-limbo = { $tagged ->
    [yes] { $tags } card in your Limbo
   *[no] card in your Limbo
}
duel-text-per-opponent_limbo = { $tagged ->
    [yes] { $tags } card in your opponent’s Limbo
   *[no] card in your opponent’s Limbo
}
duel-text-per-hand = card in your hand
duel-text-per-opponent_hand = card in your opponent’s hand
duel-text-per-hits = direct hit you have taken
duel-text-per-opponent_hits = direct hit your opponent has taken
duel-text-per-equips = Equip on { $self }
duel-text-per-pips = pip on the die

duel-text-stat-atk = { $by } ATK
duel-text-stat-hp = { $by } HP
duel-text-stat-armor = { $by } armour
duel-text-trait-hunter = may attack Humans and Shadows
duel-text-trait-pierce = lands a direct hit when its attack knocks out a Monster with damage to spare
duel-text-trait-guard = must be attacked first
duel-text-trait-stealth = springs no Traps when it attacks
duel-text-trait-ward = cannot be picked by enemy Tricks, Equips or abilities
duel-text-trait-bound = cannot attack

duel-text-op-damage = deal { $amount } damage to { $target }.
duel-text-op-heal = heal { $target } by { $amount } HP.
duel-text-op-boost = { $lasts ->
    [turn] { $target } gets { $change } this turn.
    [also] { $target } also has { $change }.
    [stays] { $target } gets { $change } for good.
   *[always] { $target } has { $change }.
}
duel-text-op-grant = { $lasts ->
    [turn] this turn, { $target } { $deed }.
    [stays] from now on, { $target } { $deed }.
   *[always] { $target } { $deed }.
}
duel-text-op-sleep = { $target } sleeps through its owner’s next turn.
duel-text-op-destroy = knock out { $target }.
duel-text-op-bounce = return { $target } to its owner’s hand.
duel-text-op-unequip = { $target } loses its Equips.
duel-text-op-draw = { $player ->
    [opponent] your opponent draws { $amount ->
        [one] a card
       *[other] { $amount } cards
    }.
    [both] each Weaver draws { $amount ->
        [one] a card
       *[other] { $amount } cards
    }.
   *[you] draw { $amount ->
        [one] a card
       *[other] { $amount } cards
    }.
}
duel-text-op-discard = { $player ->
    [opponent] your opponent discards { $amount ->
        [one] a card
       *[other] { $amount } cards
    } at random.
    [both] each Weaver discards { $amount ->
        [one] a card
       *[other] { $amount } cards
    } at random.
   *[you] discard { $amount ->
        [one] a card
       *[other] { $amount } cards
    } at random.
}
duel-text-op-hit = { $player ->
    [opponent] your opponent takes a direct hit.
    [both] both Weavers take a direct hit.
   *[you] you take a direct hit.
}
duel-text-op-search = search your deck for { $card }.
duel-text-op-recover = take { $card } back from your Limbo.
duel-text-op-revive = place { $card } from your Limbo, if it needs no base.
duel-text-op-remove_field = send the Field to Limbo.
duel-text-op-remove_tricks = send your opponent’s lasting Tricks to Limbo.
duel-text-op-remove_trap = send your opponent’s oldest Trap to Limbo.
duel-text-op-block = stop the attack.
duel-text-op-stop_trick = stop that Trick.
duel-text-op-expire = send this card to Limbo.
duel-text-op-control = { $lasts ->
    [stays] move { $target } to your row for good.
   *[turn] move { $target } to your row until this turn ends.
}
duel-text-op-summon = { $amount ->
    [one] place one { $card } token.
   *[other] place up to { $amount } { $card } tokens.
}
duel-text-op-sacrifice = as a cost, knock out { $target }.
duel-text-op-pay_cards = as a cost, discard { $amount ->
    [one] a card
   *[other] { $amount } cards
} of your choice.
duel-text-op-undo_hit = { $player ->
    [opponent] undo one direct hit on your opponent.
    [both] undo one direct hit on each Weaver.
   *[you] undo one direct hit on you.
}
duel-text-op-look = look at your opponent’s hand.
duel-text-op-look_discard = look at your opponent’s hand, and you may send { $card } from it to Limbo.
duel-text-op-flip = flip a coin.
duel-text-op-roll = roll a die.
