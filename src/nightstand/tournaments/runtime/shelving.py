"""Puts each player's result on their shelf."""

from nightstand.engine.refusal import RefusedError
from nightstand.shelf.tournaments import Placing, TournamentResult, keep_result
from nightstand.store.database import StoreAwayError
from nightstand.store.shelves import Shelf, Shelves
from nightstand.tables.model.codes import hashed
from nightstand.tournaments.model.version import TournamentVersion


async def shelve_results(shelves: Shelves, finished: TournamentVersion) -> None:
    """Each result has one id, so doing this twice stores it once. A full shelf goes without."""
    record, lines = finished.record, finished.standings
    podium: list[Placing] = [{"name": each["name"], "points": each["points"]} for each in lines[:3]]
    if finished.teams:
        podium = [
            {
                "name": ", ".join(record.players[n].name for n in team["players"]),
                "points": team["points"],
            }
            for team in finished.teams[:3]
        ]
    for line in lines:
        player = record.players[line["player"]]
        if player.shelf is None or player.shelved or not record.has_played(line["player"]):
            continue
        result: TournamentResult = {
            "format": 1,
            "game": record.game,
            "pairing": record.pairing,
            "finished_at": record.ended_at or 0,
            "name": line["name"],
            "rank": line["rank"],
            "players": len(finished.teams or lines),
            "points": line["points"],
            "wins": line["wins"],
            "draws": line["draws"],
            "losses": line["losses"],
            "podium": podium,
        }
        item_id = hashed(f"{record.seed} result {line['player']}")
        try:
            await keep_result(Shelf(shelves, *player.shelf, None), item_id, result)
        except StoreAwayError:
            raise
        except RefusedError:
            continue
