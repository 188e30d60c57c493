"""Teams that each play together at a table of their own: who is in which, and the scoreboard.

A team's number is the slot of its matches, so a team needs no record of its own.
"""

import random
from collections import defaultdict
from typing import Final

from nightstand.tournaments.model.records import Match, Tournament
from nightstand.tournaments.schemas import TeamRound, TeamStanding

GOOD_SIZE: Final = 5
"""No team starts larger, so that everyone gets a word in."""
SMALLEST: Final = 2
LARGEST: Final = 6
"""Between these two sizes, people come and go without changing the number of teams."""


def split(tournament: Tournament, players: list[int], rng: random.Random) -> list[list[int]]:
    """Even teams by number, each in seat order. People stay in their team where they can.

    A team that has been given up leaves an empty list, so no other inherits its score.
    """
    teams = {
        match.slot: [player for player in match.players if player in players]
        for match in tournament.latest_matches()
    }
    count = len(teams)
    if not SMALLEST * count <= len(players) <= LARGEST * count:
        count = -(-len(players) // GOOD_SIZE)
    largest_first = sorted(teams, key=lambda number: -len(teams[number]))
    teams = {number: teams[number] for number in largest_first[:count]}
    unused = 1 + max((match.slot for match in tournament.matches), default=-1)
    teams |= {unused + n: [] for n in range(count - len(teams))}

    placed = {player for team in teams.values() for player in team}
    newcomers = [player for player in players if player not in placed]
    rng.shuffle(newcomers)
    # People are dealt out before bots, so that no team gets all the bots.
    for player in sorted(newcomers, key=lambda number: tournament.players[number].bot is not None):
        min(teams.values(), key=len).append(player)
    while (
        len(most := max(teams.values(), key=len)) > len(least := min(teams.values(), key=len)) + 1
    ):
        least.append(most.pop())
    return [teams.get(number, []) for number in range(max(teams) + 1)]


def scoreboard(tournament: Tournament) -> list[TeamStanding]:
    """Each team's line, the best total first. Equal totals share a rank."""
    played: dict[int, list[tuple[int, Match]]] = defaultdict(list)
    for match_id, match in enumerate(tournament.matches):
        played[match.slot].append((match_id, match))
    lines: list[TeamStanding] = []
    for number, matches in played.items():
        rounds = [_team_round(*each) for each in matches]
        lines.append(
            {
                "team": number,
                "rank": 0,
                "points": sum(each["score"] or 0 for each in rounds),
                "players": matches[-1][1].players,
                "rounds": rounds,
            }
        )
    for line in lines:
        line["rank"] = 1 + sum(other["points"] > line["points"] for other in lines)
    return sorted(lines, key=lambda line: (line["rank"], line["team"]))


def team_of(board: list[TeamStanding], player: int) -> TeamStanding | None:
    """The team that this player was last in."""
    theirs = (line for line in board if player in line["players"])
    return max(theirs, key=lambda line: line["rounds"][-1]["round"], default=None)


def _team_round(match_id: int, match: Match) -> TeamRound:
    return {
        "match": match_id,
        "round": match.round,
        "table": match.table,
        "decided": match.decided,
        "score": (match.outcome or {}).get("score"),
    }
