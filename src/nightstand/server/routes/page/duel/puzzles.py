"""Puzzles: a player's path, dealing one at a table, a hint, and the solution."""

from dataclasses import dataclass
from datetime import date
from typing import Annotated, Final

import msgspec
from fastapi import APIRouter, Query, Request, Response

from nightstand.engine.game import AnyGame
from nightstand.engine.refusal import RefusedError
from nightstand.engine.schemas import Json
from nightstand.games.duel.bots.bot import bot_view
from nightstand.games.duel.puzzles import help as puzzle_help
from nightstand.games.duel.puzzles.own import OWN
from nightstand.server.routes.dependencies import (
    Caller,
    Language,
    LongJobs,
    OwnShelf,
    json_response,
    services_of,
)
from nightstand.server.routes.page.bodies import ItemId
from nightstand.shelf.duel import puzzles
from nightstand.store.shelves import Shelf, Shelves
from nightstand.tables.model.records import Recipient
from nightstand.tables.refusals import NotAllowedError
from nightstand.tables.runtime.delivery import Delivery

RECIPIENT: Final = "puzzles"

Player = Annotated[str, Query(pattern=r"^[A-Za-z0-9_-]{0,40}$")]
"""One of the shelf's players, or nothing for whoever holds the device."""

router = APIRouter()


@dataclass(frozen=True, slots=True)
class PuzzleTaker:
    """Marks a puzzle solved when its round is won. Doing so twice changes nothing."""

    shelves: Shelves

    async def take(self, delivery: Delivery) -> None:
        """The round itself names its puzzle, so the table may have moved on since."""
        finished, recipient = delivery.round, delivery.round.recipient
        puzzle_id = msgspec.json.decode(finished.state).get("puzzle")
        if puzzle_id and finished.outcome.get("winner") == 0 and 0 in finished.own_seats:
            shelf = Shelf(self.shelves, recipient.name, recipient.facts["address"], None)
            await puzzles.mark_solved(shelf, recipient.facts["player"], puzzle_id)

    async def options_for(self, recipient: Recipient, game: AnyGame, options: Json) -> Json:
        """It sets none."""
        return {}


@router.get("/duel/puzzles")
async def path(request: Request, shelf: OwnShelf, day: date, player: Player = "") -> Response:
    """The player's path. `day` is the device's own, for the puzzle of the day."""
    await services_of(request).tables.deliveries.deliver_to(RECIPIENT, shelf.name)
    return json_response(await puzzles.path_of(shelf, player, day))


@router.delete("/duel/puzzles/{puzzle_id}")
async def delete(shelf: OwnShelf, puzzle_id: ItemId, player: Player = "") -> None:
    """Deletes one of the player's own puzzles."""
    await puzzles.delete_own(shelf, player, puzzle_id)


@router.get("/duel/puzzles/{puzzle_id}/solution")
async def solution(
    shelf: OwnShelf, puzzle_id: ItemId, language: Language, jobs: LongJobs, player: Player = ""
) -> Response:
    """The boards of a shortest solution, as a replay."""
    puzzle = await puzzles.find_puzzle(shelf, player, puzzle_id)
    return json_response(await jobs.run(puzzle_help.solution_replay, puzzle, language))


@router.post("/tables/{code}/duel/puzzles/{puzzle_id}")
async def deal(caller: Caller, shelf: OwnShelf, puzzle_id: ItemId, player: Player = "") -> None:
    """Sets the table's puzzle, for a host, and has a win count for the player.

    At a table that has started, the puzzle is dealt at once: a retry, or the next one.
    """
    puzzle = await puzzles.find_puzzle(shelf, player, puzzle_id)
    if puzzle.id.startswith(OWN):
        await caller.redeal("duel", {"puzzle": None}, puzzle.position.content(puzzle.id))
    else:
        await caller.redeal("duel", {"puzzle": int(puzzle.id)}, None)
    facts = {"address": shelf.address, "player": player}
    await caller.tie(Recipient(RECIPIENT, shelf.name, facts=facts))


@router.get("/tables/{code}/duel/puzzle-hint")
async def hint(caller: Caller, jobs: LongJobs) -> Response:
    """The way to a win from where the caller's puzzle stands."""
    state = caller.state_of("duel")
    if caller.seat != 0:
        raise NotAllowedError("no-seat")
    if not state.setting.puzzle or state.waiting_on() != 0:
        raise RefusedError("not-open")
    return json_response(await jobs.run(puzzle_help.hint, bot_view(state, 0)))
