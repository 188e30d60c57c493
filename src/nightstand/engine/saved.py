"""A finished round as a file, and playing it again."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Final, Literal, NotRequired

import msgspec
from typing_extensions import TypedDict

from nightstand.engine.changes import changes
from nightstand.engine.events import Event
from nightstand.engine.game import HOST, AnyGame, Seat
from nightstand.engine.inputs import Input, run_input
from nightstand.engine.refusal import BadInputError, RefusedError
from nightstand.engine.schemas import Json

SAVE_FORMAT: Final = 1
MAX_VIEWED_INPUTS: Final = 1000
_ODD_DATA: Final = (LookupError, TypeError, ValueError, AttributeError, ArithmeticError)


class SavedGame(TypedDict):
    """A round as a file: how it was set up, its inputs, and the events that they gave."""

    format: int
    game: str
    rules_version: int
    options: Json
    seats: list[Json]
    seed: str
    material: Json
    inputs: list[Input]
    events: list[Json]
    outcome: Json | None
    verified: NotRequired[Literal[False]]
    """Only in the public part of a round, which cannot be played again."""
    views: NotRequired[list[Json]]
    """Only in a public part: each `view` of a watcher, as its changes from the one before, and
    how many events were `told` by then."""


def save(
    game: AnyGame,
    *,
    options: Json,
    seats: Sequence[Seat],
    seed: str,
    pinned_content: Json,
    inputs: Sequence[Input],
    events: Sequence[Event],
    outcome: Mapping[str, Any] | None,
) -> SavedGame:
    """Makes a saved game. `seats` are the seats as they were at the start of the round."""
    return {
        "format": SAVE_FORMAT,
        "game": game.name,
        "rules_version": game.rules_version,
        "options": options,
        "seats": [msgspec.to_builtins(seat) for seat in seats],
        "seed": seed,
        "material": pinned_content,
        "inputs": list(inputs),
        "events": [event.as_json() for event in events],
        "outcome": None if outcome is None else dict(outcome),
    }


def public_part(game: AnyGame, saved: SavedGame) -> SavedGame:
    """What a watcher saw of a round: no seed, no secret event, and of each loadout only its label.

    It lists what is kept, so that a field added to saved games stays out until it is named here.
    """
    events = [event["public"] for event in saved["events"]]
    part: SavedGame = {
        "verified": False,
        "format": saved["format"],
        "game": saved["game"],
        "rules_version": saved["rules_version"],
        "options": saved["options"],
        "seats": [
            msgspec.to_builtins(
                Seat(seat["name"], seat["bot"], seat["kit"] and {"label": seat["kit"]["label"]})
            )
            for seat in saved["seats"]
        ],
        "seed": "",
        "material": game.public_pinned_content(saved["material"], events),
        "inputs": [
            {"kind": "move", "at": entry["at"], "seat": entry["seat"], "action": {}}
            if entry["kind"] == "move"
            else entry
            for entry in saved["inputs"]
        ],
        "events": [Event(event).as_json() for event in events],
        "outcome": saved["outcome"],
    }
    if views := _public_views(game, saved):
        part["views"] = views
    return part


def _public_views(game: AnyGame, saved: SavedGame) -> list[Json]:
    """Without its seed a round cannot be played again, so its boards are worked out beforehand."""
    rules = rules_of(game, saved)
    if rules is None or not rules.saves_public_views or len(saved["inputs"]) > MAX_VIEWED_INPUTS:
        return []
    views: list[Json] = []
    before: Json = {}
    try:
        for state, told in moments(rules, saved):
            view = _as_json(rules.view(state, None))
            views.append({"view": changes(before, view), "told": told})
            before = view
    except BadInputError:
        return []
    return views


def rules_of(game: AnyGame, saved: SavedGame) -> AnyGame | None:
    """The game under the rules that this round had. None if the round cannot be played again."""
    return None if is_public_part(saved) else game.under_rules(saved["rules_version"])


def moments(game: AnyGame, saved: SavedGame) -> Iterator[tuple[Any, int]]:
    """The state at the start and after each input that had events, with the events' count."""
    told = 0
    for number, (state, events) in enumerate(steps(game, saved)):
        told += len(events)
        # A phone that slept and woke is an input, and no move.
        if events or number == 0:
            yield state, told


def is_public_part(saved: SavedGame) -> bool:
    """Whether `public_part` made this, so that it can be read but not played again."""
    return "verified" in saved


def steps(game: AnyGame, saved: SavedGame) -> Iterator[tuple[Any, list[Event]]]:
    """The state, changed in place, at the start and after each input, with that input's events."""
    if not game.min_seats <= len(saved["seats"]) <= game.max_seats:
        raise BadInputError("save-damaged", field="seats")
    try:
        seats = msgspec.convert(saved["seats"], list[Seat])
        state = game.setup(game.options(saved["options"]), seats, saved["seed"], saved["material"])
    except _ODD_DATA:
        # A game trusts the loadouts and content that it made itself, and a file may hold anything.
        raise BadInputError("save-damaged", field="seats, material") from None
    yield state, []
    for number, entry in enumerate(saved["inputs"], start=1):
        lowest_seat = HOST if entry["kind"] == "move" else 0
        if entry["kind"] != "expire" and not lowest_seat <= entry["seat"] < len(seats):
            raise BadInputError("replay-input-refused", number=number)
        events: list[Event] = []
        try:
            run_input(game, state, entry, events)
        except RefusedError:
            raise BadInputError("replay-input-refused", number=number) from None
        except _ODD_DATA:
            # Such as a card id that no deck has, which a game first looks up when it is drawn.
            raise BadInputError("replay-material-unfit", number=number) from None
        yield state, events


def verify(game: AnyGame, saved: SavedGame) -> None:
    """Raises `BadInputError` unless the inputs give exactly the saved events and outcome."""
    replayed: list[Json] = []
    outcome = None
    for state, events in steps(game, saved):
        replayed.extend(event.as_json() for event in events)
        outcome = game.outcome(state)
    ours, theirs = _as_json(replayed), _as_json(saved["events"])
    if ours != theirs:
        differing = (n for n, (a, b) in enumerate(zip(ours, theirs, strict=False)) if a != b)
        first = next(differing, min(len(ours), len(theirs)))
        raise BadInputError("replay-event-differs", number=first + 1)
    if _as_json(outcome) != _as_json(saved["outcome"]):
        raise BadInputError("replay-outcome-differs")


def _as_json(value: object) -> Any:
    return msgspec.json.decode(msgspec.json.encode(value))
