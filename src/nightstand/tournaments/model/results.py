"""How rounds begin and matches end: by play, by the organiser's word, or by a drop."""

from collections.abc import Sequence
from typing import Final

from nightstand.engine.refusal import BadInputError, RefusedError
from nightstand.engine.schemas import Json
from nightstand.tournaments.model.pairing import PAIRINGS, in_teams
from nightstand.tournaments.model.records import Match, Tournament
from nightstand.tournaments.schemas import Decided

BETWEEN_GAMES_MS: Final = 5000
"""A game's ending stays on screen for so long, at pace 1, before its match goes on."""


def require_round_over(tournament: Tournament) -> None:
    """Refuses unless another round may be paired."""
    tournament.require_unfinished()
    if count := sum(match.is_open for match in tournament.matches):
        raise RefusedError("matches-open", count=count)


def begin_round(tournament: Tournament, groups: Sequence[list[int]], now: int) -> list[Match]:
    """Adds the next round's matches, as yet without tables, and returns them."""
    if tournament.round == 0 and not in_teams(tournament):
        tournament.circle = PAIRINGS[tournament.pairing].contenders(tournament)
        tournament.rounds = PAIRINGS[tournament.pairing].planned_rounds(tournament)
    tournament.status, tournament.round_started, tournament.featured = "playing", now, None
    tournament.round += 1
    matches = [
        Match(tournament.round, slot, group, [0] * len(group))
        for slot, group in enumerate(groups)
        if group
    ]
    for match in matches:
        if len(match.players) == 1:
            match.decided, match.winner = "bye", match.players[0]
    tournament.matches += matches
    return matches


def record_game(tournament: Tournament, table: str, game: int, outcome: Json, now: int) -> bool:
    """Counts a table's finished round. False unless it is the one that an open match waits for."""
    match = next((each for each in reversed(tournament.matches) if each.table == table), None)
    if match is None or not match.is_open or game != match.games + 1:
        return False
    match.games, match.outcome = game, outcome
    if (seat := outcome.get("winner")) is not None:
        match.wins[seat] += 1
    most = max(match.wins)
    leader = match.players[match.wins.index(most)] if match.wins.count(most) == 1 else None
    played_out = game >= tournament.best_of or most > tournament.best_of // 2
    if played_out and (leader is not None or not PAIRINGS[tournament.pairing].eliminates):
        match.decided, match.winner = "played", leader
    else:
        match.table_due = now + int(BETWEEN_GAMES_MS * tournament.options["pace"])
    return True


def enter_result(
    tournament: Tournament, match: Match, winner: int | None, wins: list[int] | None, now: int
) -> None:
    """Sets or corrects a result, in any round. A knockout's winner stands once the next began."""
    if in_teams(tournament):
        raise RefusedError("team-result")
    if len(match.players) != 2:
        raise RefusedError("result-of-bye")
    if winner is not None and winner not in match.players:
        raise BadInputError("winner-not-in-match")
    if PAIRINGS[tournament.pairing].eliminates:
        if winner is None:
            raise RefusedError("knockout-draw")
        if match.round < tournament.round and winner != match.winner:
            raise RefusedError("bracket-moved-on")
    if wins is not None and not _fits(tournament, match, winner, wins):
        raise BadInputError("wins-do-not-fit", best_of=tournament.best_of)
    _decide(tournament, match, "entered", winner, now)
    match.wins = wins or match.wins


def _fits(tournament: Tournament, match: Match, winner: int | None, wins: list[int]) -> bool:
    if len(wins) != 2 or min(wins) < 0:
        return False
    leader = None if wins[0] == wins[1] else match.players[wins.index(max(wins))]
    within = sum(wins) <= tournament.best_of and max(wins) <= tournament.best_of // 2 + 1
    return leader == winner and within


def _decide(
    tournament: Tournament, match: Match, how: Decided, winner: int | None, now: int
) -> None:
    if match.is_open and match.table is not None:
        match.table_due = now
    if not _fits(tournament, match, winner, match.wins):
        match.wins = [(tournament.best_of // 2 + 1) * (each == winner) for each in match.players]
    match.decided, match.winner = how, winner


def drop(tournament: Tournament, number: int, now: int) -> None:
    """Takes a player out. Their opponent wins any open match. In a team, a bot stands in."""
    tournament.require_unfinished()
    tournament.player(number).dropped = True
    for match in tournament.matches:
        if not match.is_open or number not in match.players:
            continue
        if in_teams(tournament):
            match.table_due = now
        else:
            _decide(tournament, match, "forfeit", sum(match.players) - number, now)


def close(tournament: Tournament, match: Match, now: int) -> None:
    """Stops waiting for a team. One that has finished meanwhile keeps its score."""
    if not in_teams(tournament):
        raise RefusedError("not-a-team")
    if match.is_open:
        _decide(tournament, match, "void", None, now)


def end_early(tournament: Tournament, now: int) -> None:
    """Ends the tournament with the results that it has."""
    for match in tournament.matches:
        if match.is_open:
            _decide(tournament, match, "void", None, now)
    tournament.status, tournament.stage_due = "over", None


def end_if_complete(tournament: Tournament) -> None:
    """Ends the tournament once its last match has a result."""
    if (
        tournament.status == "playing"
        and tournament.round > 0
        and not any(match.is_open for match in tournament.matches)
        and PAIRINGS[tournament.pairing].is_complete(tournament)
    ):
        tournament.status, tournament.stage_due = "over", None
