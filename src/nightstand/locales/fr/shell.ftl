## Anywhere

app-home = Accueil
app-reload = Recharger
app-broken-title = Un mauvais rêve
app-lost-title = Ici, il n’y a que des hiboux
app-lost = Cette adresse ne mène nulle part. Il manque peut-être un bout du lien.
settings-title = Langue et son
settings-language = Langue
settings-sound = Son

## Home

home-title = Nightstand
home-tagline = Trois jeux de rêve, une seule table
home-code = Code de la table
home-code-empty = Tapez le code affiché sur l’écran de l’hôte.
home-join = Rejoindre
home-try = Essayer
home-try-game = Essayer : { $title }
home-default-name = Marmotte
home-unfinished = Retour à votre table
home-unfinished-more = En voir { $count } de plus
home-unfinished-away = Le serveur ne répond pas. Vos places sont gardées, et la liste réessaie toute seule.
home-unfinished-today = Aujourd’hui, { $time }
home-unfinished-lobby = Pas commencée
home-unfinished-moves =
    { $moves ->
        [0] Tout juste commencée
        [one] { $moves } coup joué
       *[other] { $moves } coups joués
    }
home-unfinished-dismiss = Masquer la table { $code }
home-unfinished-undo = Réafficher la table { $code }
home-workshop = Ouvrir l’atelier
home-workshop-hint = Créez vos cartes, ajoutez les images de la famille ou imprimez un jeu.
home-credits = Nightstand { $version } n’est pas officiel. Les jeux sont de Prothière et Droit, de K. Weikel, et de Barc et Renou. Les images sont composées à partir de Noto Emoji (Apache 2.0) et de game-icons.net, par Lorc, Delapouite et d’autres (CC BY 3.0).

## A game's box

box-blurb-story = Inventez une histoire, puis souvenez-vous-en.
box-blurb-duel = Un duel de cartes : monstres, ruses et pièges.
box-blurb-bedtime = Fouillez le sac, et au lit ! Dès 3 ans.
box-about-story = Deux minutes pour raconter ensemble une folle histoire, image après image. Puis les cartes se retournent : que vous en reste-t-il ?
box-about-duel = Les rêves affrontent les cauchemars. Invoquez des Monstres, équipez-les, tendez des Pièges et portez trois coups avant votre adversaire.
box-about-bedtime = De petits animaux cherchent à tâtons leur pyjama, leurs chaussons et leur brosse à dents. Tout ce qui sort d’autre du sac devient l’histoire du soir.
box-length-story = 10 min
box-length-duel = 15 min
box-length-bedtime = 10 min
box-players = { $max } joueurs
box-players-range = { $min } à { $max } joueurs
box-way-here = Jouer sur cet appareil
box-way-hint-here = Puis invitez des amis, partagez-le ou ajoutez des robots.
box-way-tv = Faire de cet écran la télé
box-way-hint-tv = Il montre la table, et chacun joue sur son téléphone.
box-page-tutorial = Premier duel
box-page-decks = Decks
box-page-cards = Les cartes
box-page-replay = Revoir un duel
howto-title = Comment jouer
howto-previous = Précédent
howto-next = Suivant
howto-done = Compris
howto-step = Étape { $step } sur { $steps }

## Joining

join-table = Table { $code }
join-name = Votre prénom
join-name-empty = Tapez d’abord un prénom.
join-name-taken = { $name } est déjà à cette table. Ajoutez une initiale ou prenez un surnom.
join-name-taken-away = { $name } est déjà à cette table. Si c’est vous, demandez à l’hôte de déplacer votre place sur cet appareil. Sinon, ajoutez une initiale.
join-sit = S’asseoir
join-watch = Regarder
join-present =
    { $count ->
        [one] { $names } est là.
       *[other] { $names } sont là.
    }
join-late = La partie a commencé. Vous pouvez regarder, et jouer à la prochaine.
join-full = Toutes les places sont prises. Vous pouvez regarder en attendant qu’une se libère.
join-displaced = Cet appareil n’a plus sa place : l’hôte l’a transférée ou retirée.
claim-failed = Ce lien n’a pas fonctionné
claim-go-on = Aller à la table
invite-title = Inviter
invite-scan = Scannez, ou tapez le code
invite-code = Code de la table : { $letters }
invite-qr = Code QR du lien de cette table
invite-copy = Copier le lien
invite-other-address = Les téléphones ne se connectent pas ? Essayez une autre adresse
invite-wifi-only = Le lien ne fonctionne que sur ce Wi-Fi.

## The lobby

lobby-people = Joueurs
lobby-seats = { $taken } sur { $seats }
lobby-game = Jeu
lobby-tv-empty = Personne pour l’instant. Le premier téléphone arrivé aura les commandes de l’hôte.
lobby-empty-seat = Place libre
lobby-sit-down = Prendre une place
lobby-add-bot = Ajouter un robot
lobby-add-person = Ajouter quelqu’un sur cet appareil
lobby-add = Ajouter
lobby-their-name = Son prénom
lobby-share-secret = Vous vous passerez l’appareil entre les tours. Chaque main reste cachée jusqu’à ce que la bonne personne le tienne.
lobby-share-open = Vous jouerez tous sur cet écran, sans rien vous cacher.
lobby-youngest = Qui est le plus jeune ?
lobby-youngest-hint = Le plus jeune commence.
lobby-needs-players =
    { $count ->
        [one] Il manque un joueur.
       *[other] Il manque { $count } joueurs.
    }
lobby-needs-kits =
    { $count ->
        [one] { $names } doit encore valider un deck.
       *[other] { $names } doivent encore valider un deck.
    }
lobby-ready = Tout le monde est là ?
lobby-waits-for = On attend que { $names } lance la partie.
lobby-waits-for-host = On attend que l’hôte lance la partie.
lobby-start = Commencer

## People

tag-you = Vous
tag-this-device = Sur cet appareil
tag-host = Hôte
tag-watching = Regarde
tag-queue = { $place ->
    [1] Joue ensuite
   *[other] Nº { $place } dans la file
}
seating-take-seat = Prendre une place
seating-join-queue = Attendre une place
seating-leave-queue = Seulement regarder
seating-step-back = Céder sa place et regarder
seating-swap = Échanger avec { $name }
seating-winner-stays = Qui gagne reste
    .hint = Qui perd cède sa place à la première personne de la file.
tag-away = Hors ligne
tag-stand-in = Un robot joue à sa place
table-someone = Quelqu’un
table-bot = Robot
table-level-random = Robot au hasard
table-level-easy = Robot facile
table-level-normal = Robot normal
table-level-hard = Robot difficile
table-level-expert = Robot expert
table-bot-name-0 = Phalène
table-bot-name-1 = Polochon
table-bot-name-2 = Comète
table-bot-name-3 = Biscuit
table-bot-name-4 = Luciole
table-bot-name-5 = Pantoufle
table-bot-name-6 = Cacao
table-bot-name-7 = Paillette
table-bot-name-8 = Loir
table-bot-name-9 = Bouton
table-bot-name-10 = Plume
table-bot-name-11 = Dodo
person-options = Options pour { $name }
person-name = Prénom
person-rename = Changer le prénom
person-seat = Place { $seat } sur { $seats }
person-earlier = Avant
person-later = Après
person-moved = { $name } a maintenant la place { $seat }.
person-remove = Retirer de la table
person-leave = Quitter la table
person-leave-title = Partir en pleine partie, { $name } ?
person-leave-text = Un robot jouera à votre place jusqu’à la fin, et vous ne pourrez pas la reprendre.
person-away-text = Sa place est gardée : { $name } la retrouve dès que son appareil se réveille.
person-skip = Passer son tour
person-give-to-bot = Laisser un robot jouer en attendant
person-hand-over = Transférer la place sur un autre appareil
person-hand-over-text = { $name } doit ouvrir ceci sur le nouvel appareil. Le lien ne sert qu’une fois, et l’ancien appareil perd la place.
person-hand-over-qr = Code QR pour que { $name } reprenne sa place

## At the table

table-missing-title = Table introuvable
table-missing = Aucune table n’a le code { $code }. Vérifiez-le, ou demandez-en un nouveau à l’hôte.
table-offline = Connexion perdue. Reconnexion…
table-online = Connexion rétablie.
table-delayed = { $cause } Votre coup est gardé, et partira tout seul.
table-joined = { $name } vient d’arriver.
table-is-away = { $name } est hors ligne
table-is-back = { $name } est de retour
table-host-away = L’hôte n’est plus là. Sans retour de sa part, { $name } aura ses commandes d’ici { $minutes } min.
table-host-away-you = L’hôte n’est plus là. Sans retour de sa part, vous aurez ses commandes d’ici { $minutes } min.
table-news-handed-over = { $name } joue maintenant sur un autre appareil.
table-news-given-to-bot = Un robot remplace { $name } jusqu’à son retour.
table-news-left = { $name } a quitté la table.
table-news-hosts = { $name } a maintenant les commandes de l’hôte.
table-news-ended = L’hôte a arrêté la partie.
table-news-kit-reset = Le choix fait par { $name } ne convient plus à cette table : il a été réinitialisé.
play-watching = Vous regardez
pass-title = Passez l’appareil à { $name }
pass-text = Les autres, on ne regarde pas.
pass-show = Je suis { $name }
menu-title = Menu
menu-full-screen = Plein écran
menu-again = Retour au salon
menu-end = Arrêter la partie
menu-end-title = Arrêter la partie pour tout le monde ?
menu-end-text = Personne ne gagne, et tout le monde retourne au salon.
