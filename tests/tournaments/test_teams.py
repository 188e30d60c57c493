"""A crowd in teams: how it is split and scored, and that nobody's absence holds a team up."""

import random

import pytest

from nightstand.tournaments.model import entries, results
from nightstand.tournaments.model.pairing import next_groups
from nightstand.tournaments.model.records import Player, Tournament
from nightstand.tournaments.model.standings import standings
from nightstand.tournaments.model.teams import scoreboard
from tests.support.server import answer, refusal
from tests.support.story_room import LONGEST, Room
from tests.support.tournaments import Tournament as Client

NINE = ["Ada", "Bo", "Cy", "Di", "Eve", "Flo", "Gus", "Hal", "Ivy"]


def person():
    return Player("Someone", token="t", ready=True)


def crowd_of(people, bots=0, seed=0):
    players = [person() for _ in range(people)]
    players += [Player("Bot", bot="normal", ready=True) for _ in range(bots)]
    return Tournament(game="any", pairing="teams", seed=str(seed), organiser="", players=players)


def play_round(crowd, scores=()):
    """Gives the teams these scores in turn, or else none, and returns their players by team."""
    matches, scores = results.begin_round(crowd, next_groups(crowd), 0), iter(scores)
    for match in matches:
        match.table = f"{match.round} {match.slot}"
        assert results.record_game(crowd, match.table, 1, {"score": next(scores, None)}, 0)
    results.end_if_complete(crowd)
    return {match.slot: match.players for match in matches}


def test_any_crowd_is_split_into_the_fewest_even_teams_of_up_to_five():
    for count in range(2, 129):
        teams = next_groups(crowd_of(count))
        sizes = [len(team) for team in teams]
        assert sorted(player for team in teams for player in team) == list(range(count))
        assert min(count, 3) <= min(sizes) <= max(sizes) <= min(5, min(sizes) + 1)
        assert 5 * (len(teams) - 1) < count


def test_bots_are_spread_over_the_teams():
    teams = next_groups(crowd_of(9, bots=6))
    assert [sum(player >= 9 for player in team) for team in teams] == [2, 2, 2]


@pytest.mark.parametrize("seed", range(20))
def test_teams_stay_together_and_even_while_people_come_and_go(seed):
    rng = random.Random(seed)
    crowd = crowd_of(rng.randrange(9, 40), seed=seed)
    teams, given_up = play_round(crowd), set()
    assert play_round(crowd) == teams
    for _ in range(8):
        for player in rng.sample(crowd.active(), rng.randrange(len(crowd.active()) - 1)):
            results.drop(crowd, player, 0)
        for _ in range(rng.randrange(12)):
            entries.enter(crowd, person())
        before, teams = teams, play_round(crowd)
        sizes = [len(team) for team in teams.values()]
        assert sorted(player for team in teams.values() for player in team) == crowd.active()
        assert 2 <= min(sizes) <= max(sizes) <= min(6, min(sizes) + 1)
        assert not given_up & set(teams)
        given_up |= set(before) - set(teams)


def test_a_latecomer_joins_the_smallest_team_and_nobody_else_moves():
    crowd = crowd_of(9)
    first = play_round(crowd)
    late = entries.enter(crowd, person())
    assert play_round(crowd) == {0: first[0], 1: [*first[1], late]}


def test_scores_add_up_over_the_rounds_and_equal_totals_share_a_rank():
    crowd = crowd_of(12)
    teams = play_round(crowd, [-2, 20, 11])
    play_round(crowd, [None, 1, 10])
    board = [(line["team"], line["rank"], line["points"]) for line in scoreboard(crowd)]
    assert board == [(1, 1, 21), (2, 1, 21), (0, 3, -2)]
    last = {(line["player"], line["rank"], line["points"]) for line in standings(crowd)[-4:]}
    assert last == {(player, 3, -2) for player in teams[0]}
    assert crowd.status == "playing"


def tell(crowd, match, cards=2):
    room = Room(crowd.table(match), [])
    for seat in range(cards):
        room.post(seat, "play")
    return room


def test_nine_play_in_two_teams_at_once_and_no_card_shows_during_memory(windable_server):
    crowd = Client.make(windable_server, NINE, game="story", options={"seconds": LONGEST})
    quick, slow = (tell(crowd, match) for match in crowd.next())
    assert [len(room.table.tokens) for room in (quick, slow)] == [5, 4]
    assert refusal(crowd.command("configure", options={"expert": True})) == (409, "matches-open")
    quick.time_up()
    score = quick.table.finish()["outcome"]["score"]
    slow.table.until(lambda seen: seen["view"]["phase"] == "memory")
    during = [crowd.api("GET", "", crowd.organiser).text, slow.table.api("GET", "").text]
    book = slow.table.page("POST", "/story/book", json={"names": NINE[:4]})
    assert refusal(book) == (409, "round-not-over")
    assert slow.table.api("GET", "/replay").status_code == 409
    [story] = slow.table.finish()["view"]["stories"]
    assert not [card for card in story if card["face"]["picture"] in "".join(during)]
    assert all(card["face"]["picture"] in slow.table.api("GET", "").text for card in story)

    teams = {line["team"]: line for line in crowd.view()["teams"]}
    assert teams[0]["points"] == teams[0]["rounds"][0]["score"] == score
    answer(crowd.command("configure", options={"typed": True}))
    assert refusal(crowd.command("configure", rounds=5)) == (409, "tournament-started")
    again = crowd.next()
    assert [match["players"] for match in again] == [teams[n]["players"] for n in (0, 1)]
    assert crowd.table(again[0]).snapshot()["options"]["typed"]


def test_a_team_of_two_goes_on_past_someone_who_is_silent_or_drops(windable_server):
    options = {"seconds": LONGEST}
    crowd = Client.make(windable_server, NINE[:2], game="story", options=options, rounds=1)
    [match] = crowd.next()
    room, leaver = tell(crowd, match), match["players"][1]
    room.post(1, "pause")
    room.post(0, "resume")
    assert refusal(room.table.command(room.table.tokens[0], "end")) == (409, "tournament-table")
    room.time_up()
    assert room.view["holder"] == 1
    assert room.post(0, "skip")["view"]["holder"] == 0

    for op, bot in (("drop", "normal"), ("restore", None), ("drop", "normal")):
        answer(crowd.command(op, player=leaver))
        room.table.until(lambda seen, bot=bot: seen["people"][1]["bot"] == bot)
        seated = room.table.api("GET", "", crowd.tokens[leaver])
        assert seated.status_code == (401 if bot else 200)
    room.table.tokens.pop()
    score = room.table.finish()["outcome"]["score"]
    final = crowd.view()
    assert (final["status"], final["teams"][0]["points"]) == ("over", score)


def test_the_organiser_closes_the_table_of_a_team_that_never_starts(server):
    crowd = Client.make(server, NINE[:2], game="story")
    assert refusal(crowd.command("add", name="Cy")) == (409, "team-needs-device")
    assert refusal(crowd.command("configure", best_of=3))[1] == "tournament-setting"
    [match] = crowd.next()
    assert refusal(crowd.command("result", match=0, winner=0)) == (409, "team-result")
    assert refusal(crowd.command("close", crowd.tokens[0], match=0)) == (403, "not-organiser")
    for _ in range(2):
        [line] = answer(crowd.command("close", match=0))["tournament"]["teams"]
        assert (line["points"], line["rounds"][0]["decided"]) == (0, "void")
    crowd.table(match).until(lambda seen: seen["status"] == "lobby")
    assert len(crowd.next()) == 1
