"""A book as one HTML file."""

import io
import subprocess
import sys

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from nightstand.printing.html_book import html_book
from tests.support.browser import check_everywhere
from tests.support.shelves import picture_file
from tests.support.voices import silence

MARKUP = '</title></script><img src=x onerror="alert(1)"> & {{ 7 * 7 }}'
PHOTO = "_page/pictures/photo"


def book_of(words):
    page = dict.fromkeys(("heading", "text", "teller", "chapter", "caption"), words)
    pictures = ("art/bedtime/moon.svg", PHOTO, "art/../../paths.py")
    return {
        **dict.fromkeys(("title", "subtitle", "ending"), words),
        "cover": [[picture] for picture in pictures],
        "cover_is_cards": True,
        "pages": [{**page, "id": str(n), "picture": each} for n, each in enumerate(pictures)],
    }


@pytest.fixture
def saved(browser, tmp_path):
    file = tmp_path / "book.html"
    file.write_bytes(html_book(book_of(MARKUP), {PHOTO: picture_file()}, {"1": silence()}, "fr"))
    page = browser.new_context(offline=True).new_page()
    page.goto(file.as_uri())
    yield page
    page.context.close()


def test_peoples_words_stay_text_and_every_picture_is_inside(saved):
    assert saved.title() == MARKUP
    expect(saved.get_by_text(MARKUP, exact=True)).to_have_count(3 + 3 * 5)
    assert saved.evaluate("[...document.images].map((one) => one.naturalWidth > 0)") == [True] * 6
    expect(saved.get_by_role("region", name="Page 2").locator("audio")).to_have_count(1)
    expect(saved.locator("audio")).to_have_count(1)
    check_everywhere(saved)


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_it_prints_a_page_to_a_sheet_between_its_covers(saved, paper):
    assert len(PdfReader(io.BytesIO(saved.pdf(format=paper, landscape=True))).pages) == 5


def test_it_is_written_without_typst_or_pillow():
    script = f"""
import sys
sys.modules.update(typst=None, PIL=None)
from nightstand.printing.html_book import html_book
print(len(html_book({book_of("A story")!r}, {{}}, {{}}, "en")))
"""
    written = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert int(written.stdout or 0) > 1000, written.stderr
