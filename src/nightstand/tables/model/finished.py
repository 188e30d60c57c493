"""The record of a finished round, and who gets one."""

from typing import Literal

import msgspec

from nightstand.engine.keepsake import FinalSeat
from nightstand.engine.schemas import Json
from nightstand.tables.model.records import Recipient, Room
from nightstand.tables.model.table import Table


class FinishedRound(msgspec.Struct, kw_only=True):
    """What one recipient is told of a round that was played to its end."""

    format: Literal[1] = 1
    id: str
    """The same for every recipient and every delivery, and for no other round."""
    code: str
    round: int
    game: str
    finished_at: int
    """In epoch ms."""
    seats: list[FinalSeat]
    outcome: Json
    inputs: int
    state: msgspec.Raw
    recipient: Recipient
    own_seats: list[int]
    """Those of the people whom this recipient is tied to."""
    tournament: str | None = None
    """If set, its lists are still in use, and no recipient may pass its saved game on."""


def add_recipient(room: Room, recipient: Recipient) -> None:
    """Has it wait for this table's rounds. A person has one recipient of each kind."""

    def is_replaced(old: Recipient) -> bool:
        same_place = (old.kind, old.person) == (recipient.kind, recipient.person)
        return same_place and (old.person is not None or old.name == recipient.name)

    if recipient not in room.recipients:
        kept = (r for r in room.recipients if r.person is None or room.person(r.person))
        room.recipients = [*(old for old in kept if not is_replaced(old)), recipient]


def waiting_at(room: Room) -> dict[tuple[str, str], list[Recipient]]:
    """Those who would get a round that ended now, by kind and name."""
    found: dict[tuple[str, str], list[Recipient]] = {}
    for each in room.recipients:
        watching = each.watches and each.person is not None and room.person(each.person)
        if each.person is None or each.person in room.seats or watching:
            found.setdefault((each.kind, each.name), []).append(each)
    return found


def finished_records(before: Table, after: Table, epoch_ms: int) -> list[FinishedRound]:
    """The records that this change owes: to all if it ends the round, later only to newcomers."""
    play, room, round_id = after.play, after.room, after.round_id
    if play is None or play.outcome is None or round_id is None:
        return []
    served = waiting_at(before.room) if before.status == "over" else {}
    seats = [FinalSeat(p.name, p.bot, p.id, p.loadout) for p in room.seated()]
    return [
        FinishedRound(
            id=round_id,
            code=after.code,
            round=room.round,
            game=room.game,
            finished_at=epoch_ms,
            seats=seats,
            outcome=play.outcome,
            inputs=play.inputs,
            state=play.state,
            tournament=room.tournament,
            recipient=ties[0],
            own_seats=[n for n, who in enumerate(room.seats) if any(t.person == who for t in ties)],
        )
        for key, ties in waiting_at(room).items()
        if key not in served
    ]
