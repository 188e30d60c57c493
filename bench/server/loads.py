"""The costly guests of the isolation benchmark. Each repeats one request, from its own address.

It prints a line once all are ready, starts them at a line of input, and at the next reports.
"""

import io
import json
import os
import secrets
import sys
import threading
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any, Final, TypeAlias

from PIL import Image

from bench.server.client import Client, RefusalError, Table

Step: TypeAlias = Callable[[], object]

LOOPING_CARDS: Final = (Path(__file__).parent / "looping-cards.toml").read_bytes()
EGGS: Final = {"own-phoenix-egg": 3, "elf": 3, "dragon": 3, "siren": 3, "kraken": 3}
EGG_DECK: Final = "3 Phoenix Egg\n3 Elf\n3 Dragon\n3 Siren\n3 Kraken"
ECHO_DECK: Final = "3 Echo\n3 Kraken\n3 Kyla\n3 Siren\n3 Dragon"


def _with_looping_cards(client: Client, table: Table | None = None) -> None:
    client.shelf_key = secrets.token_urlsafe(18)
    client.call("PUT", "/_page/shelf/sets/loops/file", LOOPING_CARDS, kind="octet-stream")
    if table is not None:
        path = table.path.replace("/api/", "/_page/")
        client.call("PUT", f"{path}/extras", {"item": "loops"}, table.host)


def _restart(client: Client, table: Table) -> None:
    client.call("POST", f"{table.path}/again", {}, table.host)
    client.call("POST", f"{table.path}/start", None, table.host)


def looping_bots(client: Client) -> Step:
    """Three tables of `hard` bots whose decks loop."""
    tables = [client.duel(stack=[["own-phoenix-egg"] * 3] * 2) for _ in range(3)]
    for table in tables:
        _with_looping_cards(client, table)
        for _ in range(2):
            client.call(
                "POST", f"{table.path}/seats", {"bot": "hard", "deck": EGG_DECK}, table.host
            )

    def step() -> None:
        for table in tables:
            if client.call("GET", table.path)["status"] != "playing":
                _restart(client, table)

    return step


def looping_balance_test(client: Client) -> Step:
    """The balance test of such a deck."""
    _with_looping_cards(client)
    return lambda: client.call("POST", "/_page/decks/balance", {"cards": EGGS, "set": "loops"})


def huge_decklist(client: Client) -> Step:
    """A bot's deck of 990 lines, each with 990 commas."""
    table = client.duel()
    body = json.dumps({"bot": "easy", "deck": ("Elf,3" + "," * 990 + "\n") * 990}).encode()
    return lambda: client.call("POST", f"{table.path}/seats", body, table.host)


def huge_json(client: Client) -> Step:
    """24 MB of empty lists, as a picture."""
    body = b"[" + b"[]," * 8_000_000 + b"[]]"
    return lambda: client.call("POST", "/_page/shelf/sets/any/pictures", body)


def deck_copies(client: Client) -> Step:
    """Copies of a shared deck with 30 pictured cards, each to a new shelf."""
    cards = {}
    for number in range(30):
        photo = io.BytesIO()
        Image.frombytes("RGB", (800, 800), os.urandom(3 * 800 * 800)).save(photo, "JPEG")
        picture = client.call(
            "POST", "/_page/shelf/sets/art/pictures", photo.getvalue(), kind="octet-stream"
        )
        card = {"name": f"Card {number}", "kind": "monster", "atk": 1, "hp": 1}
        saved = client.call(
            "POST", "/_page/shelf/sets/art/cards", card | {"picture": picture["url"]}
        )
        cards[saved["id"]] = 1
    share = client.call("PUT", "/_page/shelf/decks/art", {"cards": cards, "set": "art"})["share"]

    def step() -> None:
        client.shelf_key = secrets.token_urlsafe(18)
        client.call("POST", "/_page/shelf/decks/copy/copy", {"share": share})

    return step


def endless_turn(client: Client) -> Step:
    """Two people who play Echo for as long as the rules allow, turn after turn."""
    table = client.duel(2, stack=[["kraken", *["own-echo"] * 3]] * 2)
    _with_looping_cards(client, table)
    for token in table.tokens:
        client.call("PUT", f"{table.path}/deck", {"deck": ECHO_DECK}, token)
    _restart(client, table)
    seat, seen = 0, dict[str, Any](actions=[], status="playing")

    def step() -> None:
        nonlocal seat, seen
        if seen["status"] == "over":
            _restart(client, table)
        if actions := seen["actions"]:
            liked = [each for each in actions if each["type"] in ("place", "trick", "choose")]
            seen = client.act(table, table.tokens[seat], (liked or actions[-1:])[0])
        else:
            seat = 1 - seat
            seen = client.call("GET", table.path, None, table.tokens[seat])

    return step


LOADS: Final[list[tuple[Callable[[Client], Step], float]]] = [
    (looping_bots, 0.5),
    (looping_balance_test, 0.5),
    *[(huge_decklist, 0.5)] * 6,
    (huge_json, 0.5),
    (deck_copies, 0.5),
    (endless_turn, 0.05),
]
"""Each guest, and the seconds that it pauses after an answer."""


def main(port: int) -> None:
    """Runs every guest, and reports how its requests were answered."""
    answers: Counter[str] = Counter()

    def repeat(name: str, step: Step, pause: float) -> None:
        while True:
            try:
                step()
                answers[f"{name}: done"] += 1
            except (RefusalError, OSError) as error:
                answers[f"{name}: {error}"] += 1
            time.sleep(pause)

    guests = [
        (load.__name__, load(Client(port, f"192.0.2.{number}")), pause)
        for number, (load, pause) in enumerate(LOADS, 10)
    ]
    print("ready", flush=True)
    input()
    for guest in guests:
        threading.Thread(target=repeat, args=guest, daemon=True).start()
    input()
    print(json.dumps(answers.copy(), sort_keys=True), flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]))
