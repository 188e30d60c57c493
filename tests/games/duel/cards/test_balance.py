"""The pool is not broken. `python -m bench.duel.pool` is the long form."""

import msgspec
import pytest

from bench.duel.pool import check, measures
from nightstand.games.duel.cards.pool import built_in
from nightstand.games.duel.decks.ready import CHAMPIONS, READY_DECKS
from tests.support.duel import do, when


def planted(card_id, **changes):
    return {"cards": [msgspec.to_builtins(built_in()[card_id]) | changes]}


def test_the_champions_are_many_full_sized_and_unlike_each_other():
    assert len(CHAMPIONS) >= 6
    assert all(sum(READY_DECKS[name].values()) >= 40 for name in CHAMPIONS)
    assert measures.most_shared() <= 1 / 3
    assert measures.most_holders() <= 4


@pytest.mark.parametrize(
    "faults", [check.league_faults, check.known_deck_faults, check.changed_card_faults]
)
def test_the_pool_holds(faults):
    assert list(faults()) == []


def test_a_card_made_too_strong_is_caught_though_no_champion_holds_it():
    assert not any("sandman" in READY_DECKS[name] for name in CHAMPIONS)
    cards = planted("sandman", abilities=[when("use", do("destroy", "enemy"))])
    assert any("with sandman wins" in fault for fault in check.changed_card_faults(cards))


def test_a_card_that_wins_too_fast_is_caught():
    hit = do("hit", player="opponent")
    cards = planted("wishing-star", abilities=[when("play", hit, hit)])
    assert any("before turn 7" in fault for fault in check.changed_card_faults(cards))


def test_no_card_hits_the_opponent():
    abilities = [each for card in built_in().values() for each in card.abilities + card.as_equip]
    hits = {effect.player for each in abilities for effect in each.effects if effect.op == "hit"}
    assert hits == {"you"}
