teams-round = Ronde { $round }
teams-scoreboard = Tableau des scores
teams-books = Les livres de tout le monde
teams-no-books = Le livre de chaque équipe apparaît ici à la fin de sa partie.
teams-waiting = Sans équipe pour cette ronde
teams-playing = En jeu
teams-no-score = Pas de score
teams-own-playing = Tu es dans l’équipe des { $team }. Assieds-toi avec { $names }.
teams-own-scored = Ton équipe, les { $team }, est à la place { $rank } sur { $teams }.
teams-own-won = Ton équipe, les { $team }, finit première !
teams-open =
    { $count ->
        [one] Une équipe joue encore.
       *[other] { $count } équipes jouent encore.
    }
teams-close = Ne plus attendre les { $team }
    .text = Leur table ferme, sans score ni livre pour cette ronde.
    .yes = Fermer leur table
teams-finish = Terminer
    .title = C’était la dernière ronde ?
    .text = Les scores deviennent définitifs. Les livres restent à lire.
teams-drop = Un robot prend sa place jusqu’à la fin de la ronde, et son équipe continue.
teams-name-cat = Chats de Lune
teams-name-rabbit = Lapins Rêveurs
teams-name-turtle = Tortues Endormies
teams-name-squirrel = Écureuils Étoilés
teams-name-bird = Oiseaux de Nuit
teams-name-fish = Poissons Volants
teams-name-snail = Escargots Pressés
teams-name-dog = Chiots Douillets
teams-name-panda = Pandas en Pyjama
teams-name-mouse = Souris de Minuit
teams-name-ghost = Gentils Fantômes
teams-name-rocket = Fusées du Soir
