"""A bot that tells its share and then remembers as a person does: well at the ends, else patchily.

It is given only its view and the events that it saw. The rules put its lines into words.
"""

from typing import Final, NamedTuple

from nightstand.engine.game import BotTurn
from nightstand.engine.rng import SeededRng
from nightstand.engine.schemas import Json
from nightstand.games.story.schemas import MemoryPhase, PileName, Signal, StoryPhase, ToldCard

# Chances of remembering, in percent.
MIDDLE: Final = 42
FIRST_CARDS: Final = (45, 30, 15)
LAST_CARDS: Final = (40, 25, 12)
OWN_CARD: Final = 30
ICON_ON_BACK: Final = 12
NEVER_CERTAIN: Final = 96
# What is left of a forgotten card, in percent.
MIXED_UP: Final = 25
ONLY_THE_TELLER: Final = 35


class Recollection(NamedTuple):
    """What a bot remembers of a face-down card: the card, only its teller, or nothing."""

    card: str | None = None
    """The card that the bot believes is next, rightly or not."""
    teller: int | None = None


def normal_bot(turn: BotTurn) -> Json:
    """Picks the bot's move, in the story or in Memory."""
    chance = SeededRng(turn.seed)
    if turn.view["phase"] == "story":
        return _tell(turn, turn.view, chance)
    return _remember(turn, turn.view, chance)


def recollect(turn: BotTurn, view: MemoryPhase, pile_name: PileName) -> Recollection:
    """What this bot makes of a pile's next card. It is the same each time that it is asked."""
    played: list[ToldCard] = [event["card"] for event in turn.events if event["type"] == "played"]
    story = [card for card in played if card["pile"] == pile_name]
    pile = next(pile for pile in view["piles"] if pile["name"] == pile_name)
    position = len(story) - pile["count"]
    card = story[position]

    strength = MIDDLE + _edge(FIRST_CARDS, position) + _edge(LAST_CARDS, pile["count"] - 1)
    strength += OWN_CARD * (card["teller"] == turn.seat) + ICON_ON_BACK * (
        pile["back"] != "neutral"
    )
    opening = ",".join(told["face"]["id"] for told in played[:3])
    mind = SeededRng(f"{turn.seat}:{opening}:{card['face']['id']}")
    if mind.below(100) < min(strength, NEVER_CERTAIN):
        return Recollection(card["face"]["id"], card["teller"])
    trace, neighbours = mind.below(100), story[position + 1 : position + 3]
    if trace < MIXED_UP and neighbours:
        mistaken = mind.pick(neighbours)
        return Recollection(mistaken["face"]["id"], mistaken["teller"])
    return Recollection(teller=card["teller"] if trace < MIXED_UP + ONLY_THE_TELLER else None)


def _edge(bonuses: tuple[int, ...], distance: int) -> int:
    return bonuses[distance] if distance < len(bonuses) else 0


def _tell(turn: BotTurn, view: StoryPhase, chance: SeededRng) -> Json:
    counts = {pile["name"]: pile["count"] for pile in view["piles"]}
    shortest = min(counts.values())
    plays = [
        play
        for play in turn.actions
        if shortest >= view["needed"] or counts[play.get("pile", "story")] == shortest
    ]
    return chance.pick(plays)


def _remember(turn: BotTurn, view: MemoryPhase, chance: SeededRng) -> Json:
    if view["step"] == "pick":
        known = [pick for pick in turn.actions if recollect(turn, view, pick["pile"]).card]
        return chance.pick(known or list(turn.actions))
    if view["step"] in ("verdict", "finish"):
        return turn.actions[0]
    assert view["pile"] is not None
    recalled = recollect(turn, view, view["pile"])
    if not turn.actions:
        signal: Signal = "nothing" if recalled.teller is None else "teller"
        signal = "card" if recalled.card else signal
        return next(control for control in turn.controls if control["signal"] == signal)
    asks = [action for action in turn.actions if action["type"] == "ask"]
    if asks and not recalled.card:
        chance.shuffle(asks)
        return max(asks, key=lambda ask: _promise(view, ask["helper"], recalled))
    return _answer(turn, view, recalled, chance)


def _promise(view: MemoryPhase, helper: int, recalled: Recollection) -> tuple[bool, bool, bool]:
    signal = view["signals"][helper]
    return signal == "card", helper == recalled.teller, signal != "nothing"


def _answer(turn: BotTurn, view: MemoryPhase, recalled: Recollection, chance: SeededRng) -> Json:
    first = turn.actions[0]
    if first["type"] == "point":
        handles = [held["handle"] for held in view["lineup"] if held["face"]["id"] == recalled.card]
        points = [action for action in turn.actions if action["type"] == "point"]
        return chance.pick([point for point in points if point["card"] in handles] or points)
    if first["type"] == "alone":
        return first
    if recalled.card is None:
        return next(action for action in turn.actions if action["type"] == "no_idea")
    return {**first, "text": recalled.card}
