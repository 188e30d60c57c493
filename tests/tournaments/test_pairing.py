"""Pairing and standings, through random tournaments with draws, drops and late arrivals."""

import random
import re
from collections import Counter
from itertools import combinations

import pytest

from bench.server.rig import ROOT
from nightstand.engine.refusal import RefusedError
from nightstand.tournaments.model import entries, results
from nightstand.tournaments.model.history import History
from nightstand.tournaments.model.pairing import next_groups
from nightstand.tournaments.model.records import Player, Tournament
from nightstand.tournaments.model.standings import standings


def entered(pairing, count, seed=0, **settings):
    players = [Player(f"P{number}", ready=True) for number in range(count)]
    facts = {"game": "any", "seed": str(seed), "organiser": "", "options": {"pace": 0}}
    return Tournament(pairing=pairing, players=players, **facts, **settings)


def rounds_of(tournament, rng, churn=0.0):
    """Plays to the end. Yields the history before each round, its players, and its matches."""
    while tournament.status != "over":
        before, present = History(tournament.matches), tournament.active()
        matches = results.begin_round(tournament, next_groups(tournament), 0)
        yield before, present, matches
        if rng.random() < churn:
            results.drop(tournament, rng.choice(present), 0)
        if rng.random() < churn and tournament.pairing != "knockout" and tournament.round < 4:
            entries.enter(tournament, Player("Late", ready=True))
        for match in matches:
            match.table = f"{match.round} {match.slot}"
            while match.is_open:
                outcome = {"winner": rng.choice((0, 0, 1, 1, None))}
                assert results.record_game(tournament, match.table, match.games + 1, outcome, 0)
        results.end_if_complete(tournament)


def every_pairing(players):
    """Each way to pair them all, with one bye if they are odd."""
    if len(players) % 2:
        for bye in players:
            for rest in every_pairing([each for each in players if each != bye]):
                yield [[bye], *rest]
    elif players:
        for other in players[1:]:
            for rest in every_pairing([each for each in players[1:] if each != other]):
                yield [[players[0], other], *rest]
    else:
        yield []


def faults_of(groups, before):
    """Repeats, the bye's points, and the gaps in points: a Swiss round keeps each the least."""
    pairs, byes = [g for g in groups if len(g) == 2], [g[0] for g in groups if len(g) == 1]
    return (
        sum(before.meetings(*pair) for pair in pairs) + sum(before.byes[bye] for bye in byes),
        sum(before.points[bye] for bye in byes),
        sum((before.points[one] - before.points[other]) ** 2 for one, other in pairs),
    )


def check_standings(tournament):
    lines = standings(tournament)
    assert [line["rank"] for line in lines] == list(range(1, len(lines) + 1))
    points = [line["points"] for line in lines]
    assert points == sorted(points, reverse=True)
    assert sum(points) == sum(2 if m.winner is None else 3 for m in tournament.matches)
    assert sum(line["game_difference"] for line in lines) == 0
    played = Counter(player for match in tournament.matches for player in match.players)
    for line in lines:
        assert line["points"] == 3 * line["wins"] + line["draws"]
        assert line["wins"] + line["draws"] + line["losses"] == played[line["player"]]


@pytest.mark.parametrize("seed", range(40))
def test_no_other_pairing_of_a_small_swiss_round_is_better(seed):
    rng = random.Random(seed)
    swiss = entered("swiss", rng.randint(2, 7), seed, rounds=rng.randint(1, 8), best_of=3)
    for before, present, matches in rounds_of(swiss, rng, churn=0.25):
        groups = [match.players for match in matches]
        assert sorted(player for group in groups for player in group) == present
        assert faults_of(groups, before) == min(
            faults_of(g, before) for g in every_pairing(present)
        )
    check_standings(swiss)


@pytest.mark.parametrize("count", [33, 128])
def test_a_large_swiss_repeats_nothing_and_evens_out_first_turns(count):
    swiss = entered("swiss", count, count)
    for before, present, matches in rounds_of(
        swiss, random.Random(count), churn=0.5 * (count < 99)
    ):
        groups = [match.players for match in matches]
        assert sorted(player for group in groups for player in group) == present
        assert faults_of(groups, before)[0] == 0
        pairs = [group for group in groups if len(group) == 2]
        assert all(before.first_turns[one] <= before.first_turns[other] for one, other in pairs)
        mixed = sum(before.points[one] != before.points[other] for one, other in pairs)
        assert mixed <= len({before.points[player] for player in present})
    assert swiss.round == (count - 1).bit_length()
    assert max(map(abs, History(swiss.matches).first_turns.values())) <= 3
    check_standings(swiss)


@pytest.mark.parametrize("count", [2, 3, 4, 7, 10, 32])
def test_a_round_robin_takes_the_fewest_rounds_and_shares_first_turns(count):
    league = entered("round_robin", count)
    assert len(list(rounds_of(league, random.Random(count)))) == count - 1 + count % 2
    history = History(league.matches)
    assert {history.meetings(*pair) for pair in combinations(range(count), 2)} == {1}
    assert {history.byes[player] for player in range(count)} == {count % 2}
    assert max(map(abs, history.first_turns.values())) <= 1


@pytest.mark.parametrize("seed", range(20))
def test_all_who_stay_in_a_round_robin_meet_once_whoever_comes_and_goes(seed):
    rng = random.Random(seed)
    league = entered("round_robin", rng.randint(3, 9), seed)
    for _, present, matches in rounds_of(league, rng, churn=0.3):
        paired = Counter(player for match in matches for player in match.players)
        assert set(paired.values()) == {1}
        assert set(paired) <= set(present)
    history = History(league.matches)
    assert all(history.meetings(*pair) == 1 for pair in combinations(league.active(), 2))
    assert max(history.byes.values(), default=0) <= 1
    check_standings(league)


@pytest.mark.parametrize("seed", range(40))
def test_a_knockout_draws_no_match_and_ranks_the_last_one_in_first(seed):
    rng = random.Random(seed)
    count, churn = rng.choice((2, 3, 5, 8, 13, 128)), 0.4 * (seed % 2)
    cup, beaten, last = entered("knockout", count, seed, best_of=rng.choice((1, 3))), set(), []
    for _, _, matches in rounds_of(cup, rng, churn):
        beaten |= {player for match in last for player in match.players if player != match.winner}
        assert beaten.isdisjoint(player for match in matches for player in match.players)
        last = matches
    assert all(match.winner is not None for match in cup.matches)
    assert sum(not line["out"] for line in standings(cup)[1:]) == 0
    if not churn:
        assert cup.round == (count - 1).bit_length()
        assert {match.round for match in cup.matches if len(match.players) == 1} <= {1}
        assert standings(cup)[0]["player"] == cup.matches[-1].winner
    check_standings(cup)


@pytest.mark.parametrize(
    ("pairing", "best_of", "games", "winner"),
    [
        ("swiss", 1, [None], None),
        ("swiss", 3, [0, 1, None], None),
        ("swiss", 3, [None, None, 1], 1),
        ("swiss", 3, [0, 0], 0),
        ("knockout", 1, [None, None, 1], 1),
        ("knockout", 3, [0, 1, None, 0], 0),
    ],
)
def test_a_match_takes_each_game_once_until_it_is_decided(pairing, best_of, games, winner):
    tournament = entered(pairing, 2, best_of=best_of)
    (match,) = results.begin_round(tournament, [[0, 1]], 0)
    match.table = "TABLE"
    for number, seat in enumerate(games, 1):
        assert match.is_open
        assert results.record_game(tournament, "TABLE", number, {"winner": seat}, 0)
        assert not results.record_game(tournament, "TABLE", number, {"winner": seat}, 0)
    assert (match.decided, match.winner) == ("played", winner)
    assert match.wins == [games.count(0), games.count(1)]


def test_a_knockouts_winner_stands_once_the_next_round_is_paired():
    cup = entered("knockout", 4)
    list(rounds_of(cup, random.Random(0)))
    first, *_, final = cup.matches
    with pytest.raises(RefusedError, match="bracket-moved-on"):
        results.enter_result(cup, first, sum(first.players) - first.winner, None, 0)
    runner_up = sum(final.players) - final.winner
    results.enter_result(cup, final, runner_up, None, 0)
    assert standings(cup)[0]["player"] == runner_up


def test_the_worked_example_in_the_docs():
    text = (ROOT / "docs/players/tournaments.md").read_text("utf-8").partition("## Standings")[2]
    rows = [line.strip("| ").split(" | ") for line in re.findall(r"(?m)^\| \d.*", text)]
    names = ["Ada", "Bo", "Cy", "Di", "Eve"]
    swiss = entered("swiss", 5, best_of=3)
    for _, played, bye in rows[:3]:
        scores = re.findall(r"(\w+) (\d)–(\d) (\w+)", played)
        groups = [[names.index(one), names.index(other)] for one, _, _, other in scores]
        matches = results.begin_round(swiss, [*groups, [names.index(bye)]], 0)
        for match, (_, won, lost, _) in zip(matches, scores, strict=False):
            winner = match.players[0] if won > lost else None
            results.enter_result(swiss, match, winner, [int(won), int(lost)], 0)
    figures = ("points", "opponents_points", "beaten_points", "game_difference")
    assert rows[3:] == [
        [str(line["rank"]), names[line["player"]], *(f"{line[each]:g}" for each in figures)]
        for line in standings(swiss)
    ]
