"""A device whose shelf keeps the rounds that it plays."""

import re

from tests.support.server import answer, wait_for
from tests.support.shelves import Shelf
from tests.support.story_room import LONGEST


class Home(Shelf):
    def tie(self, table, token, *others, watches=False):
        body = {"tokens": others, "watches": watches}
        self.call("PUT", f"tables/{table.code}/shelf", token, json=body).raise_for_status()

    def rounds(self, games=""):
        return answer(self.call("GET", f"shelf/history?games={games}"))["entries"]

    def open(self, item_id, language="en"):
        return answer(self.call("GET", f"shelf/history/{item_id}?language={language}"))


def host_key(server):
    """The key in the link to the host's page that the server printed last."""
    return wait_for(lambda: re.findall(r"#/host/(\w+)", server.output))[-1]


def played(home, game, names=("Ana", "Ben"), **options):
    """A table that has finished one round, with every seat on this device."""
    table = home.server.table(game, names=names, **options)
    home.tie(table, *table.tokens)
    table.start()
    table.finish()
    return table


def told(home, names=("Ana", "Ben"), cards=2, right=True):
    """A short story on a windable server, recalled all `right` or all wrong, on this device."""
    table = home.server.table("story", names=names, seconds=LONGEST)
    home.tie(table, *table.tokens)
    table.start()
    for _ in range(cards):
        table.step()
    home.server.wind(LONGEST)
    table.until(lambda seen: seen["view"]["phase"] != "story")
    while table.snapshot()["status"] != "over":
        offered = [(token, a) for token in table.tokens for a in table.snapshot(token)["actions"]]
        verdicts = [o for o in offered if o[1]["type"] == ("right" if right else "wrong")]
        answer(table.act(*(verdicts or offered)[0]))
    return table


def conceded(table, seat):
    """Ends a duel at once, and gives its outcome."""
    token = table.tokens[seat]
    [move] = [each for each in table.snapshot(token)["controls"] if each["type"] == "concede"]
    answer(table.act(token, move))
    return table.snapshot()["outcome"]
