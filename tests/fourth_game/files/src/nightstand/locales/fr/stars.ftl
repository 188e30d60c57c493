game-stars = La plus brillante
box-blurb-stars = Brille plus que l’autre.
box-about-stars = Montrez une étoile à tour de rôle. La plus brillante des deux marque.
box-length-stars = 1 min
stars-shown = Dans le ciel : { $stars }
stars-show = Montrer { $star }
stars-winner = { $name } gagne.
