# Card text is put together from these. An effect is a sentence with no capital, which is added.
# Every target is singular, and every creature is called by one noun, so that verbs and genders agree.

duel-tag-air = Air
duel-tag-beast = Bête
duel-tag-dark = Ténèbres
duel-tag-dragon = Dragon
duel-tag-earth = Terre
duel-tag-fairy = Fée
duel-tag-fire = Feu
duel-tag-light = Lumière
duel-tag-plant = Plante
duel-tag-spirit = Esprit
duel-tag-toy = Jouet
duel-tag-unknown = Inconnu
duel-tag-water = Eau
duel-tag-monster = Monstre
duel-tag-dreamweaver = Tisse-rêves
duel-tag-human = Humain
duel-tag-shadow = Ombre
duel-tag-equip = Équipement
duel-tag-field = Terrain
duel-tag-trick = Ruse
duel-tag-trap = Piège
duel-tag-neutral = Neutre
duel-tag-dream = Rêve
duel-tag-nightmare = Cauchemar
duel-tag-upgrade = Amélioration
duel-tag-morph = Métamorphose
duel-tag-fuse = Fusion

duel-text-result-kind = { $kind } ({ $how })
duel-text-lasting-kind = Ruse durable
duel-text-token-kind = { $kind } (jeton)
duel-text-standing-kind = Carte permanente
duel-text-token = Disparaît en quittant le jeu.
duel-text-evolves = { $how ->
    [upgrade] Amélioration : se pose sur { $a }.
    [morph] Métamorphose : se pose sur { $a }.
   *[fuse] Fusion : se pose sur { $a } + { $b }.
}
duel-text-enables = { $how ->
    [upgrade] Posez une créature Amélioration de votre main sur sa base, en jeu depuis au moins un tour.
    [morph] Posez une créature Métamorphose de votre main sur sa base, en jeu depuis au moins un tour.
   *[fuse] Posez une créature Fusion de votre main sur ses deux bases, en jeu depuis au moins un tour.
}
duel-text-lasting = Reste en jeu trois de vos tours, celui-ci compris.
duel-text-equips-enemy = Se pose sur une créature adverse.
duel-text-as-equip = { $whose ->
    [enemy] Peut aussi se jouer comme Équipement sur une créature adverse : { $text }
   *[own] Peut aussi se jouer comme Équipement : { $text }
}
duel-text-or = { $first } ou { $last }
duel-text-and = { $first } et { $last }

duel-text-when-play = { $holder ->
    [standing] Au début du duel : { $text }
    [trick] { $text }
    [creature] À son arrivée : { $text }
   *[other] Quand cette carte est jouée : { $text }
}
duel-text-when-always = { $text }
duel-text-when-use = { $once ->
    [game] Une fois par partie, au choix : { $text }
   *[turn] Une fois par tour, au choix : { $text }
}
duel-text-when-turn_start = { $holder ->
    [field] Au début de chaque tour, pour la personne qui joue : { $text }
   *[other] Au début de votre tour : { $text }
}
duel-text-when-attacks = { $holder ->
    [standing] Quand l’attaque d’une de vos créatures a porté : { $text }
    [equip] Quand l’attaque de la créature équipée a porté : { $text }
   *[other] Quand son attaque a porté : { $text }
}
duel-text-when-attacked = { $holder ->
    [standing] Quand une de vos créatures est attaquée : { $text }
    [trap] Quand une de vos créatures est attaquée : { $text }
    [equip] Quand la créature équipée est attaquée : { $text }
   *[other] Quand on l’attaque : { $text }
}
duel-text-when-damaged = Après des dégâts infligés à une de vos créatures : { $text }
duel-text-when-defeated = { $holder ->
    [standing] Quand une de vos créatures est mise K.-O. : { $text }
    [equip] Quand la créature équipée est mise K.-O. : { $text }
   *[other] À sa mise K.-O. : { $text }
}
duel-text-when-opponent_trick = Quand votre adversaire joue une Ruse : { $text }
duel-text-when-arrives = Quand une de vos créatures arrive : { $text }
duel-text-when-weaver_hit = Après avoir subi un coup direct : { $text }
duel-text-once = Une seule fois par partie.

duel-text-if = { $form ->
    [several] si { $test }, tout ceci : { $effect }
   *[one] si { $test }, { $effect }
}
duel-text-on = { $on ->
    [heads] sur face, { $effect }
    [tails] sur pile, { $effect }
    [low] sur 1 ou 2, { $effect }
    [middle] sur 3 ou 4, { $effect }
    [high] sur 5 ou 6, { $effect }
   *[either] dans tous les cas, { $effect }
}
duel-text-needs-remove_field = Il faut un Terrain en jeu.
duel-text-needs-remove_tricks = Il faut une Ruse durable adverse.
duel-text-needs-remove_trap = Il faut un Piège adverse.
duel-text-needs-recover = Il faut une carte à reprendre dans les Limbes.
duel-text-needs-revive = Il faut une créature à mettre en jeu, et une place libre.
duel-text-needs-deck = Il faut une carte dans le deck.
duel-text-needs-discard = Il faut une carte dans la main adverse.
duel-text-needs-heal = Il faut une cible blessée.
duel-text-needs-unequip = Il faut une cible équipée.
duel-text-needs-target = Il faut une cible.
duel-text-needs-room = Il faut une place libre.
duel-text-needs-control = Il faut une cible, et une place libre.
duel-text-needs-undo_hit = Il faut un coup direct à annuler.
duel-text-test-self = { $self } est de type { $tags }
duel-text-test-attacker = la créature attaquante est de type { $tags }
duel-text-test-defender = la créature visée est de type { $tags }
duel-text-test-dealer = une créature adverse de type { $tags } les a infligés
duel-text-test-hurt = la créature blessée est de type { $tags }
duel-text-test-ally = vous avez une créature de type { $tags }
duel-text-test-enemy = votre adversaire a une créature de type { $tags }
duel-text-test-field = un Terrain est en jeu
duel-text-test-behind = vous avez subi plus de coups directs que votre adversaire
duel-text-test-dreamweaver = vous êtes le Tisse-rêves
duel-text-test-nightmareweaver = vous êtes le Tisse-cauchemars

duel-text-target-self = { $holder ->
    [standing] votre créature
    [equip] la créature équipée
   *[other] cette créature
}
duel-text-target-again = elle
duel-text-target-that = la même créature
duel-text-target-attacker = la créature attaquante
duel-text-target-defender = la créature visée
duel-text-target-dealer = la créature adverse qui les a infligés
duel-text-target-hurt = la créature blessée (si elle survit)
duel-text-target-ally = { $tagged ->
    [yes] une de vos créatures de type { $tags }
   *[no] une de vos créatures
}
duel-text-target-enemy = { $tagged ->
    [yes] une créature adverse de type { $tags }
   *[no] une créature adverse
}
duel-text-target-any = { $tagged ->
    [yes] une créature de type { $tags }
   *[no] une créature
}
duel-text-target-random_enemy = { $tagged ->
    [yes] une créature adverse de type { $tags } tirée au sort
   *[no] une créature adverse tirée au sort
}
duel-text-target-allies = { $tagged ->
    [yes] chacune de vos créatures de type { $tags }
   *[no] chacune de vos créatures
}
duel-text-target-other_allies = { $tagged ->
    [yes] chacune de vos autres créatures de type { $tags }
   *[no] chacune de vos autres créatures
}
duel-text-target-enemies = { $tagged ->
    [yes] chaque créature adverse de type { $tags }
   *[no] chaque créature adverse
}
duel-text-target-all = { $tagged ->
    [yes] chaque créature de type { $tags }
   *[no] chaque créature
}
duel-text-target-weak = { $target } ayant au plus { $hp } PV restants
duel-text-card = { $form ->
    [both] une carte { $kind } de type { $tags }
    [results] une créature de type { $tags }
    [kind] une carte { $kind }
    [tags] une carte de type { $tags }
   *[any] une carte
}
duel-text-result = { $how } (créature)
duel-text-trick-named = la Ruse { $name }
duel-text-token-named = { $name } ({ $atk }/{ $hp })
duel-text-per = { $effect } pour { $each }.
duel-text-up-to = { $each } (jusqu’à { $most })
duel-text-per-allies = { $tagged ->
    [yes] chacune de vos créatures de type { $tags }
   *[no] chacune de vos créatures
}
duel-text-per-other_allies = { $tagged ->
    [yes] chacune de vos autres créatures de type { $tags }
   *[no] chacune de vos autres créatures
}
duel-text-per-enemies = { $tagged ->
    [yes] chaque créature adverse de type { $tags }
   *[no] chaque créature adverse
}
duel-text-per-limbo = { $tagged ->
    [yes] chaque carte de type { $tags } dans vos Limbes
   *[no] chaque carte dans vos Limbes
}
duel-text-per-opponent_limbo = { $tagged ->
    [yes] chaque carte de type { $tags } dans les Limbes adverses
   *[no] chaque carte dans les Limbes adverses
}
duel-text-per-hand = chaque carte dans votre main
duel-text-per-opponent_hand = chaque carte dans la main adverse
duel-text-per-hits = chaque coup direct que vous avez subi
duel-text-per-opponent_hits = chaque coup direct subi par votre adversaire
duel-text-per-equips = chaque Équipement que porte { $self }
duel-text-per-pips = chaque point du dé

duel-text-stat-atk = { $by } ATQ
duel-text-stat-hp = { $by } PV
duel-text-stat-armor = { $by } en armure
duel-text-trait-hunter = peut attaquer les Humains et les Ombres
duel-text-trait-pierce = porte un coup direct quand son attaque met K.-O. un Monstre avec des dégâts en trop
duel-text-trait-guard = doit être attaquée en premier
duel-text-trait-stealth = attaque sans déclencher de Piège
duel-text-trait-ward = ne peut pas être choisie par les Ruses, Équipements ou capacités adverses
duel-text-trait-bound = ne peut pas attaquer

duel-text-op-damage = infligez { $amount ->
        [one] { $amount } dégât
       *[other] { $amount } dégâts
    } à { $target }.
duel-text-op-heal = rendez { $amount } PV à { $target }.
duel-text-op-boost = { $lasts ->
    [turn] { $target } reçoit { $change } ce tour-ci.
    [also] { $target } a en plus { $change }.
    [stays] { $target } reçoit { $change } pour de bon.
   *[always] { $target } a { $change }.
}
duel-text-op-grant = { $lasts ->
    [turn] ce tour-ci, { $target } { $deed }.
    [stays] désormais, { $target } { $deed }.
   *[always] { $target } { $deed }.
}
duel-text-op-sleep = { $target } dort jusqu’à la fin du prochain tour de son camp.
duel-text-op-destroy = mettez K.-O. { $target }.
duel-text-op-bounce = renvoyez { $target } dans la main de son propriétaire.
duel-text-op-unequip = { $target } perd ses Équipements.
duel-text-op-draw = { $player ->
    [opponent] votre adversaire pioche { $amount ->
        [one] une carte
       *[other] { $amount } cartes
    }.
    [both] chaque Tisseur pioche { $amount ->
        [one] une carte
       *[other] { $amount } cartes
    }.
   *[you] piochez { $amount ->
        [one] une carte
       *[other] { $amount } cartes
    }.
}
duel-text-op-discard = { $player ->
    [opponent] votre adversaire défausse { $amount ->
        [one] une carte
       *[other] { $amount } cartes
    } au hasard.
    [both] chaque Tisseur défausse { $amount ->
        [one] une carte
       *[other] { $amount } cartes
    } au hasard.
   *[you] défaussez { $amount ->
        [one] une carte
       *[other] { $amount } cartes
    } au hasard.
}
duel-text-op-hit = { $player ->
    [opponent] votre adversaire subit un coup direct.
    [both] les deux Tisseurs subissent un coup direct.
   *[you] vous subissez un coup direct.
}
duel-text-op-search = cherchez { $card } dans votre deck.
duel-text-op-recover = reprenez { $card } dans vos Limbes.
duel-text-op-revive = mettez en jeu { $card } sans base depuis vos Limbes.
duel-text-op-remove_field = envoyez le Terrain dans les Limbes.
duel-text-op-remove_tricks = envoyez les Ruses durables adverses dans les Limbes.
duel-text-op-remove_trap = envoyez le plus ancien Piège adverse dans les Limbes.
duel-text-op-block = arrêtez l’attaque.
duel-text-op-stop_trick = arrêtez cette Ruse.
duel-text-op-expire = envoyez cette carte dans les Limbes.
duel-text-op-control = { $lasts ->
    [stays] faites passer { $target } dans votre rangée pour de bon.
   *[turn] faites passer { $target } dans votre rangée jusqu’à la fin de ce tour.
}
duel-text-op-summon = { $amount ->
    [one] mettez en jeu un jeton { $card }.
   *[other] mettez en jeu jusqu’à { $amount } jetons { $card }.
}
duel-text-op-sacrifice = en guise de coût, mettez K.-O. { $target }.
duel-text-op-pay_cards = en guise de coût, défaussez { $amount ->
    [one] une carte
   *[other] { $amount } cartes
} de votre choix.
duel-text-op-undo_hit = { $player ->
    [opponent] annulez un coup direct subi par votre adversaire.
    [both] annulez un coup direct subi par chaque Tisseur.
   *[you] annulez un coup direct que vous avez subi.
}
duel-text-op-look = regardez la main adverse.
duel-text-op-look_discard = regardez la main adverse, dont vous pouvez envoyer { $card } dans les Limbes.
duel-text-op-flip = tirez à pile ou face.
duel-text-op-roll = lancez un dé.
