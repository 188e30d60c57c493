"""A player's campaign through the page's routes."""

from tests.support.server import Table, answer
from tests.support.shelves import Shelf

SHORT_NIGHT = ("-m", "tests.support._short_night", "serve")


def concede(table):
    """It waits for the player's turn, so that no move of the rival's outdates the control."""
    seen = table.until(lambda snapshot: snapshot["actions"], table.host)
    answer(table.act(table.host, seen["controls"][-1]))


class Night:
    """Methods that return a response leave its status to the test; the others insist on success."""

    def __init__(self, server, key=None, player=""):
        self.shelf = Shelf(server, key)
        self.player = player

    def view(self):
        return answer(self.shelf.call("GET", f"shelf/night?player={self.player}"))

    @property
    def run(self):
        return self.view()["run"]

    def post(self, path, edit=None, **body):
        return self.shelf.call(
            "POST", f"shelf/night/{path}?player={self.player}", edit=edit, json=body
        )

    def choose(self, path, **body):
        return self.post(path, step=self.view()["step"], **body)

    def begin(self, role="dreamweaver", deck="hatchlings", difficulty=1):
        return self.choose("begin", role=role, deck=deck, difficulty=difficulty)

    def knock(self, street, place):
        return self.post("enter", street=street, place=place, name="Ana")

    def enter(self):
        """The table at the first open house."""
        house = next(each for each in self.run["houses"] if each["state"] == "open")
        seat = answer(self.knock(house["street"], house["place"]))
        return Table(self.shelf.server, seat["code"], seat["token"], [seat["token"]])

    def win(self):
        table = self.enter()
        assert table.finish()["outcome"]["winner"] == 0
        return table

    def lose(self):
        table = self.enter()
        concede(table)
        return table

    def take_rewards(self):
        while offer := self.run["offer"]:
            answer(self.choose("pick", choice=offer["choices"][0]["id"]))

    def win_night(self):
        while self.run["status"] == "playing":
            self.win()
            self.take_rewards()
