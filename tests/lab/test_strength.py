"""A deck's strength in a word, and the swaps that raise it."""

import pytest

from nightstand.engine.refusal import RefusedError
from nightstand.games.duel.cards.pool import pool_for
from nightstand.games.duel.decks import legality_problems
from nightstand.games.duel.decks.ready import READY_DECKS
from nightstand.lab.duel import strength
from nightstand.lab.duel.search import improve
from tests.support.planted import DUD, GIANT, GOATS, MIDGES, REAPER, SPARKS
from tests.support.server import answer, refusal, server
from tests.support.shelves import EIGHT_CARDS, Shelf

__all__ = ["server"]


@pytest.mark.parametrize(("name", "word"), strength.ready_strengths().items())
def test_a_ready_deck_plays_as_its_word_says(name, word):
    low, high = strength.BANDS[word]
    wins = strength.wins_against_starters(READY_DECKS[name], most_games=32)
    assert wins["low"] < high
    assert wins["high"] > low


def test_a_ready_list_is_played_once_one_of_its_cards_is_changed():
    deck = READY_DECKS["toybox"]
    assert strength.known_strength(deck, {"cards": [GIANT]}) == "steady"
    assert strength.known_strength(deck, {"cards": [GIANT | {"id": next(iter(deck))}]}) is None


def test_a_deck_of_broken_cards_is_fierce():
    cards = [GIANT | REAPER | {"id": f"r{n}", "name": f"R{n}", "hp": 40} for n in range(10)]
    assert strength.strength_of({card["id"]: 3 for card in cards}, {"cards": cards}) == "fierce"


def test_a_swap_takes_out_the_dead_card_and_its_gain_is_measured():
    own = {"cards": [*GOATS, *SPARKS, *MIDGES, DUD, GIANT]}
    deck = {card["id"]: 3 for card in [*GOATS, *SPARKS, DUD]}
    found = improve.improvements(deck, own, games=200)
    assert found["games"] == 20
    assert "dud" in [swap["remove"] for swap in found["swaps"]]
    for swap in found["swaps"]:
        assert 0 < swap["gain"]["value"] < swap["gain"]["high"]
        deck = improve.Swap(swap["remove"], swap["add"], swap["copies"]).of(deck)
        assert (sum(deck.values()), legality_problems(deck, pool_for(own))) == (27, [])


def test_a_deck_that_outruns_the_budget_is_refused(monkeypatch):
    monkeypatch.setattr(strength, "BUDGET", 100)
    monkeypatch.setattr(improve, "BUDGET", 100)
    with pytest.raises(RefusedError, match="lab-deck-loops"):
        strength.strength_of(EIGHT_CARDS)
    with pytest.raises(RefusedError, match="lab-deck-loops"):
        improve.improvements(READY_DECKS["basic"])


def test_a_rival_is_told_the_word_and_nothing_else(server):
    table = server.table("duel", names=["Ana", "Ben"])
    ana, ben = (table.snapshot(token)["you"] for token in table.tokens)
    table.command(table.tokens[0], "bring", kit="3 Elf\n3 Upgrade\n3 Mountains")
    words = [answer(table.page("GET", f"/decks/{p}/strength", table.tokens[1])) for p in (ana, ben)]
    assert words == [{"strength": "gentle"}, {"strength": "steady"}]


@pytest.mark.parametrize("call", ["improve", "strength"])
def test_an_illegal_deck_is_refused_with_the_rule(server, call):
    response = Shelf(server).call("POST", f"decks/{call}", json={"cards": {"elf": 9}})
    assert "deck-refused" in refusal(response)
