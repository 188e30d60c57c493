shop-try-again = Réessayer
shop-more = Plus
shop-delete = Supprimer
shop-delete-title = Supprimer « { $name } » ?
shop-remarks-problem = Problèmes
shop-remarks-note = Remarques
shop-remarks-advice = Conseils
shop-link = Lien
shop-link-qr = Un code QR du lien
shop-link-copy = Copier le lien

## The card browser

shop-cards = Toutes les cartes
shop-cards-are-ours = Le livret de règles nomme des cartes sans donner de valeurs : toutes les valeurs et capacités sont donc les nôtres.
shop-cards-enter-yours = Saisissez celles de vos cartes imprimées.
shop-card-count =
    { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
shop-search = Chercher une carte
shop-none-found = Aucune carte ne correspond.
shop-filters = Filtres
shop-filters-on = Filtres : { $count } en cours
shop-filters-clear = Effacer les filtres
shop-filters-show =
    Voir { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
shop-own-cards = Vos propres cartes
shop-kind = Genre
shop-tags = Étiquettes
shop-side = Camp
shop-side-neutral = Neutre
shop-side-dream = Rêve
shop-side-nightmare = Cauchemar
shop-evolutions = Résultats et leurs Ruses
shop-evolution-upgrade = Amélioration
shop-evolution-morph = Métamorphose
shop-evolution-fuse = Fusion
shop-order = Trier par
shop-order-kind = Genre
shop-order-name = Nom
shop-order-atk = ATQ
shop-order-hp = PV
shop-goes-with = Va avec

## The deck builder

shop-decks = Decks
shop-your-decks = Vos decks
shop-ready-decks = Decks tout prêts
shop-no-decks = Pas encore de deck. Créez-en un, importez une liste ou copiez un deck tout prêt.
shop-new-deck = Nouveau deck
shop-deck-untitled = Deck sans nom
shop-deck-name = Nom du deck
shop-deck-empty = Ajoutez des cartes avec le + sous chacune.
shop-deck-legal = Prêt à jouer
shop-deck-not-legal = Pas encore jouable
shop-deck-unsaved = Pas encore enregistré. { $cause }
shop-deck-missing = Ce deck n’est pas sur l’étagère de cet appareil. S’il est à quelqu’un d’autre, demandez son lien de partage.
shop-deck-delete-text = Son lien de partage ne marchera plus. Les copies déjà prises sont conservées.
shop-card-set = Ensemble de cartes
shop-no-set = Cartes de base seulement
shop-drop-strays = Retirer les cartes manquantes
shop-add-cards = Ajouter des cartes
shop-show-deck = Deck · { $count }
shop-add-card = Ajouter { $card }
shop-remove-card = Retirer { $card }
shop-copies-held = { $card } : { $count } dans le deck.
shop-test-bot = Tester contre un robot
shop-sample = Main d’essai
shop-sample-draw = Piocher
shop-sample-again = Redistribuer
shop-balance = Test d’équilibre
shop-balance-running = Des robots jouent votre deck contre chaque deck d’initiation. Cela prend quelques secondes.
shop-balance-done = Le test est terminé.
shop-balance-again = Relancer
shop-balance-against = Contre { $deck }
shop-balance-wins = gagne à { $percent } %
shop-balance-range = Sans doute entre { $low } et { $high } %. Une partie dure environ { $turns } tours.
shop-balance-even = Aucune carte ne se démarque sur si peu de parties.
shop-balance-method = D’après { $games } parties entre robots de niveau normal. Chaque fourchette est un intervalle à 95 %.
shop-verdict-strong = Vous gagnez bien plus souvent après avoir pioché { $cards }.
shop-verdict-weak = Vous gagnez moins souvent après avoir pioché { $cards }.
shop-verdict-unplayed = Les robots n’ont jamais joué { $cards }.
shop-share = Partager ce deck
shop-share-how = Quiconque ouvre ce lien peut en prendre une copie. Personne d’autre que vous ne peut modifier votre deck.
shop-shared-text = Ce deck a été partagé avec vous. Vous pourrez modifier votre copie.
shop-take-copy = Prendre une copie
shop-copy-text = Copier en texte
shop-save-text = Enregistrer en fichier texte
shop-print-deck = Imprimer ce deck
shop-duplicate = Dupliquer

## Importing a list

shop-import = Importer une liste
shop-import-paste = Collez une liste de deck
shop-import-example = 3 Elfe, 2 Sirène, 1 Antre du dragon
shop-import-file = Ou ouvrir un fichier
shop-import-kinds = Texte, CSV, XLSX, ODS ou .cod de Cockatrice, en français, en anglais ou en espagnol.
shop-import-tally =
    { $count ->
        [one] { $count } carte lue.
       *[other] { $count } cartes lues.
    }{ $open ->
        [0] {""}
        [one] {" "}Une ligne attend votre réponse.
       *[other] {" "}{ $open } lignes attendent votre réponse.
    }
shop-import-keep = Garder ce deck
shop-leave-out = L’écarter
shop-make-this-card = Créer cette carte

## In the lobby

shop-kit-change = Changer de deck
shop-kit-confirm = Valider le deck
shop-kit-unconfirmed = { $count } cartes, pas encore validé
shop-pick = Choisir un deck
shop-pick-use = Jouer avec ce deck
shop-pick-paste = Coller une liste ou ouvrir un fichier
shop-pick-build = Construire un deck
shop-pick-lays-set = Met aussi l’ensemble « { $set } » sur cette table.
shop-pick-needs-set = Construit avec l’ensemble « { $set } ». Seul l’hôte peut mettre un ensemble sur la table : envoyez-lui le lien de ce deck.
shop-extras-make-set = Jouer avec vos propres cartes
shop-extras-make-pack = Ajouter vos photos ou vos dessins
shop-extras-pack = Vos propres images
shop-extras-no-pack = Aucune
shop-extras-foreign = { $name }, version de la table
shop-extras-set-used = Cette table utilise l’ensemble de cartes « { $name } ».
shop-extras-pack-used =
    Cette table ajoute { $count ->
        [one] une image
       *[other] { $count } images
    } de « { $name } ».
shop-extras-read =
    Lire { $count ->
        [one] sa carte
       *[other] ses { $count } cartes
    }
shop-extras-set-about = Ces cartes sont nouvelles ou modifiées à cette table. Les deux joueurs peuvent s’en servir.
