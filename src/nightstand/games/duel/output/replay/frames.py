"""Turns a saved duel into a `Replay`. Every board in it was worked out by the rules."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from typing import Final

import msgspec
from pydantic import TypeAdapter, ValidationError

from nightstand.engine.changes import changed
from nightstand.engine.game import AnyGame
from nightstand.engine.refusal import BadInputError
from nightstand.engine.saved import SavedGame, is_public_part, moments, rules_of, verify
from nightstand.engine.saved_file import parse_saved
from nightstand.engine.schemas import Json
from nightstand.games.duel.cards.check import CardError, read_card
from nightstand.games.duel.cards.pool import Pool, built_in
from nightstand.games.duel.cards.text import face
from nightstand.games.duel.game import GAME
from nightstand.games.duel.output.replay.schemas import Frame
from nightstand.games.duel.schemas import CardFace, DuelEvent, DuelView

MAX_FRAMES: Final = 2000
_MAX_FRAMES_BYTES: Final = 40 * 2**20
_MAX_NAME: Final = 60

_EVENT: Final[TypeAdapter[DuelEvent]] = TypeAdapter(DuelEvent)
_VIEW: Final[TypeAdapter[DuelView]] = TypeAdapter(DuelView)


def replay_json(contents: bytes, language: str, game: AnyGame = GAME) -> bytes:
    """The viewer's data for a file. Raises `BadInputError` if the file is damaged or untrue."""
    saved = parse_saved(contents)
    if saved["game"] != game.name:
        raise BadInputError("duel-replay-other-game")
    faces = _faces(saved, language)
    rules = rules_of(game, saved)
    if rules is not None:
        frames = _encoded(_played_again(rules, saved))
        verify(rules, saved)
    else:
        try:
            frames = _encoded(_as_watched(saved))
        except (ValidationError, LookupError, TypeError, ValueError, AttributeError):
            frames = []  # They are damaged, or from a release whose views are different.
    return msgspec.json.encode(
        {
            "verified": rules is not None,
            "cut_short": is_public_part(saved),
            "names": [str(seat.get("name") or "")[:_MAX_NAME] for seat in saved["seats"][:2]],
            "faces": faces,
            "events": list(_events(saved)),
            "frames": frames,
        }
    )


def _played_again(rules: AnyGame, saved: SavedGame) -> Iterator[Mapping[str, object]]:
    for state, told in moments(rules, saved):
        yield {"views": [rules.view(state, seat) for seat in (0, 1)], "told": told}


def _as_watched(saved: SavedGame) -> Iterator[Frame]:
    """The views that the file of a duel cut short holds, if any."""
    stored: Json = {}
    for entry in saved.get("views", []):
        stored = changed(stored, entry["view"])
        view = _VIEW.validate_python(_up_to_date(stored), strict=True)
        if len(view["sides"]) != 2:
            raise ValueError("A duel has two sides")
        yield {"views": [view, view], "told": int(entry["told"])}


def _up_to_date(view: Json) -> Json:
    """A stored view, with the fields that the first release's views lack."""
    sides = [
        {
            "standing": [],
            "seen": [],
            "used_up": [],
            **side,
            "creatures": [{"seat": seat, "borrowed": False, **each} for each in side["creatures"]],
        }
        for seat, side in enumerate(view["sides"])
    ]
    return {**view, "sides": sides}


def _encoded(frames: Iterable[Mapping[str, object]]) -> list[msgspec.Raw]:
    """Each is encoded as it comes, so that a long duel is refused before it fills the memory."""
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
