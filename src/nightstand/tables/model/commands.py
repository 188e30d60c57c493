"""What the page may ask of a table besides moves, and who may ask it."""

from collections.abc import Mapping
from typing import Any

from nightstand.engine.refusal import BadInputError, RefusedError
from nightstand.tables.model import seating
from nightstand.tables.model.codes import hashed, new_token
from nightstand.tables.model.lobby import STAND_IN, Lobby, clean_name
from nightstand.tables.model.presence_changes import welcome_back
from nightstand.tables.model.records import Person
from nightstand.tables.refusals import NotAllowedError, UnknownCallerError
from nightstand.tables.registry import GameRegistry
from nightstand.tables.schemas import Command


def run_command(
    lobby: Lobby, games: GameRegistry, token_hash: str | None, command: Command
) -> str | None:
    """Checks the caller's right and applies a command. Returns a hand-over's key, if any."""
    room = lobby.room
    caller = room.holder(token_hash)
    if command["op"] == "sit":
        caller.name, caller.tv = clean_name(command["name"]), False
        caller.left = False
        lobby.fill_seats()
    elif command["op"] == "leave":
        _leave(lobby, caller)
        caller.left = not caller.tv
    elif command["op"] == "bring" and command.get("person", caller.id) == caller.id:
        bring_own(lobby, token_hash, command["kit"])
    elif command["op"] == "watch" and command.get("person", caller.id) == caller.id:
        seating.step_back(lobby, caller)
    elif command["op"] == "take_seat" and command.get("person", caller.id) == caller.id:
        seating.ask_for_seat(lobby, caller)
    else:
        return _run_as_host(lobby, games, room.host(token_hash), command)
    return None


def _run_as_host(lobby: Lobby, games: GameRegistry, host: Person, command: Command) -> str | None:
    if command["op"] == "tv":
        _leave(lobby, host)
        host.tv, host.left = True, False
    elif command["op"] == "bring":
        bot = _named(lobby, command["person"])
        if bot.token is not None:
            raise NotAllowedError("not-your-kit")
        lobby.bring(bot, command["kit"])
    elif command["op"] == "configure":
        configure(lobby, games, command.get("game"), command.get("options", {}))
    elif command["op"] == "reorder":
        lobby.require_open()
        if sorted(command["people"]) != sorted(lobby.room.seats):
            raise RefusedError("seats-changed")
        lobby.room.seats = command["people"]
    elif command["op"] == "watch":
        seating.step_back(lobby, _named(lobby, command["person"]))
    elif command["op"] == "take_seat":
        seating.ask_for_seat(lobby, _named(lobby, command["person"]))
    elif command["op"] == "swap":
        seating.swap(lobby, _named(lobby, command["watcher"]), _named(lobby, command["player"]))
    elif command["op"] == "winner_stays":
        lobby.room.winner_stays = command["on"]
    elif command["op"] == "remove":
        _remove(lobby, _named(lobby, command["person"]))
    elif command["op"] == "give_to_bot":
        _give_to_bot(lobby, _away_seat(lobby, command["person"]))
    elif command["op"] == "hand_over":
        key = new_token()
        _away_seat(lobby, command["person"]).claim = hashed(key)
        return key
    elif command["op"] == "end":
        if lobby.transaction.base.status == "playing":
            lobby.room.tell("ended", host)
        lobby.end_round()
    return None


def bring_own(lobby: Lobby, token_hash: str | None, loadout: str | None) -> None:
    """Sets and confirms the caller's own loadout."""
    person = lobby.room.holder(token_hash)
    if lobby.room.seat_of(person) is None:
        raise NotAllowedError("no-seat")
    lobby.bring(person, loadout)


def configure(
    lobby: Lobby, games: GameRegistry, game: str | None, options: Mapping[str, Any]
) -> None:
    """Sets the table's options, and its game if one is named."""
    name = lobby.room.game if game is None else game
    lobby.configure(games.game(name), options, games.custom_content.get(name))


def claim(lobby: Lobby, key: str, token_hash: str) -> Person:
    """Gives a seat that was handed over its new token. The old one stops working."""
    person = next((each for each in lobby.room.people if each.claim == hashed(key)), None)
    if person is None:
        raise UnknownCallerError("claim-used")
    person.token = token_hash
    welcome_back(lobby.transaction, person.id)
    lobby.room.tell("handed_over", person)
    return person


def _named(lobby: Lobby, person_id: int) -> Person:
    person = lobby.room.person(person_id)
    if person is None:
        raise BadInputError("no-such-person")
    return person


def _away_seat(lobby: Lobby, person_id: int) -> Person:
    person = _named(lobby, person_id)
    if not person.away or lobby.room.seat_of(person) is None:
        raise RefusedError("not-away")
    return person


def _give_to_bot(lobby: Lobby, person: Person) -> None:
    if lobby.is_open:
        raise RefusedError("not-started")
    if person.bot is None:
        person.bot = STAND_IN
        lobby.transaction.notify(person, "bot")
        lobby.room.tell("given_to_bot", person)


def _remove(lobby: Lobby, person: Person) -> None:
    if person.token is None:
        lobby.require_open()
    _leave(lobby, person)
    # The last host stays, or nobody could manage the table.
    if person in lobby.room.people and any(p.host for p in lobby.room.people if p is not person):
        lobby.room.people.remove(person)
    else:
        person.left = not person.tv


def _leave(lobby: Lobby, person: Person) -> None:
    """Takes a person from their seat. A host also passes hosting on; others lose their token."""
    room = lobby.room
    if person.token is not None and person.name:
        room.tell("left", person)
    seat = room.seat_of(person)
    if seat is not None and not lobby.is_open:
        if person.bot is None:
            lobby.transaction.notify(person, "bot")
        if person.away:
            lobby.transaction.notify(person, "back")
        bot = room.add(
            name=person.name, bot=STAND_IN, loadout=person.loadout, ready=True, stopgap=True
        )
        room.seats[seat] = bot.id
    lobby.unseat(person)
    person.name, person.bot, person.claim, person.watches = "", None, None, False
    if not person.host:
        room.people.remove(person)
    lobby.fill_seats()
    guests = room.guests()
    if person.host and guests and not any(guest.host for guest in guests):
        heir = min(guests, key=lambda guest: guest.away)
        heir.host = True
        room.tell("hosts", heir)
