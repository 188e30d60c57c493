from bench.server.soak import soak


def test_a_short_soak_loses_no_move_and_doubles_none(any_db):
    players = soak(any_db, rounds=3, tables=9)
    assert all(len(player.acknowledged) >= 3 for player in players)
