from collections import Counter

import msgspec

from nightstand.engine.game import Seat
from nightstand.games.story.state import Held

BOT = Seat(bot="normal")
ANA, BEN = Seat("Ana"), Seat("Ben")

SETUPS = [
    ({"seconds": 30}, [BOT, BOT]),
    ({"seconds": 20}, [ANA, BEN, BOT]),
    ({"seconds": 20, "typed": True}, [ANA, BOT, BEN]),
    ({"seconds": 90, "expert": True}, [BOT, BOT, BOT]),
    ({"seconds": 45, "expert": True, "lineup": True}, [ANA, BEN]),
    ({"seconds": 20, "lineup": True, "typed": True}, [ANA, *[BOT] * 7]),
]


def pieces(state):
    in_hand = [held.card for hand in state.hands for held in hand if held]
    return Counter([*state.deck, *in_hand, *(play.card for play in state.plays)])


def reshuffled(state, seat, rng):
    """Swaps about the deck, other hands, and the story's cards that are out of sight."""
    twin = state.clone()
    twin.seed = str(rng.random())
    in_lineup = {held.card for held in state.lineup}
    covered = {play.card for play in _out_of_sight(state)}
    hands = [hand for owner, hand in enumerate(state.hands) if owner != seat]
    in_hand = {held.card for hand in hands for held in hand if held}
    hidden = sorted((set(state.deck) | in_hand | covered) - in_lineup)

    # A top back is in sight, so a card swaps only with one that has the same back.
    swap = {}
    for back in sorted({state.card(card).back for card in hidden}):
        alike = [card for card in hidden if state.card(card).back == back]
        swap.update(zip(alike, rng.sample(alike, len(alike)), strict=True))

    twin.deck = [swap.get(card, card) for card in state.deck]
    rng.shuffle(twin.deck)
    twin.hands = [
        [held and Held(held.handle, swap.get(held.card, held.card)) for held in hand]
        for hand in state.hands
    ]
    twin.plays = [
        msgspec.structs.replace(play, card=swap[play.card], line="Something else.")
        if play.card in swap
        else play
        for play in state.plays
    ]
    return twin


def _out_of_sight(state):
    if state.phase == "story":
        return [play for pile in state.pile_names for play in state.told(pile)[:-1]]
    if state.phase == "memory":
        return [play for pile in state.pile_names for play in state.face_down(pile)]
    return []
