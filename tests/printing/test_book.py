import subprocess
from io import BytesIO

import pytest
from PIL import Image
from pypdf import PdfReader

from nightstand.locales import render
from nightstand.printing.book import Book, Page, print_book

MOON = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 63 88"><circle r="20"/></svg>'


def pages_of(printed):
    return [" ".join(page.extract_text().split()) for page in PdfReader(BytesIO(printed.pdf)).pages]


def test_a_book_has_a_cover_a_page_for_each_picture_and_an_end():
    pages = [Page(MOON, "Moon", "It rose.", "Ana"), Page(MOON, "Sun", "It set.", "Bo")]
    printed = print_book(Book("Our night", pages, cover=[[MOON]]))
    cover, first, second, end = pages_of(printed)
    assert "Our night" in cover
    assert "Moon It rose. Ana" in first
    assert "Sun It set. Bo" in second
    assert "The End" in end
    assert printed.warnings == ()


@pytest.mark.parametrize(
    "line", ['#read("book.typ")', "*bold* _it_ $x^2$ <a> @b", '") #panic() //', "a\\b `c` ]"]
)
def test_markup_in_a_line_prints_as_typed(line):
    cover, page, _ = pages_of(print_book(Book(line, [Page(MOON, text=line)])))
    assert line in cover
    assert line in page


def test_characters_that_the_fonts_lack_are_named():
    printed = print_book(Book("Łódź", [Page(MOON, text="Привет, Ωμέγα مرحبا 月 🐌 ดี \x07")]))
    assert [warning["params"] for warning in printed.warnings] == [{"characters": "月 ด ี U+0007"}]


def test_a_long_list_of_missing_characters_says_that_it_goes_on():
    text = "".join(map(chr, range(0x4E00, 0x4E00 + 100)))
    (warning,) = print_book(Book("Many", [Page(MOON, text=text)])).warnings
    assert warning["params"]["characters"] == " ".join(text[:40]) + " …"


def test_emoji_print_in_colour_with_no_warning():
    line = "👩‍👩‍👧 🇫🇷 👍🏽 ❤️ 1️⃣ 🏳️‍🌈 e\u0301\tand\u200b"
    printed = print_book(Book("😂", [Page(MOON, heading="🐸", text=line)]))
    assert printed.warnings == ()
    assert "😂" in pages_of(printed)[0]
    command = ["pdftoppm", "-r", "60", "-f", "2", "-l", "2", "-"]
    drawn = subprocess.run(command, input=printed.pdf, capture_output=True, check=True).stdout
    colours = Image.open(BytesIO(drawn)).getcolors(1 << 20)
    assert sum(count for count, (red, green, blue) in colours if green > max(red, 2 * blue)) > 50


def test_text_that_cannot_fit_is_reported_and_adds_no_page():
    printed = print_book(Book("Long", [Page(MOON, text="on and " * 2000)]))
    assert len(pages_of(printed)) == 3
    assert "cut short" in render(printed.warnings[0])


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_photo_can_be_a_page(kind):
    photo = BytesIO()
    Image.new("RGB", (80, 40), "red").save(photo, kind)
    printed = print_book(Book("Photos", [Page(photo.getvalue())]))
    assert [image.image.size for image in PdfReader(BytesIO(printed.pdf)).pages[1].images] == [
        (80, 40)
    ]
