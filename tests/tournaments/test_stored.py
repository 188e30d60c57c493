"""The samples in `tests/stored/tournament-1/` were written by a server, and never change."""

import json

import msgspec

from bench.server.rig import ROOT
from nightstand.shelf.tournaments import TournamentResult
from nightstand.tournaments.model import results
from nightstand.tournaments.model.pairing import next_groups
from nightstand.tournaments.model.records import decode_tournament
from nightstand.tournaments.model.standings import standings

SAMPLES = ROOT / "tests/stored/tournament-1"


def test_a_stored_tournament_opens_and_goes_on():
    swiss = decode_tournament((SAMPLES / "record.json").read_bytes())
    then = json.loads((SAMPLES / "standings.json").read_text("utf-8"))
    assert [{key: line[key] for key in then[0]} for line in standings(swiss)] == then
    (match,) = (match for match in swiss.matches if match.is_open)
    assert results.record_game(swiss, match.table, 2, {"winner": 1}, 0)
    assert match.winner == match.players[1]
    assert sorted(player for group in next_groups(swiss) for player in group) == swiss.active()


def test_a_shelved_result_opens():
    label = json.loads((SAMPLES / "result.json").read_text("utf-8"))
    assert msgspec.convert(label, TournamentResult) == label
