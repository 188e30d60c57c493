"""The rules of picking and building: one state, changed under a tournament's terms."""

from collections import Counter
from functools import cached_property
from typing import Final

from nightstand.engine.refusal import RefusedError
from nightstand.engine.rng import SeededRng
from nightstand.engine.tournament import Terms
from nightstand.games.duel.cards.pool import pool_for
from nightstand.games.duel.decks.advice import advice_for
from nightstand.games.duel.decks.export import deck_text
from nightstand.games.duel.decks.legality import legality_problems, refuse_deck
from nightstand.games.duel.limited.building import Builder
from nightstand.games.duel.limited.packs import PACK_SIZE, Supply
from nightstand.games.duel.limited.schemas import LimitedAction
from nightstand.games.duel.limited.state import Entrant, Pod, State

POD_SIZE: Final = 8


class Stage:
    """Edits a state in place."""

    def __init__(self, state: State, terms: Terms) -> None:
        self._state, self._terms = state, terms
        self._pool = pool_for(terms.custom_content)
        self._least: int = terms.options["min_deck"]
        self._builder = Builder(self._pool, self._least)

    @cached_property
    def _supply(self) -> Supply:
        return Supply(self._pool, self._terms.banned)

    def _entrant(self, player: int) -> Entrant:
        return self._state["players"][str(player)]

    def _rng(self, purpose: str) -> SeededRng:
        return SeededRng(f"{self._state['seed']}:{purpose}")

    def require_supply(self) -> None:
        """Raises `RefusedError` unless the bans leave cards enough for a legal deck."""
        spares = Counter(self._builder.spares([], self._supply.plain))
        if legality_problems(spares, self._pool, self._least):
            raise RefusedError("limited-too-few-cards")

    def deal_pool(self, player: int, packs: int) -> None:
        """Opens so many packs for one player."""
        entrant, rng = self._entrant(player), self._rng(f"pool:{player}")
        entrant["cards"] = [card for pack in self._supply.packs(packs, rng) for card in pack]
        self._begin_building(entrant)

    def seat_pods(self) -> None:
        """Seats everyone by lot, in pods of even size that share out the people."""
        players, rng = [int(number) for number in self._state["players"]], self._rng("pods")
        rng.shuffle(players)
        players.sort(key=lambda player: self._entrant(player)["absent"])
        count = -(-len(players) // POD_SIZE)
        for number in range(count):
            seated = players[number::count]
            rng.shuffle(seated)
            unopened = self._supply.packs(len(seated) * self._state["packs"], rng)
            self._state["pods"].append({"players": seated, "round": 0, "unopened": unopened})

    def act(self, player: int, action: LimitedAction) -> None:
        """Plays a player's action, or raises `RefusedError`."""
        entrant = self._entrant(player)
        picking = action["type"] in ("pick", "auto_pick")
        if entrant["phase"] != ("picking" if picking else "building"):
            raise RefusedError("limited-not-now")
        if action["type"] == "pick":
            if not entrant["packs"] or action["picked"] != len(entrant["cards"]):
                raise RefusedError("limited-pack-gone")
            if action["card"] not in entrant["packs"][0]:
                raise RefusedError("limited-not-in-pack")
            pod = next(pod for pod in self._state["pods"] if player in pod["players"])
            self._take(pod, player, action["card"])
        elif action["type"] == "count":
            if not 0 <= action["count"] <= entrant["cards"].count(action["card"]):
                raise RefusedError("limited-not-in-pool")
            deck = {**entrant["deck"], action["card"]: action["count"]}
            self._set_deck(entrant, {card: count for card, count in deck.items() if count})
        elif action["type"] == "auto_pick":
            entrant["picker"] = "normal"
        elif action["type"] == "build":
            self._set_deck(entrant, self._builder.build(entrant["cards"]))
        elif entrant["problems"]:
            raise refuse_deck(entrant["problems"])
        else:
            self._lock(entrant)

    def advance(self, now: int) -> None:
        """Makes every pick and deck that is a bot's to make, and starts the people's timers."""
        for pod in self._state["pods"]:
            while self._pick_round_pod(pod, now) or self._open_packs(pod):
                pass
        seconds = self._terms.settings.get("pick_seconds")
        for entrant in self._state["players"].values():
            if seconds and entrant["packs"] and entrant["deadline"] is None:
                entrant["deadline"] = now + 1000 * seconds
            if entrant["absent"] and entrant["phase"] == "building":
                entrant["deck"] = self._builder.build(entrant["cards"], keep=entrant["deck"])
                self._lock(entrant)

    def _pick_round_pod(self, pod: Pod, now: int) -> bool:
        """Makes one pick for each seat that need not or may not wait. False if there is none."""
        picked = False
        for player in pod["players"]:
            entrant = self._entrant(player)
            if not entrant["packs"]:
                continue
            pack, cards, deadline = entrant["packs"][0], entrant["cards"], entrant["deadline"]
            if entrant["picker"] == "random":
                card = pack[self._rng(f"pick:{player}:{len(cards)}").below(len(pack))]
            elif entrant["picker"] or len(pack) == 1 or (deadline is not None and deadline <= now):
                card = self._builder.pick(pack, cards, self._state["packs"] * PACK_SIZE)
            else:
                continue
            self._take(pod, player, card)
            picked = True
        return picked

    def _take(self, pod: Pod, player: int, card: str) -> None:
        entrant, seats = self._entrant(player), pod["players"]
        pack = entrant["packs"].pop(0)
        pack.remove(card)
        entrant["cards"].append(card)
        entrant["deadline"] = None
        if pack:
            onward = seats.index(player) + (1 if pod["round"] % 2 else -1)
            self._entrant(seats[onward % len(seats)])["packs"].append(pack)
        if len(entrant["cards"]) == self._state["packs"] * PACK_SIZE:
            self._begin_building(entrant)

    def _open_packs(self, pod: Pod) -> bool:
        """Gives each seat a new pack, if the last ones are empty and there are more."""
        entrants = [self._entrant(player) for player in pod["players"]]
        if not pod["unopened"] or any(entrant["packs"] for entrant in entrants):
            return False
        pod["round"] += 1
        for entrant in entrants:
            entrant["packs"].append(pod["unopened"].pop())
        return True

    def _begin_building(self, entrant: Entrant) -> None:
        entrant["cards"] += self._builder.spares(entrant["cards"], self._supply.plain)
        entrant["phase"] = "building"
        if not entrant["absent"]:
            self._set_deck(entrant, {})

    def _lock(self, entrant: Entrant) -> None:
        entrant["phase"], entrant["problems"], entrant["advice"] = "done", [], []
        entrant["decklist"] = deck_text("", entrant["deck"], self._pool)

    def _set_deck(self, entrant: Entrant, deck: dict[str, int]) -> None:
        entrant["deck"] = deck
        entrant["problems"] = legality_problems(deck, self._pool, self._least)
        entrant["advice"] = advice_for(deck, self._pool)
