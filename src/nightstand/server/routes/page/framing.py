"""Fitting a shelf's photos to their cards' frames."""

import json

from fastapi import APIRouter, Request, Response

from nightstand.server.routes.dependencies import HEAVY, OwnShelf, ShortJobs, body_limit
from nightstand.shelf import framing
from nightstand.shelf.packs import PACK
from nightstand.shelf.pictures import PictureView, add_beside, own_picture, redraw

router = APIRouter()


@router.get("/shelf/framing/whole", dependencies=[HEAVY])
async def whole_photo(shelf: OwnShelf, jobs: ShortJobs, url: str) -> Response:
    """The photo behind one of this shelf's pictures, with its size and fit in a header."""
    jpeg, facts = await jobs.run(framing.whole, (await own_picture(shelf, url)).body)
    headers = {"Cache-Control": "no-store", "Nightstand-Photo": json.dumps(facts)}
    return Response(jpeg, 200, headers, "image/jpeg")


@router.put("/shelf/framing/{card}", dependencies=[HEAVY])
@body_limit(1000)
async def fit_photo(
    request: Request, shelf: OwnShelf, jobs: ShortJobs, card: framing.Card, url: str
) -> PictureView:
    """The body is a fit. A pack's picture changes at once, and a card's when the card is saved."""
    fit = framing.parse_fit(await request.body())
    picture = await own_picture(shelf, url)
    body = await jobs.run(framing.fitted, picture.body, card, fit)
    store = redraw if picture.id.startswith(f"{PACK}.") else add_beside
    return await store(shelf, picture, body)
