shop-workshop = Atelier
shop-sets-text = Inventez des cartes de duel, ou saisissez les valeurs de vos cartes imprimées.
shop-packs-text = Glissez photos et dessins dans Story Box et Le Sac à dodo.
shop-decks-text = Construisez un deck, testez-le contre des robots et partagez-le.
shop-print-text = Les trois jeux et n’importe quel deck, en planches à découper.

## Card sets

shop-make-card = Créer une carte
shop-new-set = Nouvel ensemble
shop-set-name = Nom de l’ensemble
shop-set-empty = Pas encore de carte ici. Créez-en une, ou modifiez une carte de base.
shop-set-build = En faire un deck
shop-set-delete-text = Ses cartes et leurs images disparaissent aussi, et vos decks perdent ces cartes.
shop-change-built-in = Modifier une carte de base
shop-change-built-in-how = Choisissez une carte. Votre version la remplace partout où cet ensemble est utilisé.
shop-export-xlsx = Enregistrer en XLSX
shop-export-csv = Enregistrer en CSV
shop-export-toml = Enregistrer en fichier texte
shop-print-set = Imprimer ces cartes
shop-set-import = Importer un ensemble
shop-set-replace = Remplacer par un fichier
shop-choose-file = Choisir un fichier
shop-set-import-how = Ouvrez un ensemble enregistré ici, ou une feuille CSV ou XLSX comme celle-ci :
shop-set-example-header = Nom, Genre, ATQ, PV
shop-set-example-row = Chat lune, Monstre, 3, 4
shop-set-import-more = Une ligne au nom d’une carte de base modifie cette carte. Enregistrez un ensemble en XLSX pour voir toutes les colonnes.
shop-set-replace-how = Les cartes du fichier remplacent toutes celles de cet ensemble. S’il contient une erreur, rien ne change.
shop-set-imported =
    « { $name } » compte maintenant { $count ->
        [one] une carte
       *[other] { $count } cartes
    }.
shop-set-see = Voir les cartes

## The card editor

shop-new-card = Nouvelle carte
shop-edit-card = Modifier { $name }
shop-preview = Aperçu
shop-card-name = Nom de la carte
shop-picture-add = Ajouter une image
shop-picture-change = Changer l’image
shop-picture-remove = Retirer l’image
shop-atk = ATQ
shop-hp = PV
shop-evolves = Entre en jeu
shop-evolves-none = Sans base
shop-evolves-upgrade = Par Amélioration
shop-evolves-morph = Par Métamorphose
shop-evolves-fuse = Par Fusion
shop-base = Base
shop-second-base = Seconde base
shop-lasting = Reste trois tours
shop-token = Un jeton, posé seulement par d’autres cartes
shop-token-only = Posé par d’autres cartes
shop-flavour = Texte d’ambiance
shop-equips-enemy = Se pose sur un ennemi
shop-own-tag = Une étiquette à vous
shop-add = Ajouter
shop-take-off = Retirer { $name }
shop-save-card = Enregistrer la carte
shop-card-saved = La carte { $name } est enregistrée.
shop-name-fault = Nom de la carte : { $problem }
shop-ability-fault = Capacité { $number } : { $problem }
shop-discard-title = Abandonner vos modifications ?
shop-discard = Abandonner
shop-keep-editing = Continuer
shop-restore = Annuler les modifications
shop-restore-title = Remettre { $name } comme à l’origine ?

shop-slot-abilities = Capacités
shop-slot-as_equip = Jouée comme Équipement
shop-slot-add-abilities = Ajouter une capacité
shop-slot-add-as_equip = Ajouter une capacité d’Équipement
shop-ability = Capacité { $number }
shop-when = Quand
shop-when-play = Elle est jouée
shop-when-always = En permanence
shop-when-use = Une fois par tour, au choix
shop-when-turn_start = Un tour commence
shop-when-attacks = Elle a attaqué
shop-when-attacked = Un ennemi attaque
shop-when-damaged = Votre créature est blessée
shop-when-defeated = Elle est mise K.-O.
shop-when-opponent_trick = L’adversaire joue une Ruse
shop-once = Une seule fois par partie
shop-if = Seulement si
shop-no-condition = Sans condition
shop-if-self = Cette créature a une étiquette
shop-if-attacker = L’attaquant a une étiquette
shop-if-defender = Le défenseur a une étiquette
shop-if-ally = Un allié a une étiquette
shop-if-enemy = Un ennemi a une étiquette
shop-if-field = Un Terrain est en jeu
shop-if-behind = Vous avez subi plus de coups
shop-if-dreamweaver = Vous tissez les rêves
shop-if-nightmareweaver = Vous tissez les cauchemars
shop-effect = Effet
shop-effect-add = Ajouter un effet
shop-effect-remove = Retirer cet effet
shop-op-damage = Infliger des dégâts
shop-op-heal = Soigner
shop-op-boost = Modifier ATQ, PV ou armure
shop-op-grant = Donner un trait
shop-op-sleep = Endormir
shop-op-destroy = Mettre K.-O.
shop-op-bounce = Renvoyer en main
shop-op-unequip = Retirer les Équipements
shop-op-draw = Piocher des cartes
shop-op-discard = Défausser au hasard
shop-op-hit = Subir un coup direct
shop-op-search = Chercher dans le deck
shop-op-recover = Reprendre des Limbes
shop-op-revive = Poser depuis les Limbes
shop-op-remove_field = Retirer le Terrain
shop-op-remove_tricks = Retirer les Ruses durables
shop-op-remove_trap = Retirer un Piège
shop-op-block = Arrêter l’attaque
shop-op-stop_trick = Arrêter cette Ruse
shop-op-expire = Envoyer cette carte dans les Limbes
shop-op-control = Prendre le contrôle
shop-op-summon = Poser des jetons
shop-op-sacrifice = Coût : mettre K.-O. une des vôtres
shop-op-pay_cards = Coût : défausser des cartes
shop-op-undo_hit = Annuler un coup direct
shop-op-look = Regarder la main adverse
shop-op-look_discard = Regarder et faire défausser
shop-op-flip = Tirer à pile ou face
shop-op-roll = Lancer un dé
shop-target = Cible
shop-target-self = Cette créature, ou son porteur
shop-target-that = Celle qui vient d’être choisie
shop-target-attacker = L’attaquant
shop-target-defender = Le défenseur
shop-target-ally = Une des vôtres
shop-target-enemy = Un ennemi
shop-target-any = Une créature au choix
shop-target-random_enemy = Un ennemi au hasard
shop-target-allies = Toutes les vôtres
shop-target-other_allies = Toutes vos autres créatures
shop-target-enemies = Tous les ennemis
shop-target-all = Toutes les créatures
shop-player = Qui
shop-player-you = Vous
shop-player-opponent = Votre adversaire
shop-player-both = Les deux joueurs
shop-trait = Trait
shop-trait-hunter = Attaque Humains et Ombres
shop-trait-pierce = Les dégâts en trop font un coup direct
shop-trait-guard = Doit être attaquée en premier
shop-trait-stealth = Ne déclenche pas de Piège
shop-trait-ward = Les effets adverses ne la visent pas
shop-trait-bound = Ne peut pas attaquer
shop-amount = Combien
shop-boost-atk = ATQ en plus
shop-boost-hp = PV en plus
shop-boost-armor = Armure en plus
shop-stays = Dure au-delà de ce tour
shop-only-tags = Seulement avec l’étiquette
shop-only-weak = Seulement les affaiblies
shop-max-hp = PV restants au plus
shop-find-kind = Du genre
shop-find-cards = Seulement ces cartes
shop-summon-cards = Jeton
shop-per = Pour chaque
shop-per-none = Ne rien compter
shop-per-allies = Créature à vous
shop-per-other_allies = Autre créature à vous
shop-per-enemies = Créature adverse
shop-per-limbo = Carte dans vos Limbes
shop-per-opponent_limbo = Carte dans les Limbes adverses
shop-per-hand = Carte dans votre main
shop-per-opponent_hand = Carte dans la main adverse
shop-per-hits = Coup direct subi
shop-per-opponent_hits = Coup direct subi par l’adversaire
shop-per-equips = Équipement de cette créature
shop-per-pips = Point du dé
shop-per-tags = Compter seulement l’étiquette
shop-up-to = Compter au plus
shop-up-to-switch = Limiter le compte
shop-on = Seulement sur
shop-on-none = Tout résultat
shop-on-heads = Face
shop-on-tails = Pile
shop-on-low = 1 ou 2
shop-on-middle = 3 ou 4
shop-on-high = 5 ou 6
shop-any = Peu importe
shop-pick-one = Choisissez
shop-or-another = Ou une autre…

## Picture packs

shop-packs = Albums d’images
shop-picture-count =
    { $count ->
        [one] { $count } image
       *[other] { $count } images
    }
shop-new-pack = Nouvel album
shop-pack-name = Nom de l’album
shop-pack-add = Ajouter photos ou dessins
shop-pack-how = Pour jouer avec ces images, créez une table et choisissez-y cet album. Aucune autre table ne les voit.
shop-pack-limits = Jusqu’à 40 images de 25 Mo au plus. Elles sont réduites, et le lieu et la date de la prise de vue sont effacés.
shop-pack-titles = Indiquez sous chaque image ce qu’elle montre. Les robots et les lecteurs d’écran s’y fient.
shop-picture-title = Ce que montre cette image
shop-pack-adding =
    Ajout { $count ->
        [one] d’une image
       *[other] de { $count } images
    }…
shop-pack-added =
    { $count ->
        [one] { $count } image ajoutée.
       *[other] { $count } images ajoutées.
    }
shop-pack-refused = { $file } : { $cause }
shop-pack-delete = Supprimer cet album
shop-pack-delete-text = La suppression est définitive, y compris aux tables qui s’en servent.

## Print and play

shop-print = Imprimer et jouer
shop-print-open = Imprimer un jeu
shop-print-game = Jeu
shop-print-holds-story = 110 cartes, leurs dos, le plateau et les règles
shop-print-holds-duel = Un deck au choix, un tapis et les règles
shop-print-holds-bedtime = Des pièces à reconnaître au toucher, et les règles
shop-print-which = Deck
shop-print-one-of-each = { $name } : une de chaque carte
shop-paper = Papier
shop-paper-a4 = A4
shop-paper-letter = Lettre US
shop-low-ink = Économie d’encre
shop-low-ink-hint = Du blanc à la place des fonds sombres.
shop-flip = L’imprimante retourne la feuille sur le
shop-flip-long = Bord long
shop-flip-short = Bord court
shop-shift-offset_x = Décaler les dos à droite
shop-shift-offset_y = Décaler les dos en bas
shop-shift-hint = Imprimez une feuille recto verso et regardez-la à la lumière. Ne décalez les dos que s’ils ne tombent pas juste.
shop-print-make = Créer le PDF
shop-print-done = Le PDF est dans vos téléchargements. Imprimez-le en taille réelle (100 %), sans l’ajuster à la page.
