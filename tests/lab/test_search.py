import json
import os
import signal
import subprocess
from collections import Counter
from random import Random

import pytest

from nightstand.engine.refusal import BadInputError
from nightstand.games.duel.cards.pool import built_in
from nightstand.games.duel.decks import legal_deck, legality_problems
from nightstand.games.duel.decks.advice import advice_for
from nightstand.lab.duel.arena import Arena
from nightstand.lab.duel.search.building import DeckBuilder
from nightstand.lab.duel.search.objectives import OBJECTIVES
from nightstand.lab.duel.search.search import DeckSearch, field_of, search_deck
from nightstand.lab.lineup import Dealer, line_up
from tests.support.command import COMMAND, answer_of, nightstand
from tests.support.planted import GOATS, MIDGES, ability, decklist, monster, trick


def searched(cards, opponent, also=(), **how):
    allowed = [*(card["id"] for card in cards), *also]
    field = field_of([opponent], {"cards": cards})
    return search_deck(DeckSearch(field, size=18, games=160, allowed=allowed, **how), measure=20)


HERD = decklist(*GOATS, *MIDGES[:3])


@pytest.mark.parametrize("level", ["random", "easy"])
def test_the_arena_plays_the_games_that_a_table_would(level):
    field = field_of(["tides"], level=level, opponent_level="normal")
    arena, basic = Arena(field), field_of(["basic"]).opponents[0]
    for number in range(2):
        _, first, dreamweaver = field.deal_of(number)
        options = {"first": first, "dreamweaver": dreamweaver}
        match = Dealer(line_up("duel", ["normal", level], ["tides", "basic"], options), "s").play(
            number
        )
        game = arena.play(arena.deck(basic), "s", number)
        assert (game.points == 1, game.turns) == (match.outcome["winner"] == 1, match.state.turn)
        assert game.played == {card.id for card in match.state.sides[1].played}


@pytest.mark.parametrize("size", [8, 12, 40, 60])
def test_any_values_build_a_legal_deck_whose_chains_are_whole(size):
    pool, rng = built_in(), Random(size)
    builder = DeckSearch(field_of(["basic"]), size=size).builder
    for _ in range(30):
        lean = {card: rng.random() + 2 * rng.random() * bool(pool[card].bases) for card in pool}
        deck = builder.build({card: [value] * 3 for card, value in lean.items()})
        assert (sum(deck.values()), legality_problems(deck, pool)) == (size, [])
        advice = [each["words"]["id"] for each in advice_for(deck, pool)]
        assert not [what for what in advice if "-no-" in what]


def test_the_search_finds_a_chain_whose_parts_are_poor_alone():
    grub, moth = monster("Grub", 1, 4), monster("Moth", 9, 30, evolves_by="upgrade", bases=["grub"])
    moth["abilities"] = ability("always", op="grant", target="self", trait="pierce")
    found = searched([*MIDGES, *GOATS, grub, moth], HERD, also=["upgrade"])
    assert {"grub", "moth", "upgrade"} <= set(found.cards)
    assert found.win_rate["value"] >= 0.6


def test_a_search_for_fast_wins_finds_the_card_that_brings_them():
    darts = [trick(name, op="hit", player="opponent") for name in ("Dart", "Pebble")]
    found = searched([*MIDGES, *GOATS, *darts], HERD, objective=OBJECTIVES["fast"])
    assert found.cards["dart"] == found.cards["pebble"] == 3
    assert 0.4 < found.rate["value"] <= found.win_rate["value"]


def test_a_search_begins_from_the_start_deck_without_the_banned_cards():
    start = field_of(["tides"]).opponents[0]
    first = DeckSearch(field_of(["basic"]), size=sum(start.values()), start=start).best
    assert (Counter(start) - Counter(first)).total() <= 2
    assert "siren" not in DeckSearch(field_of(["basic"]), start=start, banned=["siren"]).best


def test_too_few_cards_are_refused():
    with pytest.raises(BadInputError, match="legal deck of 12"):
        DeckBuilder(built_in(), ["elf", "dragon"], 12)


def test_the_command_writes_a_legal_deck_and_finds_the_same_with_any_workers(tmp_path):
    run = ["deck", "search", "--size", 12, "--against", "basic", "--games", 100, "--ban", "Elf"]
    answer = answer_of(*run, "--workers", 1, "-o", tmp_path / "best.txt")
    written = legal_deck((tmp_path / "best.txt").read_text(), built_in()).cards
    assert {built_in().name(card): count for card, count in written.items()} == answer["cards"]
    assert (sum(written.values()), answer["games"]) == (12, 40)
    assert answer["interval"][0] <= answer["win_rate"] <= answer["interval"][1]
    assert answer_of(*run, "--workers", 2) == answer


@pytest.mark.parametrize(
    ("flags", "cause"),
    [(["--size", 61], "8 to 60"), (["--ban", "Nobody"], "Nobody")],
)
def test_a_search_that_cannot_be_made_names_the_cause(flags, cause):
    assert cause in nightstand("deck", "search", *flags, expect=1).stderr


def test_ctrl_c_keeps_the_best_deck_so_far_and_measures_it(tmp_path):
    flags = ["--size", "12", "--games", "1000000", "--workers", "2", "-o", "best.txt", "--json"]
    with subprocess.Popen(
        [*COMMAND, "deck", "search", "--against", "basic", *flags],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        cwd=tmp_path,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as run:
        assert "Playing" in run.stderr.readline()
        os.killpg(run.pid, signal.SIGINT)
        output, errors = run.communicate()
    assert (run.returncode, json.loads(output)["games"]) == (130, 100)
    assert "stopped early" in errors
    assert "Traceback" not in errors
    assert sum(legal_deck((tmp_path / "best.txt").read_text(), built_in()).cards.values()) == 12
