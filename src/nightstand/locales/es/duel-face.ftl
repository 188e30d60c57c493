duel-face-side-dream = Sueño
duel-face-side-nightmare = Pesadilla
duel-face-numbers = { $atk } ATQ, { $hp } PV.
