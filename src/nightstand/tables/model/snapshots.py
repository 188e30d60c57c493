"""Builds snapshots: all that a table shows to one person, as JSON in the shape of `Snapshot`."""

from typing import Any

from nightstand.engine.game import HOST
from nightstand.engine.schemas import Json
from nightstand.tables.model.decision_ids import with_round_id
from nightstand.tables.model.recorder import recorder_of
from nightstand.tables.model.records import Person, Room, encode
from nightstand.tables.model.table import Table
from nightstand.tables.schemas import PersonView


def snapshot_json(table: Table, person: Person | None, now: int, lag: int, opening: bytes) -> bytes:
    """What this person may see at play time `now`. Adding `lag` turns play time into epoch time.

    `opening` is the JSON before the first field, where a socket's frame adds its `type`.
    """
    room, play = table.room, table.play
    seat = room.seat_of(person) if person else None
    host = person is not None and person.host
    own: dict[str, Any] = {
        "version": table.version,
        "status": table.status,
        "now": now + lag,
        "you": person.id if person else None,
        "seat": seat,
        "host": host,
        "tv": person is not None and person.tv,
        "view": None,
        "events": (),
        "deadline": None,
        "actions": (),
        "controls": (),
        "outcome": None,
        "moves": play.inputs - play.non_moves if play else 0,
    }
    if play is not None:
        game, state = table.game, table.state
        own["view"] = game.view(state, seat)
        own["events"] = [told.secret if told.seat == seat else told.public for told in play.tail]
        own["deadline"] = None if play.deadline is None else play.deadline + lag
        own["outcome"] = play.outcome
        controls = []
        if seat is not None:
            own["actions"] = _offered(table, seat, game.actions(state, seat))
            controls = _offered(table, seat, game.controls(state, seat))
        if host:
            as_host = _offered(table, HOST, game.controls(state, HOST))
            controls += [control for control in as_host if control not in controls]
        own["controls"] = controls
    if table.room_json is None:
        table.room_json = encode(_room_fields(table.code, room))[1:-1] + b","
    return opening + table.room_json + encode(own)[1:]


def _offered(table: Table, seat: int, moves: Any) -> list[Json]:
    game, state, round_number = table.game, table.state, table.room.round
    return [with_round_id(game.encode(state, seat, move), round_number) for move in moves]


def _room_fields(code: str, room: Room) -> Json:
    next_host, recorder = room.next_host(), recorder_of(room)
    return {
        "code": code,
        "game": room.game,
        "round": room.round,
        "people": [_person_view(room, person) for person in room.people],
        "queue": [person.id for person in room.queue()],
        "winner_stays": room.winner_stays,
        "next_host": next_host.id if next_host else None,
        "recorder": recorder.id if recorder else None,
        "tournament": room.tournament,
        "origin": room.origin,
        "options": room.options,
        "extras": room.custom_content,
        "past": room.past,
        "news": room.news,
    }


def _person_view(room: Room, person: Person) -> PersonView:
    return {
        "id": person.id,
        "name": person.name,
        "seat": room.seat_of(person),
        "bot": person.bot,
        "host": person.host,
        "away": person.away,
        "ready": person.ready,
        "kit": person.loadout,
    }
