tournament-title = Tournoi
tournament-shelf = Tournois
tournament-named = Tournoi { $code }
tournament-code = Code du tournoi : { $letters }
tournament-qr = Code QR du lien de ce tournoi
tournament-dismiss = Masquer le tournoi { $code }
tournament-back = Retour au tournoi
tournament-settled = Ce match est réglé
    .text = Son résultat est connu : sa table est fermée.
tournament-pairing-swiss = Suisse
    .hint = Tout le monde joue chaque ronde, contre quelqu’un qui a le même score.
tournament-pairing-knockout = Élimination
    .hint = Qui gagne continue, jusqu’à la finale.
tournament-pairing-round_robin = Toutes rondes
    .hint = Tout le monde rencontre tout le monde. Idéal en petit groupe.
tournament-pairing-teams = Équipes
    .hint = Un seul code pour toute la salle. Des équipes de cinq au plus jouent en même temps, avec un seul tableau des scores et les livres de tout le monde à la fin.
tournament-crowd = En grand groupe
    .full = Cette table est pleine. À plus de { $count }, on peut jouer en même temps par équipes, avec un nouveau code.
tournament-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
tournament-placed = { $name } : place { $rank } sur { $players }
tournament-won-by = Victoire de { $name }
tournament-delete = Retirer ce tournoi de l’étagère ?
