"""What a route may ask for, by annotating a parameter. A route refuses by raising."""

import re
from contextlib import suppress
from typing import Annotated, Any, Final

from fastapi import Depends, Header, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import ClientDisconnect

from nightstand.jobs import Cause, Jobs, Kind, Owner
from nightstand.locales import DEFAULT_LANGUAGE, LANGUAGES
from nightstand.server.services import Services
from nightstand.server.transport.middleware import body_limit
from nightstand.store.shelves import Shelf, Shelves
from nightstand.tables.model.records import encode
from nightstand.tables.refusals import UnknownCallerError
from nightstand.tables.runtime.session import TableSession

SHELF_HEADER: Final = "X-Shelf-Key"
DECK_BYTES: Final = 2_500_000
"""Room for the longest decklist that is read, once it has been escaped as JSON."""

_SHELF_KEY: Final = re.compile(r"[A-Za-z0-9_-]{20,128}")
_bearer: Final = HTTPBearer(scheme_name="token", auto_error=False)


def services_of(request: Request) -> Services:
    """The services of the process that has this request."""
    services: Services = request.state.services
    return services


async def _token(
    request: Request, bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]
) -> str | None:
    # A header in another form is a wrong token, and not a missing one.
    return bearer.credentials if bearer else request.headers.get("authorization")


Token = Annotated[str | None, Depends(_token)]
"""The caller's bearer token, unchecked."""


async def _caller(request: Request, code: str, token: Token) -> TableSession:
    return await services_of(request).session(request.state.address, code, token, by_socket=False)


async def _language(request: Request) -> str:
    wishes = f"{request.query_params.get('language')},{request.headers.get('accept-language')}"
    names = (re.split("[-;]", wish.strip().lower())[0] for wish in wishes.split(","))
    return next((name for name in names if name in LANGUAGES), DEFAULT_LANGUAGE)


def _jobs(request: Request, kind: Kind) -> Jobs:
    async def page_closed() -> Cause:
        with suppress(ClientDisconnect):
            await request.body()
            while (await request.receive())["type"] != "http.disconnect":
                pass
        return "page-closed"

    owner = Owner(request.state.address, request.path_params.get("code", "").upper())
    return Jobs(services_of(request).tables.runner, kind, owner, page_closed)


async def _short_jobs(request: Request) -> Jobs:
    return _jobs(request, Kind.SHORT)


async def _search_jobs(request: Request) -> Jobs:
    return _jobs(request, Kind.SEARCH)


async def _long_jobs(request: Request) -> Jobs:
    return _jobs(request, Kind.LONG)


async def _shelves(request: Request) -> Shelves:
    return services_of(request).shelves


async def _own_shelf(
    request: Request,
    x_edit_id: Annotated[str | None, Header(pattern="^[A-Za-z0-9_-]{1,40}$")] = None,
) -> Shelf:
    key = request.headers.get(SHELF_HEADER, "")
    if not _SHELF_KEY.fullmatch(key):
        raise UnknownCallerError("shelf-key")
    return await services_of(request).shelves.open(key, request.state.address, x_edit_id)


async def _heavy(request: Request) -> None:
    services_of(request).limits.heavy.spend(request.state.address)


Caller = Annotated[TableSession, Depends(_caller)]
"""The caller at the table `{code}` in the route's path; with no token, the public."""

Language = Annotated[str, Depends(_language)]
"""From `?language=`, or else from `Accept-Language`."""

ShortJobs = Annotated[Jobs, Depends(_short_jobs)]
"""`await jobs.run(function, …)`, for an import or a picture. It ends if the caller hangs up."""

LongJobs = Annotated[Jobs, Depends(_long_jobs)]
"""The same, for work that takes seconds."""

SearchJobs = Annotated[Jobs, Depends(_search_jobs)]
"""The same, for a search that a player waits on in mid-game."""

OwnShelf = Annotated[Shelf, Depends(_own_shelf)]
"""The caller's shelf. A call that is sent again with its `X-Edit-Id` changes it only once."""

AllShelves = Annotated[Shelves, Depends(_shelves)]
"""For reading an item by its share id."""

HEAVY: Final = Depends(_heavy)
"""In a route's `dependencies`, puts it under the lower rate for work that costs much."""


def json_response(value: Any, status: int = 200) -> Response:
    """A JSON response, made far faster than FastAPI would check and encode a large one."""
    body = value if isinstance(value, bytes) else encode(value)
    return Response(body, status, media_type="application/json")


__all__ = [
    "DECK_BYTES",
    "HEAVY",
    "AllShelves",
    "Caller",
    "Language",
    "LongJobs",
    "OwnShelf",
    "SearchJobs",
    "ShortJobs",
    "Token",
    "body_limit",
    "json_response",
    "services_of",
]
