## Options

story-option-typed = Comment raconter
story-aloud = À voix haute
    .hint = Dans la même pièce : touchez une carte et racontez.
story-typed = Par écrit
    .hint = À distance : écrivez votre passage, et le jeu vérifie les réponses.
story-option-seconds = Durée de l’histoire
    .hint = Une partie dure d’habitude deux minutes.
story-option-expert = Expert
    .hint = Deux histoires à la fois, un rêve et un cauchemar, d’au moins 8 cartes chacune.
story-option-lineup = Quatre images
    .hint = Pour les petits : chaque réponse se choisit parmi quatre images.

## How to play

story-how-hand = Vous formez une seule équipe, et chacun tient trois images. Touchez-en une pour la jouer, et commencez une histoire.
story-how-tell = Il n’y a pas de tours. Pendant deux minutes, qui veut pose une carte et raconte la suite. Ouvrez l’œil !
story-how-remember = Puis on retourne la pile. À tour de rôle, retrouvez les cartes depuis la toute première. Quelques dos donnent un indice.
story-how-score = Une bonne réponse vaut +2 sans aide, +1 avec de l’aide, et une erreur −1. Battrez-vous votre dernier score ?

## Cards and piles

story-pile-story = L’histoire
story-pile-dream = Rêve
story-pile-nightmare = Cauchemar
story-opening-story = Il était une fois…
story-opening-dream = J’ai fait un joli rêve…
story-opening-nightmare = Par une nuit noire…
story-back-neutral = Un dos de carte sans indice
story-back-animal = Un dos de carte avec un indice : un animal
story-back-object = Un dos de carte avec un indice : un objet
story-back-place = Un dos de carte avec un indice : un lieu
story-back-character = Un dos de carte avec un indice : un personnage
story-clue-animal = Un animal
story-clue-object = Un objet
story-clue-place = Un lieu
story-clue-character = Un personnage
story-players = Joueurs

## The Story step

story-step-story = Racontez l’histoire
story-time-left = Temps restant
story-unopened = Qui veut commencer ?
story-advice-aloud = Touchez une carte, et commencez son histoire à voix haute.
story-advice-typed = Écrivez le début de l’histoire, puis touchez la carte qui va avec.
story-advice-watching = Qui a une idée pose une carte et commence l’histoire.
story-starts-in = Le chrono part dans { $seconds } s
story-go = Partez !
story-cards-told = { $count ->
    [one] { $count } carte racontée
   *[other] { $count } cartes racontées
}
story-pile-short = { $count } sur { $needed }
story-pile-enough = { $count } sur { $needed } ✓
story-pause = Pause
story-paused = En pause
story-resume = Reprendre
story-time-up = Temps écoulé !
story-cards-out = C’était la dernière carte !
story-your-hand = Votre main
story-your-line = Écrivez, puis touchez une carte
story-no-card = Aucune carte à jouer
story-play = { $pile ->
    [dream] Rêve : { $picture }
    [nightmare] Cauchemar : { $picture }
   *[story] Jouer : { $picture }
}

## The Memory step

story-step-memory = Retrouvez l’histoire
story-cards-left = Il en reste { $count }
story-prompt-pick = { $who ->
    [you] À vous : quelle histoire ?
   *[other] { $name }, quelle histoire ?
}
story-prompt-first = { $who ->
    [you] À vous : quel était le début ?
   *[other] { $name }, quel était le début ?
}
story-prompt-next = { $who ->
    [you] À vous : et ensuite ?
   *[other] { $name }, et ensuite ?
}
story-prompt-lineup = { $who ->
    [you] C’était laquelle ? Touchez-la !
   *[other] { $name }, c’était laquelle ?
}
story-prompt-help = { $who ->
    [you] { $holder } vous demande : c’était quoi ?
    [asker] Vous appelez { $name } à l’aide
   *[other] { $holder } appelle { $name } à l’aide
}
story-prompt-verdict = La réponse était-elle juste ?
story-prompt-finish = Voilà toute l’histoire !
story-away = { $name } n’est pas là : son tour passera dans { $seconds } s.
story-advice-turn = On donne d’abord la réponse à voix haute.
story-turn-over = Retourner la carte
story-alone = Répondre sans aide
story-show-lineup = Voir quatre images
story-ask-for-help = Ou demander à :
story-ask = { $signal ->
    [card] Demander à { $name }, qui se souvient de la carte
    [teller] Demander à { $name }, qui sait qui l’a jouée
   *[nothing] Demander à { $name }
}
story-no-idea = Aucune idée
story-someone-said-it = Quelqu’un l’a dit
story-blurt = Souffler la réponse
story-blurt-explained = Une réponse que personne n’a demandée compte comme une aide : +1 si elle est juste, −1 sinon.
story-skip = Passer { $name }
story-your-answer = L’image, ou sa phrase
story-answer = Répondre
story-signal-card = Je m’en souviens
story-signal-teller = Je sais qui l’a jouée
story-remembers-card = Se souvient de la carte
story-remembers-teller = Sait qui l’a jouée
story-helps = Vient en aide
story-right = Juste
story-wrong = Faux
story-answered = { $name } répond
story-told-by = Raconté par { $name }
story-see-score = Voir le score

## The score

story-score-board = Tableau des points
story-score = Score
story-row-alone = +2, juste sans aide
story-row-helped = +1, juste avec de l’aide
story-row-wrong = −1, faux
story-change = Corriger
story-change-title = Corriger la carte { $number } sur { $count }
story-change-earlier = Carte précédente
story-change-later = Carte suivante
story-note-length = Histoire de { $time }
story-points = { $score ->
    [one] point
    [-1] point
   *[other] points
}
story-band-of = { $band ->
    [one] { $band } étoile sur 6
   *[other] { $band } étoiles sur 6
}
story-band-1 = Mémoire de poisson rouge
    .line = Un tour de bocal, et tout le rêve s’est envolé. Joli château, cela dit. Il a toujours été là ?
story-band-2 = Couette en bataille
    .line = Quelle nuit ! Au réveil, des bouts de rêve dans une main et des miettes de cauchemar dans l’autre.
story-band-3 = Joyeux méli-mélo
    .line = Une moitié est arrivée, vous avez inventé l’autre, et tout était drôle.
story-band-4 = Matin radieux
    .line = Des passages entiers sont revenus au petit déjeuner, de quoi sourire jusqu’au soir.
story-band-5 = Plumes de rêve
    .line = Un conte si fou, et si bien retenu ! Il faudrait l’imprimer.
story-band-6 = Les yeux grands ouverts
    .line = Vous savez rêver sans dormir. Ce sont les gens comme vous qui réinventent le monde.
story-remembered = Cartes retrouvées : { $right } sur { $cards }.
story-praise-perfect = Parfait ! Toutes les cartes, sans aucune aide.
story-praise-all = Pas un seul oubli. Quelle équipe !
story-praise-most = C’est presque un sans-faute !
story-stars-scaled = Les étoiles tiennent compte de la longueur de l’histoire.
story-too-short = Le réveil a sonné trop tôt
    .line = Il faut { $needed } cartes à chaque histoire pour compter les points. Le rêve en a { $dream } et le cauchemar { $nightmare }. Vous pouvez quand même les lire.
story-best = Votre record !
story-earlier = Vos scores précédents
story-play-again = Rejouer

## The picture book

story-read = Lire l’histoire
story-book = Notre histoire
story-open-page = Page { $page } : { $title }
story-page-of = Page { $page } sur { $pages }
story-page-before = Page précédente
story-page-after = Page suivante
story-the-end = Fin
story-save-pdf = Garder en PDF
story-book-file = notre-histoire.pdf

## For screen readers

story-heard-played = { $pile ->
    [dream] { $name } ajoute au rêve : { $picture }
    [nightmare] { $name } ajoute au cauchemar : { $picture }
   *[story] { $name } joue : { $picture }
}
story-heard-running = Le chrono tourne.
story-heard-seconds = Plus que { $seconds } secondes.
story-heard-back = { $pile ->
    [dream] Rêve : { $back }.
    [nightmare] Cauchemar : { $back }.
   *[story] { $back }.
}
story-heard-signal-card = { $name } se souvient de la carte.
story-heard-signal-teller = { $name } sait qui l’a jouée.
story-heard-signal-nothing = { $name } ne s’en souvient pas.
story-heard-skipped = { $name } passe son tour.
story-heard-answer = { $name } répond : { $answer }
story-heard-turned = La carte est retournée. { $name } l’avait jouée : { $picture }
story-heard-verdict = { $result ->
    [right] Juste : { $points }.
   *[wrong] Faux : { $points }.
}
story-heard-changed = { $title } vaut maintenant { $points }.
story-heard-score = Score final : { $score }. { $band }.
