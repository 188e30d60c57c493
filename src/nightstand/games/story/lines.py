"""What bots say: a line for each card that they play, and their answers in Memory."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import product

from nightstand.engine.rng import SeededRng
from nightstand.engine.schemas import Message, Params, words
from nightstand.games.story.deck import Card
from nightstand.locales import DEFAULT_LANGUAGE, message_files

# What the last picture can do in a sentence, and how the next one can be come upon.
_ROLES = {"animal": "being", "character": "being", "object": "thing", "place": "place"}


def tell(
    card: Card, previous: Card | None, earlier: Iterable[str | Message | None], chance: SeededRng
) -> Message:
    """Opens the story or follows on from `previous`, in the wording that `earlier` used least."""
    names: Params = {"scene": _phrase(card, "scene")}
    if previous is None:
        links = _wordings("story-line-opening-")
    else:
        names["last"] = _phrase(previous, "the")
        links = _wordings(f"story-line-{_role(previous)}-to-{_role(card)}-")
    twists = [f"story-card-{card.id}.twist"] if card.nature else _wordings("story-line-twist-")
    link, twist = chance.pick(_freshest(list(product(links, twists)), earlier))
    return words("story-line", link={"id": link, "params": names}, twist=words(twist))


def answer(card: Card | None, chance: SeededRng) -> Message:
    """Names `card`, or gives up. The wording does not tell a right answer from a wrong one."""
    if card is None:
        return words(chance.pick(_wordings("story-guess-none-")))
    return words(chance.pick(_wordings("story-guess-card-")), scene=_phrase(card, "scene"))


def _freshest(
    pairs: list[tuple[str, str]], earlier: Iterable[str | Message | None]
) -> list[tuple[str, str]]:
    told = [
        {part["id"] for part in line["params"].values() if isinstance(part, dict)}
        for line in earlier
        if isinstance(line, dict)
    ]
    used = Counter(wording for pair in told for wording in pair)
    wear = {pair: (set(pair) in told, used[pair[0]] + used[pair[1]]) for pair in pairs}
    least = min(wear.values())
    return [pair for pair in pairs if wear[pair] == least]


def _role(card: Card) -> str:
    return _ROLES[card.nature] if card.nature else "thing"


def _phrase(card: Card, form: str) -> Message:
    if card.nature:
        return words(f"story-card-{card.id}.{form}")
    return words("story-line-own-picture", title=card.title)


@cache
def _wordings(prefix: str) -> list[str]:
    return sorted(name for name in message_files(DEFAULT_LANGUAGE) if name.startswith(prefix))
