"""The duel's part of a shelf's view."""

from nightstand.jobs import Jobs
from nightstand.shelf.duel.cardsets import CARDSET, load_set, set_summary
from nightstand.shelf.duel.decks import DECK, deck_views
from nightstand.store.shelves import Shelf


async def decks_and_sets(shelf: Shelf, jobs: Jobs, language: str) -> dict[str, object]:
    """Every deck, checked against its card set, and a summary of every set."""
    decks = await shelf.entries(DECK)
    sets = {set_id: await load_set(shelf, set_id) for set_id in {d.label["set"] for d in decks}}
    deck_ids = {deck.id for deck in decks}
    return {
        "decks": await jobs.run(deck_views, decks, sets, language) if decks else [],
        "sets": [set_summary(entry, deck_ids) for entry in await shelf.entries(CARDSET)],
    }
