"""Who plays and who watches: stepping back, the queue for a seat, swaps and "winner stays on".

The queue is the watchers who have not chosen to watch, in the order of `Room.people`.
"""

from nightstand.engine.refusal import RefusedError
from nightstand.tables.model.lobby import Lobby
from nightstand.tables.model.records import Person


def step_back(lobby: Lobby, person: Person) -> None:
    """Has a person watch until they ask for a seat. Theirs goes to the first in the queue."""
    _require_guest(person)
    if lobby.room.seat_of(person) is not None:
        lobby.require_open()
        lobby.stand_up(person)
    person.watches = True
    lobby.fill_seats()


def ask_for_seat(lobby: Lobby, person: Person) -> None:
    """Gives a watcher a free seat, or else the last place in the queue."""
    _require_guest(person)
    if person.watches:
        person.watches = False
        lobby.room.send_to_back(person)
    lobby.fill_seats()


def swap(lobby: Lobby, watcher: Person, player: Person) -> None:
    """Puts a watcher in a player's seat. The player joins the queue, and a bot goes."""
    _require_guest(watcher)
    lobby.require_open()
    if lobby.room.seat_of(watcher) is not None or lobby.room.seat_of(player) is None:
        raise RefusedError("seats-changed")
    lobby.replace(player, watcher)
    lobby.fill_seats()


def _require_guest(person: Person) -> None:
    if not (person.token and person.name):
        raise RefusedError("not-a-guest")
