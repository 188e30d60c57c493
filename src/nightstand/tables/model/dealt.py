"""A table that is dealt for one round by whatever waits for its result, such as a campaign."""

from collections.abc import Sequence

from nightstand.engine.game import AnyGame, Seat
from nightstand.engine.schemas import Json
from nightstand.tables.model.codes import hashed
from nightstand.tables.model.records import Brought, Room, encode


def dealt_room(
    game: AnyGame, options: Json, seats: Sequence[Seat], tokens: Sequence[str], origin: str
) -> tuple[Room, bytes]:
    """A full room with no host, and its loadouts as stored. `tokens` go to its people, in order."""
    room = Room(game=game.name, options=game.options(options), origin=origin)
    unused, loadouts = iter(tokens), {}
    for seat in seats:
        token = None if seat.bot else hashed(next(unused))
        label = (seat.loadout or {}).get("label")
        person = room.add(name=seat.name, token=token, bot=seat.bot, ready=True, loadout=label)
        room.seats.append(person.id)
        loadouts[person.id] = Brought(None, seat.loadout)
    return room, encode(loadouts)
