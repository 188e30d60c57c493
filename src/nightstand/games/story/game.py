"""Story Box behind the `GameRules` interface."""

from collections.abc import Mapping, Sequence
from typing import Any, Final, Protocol

from nightstand.engine.events import Sink
from nightstand.engine.game import HOST, Bot, GameRules, Notice, Seat
from nightstand.engine.options import parse_options
from nightstand.engine.refusal import Refusal
from nightstand.engine.schemas import Json
from nightstand.games.story import judge, lines, memory, pacing, refusals, telling
from nightstand.games.story.bot import normal_bot
from nightstand.games.story.capabilities import CAPABILITIES
from nightstand.games.story.deck import CARDS, Card, own_card
from nightstand.games.story.judge.hints import hint_table
from nightstand.games.story.judge.lexicon import lexicon
from nightstand.games.story.lines.grammar import grammar
from nightstand.games.story.options import StoryOptions
from nightstand.games.story.schemas import StoryOutcome, StoryView
from nightstand.games.story.state import Move, State, dump, load
from nightstand.games.story.view import outcome, view
from nightstand.locales import LANGUAGES

PINNED_FORMAT: Final = 3


class StepRules(Protocol):
    """The functions that `telling` and `memory` both have, one module for each step."""

    def actions(self, state: State, seat: int) -> list[Move]:
        """The seat's moves that carry the game forward."""

    def controls(self, state: State, seat: int) -> list[Move]:
        """The other moves open to the seat, or to the host."""

    def apply(self, state: State, seat: int, move: Move, now_ms: int, sink: Sink) -> None:
        """Plays a listed move, in place."""

    def deadline(self, state: State) -> int | None:
        """When `expire` is due, if ever."""

    def expire(self, state: State, now_ms: int, sink: Sink) -> None:
        """Lets the deadline pass."""


class StoryBox(GameRules[State, Move]):
    """Story Box as `GameRules`, which documents these methods. Each step has its own module."""

    name = "story"
    rules_version = 1
    min_seats = 2
    max_seats = 8
    options_record = StoryOptions
    capabilities = CAPABILITIES
    bots_read_events = True

    def warm_up(self) -> None:
        for language in LANGUAGES:
            lexicon(language)
            hint_table(language)
            grammar(language)

    def pinned_content(self, seats: Sequence[Seat], custom_content: Json | None) -> Json:
        pictures = (custom_content or {}).get("pictures", [])
        return {
            "format": PINNED_FORMAT,
            "deck": list(CARDS),
            "pictures": pictures,
            "judge": judge.EDITION,
            "lines": lines.EDITION,
        }

    def setup(self, options: Json, seats: Sequence[Seat], seed: str, pinned_content: Json) -> State:
        bots = [seat.bot is not None for seat in seats]
        settings = parse_options(StoryOptions, options)
        state = telling.deal(
            settings, bots, seed, pinned_content["deck"], _own_cards(pinned_content)
        )
        return _with_editions(state, pinned_content)

    def actions(self, state: State, seat: int) -> list[Move]:
        if state.phase == "over" or seat == HOST:
            return []
        return _step(state).actions(state, seat)

    def controls(self, state: State, seat: int) -> list[Move]:
        if state.phase == "over":
            return []
        return _step(state).controls(state, seat)

    def encode(self, state: State, seat: int, move: Move) -> Json:
        fields = {name: value for name, value in move._asdict().items() if value not in (None, "")}
        return {**fields, "mark": _mark(state, move)}

    def explain(self, state: State, seat: int, action: Mapping[str, Any]) -> Refusal:
        return refusals.explain(state, seat, action)

    def with_text(self, state: State, move: Move, text: str) -> Move:
        return move._replace(text=refusals.clean_line(text))

    def apply(self, state: State, seat: int, move: Move, now_ms: int, sink: Sink) -> None:
        _step(state).apply(state, seat, move, now_ms, sink)

    def deadline(self, state: State) -> int | None:
        if state.phase == "over":
            return None
        return _step(state).deadline(state)

    def expire(self, state: State, now_ms: int, sink: Sink) -> None:
        _step(state).expire(state, now_ms, sink)

    def notify(self, state: State, seat: int, notice: Notice, now_ms: int, sink: Sink) -> None:
        if notice in ("bot", "person"):
            state.bots[seat] = notice == "bot"
        if notice != "away":
            state.away_since[seat] = None
        elif state.away_since[seat] is None:
            state.away_since[seat] = now_ms

    def view(self, state: State, seat: int | None) -> StoryView:
        return view(state, seat)

    def outcome(self, state: State) -> StoryOutcome | None:
        return outcome(state)

    def clone(self, state: State) -> State:
        return state.clone()

    def dump(self, state: State) -> Json:
        return dump(state)

    def load(self, dumped: Json, pinned_content: Json) -> State:
        state = load(dumped, _own_cards(pinned_content))
        return _with_editions(state, pinned_content)

    def bot_due(self, state: State, seat: int) -> int | None:
        return pacing.bot_due(state, seat)

    def bot(self, level: str) -> Bot:
        return normal_bot

    def figures(self, state: State) -> dict[str, int]:
        return {"cards": len(state.plays), "score": state.score}


def _step(state: State) -> StepRules:
    if state.phase == "story":
        return telling
    return memory


def _own_cards(pinned_content: Json) -> dict[str, Card]:
    cards = [own_card(f"own-{p['id']}", p["title"], p["url"]) for p in pinned_content["pictures"]]
    return {card.id: card for card in cards}


def _with_editions(state: State, pinned_content: Json) -> State:
    state.judge_edition = _edition(pinned_content, "judge", judge.EDITION)
    state.lines_edition = _edition(pinned_content, "lines", lines.EDITION)
    return state


def _edition(pinned_content: Json, part: str, latest: int) -> int:
    """The edition that a round pinned. One that began before there was a choice has the first."""
    edition = pinned_content.get(part, 1)
    if edition not in range(1, latest + 1):
        raise ValueError(f"a story with edition {edition} of the {part} needs a newer Nightstand")
    return int(edition)


def _mark(state: State, move: Move) -> str:
    """Names the decision that a move answers, from public counts alone."""
    match move.type:
        case "play" | "go":
            return "story"
        case "pause" | "resume":
            return f"pause-{state.pauses}"
        case "signal" | "blurt":
            return f"card-{len(state.recalls)}-{state.pile}"
        case "change":
            return f"card-{len(state.recalls) - 1 if move.card is None else move.card}"
        case _:
            return f"memory-{state.decisions}"


GAME: Final = StoryBox()
