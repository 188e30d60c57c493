"""A match's table: dealing it, and bringing it in step with its match."""

from collections.abc import Mapping, Sequence
from typing import Final

import msgspec

from nightstand.engine.game import AnyGame
from nightstand.engine.schemas import Json
from nightstand.store.changes import Change
from nightstand.tables.model.loadouts import LoadoutReader
from nightstand.tables.model.lobby import STAND_IN, Lobby
from nightstand.tables.model.presence_changes import welcome_back
from nightstand.tables.model.records import Brought, Person, Recipient, Room, encode
from nightstand.tables.model.table import Table
from nightstand.tables.model.transaction import TableTransaction
from nightstand.tournaments.model.pairing import in_teams
from nightstand.tournaments.model.records import Match, Player, Tournament

RECIPIENT: Final = "tournament"
CONTENT: Final = "content"
"""The blob that holds the tournament's card set."""


def deck_blob(number: int) -> str:
    """The name of the blob that holds a player's deck."""
    return f"deck/{number}"


def _with_first_turn(game: AnyGame, options: Json, tournament: Tournament, played: int) -> Json:
    """Seat 0 starts a match, unless the organiser named the other. Then they take turns."""
    play = game.capabilities.tournament
    if play is None or (name := play.first_option) is None:
        return options
    return {**options, name: ((tournament.options[name] or 0) + played) % 2}


def deal_tables(
    rules: type[AnyGame],
    code: str,
    tournament: Tournament,
    blobs: Mapping[str, bytes],
    now: int,
    lease_ms: int,
) -> list[Change]:
    """The first version of each of the present round's tables, already started. It is a job."""
    game, content, changes = rules(), blobs.get(CONTENT), []
    for match in tournament.latest_matches():
        if match.table is None:
            continue
        empty = Table(match.table, 0, game, Room(game=tournament.game, options={}))
        transaction = TableTransaction(empty, now)
        room = transaction.edit_room()
        room.options = _with_first_turn(game, tournament.options, tournament, 0)
        room.tournament, room.recipients = code, [Recipient(RECIPIENT, code)]
        room.custom_content = tournament.custom_content
        loadouts = _seat(room, tournament, match.players, blobs)
        transaction.blobs["kits"] = loadouts
        if content is not None:
            transaction.blobs["extras"] = content
        Lobby(transaction, loadouts, content, LoadoutReader()).start()
        finished = transaction.finish(lease_ms)
        assert finished is not None
        changes.append(finished[1])
    return changes


def _seat(
    room: Room, tournament: Tournament, numbers: Sequence[int], blobs: Mapping[str, bytes]
) -> bytes:
    """Seats the players, and returns their loadouts as a table stores them."""
    loadouts = {}
    for number in numbers:
        player = tournament.players[number]
        person = room.add(
            name=player.name, token=player.token, bot=player.bot, ready=True, loadout=player.deck
        )
        # In a team everyone has the host's controls, so that nobody's absence holds it up.
        person.host = in_teams(tournament) and player.token is not None
        room.seats.append(person.id)
        loadouts[person.id] = Brought(None, msgspec.json.decode(blobs[deck_blob(number)]))
    return encode(loadouts)


def bring_in_step(lobby: Lobby, tournament: Tournament, match: Match) -> None:
    """Gives the table its players' tokens, and its next game or its end. Twice is as once."""
    room, transaction = lobby.room, lobby.transaction
    status = transaction.base.status
    for person, number in zip(room.seated(), match.players, strict=True):
        player = tournament.players[number]
        if in_teams(tournament) and player.bot is None and player.dropped != (person.token is None):
            if match.is_open:
                _swap_with_bot(transaction, person, player)
        elif person.token not in (None, player.token):
            person.token = player.token
            welcome_back(transaction, person.id)
            room.tell("handed_over", person)
    if not match.is_open:
        if status == "playing":
            lobby.end_round()
    elif status == "over" and room.round == match.games:
        lobby.end_round()
        room.options = _with_first_turn(transaction.game, room.options, tournament, match.games)
        lobby.start()


def _swap_with_bot(transaction: TableTransaction, person: Person, player: Player) -> None:
    """A bot takes the seat of a team's player who has dropped, or gives it back."""
    welcome_back(transaction, person.id)
    person.token, person.bot = (None, STAND_IN) if player.dropped else (player.token, None)
    person.host = not player.dropped
    transaction.notify(person, "bot" if player.dropped else "person")
    if player.dropped:
        transaction.room.tell("given_to_bot", person)
