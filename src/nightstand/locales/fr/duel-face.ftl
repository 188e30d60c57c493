duel-face-side-dream = Rêve
duel-face-side-nightmare = Cauchemar
duel-face-numbers = { $atk } ATQ, { $hp } PV.
