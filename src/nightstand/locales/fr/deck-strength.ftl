## A deck's strength in a word

strength-label = Force :
strength-gentle = Doux
    .about = Il perd le plus souvent contre les decks d’initiation.
strength-steady = Équilibré
    .about = Il fait jeu égal avec les decks d’initiation.
strength-strong = Fort
    .about = Il bat le plus souvent les decks d’initiation.
strength-fierce = Redoutable
    .about = Il bat presque toujours les decks d’initiation.
strength-measuring = Les robots mesurent sa force…
strength-not-yet = Sa force s’affichera ici dès qu’il sera jouable.
strength-unknown = Sa force n’a pas pu être mesurée.

## Improving a deck

improve = Améliorer ce deck
improve-running = Les robots essaient d’autres cartes dans ce deck. Cela prend environ une demi-minute.
improve-stop = Arrêter
improve-again = Chercher encore
improve-found = { $count ->
        [0] Aucun échange n’a gagné plus de parties cette fois. Une autre recherche essaie d’autres cartes.
        [one] Les robots ont trouvé un échange.
       *[other] Les robots ont trouvé { $count } échanges.
    }
improve-swap-what = { $count } × { $in } à la place de { $out }
improve-gain = { $count ->
        [one] { $count } victoire de plus sur 100 parties
       *[other] { $count } victoires de plus sur 100 parties
    }
improve-range = Probablement de { $low } à { $high }.
improve-range-unsure = Probablement de { $low } à { $high } : c’est peut-être de la chance.
improve-swap = Échanger
improve-swapped = Échangée
improve-method-starter = Chaque échange a été mesuré seul, sur { $games } nouvelles parties contre les decks d’initiation, à côté de ce deck et sur les mêmes donnes.
improve-method-champion = Chaque échange a été mesuré seul, sur { $games } nouvelles parties contre les decks de championnat, à côté de ce deck et sur les mêmes donnes.
