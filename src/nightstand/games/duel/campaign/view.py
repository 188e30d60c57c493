"""What a player may see of their campaign: never the seed, a later offer or a rival's list."""

from collections.abc import Iterator
from functools import cache
from typing import Final

from nightstand.games.duel.campaign import rules
from nightstand.games.duel.campaign.duels import bot_of, charms_of
from nightstand.games.duel.campaign.records import Offer, Progress, Run
from nightstand.games.duel.campaign.schemas import CampaignView, HouseView, OfferView, RunView
from nightstand.games.duel.campaign.town import Town, built_in_town
from nightstand.games.duel.cards.text import face
from nightstand.games.duel.schemas import CardFace

CARDS_SHOWN: Final = 3


def campaign_view(progress: Progress, step: int, deck_kept: bool, language: str) -> CampaignView:
    """The whole campaign, with its standing cards worded in this language."""
    town = built_in_town()
    hardest = rules.hardest_open(town, progress)
    return {
        "step": step,
        "nights_won": progress.nights_won,
        "decks": [
            {"id": deck, "cards": town.decks[deck], "wins_needed": wins}
            for deck, wins in rules.wins_needed(town, progress).items()
        ],
        "difficulties": [
            {"open": level <= hardest, "charms": difficulty.charms}
            for level, difficulty in enumerate(town.difficulties, 1)
        ],
        "run": None if progress.run is None else run_view(town, progress.run),
        "deck_kept": deck_kept,
        "faces": _standing_faces(language),
    }


@cache
def _standing_faces(language: str) -> list[CardFace]:
    town = built_in_town()
    pool = town.pool()
    return [face(pool, name, language) for name in (*town.keepsakes, *town.charms)]


def run_view(town: Town, run: Run) -> RunView:
    """One run, and its map."""
    latest = run.latest
    return {
        "id": run.id,
        "role": run.role,
        "difficulty": run.difficulty,
        "status": run.status,
        "dreams_won": len(run.path),
        "dreams": len(town.streets) + 1,
        "forgiven": run.losses < rules.LOSSES_FORGIVEN,
        "cards": run.cards,
        "keepsakes": run.keepsakes,
        "houses": list(_houses(town, run)),
        "table": None if run.duel is None else run.duel.table,
        "latest": None
        if latest is None
        else {"street": latest.street, "place": latest.place, "result": latest.result},
        "offer": None if run.offer is None else _offer_view(run, run.offer),
        "opened_deck": run.opened_deck if run.opened_deck in town.decks else None,
        "opened_difficulty": run.opened_difficulty,
    }


def _offer_view(run: Run, offer: Offer) -> OfferView:
    house = run.last_house
    is_last = house is not None and house.prize == offer.prize and not run.owed
    return {
        "prize": offer.prize,
        "choices": [{"id": choice.id, "cards": choice.cards} for choice in offer.choices],
        "again": is_last and offer.prize != "keepsake",
    }


def _houses(town: Town, run: Run) -> Iterator[HouseView]:
    present, (width, height) = rules.present_street(town, run), town.size
    reachable: list[int] = []
    for street, rivals in enumerate(rules.streets_of(town, run)):
        if street == present:
            reachable = rules.open_places(town, run)
        else:
            reachable = [to for start in reachable for to in rules.places_after(start, rivals)]
        for place, rival in enumerate(rivals):
            house = run.house(street, place) if street < len(town.streets) else None
            view: HouseView = {
                "street": street,
                "place": place,
                "x": rival.at[0] / width,
                "y": rival.at[1] / height,
                "rival": rival.id,
                "name": rival.name,
                "state": "passed",
                "prize": house.prize if house else None,
                "keepsake": house.keepsake if house and house.keepsake in town.keepsakes else None,
                "twist": rival.twist,
                "charms": charms_of(town, run, street),
                "cards": list(rival.cards)[:CARDS_SHOWN],
                "bot": bot_of(town, run, street),
            }
            if place in reachable:
                view["state"] = "open" if street == present else "ahead"
            elif run.path[street : street + 1] == [place]:
                view["state"] = "won"
            yield view
