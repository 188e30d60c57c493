refusal-no-such-tournament = Aucun tournoi n’a ce code. Vérifie les lettres, ou redemande le lien.
refusal-no-tournaments = « { $game } » ne se joue pas en tournoi.
refusal-tournament-setting = Pour ce jeu, « { $field } » peut valoir : { $known }.
refusal-tournament-token-wrong = Ce jeton n’appartient à personne dans ce tournoi. Il est peut-être passé sur un autre appareil.
refusal-tournament-link-used = Ce lien ne marche plus. Demandes-en un autre à la personne qui organise.
refusal-not-organiser = Seule la personne qui organise peut le faire.
refusal-not-a-player = Il faut jouer dans le tournoi pour le faire.
refusal-no-such-player = Cette personne n’est pas dans ce tournoi.
refusal-no-such-match = Ce match n’existe pas dans ce tournoi.
refusal-player-has-no-device = C’est un robot, ou une personne sans appareil dans ce tournoi.
refusal-tournament-full = Ce tournoi compte déjà { $limit } personnes, c’est le maximum.
refusal-tournament-started = Le tournoi a déjà commencé.
refusal-tournament-over = Le tournoi est terminé.
refusal-too-few-players = Il faut être au moins deux pour une ronde. Invite quelqu’un ou ajoute un robot.
refusal-bracket-closed = Le tableau est tiré : personne ne peut plus entrer. Tu peux regarder.
refusal-matches-open =
    { $count ->
        [one] Un match n’a pas encore de résultat.
       *[other] { $count } matchs n’ont pas encore de résultat.
    }
refusal-stage-open = Des personnes choisissent encore leurs cartes ou construisent leur deck.
refusal-no-stage = Il n’y a ni carte à choisir ni deck à construire pour l’instant.
refusal-decks-missing = Toujours sans deck valide : { $names }. Attends, ou retire-les du tournoi.
refusal-deck-locked = Ton deck ne peut plus changer pour ce tournoi.
refusal-decks-are-dealt = Ce tournoi distribue les cartes : personne n’apporte de deck.
refusal-no-deck-for-bots = Aucun deck tout prêt n’est valide avec ces réglages : un robot n’a rien à jouer.
refusal-ban-unknown = Impossible d’interdire « { $card } » : aucune carte ne porte ce nom.
refusal-result-of-bye = On ne saisit un résultat que pour un match à deux.
refusal-winner-not-in-match = La victoire doit revenir à une personne de ce match.
refusal-wins-do-not-fit = Ces parties ne donnent pas ce résultat au meilleur des { $best_of }.
refusal-team-result = Le score d’une équipe vient de sa table, et ne peut pas être saisi.
refusal-not-a-team = Seule la table d’une équipe peut être fermée. Saisis plutôt le résultat de ce match.
refusal-team-needs-device = Dans une équipe, il faut un appareil par personne. On peut en partager un à deux et jouer ensemble.
refusal-knockout-draw = Un match à élimination doit avoir un vainqueur.
refusal-bracket-moved-on = La ronde suivante est déjà appariée : le vainqueur de ce match ne change plus.
refusal-tournament-table = Ce n’est pas possible à une table de tournoi.
refusal-lists-hidden = Les replays montrent les deux decks : ils s’ouvrent à la fin du tournoi.
tournament-card-banned = La carte { $card } est interdite dans ce tournoi.
tournament-card-missing = « { $card } » n’est pas dans la collection de ce tournoi.

## The standings' columns, also in the CSV file

tournament-column-rank = Rang
tournament-column-name = Nom
tournament-column-points = Points
tournament-column-wins = Victoires
tournament-column-draws = Nuls
tournament-column-losses = Défaites
tournament-column-opponents_points = Points des adversaires
tournament-column-beaten_points = Points des adversaires battus
tournament-column-game_difference = Différence de parties
tournament-column-dropped = Abandon
