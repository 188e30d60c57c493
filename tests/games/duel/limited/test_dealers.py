"""Packs, picks and decks in sealed and draft."""

import json
from collections import Counter
from pathlib import Path

import msgspec
import pytest

from nightstand.engine.refusal import RefusedError
from nightstand.engine.rng import SeededRng
from nightstand.engine.tournament import Terms
from nightstand.games.duel.cards.pool import built_in, pool_for
from nightstand.games.duel.game import GAME
from nightstand.games.duel.limited.building import Builder
from nightstand.games.duel.limited.dealers import DRAFT, SEALED
from nightstand.games.duel.limited.packs import PACK_SIZE, Supply
from nightstand.games.duel.tournament import DECK_RULES

STORED = Path(__file__).parents[3] / "stored" / "draft-1.json"


def monster(card, atk=3, **more):
    return {"id": card, "name": card.title(), "kind": "monster", "atk": atk, "hp": 5, **more}


OWN = {
    "cards": [
        monster("yak"),
        monster("mighty-yak", 6),
        monster("yak-king", 7, evolves_by="upgrade", bases=["yak"]),
    ]
}


class Event:
    """A dealer, called as a tournament calls it, with its state stored between steps."""

    def __init__(self, dealer, levels, banned=(), content=None, min_deck=8, **settings):
        options = GAME.options({"min_deck": min_deck})
        self.dealer, self.now = dealer, 0
        self.terms = Terms(options, content, banned, dealer.settings(settings))
        self.state = dealer.start(dict(enumerate(levels)), self.terms, "seed", 0)
        self.wait()

    def wait(self, ms=0):
        self.now += ms
        self.dealer.advance(self.state, self.terms, self.now)
        self.state = msgspec.json.decode(msgspec.json.encode(self.state))

    def act(self, player, kind, **fields):
        self.dealer.act(self.state, player, {"type": kind, **fields}, self.terms, self.now)
        self.wait()

    def own(self, player):
        return self.dealer.view(self.state, player, 0)["own"]

    def pick(self, player, key=None):
        own = self.own(player)
        self.act(player, "pick", card=min(own["pack"], key=key), picked=len(own["cards"]))

    def leave(self, player):
        self.dealer.take_over(self.state, player, self.terms, self.now)
        self.wait()

    def final_deck(self, player):
        """As the tournament reads it, which refuses an illegal one."""
        text, terms = self.dealer.decklist(self.state, player), self.terms
        assert text is not None
        loadout = GAME.loadout(text, terms.options, terms.custom_content)
        DECK_RULES.check(loadout, terms)
        assert Counter(loadout["cards"]) <= Counter(self.own(player)["cards"])
        return Counter(loadout["cards"])


def test_a_result_comes_with_its_bases_and_trick_and_a_ban_strands_nothing():
    pool = built_in()
    packs = Supply(pool, ["elf", "morph"]).packs(60, SeededRng("packs"))
    for pack in packs:
        [result] = [pool[card] for card in pack if pool[card].bases]
        assert {*result.bases, result.evolves_by} <= set(pack)
        assert len(pack) == PACK_SIZE
        assert all(pool[card].in_decks for card in pack)
    assert not {"elf", "morph", "elf-queen", "kraken"} & {card for pack in packs for card in pack}


@pytest.mark.parametrize("dealer", [DRAFT, SEALED], ids=["draft", "sealed"])
@pytest.mark.parametrize("min_deck", [8, 60])
def test_bots_build_legal_decks_under_the_bans_the_set_and_the_least_size(dealer, min_deck):
    event = Event(dealer, ["normal", "random", "hard"], ["dragon", "fuse"], OWN, min_deck)
    decks = [event.final_deck(player) for player in range(3)]
    assert [deck.total() for deck in decks] == [max(40, min_deck)] * 3
    dealt = {card for player in range(3) for card in event.own(player)["cards"]}
    assert {"yak", "mighty-yak", "yak-king"} <= dealt


def test_a_bot_rates_unknown_cards_by_their_numbers_and_by_what_it_holds():
    builder = Builder(pool_for(OWN), 8)
    assert builder.pick(["yak", "mighty-yak"], [], 60) == "mighty-yak"
    assert builder.pick(["trident", "dragon-claws"], ["dragon", "red-dragon"], 60) == "dragon-claws"
    assert builder.pick(["dragon-claws", "trident"], ["inkling", "siren"], 60) == "trident"
    assert builder.pick(["mighty-yak", "yak"], ["mighty-yak"] * 3, 60) == "yak"


def test_packs_pass_one_way_and_then_back_and_no_card_is_lost():
    event = Event(DRAFT, [None] * 3)
    seats = [seat["player"] for seat in DRAFT.view(event.state, None, 0)["pods"][0]["seats"]]
    opened = Counter()
    for step in (1, -1, 1, -1):
        held = [sorted(event.own(player)["pack"]) for player in seats]
        opened.update(card for pack in held for card in pack)
        for turn in range(PACK_SIZE - 1):
            for player in seats:
                event.pick(player)
            if turn == 0:
                passed = [sorted(event.own(seats[(n + step) % 3])["pack"]) for n in range(3)]
                assert passed == [pack[1:] for pack in held]
    assert Counter(card for player in seats for card in event.own(player)["cards"][:60]) == opened


def test_a_view_names_no_card_but_those_of_the_pack_held_and_the_own_pool():
    event = Event(DRAFT, [None, None, "normal", "normal"])
    for player in (0, 1, 0):
        if event.own(player)["pack"]:
            event.pick(player)
        for viewer in (0, 1, None):
            view = DRAFT.view(event.state, viewer, 0)
            held = event.state["players"].get(str(viewer), {"cards": [], "packs": []})
            allowed = set(held["cards"]).union(*held["packs"][:1])
            assert {card for card in built_in() if f'"{card}"' in json.dumps(view)} == allowed


def test_the_timer_picks_only_for_whoever_has_run_out():
    event = Event(DRAFT, [None, None], pick_seconds=30)
    event.wait(10_000)
    event.pick(0)
    assert (DRAFT.due(event.state), event.own(0)["deadline"]) == (30_000, None)
    event.wait(20_000)
    assert [len(event.own(player)["cards"]) for player in (0, 1)] == [1, 1]
    assert DRAFT.view(event.state, 1, 5)["own"]["deadline"] == 60_005
    assert DRAFT.due(Event(DRAFT, [None, None]).state) is None


@pytest.mark.parametrize(
    ("dealer", "action", "code"),
    [
        (DRAFT, {"type": "pick", "card": "dragon", "picked": 1}, "limited-pack-gone"),
        (DRAFT, {"type": "pick", "card": "yak", "picked": 0}, "limited-not-in-pack"),
        (DRAFT, {"type": "pick", "card": []}, "limited-action"),
        (DRAFT, {"type": {}}, "limited-action"),
        (DRAFT, {"type": "build"}, "limited-not-now"),
        (SEALED, {"type": "auto_pick"}, "limited-not-now"),
        (SEALED, {"type": "count", "card": "yak", "count": 1}, "limited-not-in-pool"),
        (SEALED, {"type": "count", "card": "dragon", "count": -1}, "limited-not-in-pool"),
        (SEALED, {"type": "done"}, "deck-refused"),
    ],
)
def test_a_wrong_action_is_refused_and_changes_nothing(dealer, action, code):
    event = Event(dealer, [None, None])
    before = json.dumps(event.state)
    with pytest.raises(RefusedError) as refused:
        dealer.act(event.state, 0, action, event.terms, 0)
    assert (refused.value.code, json.dumps(event.state)) == (code, before)


def test_wrong_settings_and_bans_that_leave_no_deck_are_refused():
    with pytest.raises(RefusedError, match="pick_seconds"):
        DRAFT.settings({"pick_seconds": 0})
    monsters = [card for card, record in built_in().items() if record.is_basic_monster]
    for banned in (monsters, list(built_in())):
        with pytest.raises(RefusedError, match="limited-too-few-cards"):
            Event(SEALED, [None, None], banned)


def test_someone_who_picked_no_monster_can_still_build_a_deck():
    event = Event(DRAFT, [None, *["normal"] * 7])
    event.state["players"]["0"]["cards"] = ["lullaby"] * 45
    while event.own(0)["phase"] == "picking":
        event.pick(0, key=lambda card: built_in()[card].is_basic_monster)
    event.act(0, "build")
    event.act(0, "done")
    assert event.final_deck(0).total() == 40


def test_a_bot_that_takes_over_keeps_what_the_player_had_chosen():
    event = Event(SEALED, [None, None])
    event.act(1, "build")
    left_out = min(set(event.own(1)["cards"]) - set(event.own(1)["deck"]))
    event.act(1, "count", card=min(event.own(1)["deck"]), count=0)
    event.act(1, "count", card=left_out, count=1)
    chosen = Counter(event.own(1)["deck"])
    event.leave(1)
    assert event.final_deck(1) >= chosen
    assert SEALED.decklist(event.state, 0) is None


def test_pods_are_filled_share_out_the_people_and_leave_a_latecomer_a_pool():
    event = Event(DRAFT, [None] * 9 + ["normal"] * 7)
    assert [DRAFT.field_size(n, event.terms) for n in (1, 8, 9)] == [8, 8, 16]
    pods = DRAFT.view(event.state, None, 0)["pods"]
    assert [sum(seat["player"] < 9 for seat in pod["seats"]) for pod in pods] == [5, 4]
    DRAFT.admit(event.state, 16, None, event.terms, 0)
    assert (event.own(16)["phase"], len(event.own(16)["cards"])) == ("building", 75)


def test_a_stored_draft_goes_on_to_its_decks():
    event = Event(DRAFT, [None, None])
    event.state = json.loads(STORED.read_text("utf-8"))
    picked = list(event.own(0)["cards"])
    event.leave(0)
    assert event.own(0)["cards"][:3] == picked
    assert [event.final_deck(player).total() for player in (0, 1)] == [40, 40]
