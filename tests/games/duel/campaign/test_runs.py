"""The campaign's data, and how a run moves on, with no shelf and no table."""

from itertools import product
from pathlib import Path
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from nightstand.engine.match import Match
from nightstand.engine.refusal import RefusedError
from nightstand.games.duel.campaign import rules
from nightstand.games.duel.campaign.duels import setup_of
from nightstand.games.duel.campaign.offers import is_legal, with_cards
from nightstand.games.duel.campaign.records import Choice, Offer, Progress
from nightstand.games.duel.campaign.town import built_in_town, picture_of
from nightstand.games.duel.campaign.view import campaign_view, run_view
from nightstand.games.duel.cards.pool import built_in
from nightstand.games.duel.game import GAME
from nightstand.locales import LANGUAGES, say
from nightstand.paths import STATIC

TOWN = built_in_town()
RIVALS = [*(rival for street in TOWN.streets for rival in street.rivals), *TOWN.bosses]
ROLES = ("dreamweaver", "nightmareweaver")
SAMPLE = Path(__file__).parents[3] / "stored" / "campaign-1.json"


def begun(seed="a", role="dreamweaver", deck="hatchlings", level=1, **earned):
    progress = Progress(**earned)
    return progress, rules.begin(TOWN, progress, seed, role, deck, level)


def win_night(progress, chance, town=TOWN):
    """Wins every duel that is left. Yields each offer before taking a choice of it."""
    run = progress.run
    while run.status == "playing":
        if run.offer:
            yield run.offer
            rules.pick(town, run, chance.choice(run.offer.choices).id)
        else:
            rules.record_result(town, progress, chance.choice(rules.open_places(town, run)), "won")


def refused(call, *args):
    with pytest.raises(RefusedError) as caught:
        call(*args)
    return caught.value.code


def test_the_town_has_seven_dreams_and_enough_of_everything():
    assert (len(TOWN.streets) + 1, len(TOWN.difficulties)) == (7, 5)
    assert len({rival.id for rival in RIVALS}) == len(RIVALS) >= 18
    assert len(TOWN.keepsakes) >= 15
    assert all(boss.twist in TOWN.charms for boss in TOWN.bosses)
    assert all(len(street.prizes) == len(street.rivals) for street in TOWN.streets)
    assert len(TOWN.pool()) == len(built_in()) + len(TOWN.keepsakes) + len(TOWN.charms)


def test_every_deck_is_legal_and_every_bundle_fits_one():
    decks = {**TOWN.decks, **{rival.id: rival.cards for rival in RIVALS}}
    assert [name for name, cards in decks.items() if not is_legal(cards)] == []
    for cards in TOWN.bundles.values():
        assert any(is_legal(with_cards(deck, cards)) for deck in TOWN.decks.values()), cards
    assert {built_in()[card].side for deck in TOWN.decks.values() for card in deck} == {"neutral"}


def test_everything_has_its_picture_and_its_words():
    names = [*TOWN.keepsakes, *TOWN.charms]
    names += [f"{kind}{rival.id}" for rival in RIVALS for kind in ("", "sleeper-")]
    assert [name for name in names if not (STATIC / picture_of(name)).exists()] == []
    lines = ("plan", "sleeper", "hello", "beaten", "gloat", *ROLES)
    ids = [f"night-rival-{rival.id}.{line}" for rival in RIVALS for line in lines]
    ids += [f"night-bundle-{name}" for name in TOWN.bundles]
    ids += [f"night-starter-{name}.plan" for name in TOWN.decks]
    assert len({say(each) for each in ids}) == len(ids)
    for language in LANGUAGES:
        for face in campaign_view(Progress(), 0, False, language)["faces"]:
            assert face["text"]
            assert face["name"] == say(f"duel-card-{face['id']}", language)


def test_every_rival_and_every_keepsake_plays_a_duel_to_its_end():
    keepsakes = list(TOWN.keepsakes)
    for number, rival in enumerate(RIVALS):
        _, run = begun(role=ROLES[number % 2], level=5, hardest_won=4)
        street = min(number // 3, len(TOWN.streets))
        run.path, run.boss, run.keepsakes = [1] * street, rival.id, keepsakes[number : number + 2]
        seats, options = setup_of(TOWN, run, 0 if rival.twist else number % 3, "Ana")
        match = Match(GAME, seats, rival.id, options, record=False)
        view = GAME.view(match.state, 0)
        assert (seats[1].name, view["sides"][0]["role"]) == (rival.name, run.role)
        assert [card["id"] for card in view["sides"][0]["standing"]] == run.keepsakes
        assert not rival.twist or view["sides"][1]["standing"][0]["id"] == rival.twist
        match.finish([GAME.bot("easy")] * 2)


@pytest.mark.parametrize(("deck", "role"), list(product(TOWN.decks, ROLES)))
def test_any_picks_leave_a_legal_deck_and_every_win_offers_three_bundles(deck, role):
    other_side = "nightmare" if role == "dreamweaver" else "dream"
    for seed in range(4):
        progress, run = begun(f"{deck}{seed}", role, deck, nights_won=9)
        offers = list(win_night(progress, Random(seed)))
        bundles = [offer for offer in offers if offer.prize == "bundle"]
        assert len(bundles) >= 6
        assert {len(offer.choices) for offer in bundles} == {3}
        assert len(run.keepsakes) == len(set(run.keepsakes))
        assert is_legal(run.cards)
        assert all(built_in()[card].side != other_side for card in run.cards)


def test_a_lane_leads_only_ahead_or_to_a_neighbour():
    progress, run = begun()
    assert rules.open_places(TOWN, run) == [0, 1, 2]
    rules.record_result(TOWN, progress, 0, "won")
    assert refused(rules.check_entry, TOWN, run, 1, 0) == "night-moved-on"
    while run.offer:
        rules.pick(TOWN, run, None)
    assert refused(rules.check_entry, TOWN, run, 1, 2) == "night-house-closed"
    assert refused(rules.check_entry, TOWN, run, 2, 0) == "night-moved-on"
    states = [house["state"] for house in run_view(TOWN, run)["houses"]]
    assert states[:7] == ["won", "passed", "passed", "open", "open", "passed", "ahead"]


def test_one_loss_is_forgiven_and_a_draw_costs_nothing():
    progress, run = begun()
    for result in ("drawn", "lost", "drawn"):
        rules.record_result(TOWN, progress, 1, result)
        assert (run.status, run.offer, run.path) == ("playing", None, [])
    rules.record_result(TOWN, progress, 1, "lost")
    assert (run.status, progress.nights_won, rules.open_places(TOWN, run)) == ("lost", 0, [])


def test_each_win_opens_a_deck_and_only_the_hardest_opens_a_difficulty():
    progress, decks, opened = Progress(), list(TOWN.decks), []
    assert refused(rules.begin, TOWN, progress, "a", ROLES[0], decks[2], 1) == "night-locked"
    assert refused(rules.begin, TOWN, progress, "a", ROLES[0], decks[0], 2) == "night-locked"
    for number, level in enumerate((1, 1, 2, 3, 4, 5)):
        run = rules.begin(TOWN, progress, f"s{number}", ROLES[0], decks[0], level)
        list(win_night(progress, Random(0)))
        opened.append((run.opened_deck, run.opened_difficulty))
    assert opened == list(zip([*decks[2:], None, None], [2, None, 3, 4, 5, None], strict=True))


def test_a_run_outlives_the_cards_and_rivals_that_it_names():
    progress, run = begun()
    rules.record_result(TOWN, progress, 2, "won")
    run.cards |= {"withdrawn": 2, "sprout": 1, "dragon": 5}
    run.keepsakes, run.boss, run.difficulty = ["withdrawn", "odd-sock"], "withdrawn", 9
    run.offer = Offer("bundle", [Choice("hoard", ["withdrawn"]), Choice("withdrawn", ["elf"])])
    narrower = [replace(street, rivals=street.rivals[:1]) for street in TOWN.streets]
    town = replace(TOWN, streets=[*narrower, *narrower[:1]])

    rules.bring_up_to_date(town, run)
    assert run.cards == {**TOWN.decks["hatchlings"], "dragon": 3}
    assert (run.keepsakes, len(run.offer.choices)) == (["odd-sock"], 3)
    for _ in win_night(progress, Random(0), town):
        assert run_view(town, run)["dreams"] == 8
        assert setup_of(town, run, 0, "Ana").seats[1].bot
    assert run.status == "won"


def test_a_deck_with_too_little_left_joins_a_starting_deck():
    _, run = begun()
    run.cards = {"withdrawn": 3, "trident": 2}
    rules.bring_up_to_date(TOWN, run)
    assert run.cards == {**TOWN.decks["hatchlings"], "trident": 2}


def test_a_stored_run_of_the_first_format_keeps_its_offer_and_goes_on():
    progress = msgspec.json.decode(SAMPLE.read_bytes(), type=Progress)
    before = msgspec.json.encode(progress)
    rules.bring_up_to_date(TOWN, progress.run)
    assert msgspec.json.encode(progress) == before
    assert (progress.nights_won, len(progress.run.path)) == (1, 3)
    list(win_night(progress, Random(0)))
    assert (progress.nights_won, progress.hardest_won) == (2, 2)
