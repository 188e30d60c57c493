"""Dreams and Nightmares behind the `GameRules` interface."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, Final

from nightstand.engine.events import Sink
from nightstand.engine.game import Bot, GameRules, Notice, Seat
from nightstand.engine.schemas import Json
from nightstand.games.duel.bots import bot
from nightstand.games.duel.capabilities import CAPABILITIES
from nightstand.games.duel.cards.compiled import Card
from nightstand.games.duel.cards.pinned import Decks, cards_of, decks_of, gather, shown_in, stack_of
from nightstand.games.duel.cards.pool import pool_for
from nightstand.games.duel.decks.ready import DEFAULT_DECK, READY_DECKS
from nightstand.games.duel.options import DuelOptions
from nightstand.games.duel.output import action_json, refusals, serialization, view
from nightstand.games.duel.output import events as duel_events
from nightstand.games.duel.puzzles import library
from nightstand.games.duel.puzzles.position import deal_position
from nightstand.games.duel.rules import clock, moves, playout, turn
from nightstand.games.duel.rules import controls as seat_controls
from nightstand.games.duel.rules.deal import BY_LOT, deal
from nightstand.games.duel.rules.state import Setting, State, clone
from nightstand.games.duel.rules.versions import RULESETS, Ruleset


class Duel(GameRules[State, int]):
    """The duel's rules, as tables and simulations call them."""

    name = "duel"
    min_seats = 2
    max_seats = 2
    options_record = DuelOptions
    capabilities = CAPABILITIES
    bot_levels = ("random", "easy", "normal", "hard", "expert")
    saves_public_views = True

    # Bound directly, so that a compiled build is reached with no Python frame between.
    actions = staticmethod(moves.actions)
    controls = staticmethod(seat_controls.controls)
    encode = staticmethod(action_json.encode)
    explain = staticmethod(refusals.explain)
    apply = staticmethod(turn.apply)
    deadline = staticmethod(clock.deadline)
    expire = staticmethod(clock.expire)
    view = staticmethod(view.view)
    outcome = staticmethod(duel_events.outcome)
    clone = staticmethod(clone)
    dump = staticmethod(serialization.dump)
    bot_view = staticmethod(bot.bot_view)
    bot_playout = staticmethod(bot.bot_playout)
    random_playout = staticmethod(playout.random_playout)

    def __init__(self, rulesets: Sequence[Ruleset] = RULESETS) -> None:
        """Deals new duels under the last of these rulesets, and knows the earlier ones."""
        self._rulesets = rulesets
        self.rules_version = rulesets[-1].version

    def under_rules(self, version: int) -> "Duel | None":
        known = [rules for rules in self._rulesets if rules.version <= version]
        return Duel(known) if known and known[-1].version == version else None

    def options(self, raw: Mapping[str, Any]) -> Json:
        options = super().options(raw)
        if options["puzzle"] is not None:
            library.puzzle(options["puzzle"])
        return options

    def content_for(self, options: Json, custom_content: Json | None) -> Json | None:
        number = options.get("puzzle")
        if number is None:
            return custom_content
        return library.puzzle(number).position.content(str(number))

    def rematch_options(self, options: Json, finished: State) -> Json:
        return {**options, "dreamweaver": 1 - finished.setting.dreamweaver, "stack": None}

    def loadout(self, raw: str | None, options: Json, custom_content: Json | None) -> Json:
        # The reader brings in a spreadsheet library, which a simulation need not wait for.
        from nightstand.games.duel import decks

        pool, least = pool_for(custom_content), options["min_deck"]
        name = DEFAULT_DECK if raw is None else raw.strip().lower()
        if raw is None or name in READY_DECKS:
            cards = dict(READY_DECKS[name])
            if problems := decks.legality_problems(cards, pool, least):
                raise decks.refuse_deck(problems)
        else:
            deck = decks.legal_deck(raw, pool, min_deck=least)
            name, cards = deck.name, dict(deck.cards)
        return {"label": {"name": name, "size": sum(cards.values())}, "cards": cards}

    def pinned_content(self, seats: Sequence[Seat], custom_content: Json | None) -> Json:
        if custom_content and "position" in custom_content:
            return {key: custom_content[key] for key in ("format", "cards", "position")}
        return gather(seats, custom_content)

    def public_pinned_content(
        self, pinned_content: Json, events: Sequence[Mapping[str, Any]]
    ) -> Json:
        """Only the cards that were seen, since the whole pinned content is both decklists."""
        return shown_in(pinned_content, events)

    def setup(self, options: Json, seats: Sequence[Seat], seed: str, pinned_content: Json) -> State:
        first, dreamweaver = options["first"], options["dreamweaver"]
        setting = Setting(
            self._rulesets[-1],
            seed,
            BY_LOT if first is None else first,
            BY_LOT if dreamweaver is None else dreamweaver,
            options["tricks_per_turn"] or 0,
            round(options["pace"] * 100),
        )
        people = (seats[0].bot is None) | (seats[1].bot is None) << 1
        if "position" in pinned_content:
            return deal_position(setting, pinned_content, people)
        prepared = decks_of(pinned_content, seats, options["min_deck"])
        setting.cards, setting.decks = prepared.cards, prepared.decks
        setting.stacked = options["stack"] is not None
        state = deal(setting, _stacks(prepared, options["stack"]), people, prepared.standing)
        if options.get("clock"):
            state.control.clock = clock.unstarted(options["clock"], options["increment"])
        return state

    def notify(self, state: State, seat: int, notice: Notice, now_ms: int, sink: Sink) -> None:
        seat_controls.notify(state, seat, notice)
        clock.update(state, now_ms)

    def load(self, dumped: Json, pinned_content: Json) -> State:
        return serialization.load(dumped, cards_of(pinned_content), self._rulesets)

    def bot_due(self, state: State, seat: int) -> int | None:
        return state.bots_due if state.waiting_on() == seat else None

    def bot(self, level: str) -> Bot:
        return bot.BOTS[level]

    def figures(self, state: State) -> dict[str, int]:
        evolved = [card.evolves_by for side in state.sides for card in side.played]
        return {
            "turns": state.turn,
            "first": state.setting.first,
            "dreamweaver": state.setting.dreamweaver,
            "empty_deck": int(state.ending == "empty_deck"),
            "upgrades": evolved.count("upgrade"),
            "fusions": evolved.count("fuse"),
            "morphs": evolved.count("morph"),
        }


def _stacks(prepared: Decks, stack: list[list[str]] | None) -> list[list[Card]]:
    if stack is None:
        return [[], []]
    return [stack_of(prepared.cards, prepared.decks[seat], stack[seat]) for seat in (0, 1)]


def cards_drawn(state: State, seat: int) -> Counter[str]:
    """Every card that has left this seat's deck, by a draw or by a search."""
    drawn = Counter(card.id for card in state.setting.decks[seat])
    return drawn - Counter(card.id for card in state.sides[seat].deck)


def cards_played(state: State, seat: int) -> Counter[str]:
    """Every card that this seat has played from its hand."""
    return Counter(card.id for card in state.sides[seat].played)


GAME: Final = Duel()
