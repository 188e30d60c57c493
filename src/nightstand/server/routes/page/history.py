"""A shelf's history: tying it to a table, and listing, opening and changing what rounds left."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response
from pydantic import AfterValidator, Field

from nightstand.engine.schemas import RefusalJson
from nightstand.printing.job import Paper
from nightstand.server.history import SHELF, shelf_recipient
from nightstand.server.routes.bodies import Body
from nightstand.server.routes.dependencies import (
    HEAVY,
    AllShelves,
    Caller,
    Language,
    LongJobs,
    OwnShelf,
    json_response,
    services_of,
)
from nightstand.server.routes.page.bodies import ItemId, Seen
from nightstand.server.routes.page.books import book_response
from nightstand.shelf.edits import NotOnShelfError
from nightstand.shelf.history import editing, reading, unpacked
from nightstand.shelf.history.schemas import HistoryRoom, KeptRound
from nightstand.store.finished import Waiting
from nightstand.store.history import History, HistoryQuota
from nightstand.store.shelves import MEGABYTE

router = APIRouter()


async def _own_history(request: Request, shelf: OwnShelf) -> History:
    return services_of(request).histories.of(shelf)


OwnHistory = Annotated[History, Depends(_own_history)]
"""The history of the caller's shelf."""


async def _waiting(request: Request, history: OwnHistory) -> list[Waiting]:
    return await services_of(request).tables.deliveries.deliver_to(SHELF, history.name)


StillWaiting = Annotated[list[Waiting], Depends(_waiting)]
"""The rounds that have no room on the caller's shelf, once all others have been put there."""


def _one_line(text: str) -> str:
    return " ".join(text.encode(errors="replace").decode().replace("\0", "").split())


class Tie(Body):
    """Who else at the table is on the caller's device, and whether it keeps what it only shows."""

    tokens: list[Annotated[str, Field(max_length=100)]] = Field(default=[], max_length=64)
    watches: bool = False


class CaptionEdit(Body):
    """A caption, and the one that it was changed from."""

    text: Annotated[str, Field(max_length=editing.CAPTION_LENGTH), AfterValidator(_one_line)]
    base: Annotated[str, Field(max_length=4000)] | None = None


@router.put("/tables/{code}/shelf")
async def tie(caller: Caller, shelf: OwnShelf, body: Tie) -> None:
    """From now on, each round that these people finish at this table goes onto this shelf."""
    await caller.tie(shelf_recipient(shelf), body.tokens, body.watches)


@router.get("/tables/{code}/keepsake")
async def this_round(caller: Caller, history: OwnHistory, waiting: StillWaiting) -> Response:
    """Whether the table's finished round is on the shelf, and how its scores compare."""
    round_id = caller.live.table.round_id
    refusal = _refusal([each for each in waiting if each.id == round_id], history.histories.quota)
    answer: KeptRound = {"id": None, "results": [], "refusal": refusal}
    if item := await history.get(round_id or ""):
        answer["id"] = item.id
        for result in item.label["results"]:
            series, score = result["series"], result["score"]
            best = await history.best_before(item, series)
            answer["results"].append({"series": series, "score": score, "best_before": best})
    return json_response(answer)


@router.get("/shelf/history", dependencies=[Depends(_waiting)])
async def listed(
    history: OwnHistory,
    language: Language,
    games: Annotated[str, Query(pattern=r"^([a-z_]{1,40},?){0,16}$", max_length=200)] = "",
    before: Annotated[str | None, Query(pattern=r"^[0-9]{1,15}\.[A-Za-z0-9_-]{1,40}$")] = None,
    limit: Annotated[int, Query(ge=1, le=100)] = reading.PAGE_LENGTH,
) -> Response:
    """One page of the rounds of these games, or of all."""
    names = [name for name in games.split(",") if name]
    return json_response(await reading.list_keepsakes(history, names, before, limit, language))


@router.get("/shelf/history-room")
async def room(history: OwnHistory, waiting: StillWaiting) -> Response:
    """How full the history is, and what waits for room."""
    (rounds, size), quota = await history.usage(), history.histories.quota
    answer: HistoryRoom = {
        "rounds": rounds,
        "bytes": size,
        "allowance": int(quota.megabytes * MEGABYTE),
        "waiting": len(waiting),
        "refusal": _refusal(waiting, quota),
    }
    return json_response(answer)


@router.get("/shelf/results/{game}", dependencies=[Depends(_waiting)])
async def results(history: OwnHistory, game: ItemId) -> Response:
    """Each deck's record, or each group's scores."""
    return json_response(await reading.series_of(history, game))


@router.get("/shelf/history/{item_id}")
async def keepsake(
    history: OwnHistory, shelves: AllShelves, item_id: ItemId, language: Language
) -> Response:
    """One round, with its book."""
    return json_response(await reading.read_keepsake(history, shelves, item_id, language))


@router.get("/shelf/history/{item_id}/book", dependencies=[HEAVY])
async def printed_book(
    history: OwnHistory,
    shelves: AllShelves,
    jobs: LongJobs,
    item_id: ItemId,
    language: Language,
    paper: Paper = "a4",
) -> Response:
    """Its book as a PDF."""
    book = (await reading.read_keepsake(history, shelves, item_id, language))["book"]
    if book is None:
        raise NotOnShelfError("not-on-shelf")
    return await book_response(book, shelves, jobs, language, paper, "story.pdf")


@router.get("/shelf/history/{item_id}/saved")
async def saved_game(history: OwnHistory, item_id: ItemId) -> Response:
    """Its saved game, for a replay."""
    body = unpacked((await reading.kept(history, item_id)).body)
    if "saved" not in body:
        raise NotOnShelfError("not-on-shelf")
    return json_response(body["saved"])


@router.put("/shelf/history/{item_id}/captions/{page_id}")
async def caption(
    history: OwnHistory, item_id: ItemId, page_id: ItemId, body: CaptionEdit, language: Language
) -> editing.SavedCaption:
    """Adds or mends a caption on this shelf's copy."""
    return await editing.set_caption(history, item_id, page_id, body.text, body.base, language)


@router.delete("/shelf/history/{item_id}")
async def delete(request: Request, history: OwnHistory, item_id: ItemId, seen: Seen = None) -> None:
    """Deletes this shelf's copy. Rounds that waited for room are then offered again."""
    await editing.delete_keepsake(history, item_id, seen)
    await services_of(request).tables.deliveries.deliver_to(SHELF, history.name, retry=True)


def _refusal(waiting: list[Waiting], quota: HistoryQuota) -> RefusalJson | None:
    limits = {
        "history-full": quota.megabytes,
        "history-address-full": quota.address_megabytes or 0,
        "history-server-full": quota.all_megabytes,
    }
    code = next((each.refusal for each in waiting if each.refusal in limits), None)
    return {"code": code, "params": {"megabytes": f"{limits[code]:g}"}} if code else None
