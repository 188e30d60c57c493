"""The jobs that need Pillow on a server, done with the browser's decoders and canvas."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import Any, Final

from nightstand.engine.refusal import BadInputError
from nightstand.pocket.browser import Browser, Photo
from nightstand.shelf import framing, images


@asynccontextmanager
async def _decoded(browser: Browser, data: bytes) -> AsyncIterator[Photo]:
    photo = await browser.decode(data)
    if photo is None:
        raise images.unreadable(data)
    try:
        yield photo
    finally:
        photo.close()


async def _prepared(browser: Browser, data: bytes) -> bytes:
    async with _decoded(browser, data) as photo:
        size = photo.width, photo.height
        if size[0] * size[1] > images.MAX_JPEG_MEGAPIXELS * 1_000_000:
            raise BadInputError("picture-too-many-pixels", limit=images.MAX_JPEG_MEGAPIXELS)
        scale = min(1, images.LONGEST_SIDE / max(size))
        width, height = (max(1, round(side * scale)) for side in size)
        jpeg = await photo.draw(width, height, images.PAPER, 0, 0, *size, 0, 0, width, height)
        return jpeg.to_bytes()


async def _whole(browser: Browser, body: bytes) -> tuple[bytes, dict[str, object]]:
    jpeg = framing.uploaded(body)
    async with _decoded(browser, jpeg) as photo:
        return jpeg, framing.photo_facts(body, (photo.width, photo.height), photo.backdrop())


async def _fitted(browser: Browser, body: bytes, card: framing.Card, fit: framing.Fit) -> bytes:
    jpeg, frame = framing.uploaded(body), framing.FRAMES[card]
    async with _decoded(browser, jpeg) as photo:
        source, place = framing.placement((photo.width, photo.height), frame, fit)
        drawn = await photo.draw(frame.width, frame.height, photo.backdrop(), *source, *place)
        return framing.stored_body(drawn.to_bytes(), jpeg, fit)


STAND_INS: Final[dict[object, Callable[..., Awaitable[Any]]]] = {
    images.prepared: _prepared,
    framing.whole: _whole,
    framing.fitted: _fitted,
}
"""For each job, the function that does it here. It takes the browser before the job's arguments."""
