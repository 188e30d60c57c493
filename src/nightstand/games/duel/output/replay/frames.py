"""From a saved file to a `Replay`."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Final

import msgspec
from pydantic import TypeAdapter, ValidationError

from nightstand.engine.refusal import BadInputError
from nightstand.engine.saved import SavedGame, is_public_part, steps, verify
from nightstand.engine.saved_file import parse_saved
from nightstand.games.duel.cards.check import CardError, read_card
from nightstand.games.duel.cards.pool import Pool, built_in
from nightstand.games.duel.cards.text import face
from nightstand.games.duel.game import GAME
from nightstand.games.duel.output.replay.retell import retell
from nightstand.games.duel.output.replay.schemas import Frame
from nightstand.games.duel.schemas import CardFace, DuelEvent

MAX_FRAMES: Final = 2000
_MAX_FRAMES_BYTES: Final = 40 * 2**20
_MAX_NAME: Final = 60

_EVENT: Final[TypeAdapter[DuelEvent]] = TypeAdapter(DuelEvent)


def replay_json(contents: bytes, language: str) -> bytes:
    saved = parse_saved(contents)
    if saved["game"] != GAME.name:
        raise BadInputError("duel-replay-other-game")
    faces = _faces(saved, language)
    cut_short = is_public_part(saved)
    verified = saved["rules_version"] == GAME.rules_version and not cut_short
    if verified:
        frames = _encoded(_played_again(saved))
        verify(GAME, saved)
    events = list(_events(saved))
    if not verified:
        by_id = {card["id"]: card for card in faces}
        frames = _encoded(retell(events, by_id, hands_hidden=cut_short))
    return msgspec.json.encode(
        {
            "verified": verified,
            "cut_short": cut_short,
            "names": [str(seat.get("name") or "")[:_MAX_NAME] for seat in saved["seats"][:2]],
            "faces": faces,
            "events": events,
            "frames": frames,
        }
    )


def _played_again(saved: SavedGame) -> Iterator[Frame]:
    told = 0
    for number, (state, events) in enumerate(steps(GAME, saved)):
        told += len(events)
        # A phone that slept and woke is an input, and no move.
        if events or number == 0:
            yield {"views": [GAME.view(state, seat) for seat in (0, 1)], "told": told}


def _encoded(frames: Iterable[Frame]) -> list[msgspec.Raw]:
    """Each is encoded as it comes, since the next may be made by changing it."""
    encoded: list[msgspec.Raw] = []
    size = 0
    for frame in frames:
        encoded.append(msgspec.Raw(msgspec.json.encode(frame)))
        size += len(encoded[-1])
        if len(encoded) > MAX_FRAMES or size > _MAX_FRAMES_BYTES:
            raise BadInputError("duel-replay-too-long", limit=MAX_FRAMES)
    return encoded


def _events(saved: SavedGame) -> Iterator[DuelEvent]:
    """In the form that tells most. Other rules may have had events that mean nothing now."""
    for event in saved["events"]:
        with suppress(ValidationError):
            yield _EVENT.validate_python(event.get("secret") or event["public"], strict=True)


def _faces(saved: SavedGame, language: str) -> list[CardFace]:
    """The cards as they were in this duel. One that can no longer be read is as it is today."""
    pinned = saved["material"].get("cards")
    records = []
    for raw in pinned if isinstance(pinned, list) else []:
        with suppress(CardError):
            records.append(read_card(raw))
    pool = Pool([*built_in().values(), *records])
    faces = []
    for card_id in pool:
        # Its text may name a card that could not be read.
        with suppress(KeyError):
            faces.append(face(pool, card_id, language))
    return faces
