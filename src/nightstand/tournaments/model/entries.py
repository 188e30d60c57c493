"""Who is in a tournament, and which token is whose."""

from itertools import count
from typing import Final

from nightstand.engine.keepsake import BOT_NAMES
from nightstand.engine.refusal import RefusedError
from nightstand.locales import say
from nightstand.tables.refusals import UnknownCallerError
from nightstand.tournaments.model.pairing import PAIRINGS, in_teams
from nightstand.tournaments.model.records import Player, Tournament
from nightstand.tournaments.schemas import MAX_PLAYERS

MAX_ENTRIES: Final = 4 * MAX_PLAYERS
"""With those who have dropped."""


def _require_room(tournament: Tournament) -> None:
    tournament.require_unfinished()
    if len(tournament.active()) >= MAX_PLAYERS:
        raise RefusedError("tournament-full", limit=MAX_PLAYERS)


def enter(tournament: Tournament, player: Player) -> int:
    """Adds a player, and returns their number. A latecomer starts on no points."""
    _require_room(tournament)
    if len(tournament.players) >= MAX_ENTRIES:
        raise RefusedError("tournament-full", limit=MAX_ENTRIES)
    if tournament.round and PAIRINGS[tournament.pairing].eliminates:
        raise RefusedError("bracket-closed")
    if in_teams(tournament) and not player.plays_at_tables:
        raise RefusedError("team-needs-device")
    tournament.players.append(player)
    return len(tournament.players) - 1


def restore(tournament: Tournament, number: int, now: int) -> None:
    """Takes a dropped player back in. If their team is still playing, they regain their seat."""
    if tournament.player(number).dropped:
        _require_room(tournament)
        tournament.players[number].dropped = False
        for match in tournament.latest_matches():
            if match.is_open and number in match.players:
                match.table_due = now


def bot_name(tournament: Tournament, language: str) -> str:
    """A name that nobody in the tournament has."""
    taken = {player.name for player in tournament.players}
    names = [say(f"table-bot-name-{number}", language) for number in range(BOT_NAMES)]
    numbered = (f"{name} {lap}" if lap > 1 else name for lap in count(1) for name in names)
    return next(name for name in numbered if name not in taken)


def claim(tournament: Tournament, key_hash: str, token_hash: str, now: int) -> int | None:
    """Gives a link's player, or else the organiser's role, to a new token. The old one loses it."""
    if tournament.claim == key_hash:
        tournament.organiser, tournament.claim = token_hash, None
        return None
    for number, player in enumerate(tournament.players):
        if player.claim == key_hash:
            if player.token == tournament.organiser:
                tournament.organiser = token_hash
            player.token, player.claim = token_hash, None
            for match in tournament.matches:
                if number in match.players and match.table is not None:
                    match.table_due = now
            return number
    raise UnknownCallerError("tournament-link-used")
