"""A device whose shelf keeps the rounds that it plays."""

from tests.support.server import answer
from tests.support.shelves import Shelf


class Home(Shelf):
    def tie(self, table, token, *others, watches=False):
        body = {"tokens": others, "watches": watches}
        self.call("PUT", f"tables/{table.code}/shelf", token, json=body).raise_for_status()

    def rounds(self, games=""):
        return answer(self.call("GET", f"shelf/history?games={games}"))["entries"]

    def open(self, item_id, language="en"):
        return answer(self.call("GET", f"shelf/history/{item_id}?language={language}"))


def played(home, game, names=("Ana", "Ben"), **options):
    """A table that has finished one round, with every seat on this device."""
    if game == "story":
        options.setdefault("seconds", 600)
    table = home.server.table(game, names=names, **options)
    home.tie(table, *table.tokens)
    table.start()
    table.finish()
    return table
