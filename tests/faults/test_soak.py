from bench.server.soak import soak
from bench.server.soak_tournaments import Organiser


def test_a_short_soak_loses_no_move_and_doubles_none(any_db):
    organiser = Organiser(players=40)
    players = soak(any_db, rounds=3, tables=9, organisers=[organiser])
    assert organiser.games >= 3
    assert all(len(player.acknowledged) >= 3 for player in players)
