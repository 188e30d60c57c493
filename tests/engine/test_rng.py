from collections import Counter
from itertools import permutations

from nightstand.engine.rng import SeededRng


def test_the_stream_never_changes_since_saved_games_depend_on_it():
    deck = list(range(8))
    SeededRng("night").shuffle(deck)
    assert deck == [5, 4, 6, 3, 1, 2, 7, 0]


def test_a_copy_goes_on_alone_from_the_same_place():
    chance = SeededRng("key")
    chance.below(6)
    twin = chance.copy()
    assert chance.numbers(4) == twin.numbers(4) != twin.numbers(4)


def test_every_order_is_equally_likely():
    chance, seen = SeededRng("fair"), Counter()
    for _ in range(6000):
        cards = [0, 1, 2]
        chance.shuffle(cards)
        seen[tuple(cards)] += 1
    assert all(900 < seen[order] < 1100 for order in permutations(range(3)))
