"""The viewer on files that cannot be played again."""

import json
from pathlib import Path

from playwright.sync_api import expect

from nightstand.engine.saved import public_part
from nightstand.games.duel.game import GAME
from nightstand.locales import say
from tests.support.browser import button

SAVED = json.loads((Path(__file__).parents[2] / "stored/format-1/duel.json").read_text("utf-8"))


def opened(devices, saved):
    page = devices.phone("replay")
    file = {"name": "a.json", "mimeType": "application/json", "buffer": json.dumps(saved).encode()}
    page.get_by_label(say("duel-replay-open")).set_input_files(file)
    return page


def test_a_duel_under_unknown_rules_shows_its_log_and_no_board(devices):
    page = opened(devices, SAVED | {"rules_version": 99})
    expect(page.get_by_text(say("duel-replay-older"))).to_be_visible()
    log = page.get_by_role("region", name=say("duel-log"))
    expect(log.get_by_role("listitem").nth(20)).to_be_attached()
    expect(page.get_by_role("slider")).to_have_count(0)


def test_a_duel_cut_short_is_stepped_through_as_a_watcher(devices):
    part = public_part(GAME, SAVED)
    page = opened(devices, part)
    expect(page.get_by_text(say("duel-replay-cut-short"))).to_be_visible()
    page.get_by_role("slider").fill("9")
    button(page, "duel-replay-forward").tap()
    position = say("duel-replay-position", step=10, steps=len(part["views"]) - 1)
    expect(page.get_by_role("slider")).to_have_accessible_name(position)
