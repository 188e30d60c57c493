"""Lines made from pictures alone: one that follows on from the last card, and a bot's answer."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import product

from nightstand.engine.rng import SeededRng
from nightstand.engine.schemas import Message, Params, words
from nightstand.games.story.deck import Card
from nightstand.locales import DEFAULT_LANGUAGE, message_files

# A card's role decides which sentences it fits: beings act, things are found, places are reached.
_ROLES = {"animal": "being", "character": "being", "object": "thing", "place": "place"}


def tell(
    card: Card, previous: Card | None, earlier: Iterable[str | Message | None], chance: SeededRng
) -> Message:
    """Opens the story or follows on from `previous`, in the wording that `earlier` used least."""
    names: Params = {"scene": phrase_for(card, "scene")}
    if previous is None:
        links = wordings("story-line-opening-")
    else:
        names["last"] = phrase_for(previous, "the")
        links = wordings(f"story-line-{role_of(previous)}-to-{role_of(card)}-")
    link, twist = chance.pick(_freshest(list(product(links, twists_for(card))), earlier))
    return words("story-line", link={"id": link, "params": names}, twist=words(twist))


def answer(card: Card | None, chance: SeededRng) -> Message:
    """Names `card`, or gives up. The wording does not tell a right answer from a wrong one."""
    if card is None:
        return words(chance.pick(wordings("story-guess-none-")))
    return words(chance.pick(wordings("story-guess-card-")), scene=phrase_for(card, "scene"))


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


def twists_for(card: Card) -> list[str]:
    """The sentences that may close a line about this card."""
    return [f"story-card-{card.id}.twist"] if card.nature else wordings("story-line-twist-")


def role_of(card: Card) -> str:
    """ "being", "thing" or "place". A user's own picture counts as a thing."""
    return _ROLES[card.nature] if card.nature else "thing"


def phrase_for(card: Card, form: str) -> Message:
    """The card in a sentence: "scene" brings it in, and "the" refers back to it."""
    if card.nature:
        return words(f"story-card-{card.id}.{form}")
    return words("story-line-own-picture", title=card.title)


@cache
def wordings(prefix: str) -> list[str]:
    """The ids of the messages that start with `prefix`, in a fixed order."""
    return sorted(name for name in message_files(DEFAULT_LANGUAGE) if name.startswith(prefix))
