"""The HTTP application: the public API, the page's private routes, and the built files."""

from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from importlib import import_module
from pkgutil import iter_modules

from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.types import Receive, Scope, Send

from nightstand import __version__, paths
from nightstand.games import all_capabilities
from nightstand.server.faults import counting_faults
from nightstand.server.routes import page, public, tournaments
from nightstand.server.services import Services
from nightstand.server.transport.errors import error_response
from nightstand.server.transport.middleware import ROUTES, RequestMiddleware
from nightstand.server.transport.static import FOR_AN_EVENING, REVALIDATE, BuiltFiles
from nightstand.tables.refusals import NotFoundError


def page_routers() -> list[APIRouter]:
    """The routers under `/_page`: one from each shared module, then those that games declare."""
    games = all_capabilities()
    shared = [
        import_module(f"{page.__name__}.{found.name}")
        for found in iter_modules(page.__path__)
        if found.name not in games
    ]
    return [
        *(module.router for module in shared if hasattr(module, "router")),
        *(router.load() for game in games.values() for router in game.page_calls),
    ]


def create_app(services: Callable[[], AbstractAsyncContextManager[Services]] | None) -> FastAPI:
    """Builds the application. `services` is entered at start-up, and left at shutdown.

    With None, whoever calls the application puts the services in each request's state.
    """

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[dict[str, object]]:
        assert services is not None
        with counting_faults() as faults:
            async with services() as started:
                yield {"services": started, "faults": faults}

    async def refuse(_: Request, error: Exception) -> Response:
        return error_response(error)

    app = FastAPI(
        title="Nightstand",
        version=__version__,
        description="Tables for three games. Live updates come on `/api/tables/{code}/live`.",
        openapi_url="/api/openapi.json",
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        lifespan=lifespan,
        generate_unique_id_function=lambda route: route.name,
        exception_handlers={HTTPException: refuse, RequestValidationError: refuse},
    )
    app.add_middleware(RequestMiddleware)
    app.include_router(public.router)
    app.include_router(tournaments.router)
    for router in page_routers():
        app.include_router(router, prefix="/_page", include_in_schema=False)
    app.mount("/art", BuiltFiles(paths.ART, FOR_AN_EVENING))
    page_files = BuiltFiles(paths.PAGE, REVALIDATE)

    # A mount at the root would hide "wrong method" behind "no such file".
    async def otherwise(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["path"].startswith(ROUTES):
            raise NotFoundError("no-such-route")
        await page_files(scope, receive, send)

    app.router.default = otherwise
    return app
