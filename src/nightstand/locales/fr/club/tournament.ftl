## Making one

club-about = Un seul code pour toute la salle. Chaque téléphone rejoint sa table, et une télé montre le classement.
club-about-alone = Joue tout un tournoi contre des robots, ou tiens les scores d’un tournoi en cartes imprimées.
club-open = Ouvrir les portes
club-settings = Réglages
club-pairing = Qui rencontre qui
club-match-length = Chaque match
club-best-of-1 = Une partie
club-best-of-3 = Au meilleur des trois
club-rounds = Rondes
club-decks = Decks
club-decks-own = Chacun le sien
    .hint = Chacun choisit un deck, qui ne change plus après le début.
club-decks-sealed = Scellé
    .hint = Chacun reçoit des cartes pour construire son deck.
club-decks-draft = Draft
    .hint = Les paquets tournent, et chacun choisit une carte à la fois.
club-ban = Cartes interdites
    .choose = Interdire une carte…
club-unban = Autoriser de nouveau { $name }
club-banned = Interdites : { $names }.

## Joining

club-missing = Tournoi introuvable
club-join = Entrer dans le tournoi
club-join-late = Il a commencé. Tu peux jouer dès la prochaine ronde.
club-only-watch = Seulement regarder
club-displaced = La place de cet appareil dans le tournoi est passée à un autre.
club-name-taken = { $name } participe déjà. Si c’est toi, demande à la personne qui organise de te passer sur cet appareil. Sinon, ajoute une initiale.
club-player-count =
    { $count ->
        [one] { $count } personne
       *[other] { $count } personnes
    }
club-nobody = Personne pour l’instant.
club-no-deck = Pas encore de deck
club-has-deck = Deck prêt
club-choose-deck = Choisis un deck autorisé dans ce tournoi.

## A player's news

club-own-entered = Tu es de la partie, { $name }.
club-own-next-round = Tu joues à la prochaine ronde, { $name }.
club-own-playing = Tu joues avec { $name }.
club-own-printed = Joue contre { $name } en cartes imprimées, puis donne le résultat à la personne qui organise.
club-own-bye = Tu ne joues pas cette ronde, et cela compte comme une victoire.
club-own-won = Tu as battu { $name }.
club-own-lost = { $name } a gagné cette fois.
club-own-drew = Match nul avec { $name }.
club-own-out = C’est fini pour toi. Reste regarder la suite !
club-own-dropped = Tu as quitté ce tournoi.
club-own-champion = Tu as gagné le tournoi !
club-own-placed = Tu termines à la place { $rank } sur { $players }.
club-to-table = Aller à ta table
club-match-goes-on = Le match continue dans un instant.

## Rounds and standings

club-stage = Construction des decks
club-round-of = Ronde { $round } sur { $rounds }
club-final = La finale
club-final-standings = Classement final
club-podium = Podium
club-standings = Classement
club-record = V–N–D
    .long = Victoires, nuls et défaites
club-tiebreak = Adv.
club-points = Pts
club-tag-dropped = Abandon
club-save-csv = Enregistrer en CSV
club-matches-of = Matchs de la ronde { $round }
club-round-earlier = Ronde précédente
club-round-later = Ronde suivante
club-match-playing = En cours
club-match-printed = En cartes imprimées
club-match-bye = Exemption
club-match-void = Non terminé
club-match-forfeit = Par forfait
club-match-drawn = Match nul
club-match-done = Terminé
club-match-winner = Victoire
club-watch = Regarder { $names }
club-featured = La table de { $names }
club-time = Temps de la ronde
club-page = { $page } sur { $pages }
club-matches-open =
    { $count ->
        [one] Un match est encore en cours.
       *[other] { $count } matchs sont encore en cours.
    }
club-decks-open = { $count } personnes n’ont pas encore de deck.
club-results-in = Tous les résultats sont là.
club-waits-for-organiser = La personne qui organise va lancer la ronde.

## The organiser

club-start-round = Lancer la ronde { $round }
club-deal = Distribuer les cartes
club-finish-stage = Ne plus attendre
    .title = Lancer la ronde 1 maintenant ?
    .text = Des robots terminent les choix et les decks qui manquent.
club-play-too = Jouer aussi
club-add-players = Ajouter des participants
club-bots = Robots
club-bot-level = Niveau des robots
club-add-bots =
    { $count ->
        [one] Ajouter un robot
       *[other] Ajouter { $count } robots
    }
club-add-printed = Quelqu’un sans téléphone
    .hint = Cette personne joue en cartes imprimées, et tu saisis ses résultats.
club-result = Résultat de { $names }
club-result-won = { $name } a gagné
club-result-closes = Le match est en cours. Saisir un résultat ferme sa table.
club-feature = Montrer cette table à la télé
club-move = Passer sur un autre appareil
club-link-qr = Code QR à usage unique
club-appoint = Confier l’organisation
    .title = Confier l’organisation à { $name } ?
    .text = Cet appareil perd les commandes du tournoi.
club-hand-over = Passer la main
    .text = La personne qui ouvre ce lien organise à ta place. Il ne sert qu’une fois.
club-drop = Retirer
    .title = Retirer { $name } du tournoi ?
    .text = Un match en cours est perdu par forfait. Les résultats précédents restent.
club-restore = Réintégrer
club-leave = Quitter le tournoi
club-end = Terminer le tournoi
    .title = Terminer le tournoi maintenant ?
    .text = Le classement devient définitif. Les matchs en cours ne comptent pour personne.
