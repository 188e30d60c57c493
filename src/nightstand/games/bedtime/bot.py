"""The `normal` bot: it knows the shapes, shares what it can spare, and likes a story."""

from typing import Final

from nightstand.engine.game import BotTurn
from nightstand.engine.schemas import Json
from nightstand.games.bedtime.schemas import BedtimeView, Outline
from nightstand.games.bedtime.tiles import THINGS

MOST_RUMMAGES: Final = 1
"""With the whole bag open it could always find what it lacks, and no child would keep up."""

_NEEDED_SCARCE, _NEEDED, _STORY, _SPARE = range(4)


def normal_bot(turn: BotTurn) -> Json:
    view: BedtimeView = turn.view
    if view["felt"]:
        return _feel(turn, view)
    if view["phase"] == "give":
        return _share(turn, view)
    wishes = (action for action in turn.actions if action["type"] == "one_more")
    return next(wishes, turn.actions[0])


def _feel(turn: BotTurn, view: BedtimeView) -> Json:
    held = view["sleepers"][turn.seat]["things"]

    def rank(outline: Outline) -> int:
        if outline not in THINGS:
            return _STORY
        if outline in held:
            return _SPARE
        return _NEEDED if outline == "slippers" else _NEEDED_SCARCE

    best = min(view["felt"], key=lambda felt: rank(felt["outline"]))
    if rank(best["outline"]) >= _STORY and view["let_go"] < MOST_RUMMAGES:
        for control in turn.controls:
            if control["type"] == "let_go":
                return control
    return next(action for action in turn.actions if action["tile"] == best["tile"])


def _share(turn: BotTurn, view: BedtimeView) -> Json:
    """Gives to whoever has least, unless that would end the race."""
    *gifts, put_back = turn.actions

    def things_held(gift: Json) -> int:
        return len(view["sleepers"][gift["to"]]["things"])

    neediest = min(gifts, key=things_held)
    return put_back if things_held(neediest) == len(THINGS) - 1 else neediest
