"""Plays a duel in a browser as a person does: by what is lit on the screen, and by taps."""

import re
from collections import Counter

from playwright.sync_api import expect

from nightstand.locales import say
from tests.support.server import answer

# In order of preference: answer what is asked, finish the move in hand, then start another.
_NEXT_TAP = """(choices) => {
  const root = document.querySelector("dialog[open]") ?? document;
  if (document.querySelector(".duel[aria-busy=true]")) return null;
  return choices.find((selector) => root.querySelector(selector));
}"""
_NEW_MOVES = [".duel-use", ".duel-held.duel-ready", ".duel-creature.duel-ready"]
_CHOICES = [
    ".duel-ending",
    ".duel-option",
    ".duel-which .sheet-body button",
    ".sheet-foot .button-primary",
    ".duel-lit:has(.duel-expected svg)",
    ".duel-lit",
    ".duel-do",
    *_NEW_MOVES,
    ".duel-end-turn:not([aria-disabled])",
    # On a busy machine a tap can last as long as a press, which zooms the card.
    ".duel-zoom .sheet-head button",
]
_WAITING = ".duel-end-turn[aria-disabled]"


class DuelPlayer:
    def __init__(self, page):
        self.page = page

    def held(self, name):
        return self._card(".duel-hand", name)

    def mine(self, name):
        return self._card(".duel-near", name)

    def theirs(self, name):
        return self._card(".duel-far", name)

    def _card(self, area, name):
        face = self.page.get_by_label(re.compile(rf"^{re.escape(name)}\. "))
        return self.page.locator(f"{area} .duel-place").filter(has=face).first

    def play(self, name, on=None):
        """Taps a card in the hand, then the card that it goes `on`, or else its button."""
        expect(self.held(name)).to_have_class(re.compile("duel-ready"))
        self.held(name).tap()
        (on or self.page.locator(".duel-do")).tap()
        self.settle()

    def end_turn(self):
        self.page.get_by_role("button", name=say("duel-end-turn"), exact=True).tap()
        self.settle()

    def settle(self):
        expect(self.page.locator(".duel[aria-busy=true]")).to_have_count(0)

    def next_target(self, or_wait=False, passing=False):
        """What to tap next. None once the duel is over or, with `or_wait`, when we must wait."""
        choices = [*_CHOICES, _WAITING] if or_wait else _CHOICES
        choices = [each for each in choices if not (passing and each in _NEW_MOVES)]
        selector = self.page.wait_for_function(_NEXT_TAP, arg=choices).json_value()
        return None if selector in (".duel-ending", _WAITING) else self.page.locator(selector).first

    def finish(self):
        """Plays to the end against a bot."""
        while target := self.next_target():
            target.tap()

    def take_turn(self, passing=False):
        """Plays for as long as this seat has a move. If `passing`, it only ends its turn."""
        while target := self.next_target(or_wait=True, passing=passing):
            target.tap()


class StackedDuel:
    """A duel whose first cards are known, set up and moved along through the API.

    Seat 0 starts and is the Dreamweaver. `tops` are card ids, the opening hand first.
    """

    FILLER = ("sky-whale", "cass-cassandra", "guardian-bear", "calculating-banshee", "kraken")
    """Results with no bases, which can never be played."""

    def __init__(self, server, *tops, bot=None, **options):
        filler = [card for card in self.FILLER for _ in range(3)]
        stack = [[*top, *filler] for top in tops]
        names = ["Ana"] if bot else ["Ana", "Ben"]
        options = {"first": 0, "dreamweaver": 0, "stack": stack, **options}
        self.table = table = server.table("duel", names=names, **options)
        decks = [
            "\n".join(f"{count} {say(f'duel-card-{card}')}" for card, count in Counter(ids).items())
            for ids in stack
        ]
        for token, deck in zip(table.tokens, decks, strict=False):
            answer(table.api("PUT", "/deck", token, json={"deck": deck}))
        if bot:
            table.add_bot(bot, deck=decks[1])
        table.start()

    def move(self, seat, kind, card=None, on=None):
        """Posts the listed action of this type that names these cards, by id."""
        token = self.table.tokens[seat]
        seen = self.table.until(lambda snapshot: snapshot["actions"], token)
        view = seen["view"]
        creatures = [creature for side in view["sides"] for creature in side["creatures"]]
        options = view["choice"]["options"] if view["choice"] else []
        ids = {each["handle"]: each["id"] for each in [*view["hand"], *creatures, *options]}
        wanted = (kind, card, on)
        action = next(
            action
            for action in seen["actions"]
            if (action["type"], *(ids.get(action.get(key)) for key in ("card", "target"))) == wanted
        )
        answer(self.table.act(token, action))

    def turn(self, seat, *moves):
        """Each move is a string such as "equip wooden-sword elf". The turn is then ended."""
        for move in moves:
            self.move(seat, *move.split())
        if not moves or not moves[-1].startswith("attack"):
            self.move(seat, "end_turn")

    def player(self, devices, seat=0, **options):
        return DuelPlayer(devices.seated(self.table.code, self.table.tokens[seat], **options))


def crowded_duel(server):
    """Turn 7, Ana's: every zone has cards in it, and she has every kind of move."""
    duel = StackedDuel(
        server,
        [
            *("elf", "fairy-wings", "fairy-forest", "kyla", "elvin-armor", "dreamcatcher"),
            *("night-light", "lost-boy", "upgrade", "fairy-tricks", "dragon-claws"),
            *("cyan-dragon", "elf-queen"),
        ],
        [
            *("teddy-bear", "wooden-sword", "closet-monster", "warm-milk", "thick-fog"),
            *("shadow-hound", "security-blanket", "lucid-dream", "whirlpool"),
        ],
    )
    duel.turn(0, "place elf", "choose elf-queen", "equip fairy-wings elf", "field fairy-forest")
    duel.turn(1, "place teddy-bear", "equip wooden-sword teddy-bear")
    duel.turn(0, "place kyla", "equip elvin-armor elf", "set_trap dreamcatcher")
    duel.turn(1, "place closet-monster", "set_trap warm-milk", "trick thick-fog")
    duel.turn(0, "place lost-boy", "trick night-light")
    duel.turn(
        1,
        *("place shadow-hound", "equip security-blanket teddy-bear", "trick lucid-dream"),
        *("set_trap whirlpool", "attack teddy-bear kyla"),
    )
    return duel
