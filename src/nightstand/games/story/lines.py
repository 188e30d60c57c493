"""What bots say: a line for each card that they play, and their answers in Memory."""

from collections import Counter
from collections.abc import Iterable
from functools import cache

from nightstand.engine.chance import Chance
from nightstand.engine.shapes import Params, Words, words
from nightstand.games.story.deck import Card
from nightstand.locales import DEFAULT_LANGUAGE, message_files

# What the last picture can do in a sentence, and how the next one can be come upon.
_ROLES = {"animal": "being", "character": "being", "object": "thing", "place": "place"}


def tell(
    card: Card, previous: Card | None, earlier: Iterable[str | Words | None], chance: Chance
) -> Words:
    """Opens the story or follows on from `previous`, in the wording that `earlier` used least."""
    used = Counter(
        part["id"]
        for line in earlier
        if isinstance(line, dict)
        for part in line["params"].values()
        if isinstance(part, dict)
    )

    def freshest(prefix: str) -> str:
        wordings = _wordings(prefix)
        fewest = min(used[wording] for wording in wordings)
        return chance.pick([wording for wording in wordings if used[wording] == fewest])

    names: Params = {"scene": _phrase(card, "scene")}
    if previous is None:
        link = "story-line-opening-"
    else:
        names["last"] = _phrase(previous, "the")
        link = f"story-line-{_role(previous)}-to-{_role(card)}-"
    twist = f"story-card-{card.id}.twist" if card.nature else freshest("story-line-twist-")
    return words("story-line", link={"id": freshest(link), "params": names}, twist=words(twist))


def answer(card: Card | None, chance: Chance) -> Words:
    """Names `card`, or gives up. The wording does not tell a right answer from a wrong one."""
    if card is None:
        return words(chance.pick(_wordings("story-guess-none-")))
    return words(chance.pick(_wordings("story-guess-card-")), scene=_phrase(card, "scene"))


def _role(card: Card) -> str:
    return _ROLES[card.nature] if card.nature else "thing"


def _phrase(card: Card, form: str) -> Words:
    if card.nature:
        return words(f"story-card-{card.id}.{form}")
    return words("story-line-own-picture", title=card.title)


@cache
def _wordings(prefix: str) -> list[str]:
    return sorted(name for name in message_files(DEFAULT_LANGUAGE) if name.startswith(prefix))
