refusal-history-full = L’historique de cette étagère est plein : il contient { $megabytes } Mo. Rien d’ancien n’est effacé. Supprimez un livre ou un enregistrement pour faire de la place.
refusal-history-address-full = Les historiques remplis depuis votre réseau contiennent { $megabytes } Mo en tout, soit sa part de ce serveur. Supprimez un livre ou un enregistrement pour faire de la place.
refusal-history-server-full = Ce serveur n’a plus de place pour l’historique. Rien d’ancien n’est effacé. Supprimez un livre ou un enregistrement, ou demandez plus de place à l’hôte.
refusal-history-damaged = Une des histoires ou des parties de ce fichier est abîmée.
refusal-history-caption-changed = Un autre appareil vient de changer cette légende en « { $caption } ». Pour mettre la vôtre à la place, enregistrez-la de nouveau.
refusal-player-name-taken = Il y a déjà quelqu’un qui s’appelle { $name } sur cette étagère.
refusal-player-language = La langue d’un joueur est l’une de celles-ci : { $known }.
refusal-players-full = Une étagère compte au plus { $limit } joueurs. Un invité n’a besoin que d’un nom.

history-open = Ouvrir votre étagère
history-home-hint = Chaque histoire et chaque duel que vous terminez est gardé.
history-title = Votre étagère
history-rename = Nommer cette étagère
history-name = Nom de l’étagère
history-save = Enregistrer
history-books = Livres
history-no-books = Pas encore de livre. Terminez une histoire, et elle viendra ici toute seule.
history-more-books = Livres plus anciens
history-last-night = Encore celle d’hier soir
history-cover = Couverture
history-no-pages = Cette histoire s’est terminée avant sa première page.
history-read-aloud = Lire à voix haute
history-caption = Légende
history-caption-hint = Qu’a-t-on raconté ici ? Cela ne va que dans l’exemplaire de cette étagère.
history-caption-add = Ajouter une légende
history-caption-mend = Modifier la légende
history-caption-both = Un autre appareil a aussi écrit une légende, et ses mots sont gardés.
history-delete = Supprimer
history-delete-book = Supprimer « { $title } » ?
history-delete-duel = Supprimer ce duel ?
history-delete-text = Cette partie quitte l’étagère pour de bon, avec son résultat et ce qui a été enregistré ici. Les autres étagères gardent leur exemplaire.
history-usage =
    { $count ->
        [one] { $count } partie occupe { $used } sur { $allowance }.
       *[other] { $count } parties occupent { $used } sur { $allowance }.
    }
history-waiting =
    { $count ->
        [one] { $count } partie terminée attend de la place, tant que sa table existe.
       *[other] { $count } parties terminées attendent de la place, tant que leur table existe.
    }
history-best-scores = Meilleurs scores des histoires
history-bots =
    { $count ->
        [one] { $count } robot
       *[other] { $count } robots
    }
history-stories =
    { $count ->
        [one] { $count } histoire
       *[other] Le meilleur de { $count } histoires
    }
history-group-best = Votre record est de { $score }.
history-duels = Duels
history-more-duels = Duels plus anciens
history-won = { $name } a battu { $opponent }
history-lost = { $name } a perdu contre { $opponent }
history-drew = { $name } a fait match nul avec { $opponent }
history-decks = { $own } contre { $other }
history-records = Le bilan de chaque deck
history-record = Gagnés : { $wins }, perdus : { $losses }, nuls : { $draws }
players-title = Joueurs
players-none = Ajoutez ceux qui jouent ici, et chacun s’installera d’un seul geste.
players-add = Ajouter un joueur
players-name = Prénom
players-name-empty = Écrivez d’abord son prénom.
players-animal = Animal
players-remove = Retirer
players-remove-title = Retirer { $name } ?
players-remove-text = Ses livres et ses duels restent sur l’étagère.
players-sit-as = Qui joue ?
