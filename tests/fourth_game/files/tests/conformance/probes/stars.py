from collections import Counter

from nightstand.games.stars.game import GAME, STARS

from nightstand.engine.game import Seat

SETUPS = [({}, [Seat(), Seat()])]


def pieces(sky):
    return Counter(sky.hands[0] + sky.hands[1] + sky.shown)


def reshuffled(sky, seat, rng):
    """Other stars in every hand but this seat's."""
    other = GAME.clone(sky)
    unseen = [star for star in STARS if star not in pieces(sky)]
    rng.shuffle(unseen)
    for owner in {0, 1} - {seat}:
        other.hands[owner] = [unseen.pop() for _ in sky.hands[owner]]
    return other
