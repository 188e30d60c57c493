refusal-duel-over = Le duel est terminé.
refusal-duel-not-your-turn = Ce n’est pas votre tour.
refusal-duel-choice-first = Il faut d’abord faire un choix.
refusal-duel-stale = Le duel a avancé depuis que ce coup a été proposé.
refusal-duel-no-such-card = Vous n’avez pas cette carte à jouer.
refusal-duel-first-turn = À votre premier tour, vous ne pouvez poser qu’une créature, un Équipement et un Terrain. Ruses, Pièges et capacités au choix attendront.
refusal-duel-one-creature = On ne pose qu’un Monstre, une Ombre ou un Humain par tour.
refusal-duel-row-full = Votre camp accueille 3 créatures au plus.
refusal-duel-no-wearer = Aucune créature ne peut recevoir cet Équipement.
refusal-duel-equips-full = Une créature porte 2 Équipements au plus.
refusal-duel-one-equip = Chaque créature reçoit un Équipement par tour, et vous pouvez en poser 3 en tout.
refusal-duel-field-in-play = Un Terrain est déjà en jeu. Il reste jusqu’à ce qu’une carte le retire.
refusal-duel-traps-full = On peut avoir 3 Pièges face cachée au plus.
refusal-duel-trick-limit = Cette table autorise { $limit ->
        [one] une Ruse
       *[other] { $limit } Ruses
    } par tour.
refusal-duel-nothing-to-act-on = Cet effet n’a rien sur quoi agir pour l’instant.
refusal-duel-condition = Sa condition n’est pas remplie pour l’instant.
refusal-duel-used-up = Cet effet ne sert qu’une fois par partie, et vous l’avez déjà utilisé.
refusal-duel-cannot-pay = Vous ne pouvez pas payer son coût pour l’instant.
refusal-duel-needs-result = Cette Ruse se joue avec son résultat : il vous faut cette carte en main, et chaque base en jeu depuis un tour.
refusal-duel-play-the-result = Jouez le résultat : cette Ruse l’accompagne.
refusal-duel-needs-trick = Il vous faut la Ruse { $card } en main.
refusal-duel-needs-base = Il vous faut { $card } en jeu dans votre camp.
refusal-duel-base-too-new = { $card } doit être en jeu depuis au moins un tour.
refusal-duel-no-first-attack = La personne qui commence n’attaque pas à son premier tour.
refusal-duel-resting = Un Monstre de l’autre bord n’agit qu’un tour sur deux. Celui-ci se repose.
refusal-duel-asleep = Cette créature dort.
refusal-duel-bound = Une carte empêche cette créature d’attaquer.
refusal-duel-never-the-weaver = Les Humains et les Ombres n’attaquent que des créatures, jamais le Tisseur.
refusal-duel-weaver-shielded = On n’attaque un Tisseur que si son camp n’a plus de Monstre.
refusal-duel-monsters-only = Les Monstres n’attaquent que des Monstres, sauf si une carte dit le contraire.
refusal-duel-guarded = Il faut d’abord attaquer { $card }.
refusal-duel-already-used = Cette capacité a déjà servi ce tour-ci.
refusal-duel-wrong-target = Cette carte ne se joue pas ainsi, ou pas sur cette cible.
refusal-duel-no-take-back = Il n’y a rien à reprendre. Un coup est définitif dès qu’il vous a appris quelque chose, a fait appel au hasard ou a fini le tour.
refusal-duel-unplayable-deck = Un deck doit compter au moins 8 cartes, dont un Monstre sans base.
refusal-duel-unknown-card = Un deck contient « { $id } », qui n’est pas une carte de cette table. Choisissez de nouveau le deck.
refusal-duel-deck-too-small = Un deck compte { $size } cartes, et cette table en demande au moins { $least }.
refusal-duel-stack-missing = La donne préparée demande plus d’exemplaires de « { $id } » que le deck n’en contient.
refusal-duel-bad-card = La carte « { $card } » a une erreur dans { $field } : { $problem }

duel-fault-missing = Cette valeur manque. Indiquez-la.
duel-fault-unused = Cela n’a pas de sens ici. Retirez-le.
duel-fault-unknown-field = Ce champ n’existe pas. Les champs sont { $known }.
duel-fault-choice = Utilisez l’une de ces valeurs : { $allowed }.
duel-fault-range = Utilisez un nombre entier de { $low } à { $high }.
duel-fault-number = Utilisez un nombre entier.
duel-fault-boolean = Utilisez true ou false.
duel-fault-text = Utilisez une ligne de texte de { $limit } caractères au plus.
duel-fault-list = Utilisez une liste.
duel-fault-record = Utilisez un groupe de champs nommés.
duel-fault-too-many = Il y en a trop. Gardez-en { $limit } au plus.
duel-fault-repeated = Cela figure deux fois. Réunissez les deux, ou retirez-en un.
duel-fault-id = Utilisez jusqu’à 80 lettres, chiffres et traits d’union.
duel-fault-picture = Utilisez l’adresse relative d’une image de ce serveur.
duel-fault-stats = Seules les créatures ont de l’ATQ et des PV. Donnez plutôt à cette carte une capacité de bonus.
duel-fault-bases = Indiquez { $count ->
        [one] une autre carte comme base
       *[other] { $count } autres cartes comme bases
    }.
duel-fault-empty-boost = Un bonus demande de l’ATQ, des PV ou de l’armure.
duel-fault-cost = Un coût est le premier effet, et un autre effet le suit.
duel-fault-no-luck = Tirez à pile ou face, ou lancez un dé, dans un effet précédent.
duel-fault-token = Indiquez une seule carte, qui doit être un jeton.
duel-fault-unknown-card = La carte « { $id } » n’existe pas. Créez-la, ou indiquez-en une autre.

duel-choose-damage = Choisissez une créature à blesser.
duel-choose-heal = Choisissez une créature à soigner.
duel-choose-boost = Choisissez la créature dont les valeurs changent.
duel-choose-grant = Choisissez la créature qui reçoit l’effet.
duel-choose-sleep = Choisissez une créature à endormir.
duel-choose-destroy = Choisissez une créature à mettre K.-O.
duel-choose-bounce = Choisissez une créature à renvoyer en main.
duel-choose-unequip = Choisissez la créature qui perd ses Équipements.
duel-choose-search = Choisissez une carte à prendre dans votre deck.
duel-choose-recover = Choisissez une carte à reprendre dans les Limbes.
duel-choose-revive = Choisissez une créature à ramener des Limbes.
duel-choose-control = Choisissez une créature à faire passer dans votre rangée.
duel-choose-sacrifice = Choisissez une créature à mettre K.-O. en guise de coût.
duel-choose-pay_cards = Choisissez une carte à défausser en guise de coût.
duel-choose-look_discard = Choisissez une carte de la main adverse à envoyer dans les Limbes.
duel-choose-shed = Une créature porte 2 Équipements au plus. Choisissez-en un à envoyer dans les Limbes.
