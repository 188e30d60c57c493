duel-role-dreamweaver = Tisse-rêves
duel-role-nightmareweaver = Tisse-cauchemars
duel-side-of = Camp : { $name }
duel-turn-number = Tour { $turn }
duel-end-turn = Fin du tour
duel-your-turn = À vous. Touchez une carte qui brille, ou faites-la glisser.
duel-your-first-turn = Premier tour : au plus une créature, un Équipement et un Terrain.
duel-their-turn = { $name } joue.
duel-asks = { $card } : { $question }
duel-is-choosing = { $name } fait un choix pour { $card }.
duel-hand-count =
    { $count ->
        [one] { $count } carte en main
       *[other] { $count } cartes en main
    }
duel-hand-more =
    { $count ->
        [one] Voir { $count } autre carte
       *[other] Voir { $count } autres cartes
    }
duel-deck-count =
    { $count ->
        [one] { $count } carte dans le deck
       *[other] { $count } cartes dans le deck
    }
duel-limbo = Limbes
duel-limbo-of = Limbes : { $name }
duel-standing-of = Cartes permanentes : { $name }
duel-standing-means = Elles s’appliquent pendant tout le duel, et rien ne les retire.
duel-seen-of = Vu dans la main adverse ({ $name })
duel-seen-means = Vous en connaissez { $seen } sur { $count }.
duel-seen-also = Aussi dans cette main :
duel-seen-by-opponent = Votre adversaire sait que vous avez cette carte.
duel-used-up = Sa capacité unique a déjà servi.
duel-owned-by = Cette carte appartient à { $name }.
duel-limbo-count =
    { $count ->
        [one] Limbes ({ $name }) : { $count } carte
       *[other] Limbes ({ $name }) : { $count } cartes
    }
duel-limbo-order = La carte la plus récente vient en premier.
duel-limbo-empty = Rien pour l’instant. Les cartes utilisées ou mises K.-O. vont dans les Limbes.
duel-trap-hidden = Un Piège face cachée
duel-trap-own = Piège face cachée : { $card }
duel-turns-left =
    { $turns ->
        [one] C’est son dernier tour.
       *[other] Encore { $turns } tours.
    }
duel-spoken-weaver = { $name }, { $role }. Coups directs reçus : { $hits } sur 3.
duel-spoken-creature = { $card }, { $kind } ({ $name }). { $atk } ATQ, { $hp } PV sur { $max }.
duel-spoken-equips = Équipements : { $cards }.

duel-do-place = Poser
duel-do-field = Jouer
duel-do-trick = Jouer
duel-do-set_trap = Tendre
duel-do-upgrade = Améliorer
duel-do-morph = Transformer
duel-do-fuse = Fusionner
duel-do-attack = Coup direct
duel-do-use = Capacité
duel-do-choose = Choisir
duel-zoom = Voir de près
duel-put-back = Reposer la carte
duel-next-attack = Choisissez une cible éclairée. Attaquer met fin à votre tour.
duel-next-direct = Aucun Monstre ne protège votre adversaire. Attaquer met fin à votre tour.
duel-next-rests = Cette créature se reposera ensuite un tour.
duel-next-equip = Choisissez la créature éclairée à équiper.
duel-next-base = Choisissez la créature éclairée à transformer.
duel-next-target = Choisissez une cible éclairée.
duel-need-ready = { $card } : c’est bon
duel-need-just_arrived = { $card } : doit passer un tour en jeu
duel-need-in_hand = { $card } : à poser d’abord
duel-need-missing = { $card } : carte manquante
duel-which = Quel coup ?
duel-see-board = Voir le plateau
duel-nothing-fits = Il ne reste aucune carte qui convienne dans votre deck.
duel-nothing-fits-hand = Aucune carte de cette main ne convient.
duel-take-nothing = Ne rien prendre
duel-worn-by = Sur { $card } ({ $name })

duel-move-place = Poser { $card }.
duel-move-equip = Donner { $card } à { $target }.
duel-move-play = Jouer { $card }.
duel-move-play-on = Jouer { $card } sur { $target }.
duel-move-set-trap = Poser { $card } face cachée.
duel-move-upgrade = Améliorer { $bases } en { $card }.
duel-move-morph = Transformer { $bases } en { $card }.
duel-move-fuse = Fusionner { $bases } en { $card }.
duel-move-use = Utiliser la capacité : { $card }.
duel-move-use-on = Utiliser la capacité ({ $card }) sur { $target }.
duel-move-attack = Attaquer { $target } avec { $card }.
duel-move-direct = Porter un coup direct avec { $card }.
duel-move-choose = Choisir { $card }.
duel-move-take-nothing = Ne rien prendre.
duel-move-end-turn = Finir votre tour.
duel-expect-damage = Dégâts prévus : { $damage }.
duel-expect-knock-out = Dégâts prévus : { $damage }, et un K.-O.
duel-expect-pierce = Dégâts prévus : { $damage }, un K.-O. et un coup direct.

duel-bonus-atk = { $amount } ATQ
duel-bonus-hp = { $amount } PV
duel-bonus-armor = { $amount } en armure
duel-sum-printed = Sur la carte
duel-sum-numbers = { $atk } ATQ, { $hp } PV
duel-sum-lasts-standing = { $card }
duel-sum-lasts-turn = { $card }, ce tour-ci
duel-sum-lasts-stays = { $card }, pour de bon
duel-sum-damage = Dégâts subis
duel-sum-now = Maintenant
duel-under = Cette carte recouvre { $cards }.
duel-off-side = Cette créature vient de l’autre côté du rêve : elle se repose un tour après une attaque ou une capacité.
duel-armor = Armure { $armor }
    .means = Armure : les dégâts de chaque attaque subie baissent de { $armor }.
duel-trait-resting = Au repos
    .means = Ni attaque ni capacité au choix avant la fin du prochain tour de son camp.
    .ends = Ni attaque ni capacité au choix avant la fin de ce tour.
duel-trait-asleep = Dort
    .means = Cette créature dort jusqu’à la fin du prochain tour de son camp.
    .ends = Cette créature se réveille à la fin de ce tour.
duel-trait-hunter = Traque
    .means = Cette créature peut attaquer les Humains et les Ombres.
duel-trait-pierce = Percée
    .means = Cette créature porte un coup direct quand son attaque met K.-O. un Monstre avec des dégâts en trop.
duel-trait-guard = Garde
    .means = Cette créature doit être attaquée en premier.
duel-trait-stealth = Discrétion
    .means = Cette créature attaque sans déclencher de Piège.
duel-trait-ward = Protection
    .means = Les Ruses, Équipements et capacités adverses ne peuvent pas choisir cette créature.
duel-trait-bound = Entrave
    .means = Cette créature ne peut pas attaquer.
duel-trait-borrowed = Emprunt
    .means = Cette créature retourne dans l’autre rangée à la fin de ce tour.
duel-float-hit = Coup direct !
duel-float-blocked = Stop !
duel-float-trap = Piège !
duel-float-heads = Face
duel-float-tails = Pile
duel-float-roll = Dé : { $face }
duel-float-undo-hit = Coup annulé !

duel-hint = Conseil
duel-hint-is = Conseil : { $move }
duel-warn-title = Un coup direct est possible
duel-warn-text = Un de vos Monstres peut toucher votre adversaire. Si vous continuez, votre tour finit sans ce coup.
duel-warn-end = Finir quand même
duel-warn-attack = Attaquer quand même
duel-warn-back = Revenir
duel-take-back = Annuler le coup
duel-take-back-waiting = { $name } doit accepter l’annulation.
duel-consent-text = { $name } aimerait annuler son dernier coup. D’accord, { $other } ?
duel-consent-yes = Accepter
duel-consent-no = Refuser
duel-concede = Abandonner
duel-concede-title = Abandonner le duel ?
duel-concede-text = Votre adversaire gagne aussitôt.

duel-end-you-win = Vous gagnez !
duel-end-winner = { $name } gagne !
duel-end-draw = Égalité.
duel-end-as-dreamweaver = Cette nuit, le Dormeur fait de beaux rêves.
duel-end-as-nightmareweaver = Cette nuit appartient aux cauchemars.
duel-end-by-hits = { $name } a reçu un troisième coup direct au tour { $turns }.
duel-end-by-empty_deck = { $name } n’avait plus de carte à piocher au tour { $turns }.
duel-end-by-conceded = { $name } a abandonné au tour { $turns }.
duel-end-by-time = { $name } a dépassé son temps au tour { $turns }.
duel-end-by-turn_limit = Le duel a atteint le tour { $turns }.
duel-end-both = Les deux camps ont reçu leur troisième coup en même temps.
duel-end-again = Rejouer
duel-end-wait = L’hôte peut lancer une autre partie.
duel-end-replay = Revoir le duel
duel-end-show = Résultat

duel-option-dreamweaver = Tisse-rêves
duel-option-first = Qui commence
duel-option-tricks_per_turn = Ruses par tour
duel-option-min_deck = Taille minimale du deck
    .hint = Un tout petit deck des meilleures cartes est dur à battre.
duel-option-clock = Pendule
    .hint = Les minutes de chacun pour tout le duel. Qui n’a plus de temps perd.
duel-no-clock = Sans pendule
duel-option-increment = Temps ajouté après chaque tour
duel-increment = { $seconds } s
duel-clock-of = Pendule de { $name } : { $time }
duel-clock-low = Secondes restantes à votre pendule : { $seconds }.
duel-option-pace = Rythme des robots
duel-pace-slow = Lent
duel-pace-usual = Normal
duel-pace-quick = Rapide
duel-by-lot = Tirage au sort
duel-seat-number = Place { $seat }
duel-no-limit = Sans limite
duel-trick-limit = { $count } au plus
duel-deck-size = { $count } cartes
duel-stacked = À cette table, les premières cartes des deux decks sont fixées d’avance.
