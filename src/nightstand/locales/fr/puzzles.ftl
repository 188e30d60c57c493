duel-end-by-unsolved = { $name } n’a pas gagné en un seul tour.
refusal-duel-no-such-puzzle = Ce problème n’existe pas. Ils sont numérotés de 1 à { $last }.
refusal-duel-position-damaged = La position enregistrée est abîmée.
refusal-duel-position-unsettled = Une question attend encore sa réponse ici. Choisissez le coup d’avant ou d’après.
refusal-duel-own-puzzles-full = Vous avez { $limit } problèmes personnels non résolus, et c’est la limite. Résolvez-en un ou supprimez-en un d’abord.
box-mode-puzzles = Problèmes
    .hint = Gagnez en un seul tour. Un nouveau chaque jour.
