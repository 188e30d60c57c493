"""One version of a tournament, and what each caller is shown of it."""

from functools import cached_property
from typing import Any, Final

import msgspec

from nightstand.engine.capabilities import Lazy
from nightstand.engine.game import AnyGame
from nightstand.engine.schemas import Json
from nightstand.engine.tournament import Dealer
from nightstand.tables.model.records import encode
from nightstand.tournaments.model.pairing import PAIRINGS, in_teams
from nightstand.tournaments.model.records import OWN_DECKS, Match, Tournament
from nightstand.tournaments.model.standings import standings
from nightstand.tournaments.model.teams import scoreboard
from nightstand.tournaments.schemas import MAX_PLAYERS, MatchView, Standing, TeamStanding

RECENT_MATCHES: Final = MAX_PLAYERS
"""How many a live view holds: enough for any round, and for a whole bracket."""


def dealer_of(game: AnyGame, tournament: Tournament) -> Lazy[Dealer] | None:
    """What deals this tournament's cards. None if players bring their own."""
    play = game.capabilities.tournament
    return None if play is None or tournament.decks == OWN_DECKS else play.dealers[tournament.decks]


def is_deck_locked(tournament: Tournament, number: int) -> bool:
    """Decks are locked at the start, and a latecomer's when they are first paired."""
    fixed = tournament.decks != OWN_DECKS or tournament.status == "over"
    return fixed or tournament.has_played(number)


class TournamentVersion:
    """A tournament at one version. It never changes, so what all callers share is encoded once."""

    def __init__(
        self, code: str, version: int, game: AnyGame, record: Tournament, stage: bytes | None
    ) -> None:
        self.code = code
        self.version = version
        self.game = game
        self.record = record
        self.stage = stage
        self._shared: dict[bool, bytes] = {}

    @cached_property
    def standings(self) -> list[Standing]:
        """Everyone's line, the best first."""
        return standings(self.record)

    @cached_property
    def teams(self) -> list[TeamStanding]:
        """Each team's line, the best first. None unless people play in teams."""
        return scoreboard(self.record) if in_teams(self.record) else []

    @cached_property
    def _stage_state(self) -> Json:
        state: Json = msgspec.json.decode(self.stage or b"{}")
        return state

    def view_json(
        self, token_hash: str | None, now: int, lag: int, recent: bool, opening: bytes = b"{"
    ) -> bytes:
        """A `TournamentView`, with every match or only the recent ones."""
        record = self.record
        number = record.holder(token_hash)
        own: dict[str, Any] = {
            "now": now + lag,
            "round_started": record.round_started and record.round_started + lag,
            "you": number,
            "organiser": token_hash == record.organiser,
            "deck": None if number is None else record.players[number].deck,
            "deck_locked": number is None or is_deck_locked(record, number),
            "stage": None,
        }
        player = None if number is None else record.players[number]
        awaited = player is not None and player.dealt_in
        dealer = dealer_of(self.game, record)
        if dealer and self.stage and record.status == "playing" and (awaited or not record.round):
            dealt = player is not None and (player.dealt_in or player.ready)
            own["stage"] = dealer.load().view(self._stage_state, number if dealt else None, lag)
        if recent not in self._shared:
            self._shared[recent] = encode(self._shared_fields(recent))[1:-1] + b","
        return opening + self._shared[recent] + encode(own)[1:]

    def match_at_table(self, number: int | None) -> int | None:
        """The id of the open match that this player has at a table, if they have one."""
        return self._open_matches.get(number)

    @cached_property
    def _open_matches(self) -> dict[int | None, int]:
        matches = enumerate(self.record.matches)
        seated = {p: n for n, m in matches if m.is_open and m.table for p in m.players}
        return {p: n for p, n in seated.items() if not self.record.players[p].dropped}

    def _shared_fields(self, recent: bool) -> Json:
        record = self.record
        first = max(0, len(record.matches) - RECENT_MATCHES) if recent else 0
        planned = PAIRINGS[record.pairing].planned_rounds(record)
        return {
            "code": self.code,
            "game": record.game,
            "version": self.version,
            "status": record.status,
            "round": record.round,
            "rounds": record.round if record.status == "over" else planned,
            "pairing": record.pairing,
            "best_of": record.best_of,
            "decks": record.decks,
            "options": record.options,
            "dealer": record.dealer,
            "banned": record.banned,
            "extras": record.custom_content,
            "standings": self.standings,
            "teams": self.teams,
            "matches": [_match_view(n, m) for n, m in enumerate(record.matches[first:], first)],
            "featured": self._featured(),
        }

    def _featured(self) -> int | None:
        """The organiser's choice while it is open; or else the top table with most people."""
        record, open_ids = self.record, sorted(set(self._open_matches.values()))
        if record.featured in open_ids:
            return record.featured

        def bots_in(match_id: int) -> int:
            return sum(record.players[p].bot is not None for p in record.matches[match_id].players)

        return min(open_ids, key=bots_in, default=None)


def _match_view(match_id: int, match: Match) -> MatchView:
    return {
        "id": match_id,
        "round": match.round,
        "players": match.players,
        "table": match.table,
        "over": not match.is_open,
        "winner": match.winner,
        "wins": match.wins,
        "decided": match.decided,
        "slot": match.slot,
        "outcome": match.outcome,
    }
