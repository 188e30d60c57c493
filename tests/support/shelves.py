"""A device's shelf through the page's routes, and pictures to put on it."""

import io
import secrets

from PIL import Image

from tests.support.server import answer

PENGUIN = {"name": "Laser Penguin", "kind": "monster", "atk": 4, "hp": 2}
EIGHT_CARDS = {"elf": 3, "dragon": 3, "siren": 2}


class Shelf:
    def __init__(self, server, key=None):
        self.server = server
        self.key = key or secrets.token_urlsafe(18)

    def call(self, method, path, token=None, edit=None, **more):
        headers = {"X-Shelf-Key": self.key, **({"X-Edit-Id": edit} if edit else {})}
        return self.server.request(method, f"_page/{path}", token, headers=headers, **more)

    def contents(self):
        return answer(self.call("GET", "shelf"))

    def save_deck(self, cards, deck_id="deck", **fields):
        return answer(self.call("PUT", f"shelf/decks/{deck_id}", json={"cards": cards, **fields}))

    def save_card(self, card, set_id="set"):
        return answer(self.call("POST", f"shelf/sets/{set_id}/cards", json=card))["id"]

    def save_pictured_card(self, **fields):
        """The card's id, and its picture's address."""
        url = answer(self.call("POST", "shelf/sets/set/pictures", content=picture_file()))["url"]
        return self.save_card({**PENGUIN, **fields, "picture": url}), url

    def cards(self, set_id="set"):
        return answer(self.call("GET", f"shelf/sets/{set_id}"))["cards"]

    def add_picture(self, picture_id="a", pack_id="pack"):
        path = f"shelf/packs/{pack_id}/pictures/{picture_id}"
        return answer(self.call("PUT", path, content=picture_file()))

    def use_at(self, table, item, token=None):
        path = f"tables/{table.code}/extras"
        return self.call("PUT", path, token or table.host, json={"item": item})


def picture_file(kind="JPEG", size=(64, 48), mode="RGB", colour="teal", **options):
    saved = io.BytesIO()
    Image.new(mode, size, colour).save(saved, kind, **options)
    return saved.getvalue()
