"""Two devices on one shelf, each with a view that may be stale, lose nothing.

Every edit writes a value that was never written before. That value must stay somewhere on the
shelf until a device that has it on its screen changes or deletes it.
"""

import asyncio
import re
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from nightstand.engine.refusal import RefusedError
from nightstand.games.duel.cardsets.sheet_writer import set_csv
from nightstand.games.duel.cardsets.textfile import set_text
from nightstand.shelf import packs
from nightstand.shelf.duel import cards, cardsets, decks
from nightstand.shelf.duel.decks import Deck
from nightstand.shelf.duel.uploads import read_set_file
from nightstand.shelf.pictures import PICTURE, picture_files, url_of
from nightstand.store.opening import open_database, prepare_database
from nightstand.store.shelves import Quota, Shelves

DEVICE = st.sampled_from([0, 1])
PLACE = st.integers(0, 3)
ANSWERED = st.booleans()
FIELDS = st.sets(st.sampled_from(["atk", "hp", "picture"]), min_size=1)
TOLD = {"shelf-item-changed", "shelf-name-changed", "not-on-shelf", "deck-link"}


def pick(things, place):
    return things[place % len(things)] if things else None


def names_in(text):
    return set(re.findall(r"n\d+n", text))


def values_of_card(card):
    return {("atk", card.get("atk")), ("hp", card.get("hp")), card["photo"]}


def values_of_deck(deck):
    return {*deck.label["cards"].items(), *names_in(deck.label["name"])}


def values_of_picture(picture):
    return {picture["photo"], *names_in(picture["title"])}


def values_of_set(cardset):
    return names_in(cardset["name"]).union(*map(values_of_card, cardset["cards"]))


def values_of_pack(pack):
    return names_in(pack["name"]).union(*map(values_of_picture, pack["pictures"]))


def fields_of(card):
    return {field: value for field, value in card.items() if field != "photo"}


class TwoDevices(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = TemporaryDirectory()
        self.loop = asyncio.new_event_loop()
        self.run = self.loop.run_until_complete
        db = str(Path(self.folder.name, "db"))
        prepare_database(db)
        self.shelves = Shelves(open_database(db, 30), Quota(2000, 200, 5000))
        self.shelf = self.shelves.shelf("key")
        self.numbers = count(4)
        self.owed = set()
        self.unanswered = []
        self.files = []
        self.screens = [None, None]

    def teardown(self):
        self.run(self.shelves.database.close())
        self.loop.close()
        self.folder.cleanup()

    async def contents(self):
        urls = map(url_of, await self.shelf.entries(PICTURE))
        photos = await picture_files(self.shelves, urls)
        sets, all_packs = [], await packs.packs_on(self.shelf)
        for entry in await self.shelf.entries(cardsets.CARDSET):
            held = (await cardsets.load_set(self.shelf, entry.id)).custom_content()["cards"]
            for card in held:
                card["photo"] = photos[card["picture"]] if "picture" in card else None
            sets.append({**entry.label, "id": entry.id, "version": entry.version, "cards": held})
        for picture in (picture for pack in all_packs for picture in pack["pictures"]):
            picture["photo"] = photos[picture["url"]]
        return {"sets": sets, "packs": all_packs, "decks": await self.shelf.entries(decks.DECK)}

    def send(self, device, answered, edit, writes=(), replaces=()):
        """A device whose answer is lost keeps its old screen, and sends the edit again later."""
        shelf = self.shelves.shelf("key", edit_id=f"edit-{next(self.numbers)}")
        before = self.run(self.contents())
        try:
            self.run(edit(shelf))
        except RefusedError as refusal:
            if refusal.code not in TOLD:
                raise
            assert self.run(self.contents()) == before
        else:
            self.owed = self.owed - set(replaces) | set(writes)
            if not answered:
                self.unanswered.append(lambda: edit(shelf))
                return
        self.look(device)

    def name(self):
        return f"n{next(self.numbers)}n"

    def photo(self):
        return b"photo %d" % next(self.numbers)

    def card_on(self, device, place):
        held = [
            (each["id"], card) for each in self.screens[device]["sets"] for card in each["cards"]
        ]
        return pick(held, place) or (None, None)

    @initialize()
    def fill(self):
        self.make_card(0, True)
        self.add_picture(0, True)
        deck = Deck("", {"elf": 1, self.card_on(0, 0)[1]["id"]: 1}, "set")
        self.send(0, True, lambda shelf: decks.save_deck(shelf, "deck", deck, "en"))
        self.look(1)

    @rule(device=DEVICE)
    def look(self, device):
        self.screens[device] = self.run(self.contents())

    @precondition(lambda self: self.unanswered)
    @rule(place=PLACE)
    def resend(self, place):
        before = self.run(self.contents())
        try:
            self.run(pick(self.unanswered, place)())
        except RefusedError as refusal:
            if refusal.code != "not-on-shelf":
                raise
        assert self.run(self.contents()) == before

    @rule(device=DEVICE, answered=ANSWERED)
    def make_card(self, device, answered):
        atk, photo = next(self.numbers), self.photo()
        url = self.run(cardsets.add_picture(self.shelf, "set", photo))["url"]
        card = {"name": f"Cat {atk}", "kind": "monster", "atk": atk, "hp": 1, "picture": url}
        self.send(
            device,
            answered,
            lambda shelf: cards.save_card(shelf, "set", card, None, "en"),
            [("atk", atk), photo],
        )

    @rule(device=DEVICE, answered=ANSWERED, place=PLACE, fields=FIELDS)
    def edit_card(self, device, answered, place, fields):
        set_id, seen = self.card_on(device, place)
        if not seen:
            return
        card, writes, replaces = fields_of(seen), [], []
        for field in sorted(fields):
            if field == "picture":
                writes.append(photo := self.photo())
                replaces.append(seen["photo"])
                card[field] = self.run(cardsets.add_picture(self.shelf, set_id, photo))["url"]
            else:
                card[field] = next(self.numbers)
                writes.append((field, card[field]))
                replaces.append((field, seen.get(field)))

        def edit(shelf):
            return cards.save_card(shelf, set_id, card, fields_of(seen), "en")

        self.send(device, answered, edit, writes, replaces)

    @rule(answered=ANSWERED, place=PLACE, first=FIELDS, second=FIELDS)
    def both_edit_one_card(self, answered, place, first, second):
        self.screens = [self.run(self.contents())] * 2
        self.edit_card(0, answered, place, first)
        self.edit_card(1, answered, place, second)

    @rule(device=DEVICE, answered=ANSWERED, place=PLACE)
    def delete_card(self, device, answered, place):
        set_id, seen = self.card_on(device, place)
        if seen:
            self.send(
                device,
                answered,
                lambda shelf: cards.delete_card(shelf, set_id, seen["id"], fields_of(seen)),
                replaces=values_of_card(seen),
            )

    @rule(device=DEVICE, answered=ANSWERED, place=PLACE, part=st.sampled_from(["elf", "siren", ""]))
    def edit_deck(self, device, answered, place, part):
        if not (seen := pick(self.screens[device]["decks"], place)):
            return
        base = Deck(**seen.label)
        if part:
            new, old = (part, next(self.numbers)), {(part, base.cards.get(part))}
            deck = base._replace(cards={**base.cards, part: new[1]})
        else:
            new, old = self.name(), names_in(base.name)
            deck = base._replace(name=new)
        self.send(
            device, answered, lambda s: decks.save_deck(s, seen.id, deck, "en", base), [new], old
        )

    @rule(device=DEVICE, answered=ANSWERED, place=PLACE)
    def copy_deck(self, device, answered, place):
        if seen := pick(self.screens[device]["decks"], place):
            copy = self.name()
            self.send(device, answered, lambda s: decks.copy_deck(s, copy, seen.share, "Ana", "en"))

    @rule(device=DEVICE, answered=ANSWERED, place=PLACE, kind=st.sampled_from(["sets", "packs"]))
    def rename(self, device, answered, place, kind):
        if seen := pick(self.screens[device][kind], place):
            name, rename = self.name(), cardsets.rename_set if kind == "sets" else packs.rename_pack
            self.send(
                device,
                answered,
                lambda shelf: rename(shelf, seen["id"], name, seen["name"]),
                [name],
                names_in(seen["name"]),
            )

    @rule(
        device=DEVICE,
        answered=ANSWERED,
        place=PLACE,
        kind=st.sampled_from(["decks", "sets", "packs"]),
    )
    def delete(self, device, answered, place, kind):
        if not (seen := pick(self.screens[device][kind], place)):
            return
        delete, values_of = {
            "decks": (decks.delete_deck, values_of_deck),
            "sets": (cardsets.delete_set, values_of_set),
            "packs": (packs.delete_pack, values_of_pack),
        }[kind]
        item = (seen.id, seen.version) if kind == "decks" else (seen["id"], seen["version"])
        self.send(device, answered, lambda shelf: delete(shelf, *item), replaces=values_of(seen))

    @rule(write=st.sampled_from([set_csv, lambda *given: set_text(*given).encode()]))
    def export(self, write):
        cardset = self.run(cardsets.load_set(self.shelf, "set"))
        if cardset.cards:
            self.files.append(write(cardset, "en"))

    @precondition(lambda self: self.files)
    @rule(device=DEVICE, answered=ANSWERED, place=PLACE, target_set=PLACE)
    def import_file(self, device, answered, place, target_set):
        fresh = {"id": self.name(), "name": "", "version": 0, "cards": []}
        seen = pick([*self.screens[device]["sets"], fresh], target_set)
        cardset, _ = read_set_file(pick(self.files, place), seen["name"])
        named = {card.id: card.picture for card in cardset.cards}
        stay = {c["photo"] for c in seen["cards"] if named.get(c["id"]) in ("", c.get("picture"))}
        self.send(
            device,
            answered,
            lambda shelf: cardsets.import_set(shelf, seen["id"], cardset, seen["version"]),
            [("atk", card.atk) for card in cardset.cards],
            values_of_set(seen) - stay,
        )

    @rule(device=DEVICE, answered=ANSWERED)
    def add_picture(self, device, answered):
        key, photo = self.name(), self.photo()
        self.send(
            device, answered, lambda s: packs.add_picture(s, "pack", key, photo, "en"), [photo]
        )

    @rule(device=DEVICE, answered=ANSWERED, place=PLACE, title=st.booleans())
    def retitle_or_delete_picture(self, device, answered, place, title):
        pack = pick(self.screens[device]["packs"], 0)
        if not (seen := pack and pick(pack["pictures"], place)):
            return
        name, key = self.name(), ("pack", seen["id"])
        if title:
            self.send(
                device,
                answered,
                lambda shelf: packs.retitle_picture(shelf, *key, name, seen["title"]),
                [name],
                names_in(seen["title"]),
            )
        else:
            self.send(
                device,
                answered,
                lambda shelf: packs.delete_picture(shelf, *key, pack["version"]),
                replaces=values_of_picture(seen),
            )

    @invariant()
    def nothing_is_lost(self):
        held = self.run(self.contents())
        present = set().union(
            *map(values_of_set, held["sets"]),
            *map(values_of_pack, held["packs"]),
            *map(values_of_deck, held["decks"]),
        )
        assert self.owed <= present

    @invariant()
    def a_file_is_stored_for_as_long_as_it_is_used(self):
        read = self.shelves.database.read
        used = "SELECT digest, count(*) FROM shelf_items WHERE digest IS NOT NULL GROUP BY digest"
        stored = "SELECT digest, uses FROM shelf_files"
        assert dict(self.run(read(stored))) == dict(self.run(read(used)))


TestTwoDevices = TwoDevices.TestCase
TestTwoDevices.settings = settings(max_examples=40, stateful_step_count=30)
