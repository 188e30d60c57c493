"""The standings: points, then three tiebreaks, then the order of entry."""

from nightstand.tournaments.model.history import DRAW, WIN, History, points_in
from nightstand.tournaments.model.pairing import PAIRINGS
from nightstand.tournaments.model.records import Tournament
from nightstand.tournaments.model.teams import scoreboard, team_of
from nightstand.tournaments.schemas import Standing


def standings(tournament: Tournament) -> list[Standing]:
    """Everyone's line, the best first. Someone who dropped before being paired has none."""
    points, pairing = History(tournament.matches).points, PAIRINGS[tournament.pairing]
    knocks_out = pairing.eliminates and tournament.round > 0
    still_in = set(pairing.contenders(tournament))
    lines: dict[int, Standing] = {
        number: {
            "player": number,
            "name": player.name,
            "rank": 0,
            "points": points[number],
            "wins": 0,
            "draws": 0,
            "losses": 0,
            "opponents_points": 0,
            "beaten_points": 0,
            "game_difference": 0,
            "bot": player.bot,
            "dropped": player.dropped,
            "out": knocks_out and number not in still_in,
            "ready": player.ready,
            "has_device": player.token is not None,
        }
        for number, player in enumerate(tournament.players)
        if number in points or not player.dropped
    }
    if pairing.in_teams:
        return _by_team(tournament, list(lines.values()))
    for match in tournament.matches:
        if match.decided in (None, "void"):
            continue
        for seat, number in enumerate(match.players):
            line, earned = lines[number], points_in(match, number)
            line["wins"] += earned == WIN
            line["draws"] += earned == DRAW
            line["losses"] += earned == 0
            if len(match.players) == 2:
                theirs = points[match.players[1 - seat]]
                line["opponents_points"] += theirs
                line["beaten_points"] += {WIN: theirs, DRAW: theirs / 2}.get(earned, 0)
                line["game_difference"] += match.wins[seat] - match.wins[1 - seat]
    ranked = sorted(lines.values(), key=_order)
    for rank, line in enumerate(ranked, 1):
        line["rank"] = rank
    return ranked


def _by_team(tournament: Tournament, lines: list[Standing]) -> list[Standing]:
    """Each player has their team's points and rank. Those with no team yet come last."""
    board = scoreboard(tournament)
    for line in lines:
        team = team_of(board, line["player"])
        line["points"], line["rank"] = (
            (team["points"], team["rank"]) if team else (0, len(board) + 1)
        )
    return sorted(lines, key=lambda line: line["rank"])


def _order(line: Standing) -> tuple[float, ...]:
    return (
        -line["points"],
        line["out"],
        -line["opponents_points"],
        -line["beaten_points"],
        -line["game_difference"],
        line["player"],
    )
