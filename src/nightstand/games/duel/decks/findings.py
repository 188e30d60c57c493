"""Problems and notes, each ready for a script to print and for the page to translate."""

from nightstand.engine.schemas import Message, words
from nightstand.games.duel.decks.schemas import Finding
from nightstand.locales import render


def finding(what: Message, line: int | None = None) -> Finding:
    """A problem or a note, with the line of the list that it is about."""
    placed = what if line is None else words("decklist-at-line", line=line, what=what)
    return {"line": line, "message": render(placed), "words": placed}


def either(choices: list[str | Message]) -> str | Message:
    """Lists them as alternatives, in the reader's language."""
    first, *rest = choices
    if not rest:
        return first
    if len(rest) == 1:
        return words("decklist-or", first=first, second=rest[0])
    return words("decklist-comma", first=first, second=either(rest))
