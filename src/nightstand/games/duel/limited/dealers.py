"""Sealed and draft behind a tournament's `Dealer` interface."""

from collections.abc import Mapping
from typing import Annotated, Final, cast

import msgspec

from nightstand.engine.refusal import BadInputError
from nightstand.engine.schemas import Json
from nightstand.engine.tournament import Terms
from nightstand.games.duel.limited.building import DECK_SIZE
from nightstand.games.duel.limited.packs import PACK_SIZE
from nightstand.games.duel.limited.schemas import (
    DraftPod,
    DraftSeat,
    LimitedAction,
    LimitedView,
    OwnCards,
    PickCard,
    PlainAction,
    SetCount,
)
from nightstand.games.duel.limited.stage import POD_SIZE, Stage
from nightstand.games.duel.limited.state import FORMAT, Entrant, State, new_entrant

_ACTIONS: Final[dict[str, type[LimitedAction]]] = {"pick": PickCard, "count": SetCount}


class _SealedSettings(msgspec.Struct, forbid_unknown_fields=True):
    """Sealed has none."""


class _DraftSettings(_SealedSettings):
    """What an organiser may set for a draft."""

    pick_seconds: Annotated[int, msgspec.Meta(ge=5, le=600)] | None = None
    fill_pods: bool = True


class Sealed:
    """Deals each player a pool of their own. The interface's methods are described there."""

    settings_record = _SealedSettings
    packs_per_deck = 6
    """For a deck of the usual size. A larger least size brings more packs."""

    def settings(self, raw: Json) -> Json:
        try:
            return msgspec.structs.asdict(msgspec.convert(raw, self.settings_record))
        except msgspec.ValidationError as error:
            raise BadInputError("limited-settings", cause=str(error)[:200]) from None

    def field_size(self, entered: int, terms: Terms) -> int:
        return max(2, entered)

    def start(self, bots: Mapping[int, str | None], terms: Terms, seed: str, now: int) -> Json:
        size = max(DECK_SIZE, terms.options["min_deck"])
        state: State = {
            "format": FORMAT,
            "seed": seed,
            "packs": -(-self.packs_per_deck * size // DECK_SIZE),
            "deck_size": size,
            "pods": [],
            "players": {str(player): new_entrant(bot) for player, bot in bots.items()},
        }
        stage = Stage(state, terms)
        stage.require_supply()
        self._deal(stage, state)
        return cast(Json, state)

    def _deal(self, stage: Stage, state: State) -> None:
        for player in state["players"]:
            stage.deal_pool(int(player), state["packs"])

    def admit(self, state: Json, player: int, bot: str | None, terms: Terms, now: int) -> None:
        """A latecomer to a draft gets a sealed pool too, with one pack more for lack of picks."""
        state["players"][str(player)] = new_entrant(bot)
        Stage(cast(State, state), terms).deal_pool(player, state["packs"] + bool(state["pods"]))

    def act(self, state: Json, player: int, action: Json, terms: Terms, now: int) -> None:
        try:
            read = msgspec.convert(action, _ACTIONS.get(str(action.get("type")), PlainAction))
        except msgspec.ValidationError as error:
            raise BadInputError("limited-action", cause=str(error)[:200]) from None
        Stage(cast(State, state), terms).act(player, read)

    def take_over(self, state: Json, player: int, terms: Terms, now: int) -> None:
        entrant: Entrant = state["players"][str(player)]
        entrant["picker"], entrant["absent"] = entrant["picker"] or "normal", True

    def advance(self, state: Json, terms: Terms, now: int) -> None:
        Stage(cast(State, state), terms).advance(now)

    def due(self, state: Json) -> int | None:
        deadlines = (entrant["deadline"] for entrant in state["players"].values())
        return min((deadline for deadline in deadlines if deadline is not None), default=None)

    def decklist(self, state: Json, player: int) -> str | None:
        entrant: Entrant = state["players"][str(player)]
        return entrant["decklist"]

    def view(self, state: Json, player: int | None, lag: int) -> Json:
        whole = cast(State, state)
        players = whole["players"]
        own = players.get(str(player))
        pods: list[DraftPod] = [
            {"round": pod["round"], "seats": [_seat(n, players[str(n)]) for n in pod["players"]]}
            for pod in whole["pods"]
            if own is None or player in pod["players"]
        ]
        view: LimitedView = {
            "packs": whole["packs"],
            "pack_size": PACK_SIZE,
            "deck_size": whole["deck_size"],
            "pods": pods,
            "own": None if own is None else _own_cards(own, lag),
        }
        return cast(Json, view)


class Draft(Sealed):
    """Passes packs round pods. Each player then builds from their picks, as from a sealed pool."""

    settings_record = _DraftSettings
    packs_per_deck = 4

    def field_size(self, entered: int, terms: Terms) -> int:
        return entered + -entered % POD_SIZE if terms.settings["fill_pods"] else max(2, entered)

    def _deal(self, stage: Stage, state: State) -> None:
        stage.seat_pods()


def _seat(player: int, entrant: Entrant) -> DraftSeat:
    return {
        "player": player,
        "phase": entrant["phase"],
        "picked": len(entrant["cards"]),
        "waiting": len(entrant["packs"]),
    }


def _own_cards(entrant: Entrant, lag: int) -> OwnCards:
    return {
        "phase": entrant["phase"],
        "pack": entrant["packs"][0] if entrant["packs"] else [],
        "deadline": entrant["deadline"] and entrant["deadline"] + lag,
        "cards": entrant["cards"],
        "deck": entrant["deck"],
        "problems": entrant["problems"],
        "advice": entrant["advice"],
    }


SEALED: Final = Sealed()
DRAFT: Final = Draft()
