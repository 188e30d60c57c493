"""One step of the stage before round 1, in which a game's `Dealer` hands out the cards."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import msgspec

from nightstand.engine.capabilities import Lazy
from nightstand.engine.game import AnyGame
from nightstand.engine.schemas import Json
from nightstand.engine.tournament import Dealer, Terms


@dataclass(frozen=True, kw_only=True)
class Step:
    """What happens at the stage, in this order. With nothing set, only time passes."""

    admit: Mapping[int, str | None] = field(default_factory=dict)
    """Each new player, with their level if they are a bot."""
    act: tuple[int, Json] | None = None
    take_over: Sequence[int] = ()


class Stepped(NamedTuple):
    """The stage after a step."""

    state: bytes
    due: int | None
    decks: dict[int, Json | None]
    """Those that have become final."""


def run_step(
    game: type[AnyGame],
    declared: Lazy[Dealer],
    stored: bytes | None,
    step: Step,
    awaited: Sequence[int],
    terms: Terms,
    seed: str,
    now: int,
) -> Stepped:
    """Starts the stage or carries it on, and collects the decks of `awaited`. It is a job."""
    dealer = declared.load()
    if stored is None:
        state = dealer.start(step.admit, terms, seed, now)
    else:
        state = msgspec.json.decode(stored)
        for player, bot in step.admit.items():
            dealer.admit(state, player, bot, terms, now)
    if step.act is not None:
        dealer.act(state, *step.act, terms, now)
    for player in step.take_over:
        dealer.take_over(state, player, terms, now)
    dealer.advance(state, terms, now)
    decks = {
        player: game().loadout(text, terms.options, terms.custom_content)
        for player in awaited
        if (text := dealer.decklist(state, player)) is not None
    }
    return Stepped(msgspec.json.encode(state), dealer.due(state), decks)
