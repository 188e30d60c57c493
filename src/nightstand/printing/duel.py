"""A duel deck on paper: every copy, its tokens, its backs and a mat."""

from collections.abc import Mapping

from nightstand.engine.schemas import Json
from nightstand.games.duel.cards.pool import Pool, pool_for
from nightstand.games.duel.cards.text import face
from nightstand.games.duel.cardsets.cardset import cards_named_by
from nightstand.games.duel.game import GAME
from nightstand.games.duel.rules.state import ROW
from nightstand.games.duel.schemas import CardFace
from nightstand.locales import say
from nightstand.printing.box import labels, print_box
from nightstand.printing.job import Job, Printed
from nightstand.printing.layout import CARDS, Settings, lay_out
from nightstand.printing.pictures import picture_at


def print_legal_deck(
    settings: Settings, deck: str | None = None, custom_content: Json | None = None
) -> Printed:
    """Prints the deck that a built-in name or a decklist's text gives, or the default deck."""
    loadout = GAME.loadout(deck, GAME.options({}), custom_content)
    return print_duel(settings, loadout["cards"], custom_content)


def print_duel(
    settings: Settings,
    deck: Mapping[str, int],
    custom_content: Json | None = None,
    uploads: Mapping[str, bytes] | None = None,
) -> Printed:
    """Prints any cards, counted by id. `uploads` are the set's own pictures, by URL."""
    language, pool = settings.language, pool_for(custom_content)
    job = Job(language, settings.paper)
    fronts: list[Json] = []
    for card_id, copies in with_tokens(deck, pool).items():
        card = face(pool, card_id, language)
        picture = job.place(picture_at(card["picture"], uploads))
        fronts += [{**card, "picture": picture, "type_line": _type_line(card, language)}] * copies
    back = {"picture": job.place(picture_at("art/duel/back.svg"))}
    parts = {
        "samples": list(dict.fromkeys(front["picture"] for front in fronts))[:2],
        "labels": labels(
            "print-duel-mat",
            "creature equips trap tricks hits field centre deck limbo atk hp",
            language,
        ),
    }
    sheets = lay_out(CARDS, fronts, [back] * len(fronts), settings)
    return print_box("duel", job, settings, sheets, parts)


def with_tokens(deck: Mapping[str, int], pool: Pool) -> dict[str, int]:
    """The deck, and a row's worth of each token that it can place."""
    cards, waiting = dict(deck), list(deck)
    while waiting:
        for named in cards_named_by(pool[waiting.pop()]):
            if pool[named].token and named not in cards:
                cards[named] = ROW
                waiting.append(named)
    return cards


def _type_line(card: CardFace, language: str) -> str:
    side = [] if card["side"] == "neutral" else [say(f"duel-face-side-{card['side']}", language)]
    return " · ".join([card["kind_name"], *side, *card["tag_names"]])
