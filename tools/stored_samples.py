"""Writes today's stored formats to `tests/stored/NAME/`, which every later release must open.

python -m tools.stored_samples NAME
"""

import json
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from typing import Any

from nightstand.games import GAME_NAMES
from nightstand.store.backup import back_up
from tests.support.history import Home
from tests.support.server import Server, Table, answer, wait_for
from tests.support.shelves import EIGHT_CARDS, PENGUIN
from tests.support.tournaments import Tournament
from tests.support.voices import record_page, silence

STORED = Path(__file__).parent.parent / "tests" / "stored"
MOVES_PLAYED = 9
DRAWS_A_CARD = {"when": "play", "effects": [{"op": "draw", "player": "you", "amount": 1}]}


def stocked_shelf(server: Server, folder: Path) -> Home:
    """Fills a shelf with an item of each kind."""
    shelf = Home(server)
    card = shelf.save_card({**PENGUIN, "abilities": [DRAWS_A_CARD]})
    deck = shelf.save_deck({**EIGHT_CARDS, card: 2}, name="Ice", set="set")
    shelf.add_picture()
    (folder / "deck.txt").write_text(deck["text"], "utf-8")
    for kind in ("toml", "csv", "xlsx"):
        exported = shelf.call("GET", f"shelf/sets/set/file?kind={kind}").raise_for_status()
        (folder / f"cards.{kind}").write_bytes(exported.content)
    return shelf


def in_its_second_round(server: Server, shelf: Home, game: str, folder: Path) -> Table:
    """Makes a table with one round finished and another under way."""
    options = {"clock": 14_400, "increment": 5} if game == "duel" else {}
    table = server.table(game, names=["Ana", "Ben"], **options)
    shelf.tie(table, *table.tokens)
    shelf.use_at(table, "set" if game == "duel" else "pack").raise_for_status()
    if game == "duel":
        deck = (folder / "deck.txt").read_text("utf-8")
        answer(table.api("PUT", "/deck", table.tokens[0], json={"deck": deck}))
    table.start()
    if game == "bedtime":
        answer(shelf.call("PUT", f"tables/{table.code}/recorder", table.tokens[0]))
        book = answer(table.page("GET", "/recorder/turns/1", table.tokens[0]))["book"]
        answer(record_page(server, shelf.key, book, "0", silence()))
    table.finish()
    (folder / f"{game}.json").write_bytes(table.api("GET", "/replay").content)
    table.again()
    table.start()
    for _ in range(MOVES_PLAYED):
        table.step()
    # Stops Story Box's clock, which would run out long before a test came to look.
    for control in table.snapshot(table.host)["controls"]:
        if control["type"] == "pause":
            answer(table.act(table.host, control))
    return table


def described(table: Table) -> dict[str, Any]:
    """What a later release must still show of this table."""
    seen = [table.snapshot(token) for token in table.tokens]
    return {"code": table.code, "host": table.host, "tokens": table.tokens, "seen": seen}


def in_its_first_round(server: Server) -> dict[str, Any]:
    """Makes a tournament with one match open and one bye, and says what it must still show."""
    tournament = Tournament.make(server, names=["Ana", "Ben", "Cy"])
    seen = answer(tournament.api("POST", "/next", tournament.organiser))
    kept = {field: seen[field] for field in ("status", "round", "standings", "matches")}
    return {"code": tournament.code, "organiser": tournament.organiser, "seen": kept}


def main() -> None:
    """Writes the sample that the command line names."""
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    folder = STORED / sys.argv[1]
    folder.mkdir()
    with tempfile.TemporaryDirectory() as scratch, closing(Server(Path(scratch))) as server:
        shelf = stocked_shelf(server.start(), folder)
        tables = [in_its_second_round(server, shelf, game, folder) for game in GAME_NAMES]
        wait_for(lambda: len(shelf.rounds()) == len(tables), "the rounds to reach the shelf")
        held = {
            "shelf": shelf.key,
            "tables": list(map(described, tables)),
            "history": shelf.rounds(),
            "tournaments": [in_its_first_round(server)],
        }
        back_up(server.db, folder / "database.db")
    (folder / "held.json").write_text(json.dumps(held, ensure_ascii=False) + "\n", "utf-8")


if __name__ == "__main__":
    main()
