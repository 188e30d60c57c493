"""Recording a table, hearing a book's voices, and saving a book as one HTML file."""

from typing import Annotated

from fastapi import APIRouter, Depends, Header, Path, Request, Response

from nightstand.printing.html_book import html_book
from nightstand.server.history import SHELF, shelf_recipient
from nightstand.server.routes.dependencies import (
    HEAVY,
    AllShelves,
    Caller,
    Language,
    LongJobs,
    OwnShelf,
    body_limit,
    json_response,
    services_of,
)
from nightstand.server.routes.page.bodies import ItemId
from nightstand.server.routes.page.history import OwnHistory
from nightstand.server.transport.ranges import ranged_response
from nightstand.shelf import recordings
from nightstand.shelf.edits import NotOnShelfError
from nightstand.shelf.history.reading import read_keepsake
from nightstand.shelf.pictures import picture_files
from nightstand.shelf.recordings.schemas import PageTurns

router = APIRouter()

Range = Annotated[str | None, Header(alias="range")]


async def _deliver(request: Request, history: OwnHistory) -> None:
    await services_of(request).tables.deliveries.deliver_to(SHELF, history.name)


DELIVERED = Depends(_deliver)
"""A round that has only just ended is put on the shelf first."""


@router.put("/tables/{code}/recorder")
async def start_recording(caller: Caller, shelf: OwnShelf) -> None:
    """Tells every screen that the caller records. Their shelf gets the book, even from a TV."""
    await caller.set_recording(True)
    await caller.tie(shelf_recipient(shelf), watches=True)


@router.delete("/tables/{code}/recorder")
async def stop_recording(caller: Caller) -> None:
    """Takes the sign down, if the caller is the recorder."""
    await caller.set_recording(False)


@router.get("/tables/{code}/recorder/turns/{number}")
async def page_turns(caller: Caller, number: Annotated[int, Path(ge=1, le=2**31)]) -> Response:
    """When each page of a round began, for cutting its sound."""
    table = caller.live.table
    telling, lag = await caller.telling(number), caller.live.clock.lag()
    answer: PageTurns = {
        "book": table.round_id if number == table.room.round else None,
        "turns": [{"page": page, "at": at + lag} for at, page in telling.turns],
        "ended": telling.ended,
    }
    return json_response(answer)


@router.post("/shelf/recordings/{book}/pages/{page}")
@body_limit(recordings.PAGE_BYTES)
async def add_sound(request: Request, history: OwnHistory, book: ItemId, page: ItemId) -> None:
    """The body is MP3. A resend with the same `X-Edit-Id` adds nothing."""
    await recordings.add_sound(history, book, page, await request.body())


@router.get("/shelf/recordings", dependencies=[DELIVERED])
async def bookless(history: OwnHistory) -> list[str]:
    """The rounds that have a recording on this shelf, and no book."""
    return await history.unfinished()


@router.get("/shelf/recordings/{book}", dependencies=[DELIVERED])
async def voices(history: OwnHistory, book: ItemId) -> Response:
    """The addresses of a book's sounds."""
    return json_response(await recordings.voices_of(history, book))


@router.put("/shelf/recordings/{book}/shared")
async def share(history: OwnHistory, book: ItemId) -> None:
    """Lets the others who were there hear it."""
    await recordings.set_shared(history, book, True)


@router.delete("/shelf/recordings/{book}/shared")
async def unshare(history: OwnHistory, book: ItemId) -> None:
    """Takes it back from their books."""
    await recordings.set_shared(history, book, False)


@router.delete("/shelf/recordings/{book}")
async def delete(history: OwnHistory, book: ItemId) -> None:
    """Deletes a book's whole recording."""
    await recordings.delete_recording(history, book)


@router.delete("/shelf/recordings/{book}/pages/{page}")
async def delete_page(history: OwnHistory, book: ItemId, page: ItemId) -> None:
    """Deletes one page's recording."""
    await recordings.delete_recording(history, book, page)


@router.get("/voices/{share}")
async def own_sound(request: Request, share: str, wanted: Range = None) -> Response:
    """Nothing may cache it, so that a deleted voice is gone at once."""
    sound = await recordings.sound_at(services_of(request).histories, share)
    return ranged_response(sound, "audio/mpeg", wanted)


@router.get("/voices/{share}/{page}")
async def shared_sound(
    request: Request, share: str, page: ItemId, wanted: Range = None
) -> Response:
    """The same for another shelf, for as long as it is shared."""
    sound = await recordings.sound_at(services_of(request).histories, share, page)
    return ranged_response(sound, "audio/mpeg", wanted)


@router.get("/shelf/history/{item_id}/book.html", dependencies=[HEAVY, DELIVERED])
async def saved_book(
    history: OwnHistory, shelves: AllShelves, jobs: LongJobs, item_id: ItemId, language: Language
) -> Response:
    """A book with its pictures and the voices that this shelf may hear."""
    book = (await read_keepsake(history, shelves, item_id, language))["book"]
    if book is None:
        raise NotOnShelfError("not-on-shelf")
    photos = await picture_files(shelves, (page["picture"] for page in book["pages"]))
    sounds = await recordings.sounds_of(history, item_id)
    html = await jobs.run(html_book, book, photos, sounds, language)
    headers = {"Content-Disposition": 'attachment; filename="story.html"'}
    return Response(html, 200, headers, "text/html")
