"""`make watch`, in a copy of the sources that the test may edit."""

import os
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.support.browser import ROOT
from tests.support.server import free_port, wait_for


@pytest.fixture
def watched(tmp_path):
    """The port of the page, served from `tmp_path`."""
    shutil.copytree(ROOT / "src", tmp_path / "src", ignore=shutil.ignore_patterns("static"))
    (tmp_path / "src/nightstand/static").symlink_to(ROOT / "src/nightstand/static")
    web = tmp_path / "web"
    shutil.copytree(ROOT / "web", web, ignore=shutil.ignore_patterns("node_modules"))
    (web / "node_modules").mkdir()
    for package in (ROOT / "web/node_modules").glob("[!.]*"):
        (web / "node_modules" / package.name).symlink_to(package)
    port, log = free_port(), tmp_path / "log"
    settings = {"PORT": str(port), "SERVER_PORT": str(free_port()), "PYTHONPATH": "src"}
    with log.open("w") as output:
        process = subprocess.Popen(
            ["node", "watch.mjs", sys.executable], cwd=web, env=os.environ | settings, stdout=output
        )
    try:
        wait_for(lambda: process.poll() is not None or "Local" in log.read_text(), "the page")
        yield port
    finally:
        process.terminate()
        process.wait()


def test_an_edit_of_the_server_or_the_page_shows_with_no_reload_by_hand(watched, tmp_path, browser):
    with browser.new_context(base_url=f"http://127.0.0.1:{watched}/") as context:
        page = context.new_page()
        page.goto("#/")
        expect(page.get_by_text("Story Box").first).to_be_visible()
        for words in (tmp_path / "src/nightstand/locales/en").glob("*.ftl"):
            if "Story Box" in (text := words.read_text("utf-8")):
                words.write_text(text.replace("Story Box", "Tale Tin"), "utf-8")
        expect(page.get_by_text("Tale Tin").first).to_be_visible()
        with (tmp_path / "web/src/ui/theme.css").open("a") as theme:
            theme.write("body { tab-size: 13; }")
        expect(page.locator("body")).to_have_css("tab-size", "13")
