"""Plays each game a little in Chromium, and writes the README's pictures to `docs/pictures/`."""

import io
import tempfile
from contextlib import closing
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import Page

from tests.support.browser import TV, Devices, chromium, wait_for_pictures
from tests.support.server import Server, Table, answer

OUTPUT = Path(__file__).parent.parent / "docs" / "pictures"
HOME_ADDRESS = "http://192.168.1.20:8765/"
SHARPNESS = 1.5
GAP = 24
CORNER = 30
SETTLE_MS = 2500
DUEL_TURNS = 3
BEDTIME_MOVES = 16


def photograph(page: Page, ready: str) -> Image.Image:
    """A screenshot of the page once it has settled. It closes the page."""
    page.wait_for_selector(ready)
    page.wait_for_timeout(SETTLE_MS)
    wait_for_pictures(page)
    with closing(page):
        return Image.open(io.BytesIO(page.screenshot()))


def save(name: str, *screens: Image.Image) -> None:
    """Writes the screenshots side by side, with round corners."""
    width = sum(screen.width + GAP for screen in screens) - GAP
    sheet = Image.new("RGBA", (width, max(screen.height for screen in screens)))
    left = 0
    for screen in screens:
        mask = Image.new("L", (screen.width * 3, screen.height * 3))
        ImageDraw.Draw(mask).rounded_rectangle((0, 0, *mask.size), CORNER * 3, fill=255)
        sheet.paste(screen.convert("RGBA"), (left, 0))
        sheet.paste((0, 0, 0, 0), (left, 0), mask.resize(screen.size).point(lambda v: 255 - v))
        left += screen.width + GAP
    sheet.save(OUTPUT / f"{name}.webp", quality=82)


def story_under_way(server: Server) -> Table:
    """Sets up a Story Box table in mid-game."""
    table = server.table("story", names=["Ana", "Ben", "Cleo"], bots=["normal"], start=True, pace=1)
    for token in table.tokens * 2:
        answer(table.act(token, table.snapshot(token)["actions"][0]))
    return table


def duel_under_way(server: Server) -> Table:
    """Sets up a duel in mid-game."""
    table = server.table("duel", names=["Ana"], bots=["normal"], start=True, first=1)
    (token,) = table.tokens
    turns = 0
    while True:
        seen = table.until(lambda seen: seen["actions"] or seen["outcome"], token)
        if seen["outcome"]:
            return duel_under_way(server)
        action = min(seen["actions"], key=lambda one: one["type"] in ("attack", "end_turn"))
        turns += action["type"] in ("attack", "end_turn")
        if turns == DUEL_TURNS:
            return table
        answer(table.act(token, action))


def bedtime_under_way(server: Server) -> Table:
    """Sets up a bedtime table in mid-game."""
    table = server.table("bedtime", names=["Ana", "Ben"], start=True, draw="lucky_dip")
    for _ in range(BEDTIME_MOVES):
        table.step()
    while table.snapshot()["status"] == "playing":
        actions = [one for token in table.tokens for one in table.snapshot(token)["actions"]]
        if actions[0]["type"] == "dip":
            return table
        table.step()
    return bedtime_under_way(server)


def main() -> None:
    """Takes and writes every picture."""
    OUTPUT.mkdir(parents=True, exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Server(Path(folder), public_url=HOME_ADDRESS)) as server,
        chromium() as browser,
        closing(Devices(browser, server.start().port)) as devices,
    ):

        def phone_at(table: Table, *tokens: str) -> Image.Image:
            page = devices.seated(table.code, *tokens, device_scale_factor=SHARPNESS)
            return photograph(page, ".board img")

        home = photograph(devices.phone(device_scale_factor=SHARPNESS), ".game-box")
        duel, night = duel_under_way(server), bedtime_under_way(server)
        story = story_under_way(server)
        save("tv", photograph(devices.seated(story.code, size=TV), ".board img"))
        phones = [phone_at(story, story.tokens[0]), phone_at(duel, *duel.tokens)]
        save("phones", home, *phones, phone_at(night, *night.tokens))


if __name__ == "__main__":
    main()
