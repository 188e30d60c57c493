"""What the page needs before any table: facts about this server, words, and QR codes."""

from functools import cache
from typing import Annotated

import segno
from fastapi import APIRouter, Body, Request, Response

from nightstand import __version__
from nightstand.engine.game import AnyGame
from nightstand.engine.refusal import BadInputError
from nightstand.locales import LANGUAGES, PAGE_PARTS, page_catalogue, say
from nightstand.server.routes.dependencies import services_of
from nightstand.server.transport.static import REVALIDATE, Packed
from nightstand.tables.refusals import NotFoundError
from nightstand.tables.schemas import About, GameFacts

QR_BYTES = 600

router = APIRouter()


@router.get("/about")
async def about(request: Request) -> About:
    """This server's addresses, languages and games."""
    services = services_of(request)
    games, settings = services.tables.games, services.settings
    peer = request.client.host if request.client else ""
    address, *others = services.network.addresses_for(peer, request.headers.getlist)
    return {
        "version": __version__,
        "address": address,
        "other_addresses": others,
        "wifi_only": not settings.public_url,
        "languages": {code: say("language-own-name", code) for code in LANGUAGES},
        "games": {name: _facts(games.game(name)) for name in games.names},
        "host_away_ms": int(settings.host_away_seconds * 1000),
        "heartbeat_ms": int(settings.heartbeat_seconds * 1000),
    }


def _facts(game: AnyGame) -> GameFacts:
    can = game.capabilities
    return {
        "min_seats": game.min_seats,
        "max_seats": game.max_seats,
        "bot_levels": list(game.bot_levels),
        "has_winner": game.capabilities.has_winner,
        "custom_content": can.custom_content.kind if can.custom_content else None,
        "printable": can.print_sheets is not None,
        "keepsake": can.keepsake is not None,
        "pairings": list(can.tournament.pairings) if can.tournament else [],
        "dealers": list(can.tournament.dealers) if can.tournament else [],
    }


@cache
def _words(language: str, part: str) -> Packed:
    return Packed(page_catalogue(language, part).encode(), "text/plain")


@router.get("/words/{language}")
async def words(request: Request, language: str, part: str = "") -> Response:
    """The page's messages in one language: those that it starts with, or a further `part`."""
    if language not in LANGUAGES or (part and part not in PAGE_PARTS):
        raise NotFoundError("no-such-route")
    return _words(language, part).response(request.headers, REVALIDATE)


@router.post("/qr")
def qr(text: Annotated[str, Body(embed=True, min_length=1)]) -> dict[str, list[str]]:
    """The text is posted, since a link may hold a key that must stay out of proxies' logs."""
    if len(text.encode()) > QR_BYTES:
        raise BadInputError("qr-too-long", limit=QR_BYTES)
    matrix = segno.make_qr(text, error="m").matrix
    return {"rows": ["".join(map(str, row)) for row in matrix]}
