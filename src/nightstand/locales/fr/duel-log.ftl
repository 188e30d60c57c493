duel-log = Journal du duel
duel-log-empty = Rien ne s’est encore passé.
duel-log-owned = { $card } ({ $name })
duel-log-start = { $dreamweaver } est Tisse-rêves. { $first } commence.
duel-log-redraw = { $name } n’avait aucun Monstre à poser, a montré { $cards }, puis a repioché.
duel-log-turn = Tour { $turn } : { $name }.
duel-log-draw =
    { $count ->
        [one] { $name } pioche { $count } carte.
       *[other] { $name } pioche { $count } cartes.
    }
duel-log-draw-known = { $name } pioche { $cards }.
duel-log-place = { $name } pose { $card }.
duel-log-revive = { $name } ramène { $card } des Limbes.
duel-log-equip = { $name } donne { $card } à { $target }.
duel-log-play = { $name } joue { $card }.
duel-log-play-on = { $name } joue { $card } sur { $target }.
duel-log-trap = { $name } tend un Piège.
duel-log-trap-known = { $name } tend un Piège : { $card }.
duel-log-by-upgrade = { $name } améliore { $bases } en { $card }.
duel-log-by-morph = { $name } transforme { $bases } en { $card }.
duel-log-by-fuse = { $name } fusionne { $bases } en { $card }.
duel-log-ability = { $card } : sa capacité agit.
duel-log-spring = { $name } déclenche un Piège : { $card } !
duel-log-is-sleep = { $card } s’endort.
duel-log-is-rest = { $card } se reposera un tour.
duel-log-is-blocked = { $card } voit son attaque stoppée.
duel-log-attack = { $card } attaque { $target }.
duel-log-direct = { $card } attaque { $name }.
duel-log-damage =
    { $amount ->
        [one] { $card } subit { $amount } dégât (reste { $hp } PV).
       *[other] { $card } subit { $amount } dégâts (reste { $hp } PV).
    }
duel-log-heal = { $card } regagne { $amount } PV (et en a { $hp }).
duel-log-boost = { $card } reçoit { $bonus }.
duel-log-hit-attack = { $name } reçoit le coup direct { $hits } sur 3 !
duel-log-hit-pierce = L’attaque transperce : { $name } reçoit le coup direct { $hits } sur 3 !
duel-log-hit-effect = La carte inflige à { $name } le coup direct { $hits } sur 3 !
duel-log-hit-empty_deck = { $name } ne peut plus piocher et reçoit le coup direct { $hits } sur 3 !
duel-log-limbo-knocked_out = { $card } est K.-O.
duel-log-limbo-removed = La carte { $card } va dans les Limbes.
duel-log-limbo-expired = { $card } prend fin.
duel-log-limbo-stopped = La Ruse { $card } est arrêtée, et ne fait rien.
duel-log-token = { $name } reçoit un jeton : { $card }.
duel-log-is-vanish = { $card } disparaît.
duel-log-is-standing = { $card } s’applique pendant tout le duel.
duel-log-control = { $card } passe dans la rangée de { $name }.
duel-log-borrow = { $card } passe dans la rangée de { $name } pour ce tour.
duel-log-undo-hit = Un coup direct subi par { $name } est annulé : plus que { $hits } sur 3.
duel-log-heads = { $name } lance une pièce : face.
duel-log-tails = { $name } lance une pièce : pile.
duel-log-roll = { $name } fait { $face } au dé.
duel-log-look = { $name } regarde la main de { $other }.
duel-log-look-known = { $name } regarde la main de { $other } : { $cards }.
duel-log-from-deck = { $name } prend { $card } dans son deck.
duel-log-from-limbo = { $name } reprend { $card } dans ses Limbes.
duel-log-from-creature = { $name } doit reprendre { $card } en main.
duel-log-seat-found_nothing = { $name } ne prend rien dans son deck.
duel-log-seat-step_cap = Les cartes se déclenchaient sans fin : la chaîne s’arrête ici.
duel-log-seat-take_back_asked = { $name } demande à annuler un coup.
duel-log-seat-take_back_refused = L’annulation est refusée.
duel-log-seat-took_back = { $name } annule un coup.
duel-log-seat-skipped = { $name } n’est pas là : on passe.
duel-log-seat-conceded = { $name } abandonne.

duel-replay-title = Revoir un duel
duel-replay-intro = Parcourez un duel terminé, en avant comme en arrière. Ouvrez ici un duel enregistré, ou touchez « Revoir le duel » à la fin d’une partie.
duel-replay-open = Ouvrir un duel enregistré
duel-replay-save = Enregistrer ce duel dans un fichier
duel-replay-flip = Changer de camp
duel-replay-back = Coup précédent
duel-replay-forward = Coup suivant
duel-replay-play = Lecture
duel-replay-pause = Pause
duel-replay-position = Coup { $step } sur { $steps }
duel-replay-unnamed = Robot { $seat }
duel-replay-older = Enregistré sous des règles que cette version ne connaît pas : seul son journal est montré.
duel-replay-no-boards = Ce duel a été interrompu et son fichier ne contient aucun plateau : seul son journal est montré.
duel-replay-cut-short = Ce duel a été interrompu : seul ce que tout le monde a vu est montré.
refusal-duel-replay-other-game = Ce fichier contient un autre jeu. Seul un duel peut être revu coup par coup.
refusal-duel-replay-too-long = Ce duel dépasse { $limit } coups : c’est trop pour être revu ici.
