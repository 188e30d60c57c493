duel-end-by-unsolved = { $name } n’a pas gagné en un seul tour.
refusal-duel-no-such-puzzle = Ce problème n’existe pas. Ils sont numérotés de 1 à { $last }.
refusal-duel-position-damaged = La position enregistrée est abîmée.
refusal-duel-position-unsettled = Une question attend encore sa réponse ici. Choisissez le coup d’avant ou d’après.
refusal-duel-own-puzzles-full = Vous avez { $limit } problèmes personnels non résolus, et c’est la limite. Résolvez-en un ou supprimez-en un d’abord.
box-mode-puzzles = Problèmes
    .hint = Gagnez en un seul tour. Un nouveau chaque jour.

puzzles-about = Chacun est un moment d’un duel où vous pouvez gagner dès ce tour. Aucun ne demande de chance.
puzzles-who = Qui cherche ?
puzzles-guest = De passage
puzzles-begin = Prendre le chemin
puzzles-continue = Continuer
puzzles-daily = Problème du jour
puzzles-all-solved = Vous avez résolu tous les problèmes du chemin. Bonne nuit !
puzzles-all = Tous les problèmes
puzzles-own = Tirés de vos duels
puzzles-own-about = Des victoires qui étaient à portée de main.
puzzles-tally = Résolus : { $solved } sur { $total }
puzzles-chapter-2 = Crépuscule
puzzles-chapter-3 = Veillée
puzzles-chapter-4 = Lever de lune
puzzles-chapter-5 = Minuit
puzzles-chapter-6 = Cœur de la nuit
puzzles-chapter-7 = Avant l’aube
puzzle-number = Problème { $number }
puzzle-own = Votre problème
puzzle-own-number = Votre problème { $number }
puzzle-moves =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
puzzle-moves-or-more =
    { $count ->
        [one] { $count } coup ou plus
       *[other] { $count } coups ou plus
    }
puzzle-with-moves = { $title }, { puzzle-moves }
puzzle-is-solved = Résolu
puzzle-label-solved = { $label }, résolu
puzzle-delete = Supprimer
puzzle-delete-named = Supprimer : { $title }
puzzle-delete-title = Supprimer ce problème ?
puzzle-delete-text = Le duel dont il est tiré reste sur l’étagère.
puzzle-goal = { $title } : gagnez ce tour-ci. Attaquer y met fin.
puzzle-restart = Recommencer
puzzle-retry = Réessayer
puzzle-next = Problème suivant
puzzle-skip = En essayer un autre
puzzle-won = Résolu !
puzzle-won-text = Vous en avez résolu { $solved } sur { $total }.
puzzle-lost = Pas cette fois
puzzle-lost-text = Votre tour est fini, mais il y avait un moyen de gagner.
puzzle-solution = Solution
puzzle-watch = Voir la solution
puzzle-solver-name = Prodige
puzzle-opponent-name = Adversaire
puzzle-hint-more = Autre indice
puzzle-hint-idea =
    { $count ->
        [one] Un seul coup suffit. { $idea }
       *[other] Il faut encore { $count } coups. { $idea }
    }
puzzle-hint-by-attack = Ne laissez aucun Monstre en face, puis portez un coup direct.
puzzle-hint-by-pierce = Le dernier coup traverse un Monstre, grâce à Percée.
puzzle-hint-by-effect = Le dernier coup vient de l’effet d’une carte.
puzzle-hint-card = Regardez maintenant { $card }.
puzzle-hint-lost = Il n’y a plus de victoire sûre. Annulez un coup ou recommencez.
puzzle-hint-unknown = Il y a trop de suites possibles pour toutes les essayer. Recommencez pour avoir un indice.
puzzle-in-lobby = La donne sera « { $title } », quels que soient les decks. La première place doit gagner en un tour.
puzzle-position-in-lobby = Le duel reprendra d’une position enregistrée, quels que soient les decks.
puzzle-deal-afresh = Jouer un duel ordinaire

duel-card-warm-welcome = Bon accueil
duel-card-wall-of-pillows = Mur d’oreillers
duel-card-on-tiptoe = À pas de loup
duel-card-grumpy-morning = Matin grognon
duel-card-heavy-eyelids = Paupières lourdes
duel-card-soft-heart = Cœur tendre
duel-card-shush = Chut
duel-card-falling-dream = Rêve de chute
