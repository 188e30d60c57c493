from collections import Counter

from nightstand.engine.game import Seat
from nightstand.engine.rng import SeededRng
from nightstand.games.bedtime.state import clone
from nightstand.games.bedtime.tiles import PICTURES, kind_of, outline_of

SETUPS = [
    ({}, [Seat(), Seat()]),
    ({}, [Seat(), Seat(bot="normal"), Seat(), Seat()]),
    ({"draw": "lucky_dip", "greeting": "hug"}, [Seat(), Seat(), Seat()]),
    ({"draw": "whole_bag", "short_night": True}, [Seat(), Seat()]),
]


def pieces(night):
    held = [thing for things in night.things for thing in things]
    shown = [night.shown] if night.shown else []
    return Counter(night.bag + night.felt + night.row + held + shown)


def reshuffled(night, seat, rng):
    """Other pictures in the bag, other tiles under the hand, and other luck to come."""
    other = clone(night)
    other.chance = SeededRng(str(rng.random()))
    unseen = [picture for picture in PICTURES if picture not in pieces(night)]
    rng.shuffle(unseen)

    def lookalike(tile):
        if kind_of(tile) != "picture":
            return tile
        twin = next((one for one in unseen if outline_of(one) == outline_of(tile)), tile)
        unseen[:] = [one for one in unseen if one != twin]
        return twin

    other.felt = [lookalike(tile) for tile in other.felt]
    other.bag = [lookalike(tile) for tile in other.bag]
    if seat != night.turn:
        hidden = other.felt + other.bag
        rng.shuffle(hidden)
        other.felt, other.bag = hidden[: len(night.felt)], hidden[len(night.felt) :]
    rng.shuffle(other.bag)
    return other
