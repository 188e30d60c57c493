duel-face-side-dream = Dream
duel-face-side-nightmare = Nightmare
duel-face-numbers = { $atk } ATK, { $hp } HP.
