"""The manual's links lead somewhere, and its card sets are read as it says."""

import re
from pathlib import Path

import pytest

from nightstand.games.duel.cardsets.reader import read_set

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^#)]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), anchor


def test_the_readme_links_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [
        page.name for page in PAGES[1:] if f"({page.relative_to(ROOT).as_posix()}" not in readme
    ] == []


def test_the_workshops_two_card_sets_are_the_same():
    text = (ROOT / "docs" / "card-makers" / "workshop.md").read_text("utf-8")
    examples = re.findall(r"```(?:toml|csv)\n(.*?)```", text, re.DOTALL)
    written, tabled = (read_set(example, "")[0].cards for example in examples)
    assert written == tabled
    assert [(card.id, card.atk) for card in written] == [("own-moon-cat", 3), ("elf", 4)]
