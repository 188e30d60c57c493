"""The bedtime bag behind the `GameRules` interface."""

from collections.abc import Mapping, Sequence
from typing import Any, Final

import msgspec

from nightstand.engine.events import Sink
from nightstand.engine.game import Bot, GameRules, Notice, Seat
from nightstand.engine.options import parse_options
from nightstand.engine.refusal import BadInputError, Refusal
from nightstand.engine.schemas import Json
from nightstand.games.bedtime import moves, rules, view
from nightstand.games.bedtime import state as stored
from nightstand.games.bedtime.bot import normal_bot
from nightstand.games.bedtime.capabilities import CAPABILITIES
from nightstand.games.bedtime.composer import compose
from nightstand.games.bedtime.composer.memory import heard_after
from nightstand.games.bedtime.moves import Move
from nightstand.games.bedtime.options import BedtimeOptions
from nightstand.games.bedtime.schemas import BedtimeOutcome, BedtimeView, Phase
from nightstand.games.bedtime.setup import new_night
from nightstand.games.bedtime.state import Night
from nightstand.games.bedtime.tiles import ANIMALS, CURRENT_EDITION

BOT_DELAY_MS: Final[dict[Phase, int]] = {
    "draw": 3_500,
    "give": 3_000,
    "perform": 4_000,
    # Long enough for the bot's page to be read aloud, slowly.
    "story": 20_000,
    "tuck": 4_000,
}
LINE_MS: Final = 9_000
"""Time to read aloud one line of a composed story, which is up to three sentences."""


class Bedtime(GameRules[Night, Move]):
    name = "bedtime"
    rules_version = 1
    min_seats = 2
    max_seats = 4
    options_record = BedtimeOptions
    capabilities = CAPABILITIES

    def rematch_options(self, options: Json, finished: Night) -> Json:
        heard = heard_after([compose(finished)], parse_options(BedtimeOptions, options).heard)
        return {
            **options,
            "draw": finished.draw,
            "greeting": finished.greeting,
            "heard": msgspec.to_builtins(heard),
        }

    def loadout(self, raw: str | None, options: Json, custom_content: Json | None) -> Json | None:
        if raw is None:
            return None
        animal = raw.strip().lower()
        if animal not in ANIMALS:
            raise BadInputError("bedtime-unknown-animal", animal=raw[:40], known=", ".join(ANIMALS))
        return {"animal": animal, "label": {"animal": animal}}

    def pinned_content(self, seats: Sequence[Seat], custom_content: Json | None) -> Json:
        """The picture pack, and the edition of the stock pictures and their stories."""
        return {**(custom_content or {}), "edition": CURRENT_EDITION}

    def setup(self, options: Json, seats: Sequence[Seat], seed: str, pinned_content: Json) -> Night:
        chosen = parse_options(BedtimeOptions, options)
        pack, edition = pinned_content.get("pictures", []), pinned_content.get("edition", 1)
        return new_night(chosen, seats, seed, pack, edition)

    def actions(self, state: Night, seat: int) -> Sequence[Move]:
        return moves.actions(state, seat)

    def controls(self, state: Night, seat: int) -> Sequence[Move]:
        return moves.controls(state, seat)

    def encode(self, state: Night, seat: int, move: Move) -> Json:
        return moves.encode(state, move)

    def explain(self, state: Night, seat: int, action: Mapping[str, Any]) -> Refusal:
        return moves.explain(state, seat, action)

    def apply(self, state: Night, seat: int, move: Move, now_ms: int, sink: Sink) -> None:
        rules.apply(state, seat, move, now_ms, sink)

    def notify(self, state: Night, seat: int, notice: Notice, now_ms: int, sink: Sink) -> None:
        away, bots = set(state.away) - {seat}, set(state.bots)
        if notice == "away" and seat not in bots:
            away.add(seat)
        elif notice == "bot":
            bots.add(seat)
        elif notice == "person":
            bots.discard(seat)
        state.away, state.bots = sorted(away), sorted(bots)

    def view(self, state: Night, seat: int | None) -> BedtimeView:
        return view.view(state, seat)

    def outcome(self, state: Night) -> BedtimeOutcome | None:
        return {"winner": state.winner} if state.phase == "asleep" else None

    def clone(self, state: Night) -> Night:
        return stored.clone(state)

    def dump(self, state: Night) -> Json:
        return stored.dump(state)

    def load(self, dumped: Json, pinned_content: Json) -> Night:
        return stored.load(dumped, pinned_content.get("pictures", []))

    def bot_due(self, state: Night, seat: int) -> int | None:
        if seat not in moves.awaited(state):
            return None
        # A told story's ending is read before anyone goes to bed.
        phase: Phase = "story" if state.narrated and not state.tucked_in else state.phase
        delay = BOT_DELAY_MS[phase]
        if phase == "story" and state.narrated:
            book = compose(state)
            lines = book["ending"] if state.phase == "tuck" else book["pages"][state.page]["lines"]
            delay = max(delay, LINE_MS * len(lines))
        return state.moved_at + round(delay * state.pace)

    def bot(self, level: str) -> Bot:
        return normal_bot

    def figures(self, state: Night) -> dict[str, int]:
        """`story_tiles` is the row as the race left it, before any "One more picture?"."""
        return {"turns": state.turns, "story_tiles": len(state.row) - state.added}


GAME: Final = Bedtime()
