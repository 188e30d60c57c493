"""A keepsake's stored form: a small label for lists, and a body of gzipped JSON."""

import gzip
import zlib
from collections.abc import Sequence
from typing import Annotated, Any, Final, Literal, NotRequired, cast

import msgspec
from typing_extensions import TypedDict

from nightstand.engine.capabilities import Lazy
from nightstand.engine.game import AnyGame
from nightstand.engine.keepsake import FinalSeat, Keepsakes, Storybook, seat_names
from nightstand.engine.refusal import BadInputError
from nightstand.engine.saved import SavedGame
from nightstand.engine.schemas import Json
from nightstand.locales import DEFAULT_LANGUAGE, LANGUAGES

LARGEST_BODY: Final = 50_000_000
"""In bytes, once unpacked."""


class _Result(TypedDict):
    series: Json
    score: Annotated[int, msgspec.Meta(ge=-(2**31), lt=2**31)]


class Label(TypedDict):
    """What is listed. Its texts are by language."""

    format: Literal[1]
    seats: list[FinalSeat]
    own: list[int]
    names: dict[str, list[str]]
    title: dict[str, str]
    cover: list[str]
    results: Annotated[list[_Result], msgspec.Meta(max_length=16)]
    facts: Json


class Body(TypedDict):
    """What is read when one keepsake is opened."""

    format: Literal[1]
    book: NotRequired[dict[str, Storybook]]
    """By language."""
    saved: NotRequired[Json]
    source: NotRequired[Json]
    captions: dict[str, str]
    """By page. They stand in for the book's own, in every language."""


def packed(body: object) -> bytes:
    """A body, as it is stored."""
    return gzip.compress(msgspec.json.encode(body), 6, mtime=0)


def unpacked(stored: bytes) -> Body:
    """A stored body. Raises `ValueError` if it is cut short or too large."""
    stream = zlib.decompressobj(wbits=31)
    text = stream.decompress(stored, LARGEST_BODY)
    if not stream.eof:
        raise ValueError("a keepsake is cut short or too large")
    return cast(Body, msgspec.json.decode(text))


def check_keepsake(label: Json, body: bytes) -> None:
    """Raises `BadInputError` unless a keepsake from outside can be listed and opened."""
    try:
        listed, whole = msgspec.convert(label, Label), msgspec.convert(unpacked(body), Body)
    except (msgspec.MsgspecError, ValueError, zlib.error, RecursionError):
        raise BadInputError("history-damaged") from None
    seats = range(len(listed["seats"]))
    texts: list[Any] = [listed["names"], listed["title"], whole.get("book")]
    if (
        any(by_language and DEFAULT_LANGUAGE not in by_language for by_language in texts)
        or {len(names) for names in listed["names"].values()} != {len(seats)}
        or any(seat not in seats for seat in listed["own"])
    ):
        raise BadInputError("history-damaged")


def make_keepsake(
    kind: type[AnyGame],
    declared: Lazy[Keepsakes[Any]],
    dumped: bytes,
    saved: SavedGame,
    seats: Sequence[FinalSeat],
    own: Sequence[int],
    only_result: bool = False,
) -> tuple[Json, bytes]:
    """The label and body of what a round leaves on the shelf of the seats `own`. It is a job."""
    game, keepsakes = kind(), declared.load()
    state = game.load(msgspec.json.decode(dumped), saved["material"])
    summary = keepsakes.summary(state, saved["options"], seats, own)
    names = {language: seat_names(seats, language) for language in LANGUAGES}
    books = {
        language: book
        for language in LANGUAGES
        if (book := keepsakes.book(state, names[language], language)) and book["pages"]
    }
    label: Label = {
        "format": 1,
        "seats": list(seats),
        "own": list(own),
        "names": names,
        "title": {language: book["title"] for language, book in books.items()},
        "cover": list(summary.cover),
        "results": list(summary.results),
        "facts": summary.facts,
    }
    body: Body = {"format": 1, "captions": {}}
    if books:
        body["book"] = books
    if keepsakes.keeps_saved_game and only_result:
        label["facts"] = {**summary.facts, "replay": False}
    elif keepsakes.keeps_saved_game:
        body["saved"] = dict(saved)
    if (source := keepsakes.source(state)) is not None:
        body["source"] = source
    return msgspec.to_builtins(label), packed(body)


def options_from(declared: Lazy[Keepsakes[Any]], earlier: Sequence[bytes], options: Json) -> Json:
    """The options that a new round takes from these stored bodies. It is a job."""
    sources = [body["source"] for body in map(unpacked, earlier) if "source" in body]
    return declared.load().options_from(sources, options)
