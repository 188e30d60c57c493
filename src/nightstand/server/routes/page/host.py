"""The host's page: every shelf, the live tables, and a backup.

Only a key opens it, and never an address, since a tunnel's guests come from this very computer.
"""

import asyncio
from contextlib import AbstractContextManager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import FileResponse
from starlette.types import Receive, Scope, Send

from nightstand.engine.refusal import RefusedError
from nightstand.server.host.overview import live_tables
from nightstand.server.host.schemas import HostView
from nightstand.server.routes.dependencies import services_of
from nightstand.server.services import Services
from nightstand.store.directory import ShelfDirectory
from nightstand.store.keys import HostKeys
from nightstand.tables.refusals import UnknownCallerError

router = APIRouter(prefix="/host")


async def _host(request: Request) -> Services:
    """Wrong keys count as guesses. The right one is always answered, so no guest locks it out."""
    services = services_of(request)
    key = request.headers.get("authorization", "").removeprefix("Bearer ")
    if not await HostKeys(services.shelves.database).accepts(key):
        services.limits.guesses.spend(request.state.address)
        raise UnknownCallerError("host-key")
    return services


Host = Annotated[Services, Depends(_host)]
"""The server's services, for a caller who has a key to the host's page."""


@router.get("")
async def overview(host: Host) -> HostView:
    """All that the page shows."""
    database = host.shelves.database
    return {
        "shelves": await ShelfDirectory(database).summaries(),
        "tables": await live_tables(database, host.tables.clock.now()),
    }


@router.post("/shelves/{shelf_id}/keys")
async def new_key(host: Host, shelf_id: str) -> dict[str, str]:
    """One more key to a shelf."""
    return {"key": await ShelfDirectory(host.shelves.database).new_key(shelf_id)}


@router.delete("/shelves/{shelf_id}")
async def delete(host: Host, shelf_id: str) -> None:
    """Deletes all that a shelf holds."""
    await ShelfDirectory(host.shelves.database).delete(shelf_id)


@router.post("/backup")
async def backup(host: Host) -> Response:
    """The file that `nightstand backup` writes."""
    return _Backup(host.db)


class _Backup(Response):
    """Writes a backup when it is sent, and deletes it afterwards even if the caller has gone."""

    def __init__(self, db: str) -> None:
        super().__init__()
        self._db = db

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        from nightstand.store.backup import back_up

        with self._folder() as folder:
            file = Path(folder, "backup.db")
            # It waits for the disk, and for longer than any job may run.
            await asyncio.to_thread(back_up, self._db, file)
            await FileResponse(file, media_type="application/vnd.sqlite3")(scope, receive, send)

    def _folder(self) -> AbstractContextManager[str]:
        """Beside a SQLite file, since the system's temporary folder may be held in memory."""
        from nightstand.store.opening import file_path, is_postgres

        beside = None if is_postgres(self._db) else file_path(self._db).parent
        try:
            return TemporaryDirectory(dir=beside, prefix=".backup-", ignore_cleanup_errors=True)
        except OSError as error:
            cause = error.strerror or ""
            raise RefusedError("backup-unwritten", path=str(beside), cause=cause) from None
