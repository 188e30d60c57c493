language-own-name = Français
game-story = Story Box
game-duel = Rêves et Cauchemars
game-bedtime = Le Sac à dodo

refusal-not-open = Ce coup n’est pas possible maintenant. La partie a peut-être avancé.
refusal-text-not-a-string = Le texte d’un coup doit être une chaîne de caractères.
refusal-nothing-to-bring = Ce jeu se joue sans deck.
refusal-unknown-game = Aucun jeu ne s’appelle « { $game } ». Les jeux sont { $known }.
refusal-bad-option = Une option est incorrecte : { $cause }. Les options de ce jeu sont { $known }.
refusal-replay-input-refused = La partie enregistrée ne se rejoue pas : les règles refusent son entrée { $number }.
refusal-replay-event-differs = La partie enregistrée ne se rejoue pas : son événement { $number } diffère.
refusal-replay-outcome-differs = La partie enregistrée ne se rejoue pas : son résultat diffère.
refusal-save-too-big = Ce fichier dépasse { $limit } Mo : c’est trop pour une partie enregistrée.
refusal-save-too-deep = Ce fichier a plus de { $limit } niveaux d’imbrication : ce n’est pas une partie enregistrée.
refusal-save-not-json = Ce n’est pas une partie enregistrée : le JSON est incorrect à la ligne { $line }.
refusal-save-damaged = Cette partie enregistrée est incomplète : « { $field } » manque ou est incorrect.
refusal-save-too-new = Cette partie vient d’un Nightstand plus récent. Mettez-le à jour pour l’ouvrir.
