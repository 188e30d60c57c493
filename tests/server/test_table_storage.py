"""A table's share of the server's room."""

from tests.support.server import answer, refusal


def test_a_table_that_has_filled_its_share_keeps_its_games_and_starts_no_more(any_db, start_server):
    server = start_server(db=any_db, table_megabytes=0.006)
    table = server.table("duel", bots=["easy", "easy"])
    table.start()
    table.finish()
    table.again()

    assert refusal(table.api("POST", "/start", table.host)) == (409, "table-storage-full")
    assert answer(table.api("GET", "/replay?round=1"))["outcome"]
    server.table("duel", bots=["easy", "easy"]).start()
