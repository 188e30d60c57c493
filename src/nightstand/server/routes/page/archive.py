"""A shelf's export and import, a few megabytes to a request."""

from typing import Final, TypeVar

import msgspec
from fastapi import APIRouter, Request, Response

from nightstand.engine.refusal import BadInputError
from nightstand.games import all_capabilities
from nightstand.server.routes.dependencies import (
    LongJobs,
    OwnShelf,
    body_limit,
    json_response,
    services_of,
)
from nightstand.shelf.archive import (
    LARGEST_PART,
    SHARED_KINDS,
    ExportCursor,
    Importer,
    ImportProgress,
    export_part,
)

CURSOR_HEADER: Final = "Nightstand-Cursor"
PROGRESS_BYTES: Final = 1_000_000

Cursor = TypeVar("Cursor")

router = APIRouter(prefix="/shelf")


def _cursor(text: bytes, shape: type[Cursor]) -> Cursor:
    try:
        return msgspec.json.decode(text[:PROGRESS_BYTES], type=shape)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise BadInputError("bad-request", field="cursor", cause=str(error)[:200]) from None


@router.post("/export")
async def export(request: Request, shelf: OwnShelf, jobs: LongJobs) -> Response:
    """The file's next bytes. The body is `{}` at first, and then the last answer's cursor."""
    cursor = _cursor(await request.body(), ExportCursor)
    history = services_of(request).histories.of(shelf)
    data, after = await export_part(shelf, history, cursor, jobs)
    headers = {CURSOR_HEADER: msgspec.json.encode(after).decode()} if after else {}
    return Response(data, 200, headers, "application/octet-stream")


@router.post("/import")
@body_limit(PROGRESS_BYTES + LARGEST_PART)
async def take(request: Request, shelf: OwnShelf, jobs: LongJobs) -> Response:
    """One step. The body is the progress as a line of JSON, and then the bytes that it asks for."""
    line, _, data = (await request.body()).partition(b"\n")
    services = services_of(request)
    games = services.tables.games
    declared = (each.shelf_kinds for each in all_capabilities().values())
    kinds = [*SHARED_KINDS, *(kind for some in declared if some for kind in some.load())]
    importer = Importer(shelf, services.histories.of(shelf), kinds, games.names, jobs)
    return json_response(await importer.step(_cursor(line, ImportProgress), data))
