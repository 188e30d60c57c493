"""A game is added by its own files and one line of registration.

`files/` holds Brightest Star, laid out as in the repository. It is copied over a copy of the
project, whose page is built afresh, so the game is never part of what is shipped.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from nightstand.games import GAME_NAMES
from nightstand.locales import say
from tests.support.browser import ROOT, add_bot, button, make_table, screenshot, start_game
from tests.support.command import answer_of, nightstand
from tests.support.server import Server, answer, refusal
from tests.support.shelves import Shelf

FILES = Path(__file__).parent / "files"
COPIED = ("src", "web", "art", "tools", "tests/conformance", "tests/support")
REGISTRY = "GAME_NAMES: Final = (\n"


def add_new_file(source, target):
    assert "__pycache__" in source or not Path(target).exists(), f"{target} is not the game's own"
    shutil.copy(source, target)


def run_in(project, *arguments):
    done = subprocess.run([sys.executable, *arguments], cwd=project, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """The copy with four games. Each process that this module's tests start runs it."""
    root = tmp_path_factory.mktemp("four-games")
    for folder in COPIED:
        shutil.copytree(ROOT / folder, root / folder, ignore=shutil.ignore_patterns("node_modules"))
    shutil.copy(ROOT / "pyproject.toml", root)
    (root / "web/node_modules").symlink_to(ROOT / "web/node_modules", target_is_directory=True)

    shutil.copytree(FILES, root, copy_function=add_new_file, dirs_exist_ok=True)
    registry = root / "src/nightstand/games/__init__.py"
    registered = registry.read_text("utf-8").replace(REGISTRY, f'{REGISTRY}    "stars",\n')
    registry.write_text(registered, "utf-8")

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(root / "src"), prepend=os.pathsep)
        yield root


@pytest.fixture(scope="module")
def four_games(project):
    run_in(project, "-m", "art", "ui")
    vite = "'node', 'node_modules/vite/bin/vite.js', 'build'"
    run_in(project, "-c", f"from tools.static import run_node; run_node({vite})")
    server = Server(project / "server")
    try:
        yield server.start()
    finally:
        server.close()


def test_it_plays_in_the_browser_and_its_save_replays(four_games, devices_at, lagging, tmp_path):
    phone = devices_at(lagging(four_games.port)).phone()
    expect(phone.get_by_text("Outshine the other player.")).to_be_visible()
    code = make_table(phone, "stars", "Ana")
    add_bot(phone)
    expect(button(phone, "lobby-start")).to_be_enabled()
    for offer in ("shop-extras-pack", "shop-extras-make-pack"):
        expect(phone.get_by_text(say(offer))).to_have_count(0)
    start_game(phone)
    stars = phone.get_by_role("button", name="Show")
    for left in (3, 2, 1):
        expect(stars).to_have_count(left)
        stars.first.tap()
    expect(phone.get_by_role("status").filter(has_text="wins.")).to_be_visible()
    screenshot(phone, "fourth-game")

    saved = tmp_path / "stars.json"
    saved.write_bytes(four_games.request("GET", f"api/tables/{code}/replay").content)
    review = answer_of("replay", saved)
    assert (review["game"], review["verified"], review["events"]) == ("stars", True, 6)

    phone.goto("#/workshop/print")
    offered = phone.get_by_role("group", name=say("shop-print-game")).get_by_role("radio")
    expect(offered).to_have_count(len(GAME_NAMES))


def test_it_is_offered_no_printing_or_packs(four_games, tmp_path):
    facts = answer(four_games.request("GET", "_page/about"))["games"]["stars"]
    assert (facts["printable"], facts["custom_content"], facts["keepsake"]) == (False, None, False)
    printed = four_games.request("POST", "_page/print", json={"game": "stars"})
    assert refusal(printed) == (422, "nothing-to-print")
    refused = nightstand("print", "stars", "-o", tmp_path / "stars.pdf", expect=1)
    assert say("refusal-nothing-to-print") in refused.stderr
    table, key = four_games.table("stars"), {"X-Shelf-Key": Shelf(four_games).key}
    pack = table.page("PUT", "/extras", table.host, json={"item": "a-pack"}, headers=key)
    assert refusal(pack) == (422, "no-custom-content")


def test_it_simulates_in_worker_processes(project):
    summary = answer_of("simulate", "stars", "--games", 20, "--workers", 2)
    assert (summary["games"], summary["decisions"], sum(summary["wins"])) == (20, 120, 20)
    assert summary["median_pairs_won"] >= 2


def test_it_passes_the_conformance_suite(project):
    report = run_in(project, "-m", "pytest", "-q", "tests/conformance", "-k", "stars")
    assert " passed" in report
