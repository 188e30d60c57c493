"""`nightstand cards`."""

from pathlib import Path

import typer

from nightstand.cli.arguments import CardsOption, LanguageOption
from nightstand.cli.output import JsonFlag, plain_refusals, print_json
from nightstand.engine.schemas import Json
from nightstand.locales import DEFAULT_LANGUAGE, say


def register(app: typer.Typer) -> None:
    """Adds `cards` to the application."""
    app.command("cards")(list_cards)


def list_cards(
    cards: CardsOption = None,
    language: LanguageOption = DEFAULT_LANGUAGE,
    as_json: JsonFlag = False,
) -> None:
    """List the cards that a duel deck may hold, and the ready decks."""
    with plain_refusals(as_json):
        listing = _listing(cards, language)
    if as_json:
        print_json(listing)
    else:
        _print(listing, language)


def _listing(file: Path | None, language: str) -> Json:
    from nightstand.games.duel.cards.pool import pool_for
    from nightstand.games.duel.cards.text import faces
    from nightstand.games.duel.cardsets import read_custom_content
    from nightstand.games.duel.decks.ready import READY_DECKS, tier_of

    pool = pool_for(read_custom_content(file) if file else None)
    shown = ("id", "name", "kind", "kind_name", "side", "tags", "atk", "hp")
    return {
        "cards": [
            {key: value for key, value in face.items() if key in shown}
            | {"text": " ".join(face["text"])}
            for face in faces(pool, language)
            if pool[face["id"]].in_decks
        ],
        "decks": {
            name: {"tier": tier_of(name), "cards": cards} for name, cards in READY_DECKS.items()
        },
    }


def _print(listing: Json, language: str) -> None:
    for card in sorted(listing["cards"], key=lambda card: (card["kind"], card["name"])):
        numbers = "" if card["hp"] is None else f" {card['atk']}/{card['hp']}"
        typer.echo(f"{card['name']} ({card['kind_name']}{numbers})  {card['text']}".rstrip())
    names = {card["id"]: card["name"] for card in listing["cards"]}
    for name, deck in listing["decks"].items():
        tier = say(f"duel-tier-{deck['tier']}", language)
        typer.echo(f"\n{name}: {say(f'duel-deck-{name}', language)} ({tier})")
        typer.echo(", ".join(f"{count} {names[card]}" for card, count in deck["cards"].items()))
