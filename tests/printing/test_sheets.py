"""Print-and-play sheets, measured as a printer would draw them."""

import subprocess
from collections import Counter
from functools import cache
from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageOps, ImageStat
from pypdf import PdfReader

from nightstand.engine.refusal import BadInputError
from nightstand.games.duel.cards.pool import built_in
from nightstand.games.duel.cards.vocabulary import MAX_EFFECTS
from nightstand.games.duel.decks.ready import READY_DECKS
from nightstand.games.story.deck import CARDS as STORY_CARDS
from nightstand.locales import LANGUAGES
from nightstand.printing.duel import print_duel
from nightstand.printing.layout import Settings
from nightstand.printing.pictures import PLAIN_SKY, picture_at
from nightstand.printing.sheets import print_game

PAPER_MM = {"a4": (210, 297), "letter": (215.9, 279.4)}
DOTS_A_MM = 5
FIRST_FRONTS, FIRST_BACKS = 3, 4


@cache
def printed(game, **settings):
    return print_game(game, Settings(**settings))


def pages(document):
    return PdfReader(BytesIO(document.pdf)).pages


def texts_of(document):
    command = ["pdftotext", "-raw", "-", "-"]
    output = subprocess.run(command, input=document.pdf, capture_output=True, check=True).stdout
    return output.decode().split("\f")[:-1]


def drawn(document, page, dots_a_mm=DOTS_A_MM):
    command = ["pdftoppm", "-r", str(25.4 * dots_a_mm), "-f", str(page), "-l", str(page), "-"]
    output = subprocess.run(command, input=document.pdf, capture_output=True, check=True).stdout
    return Image.open(BytesIO(output))


def cards_in_mm(document, page):
    """Left, top, right and bottom of the cards' coloured frames; cut marks are grey."""
    saturation = drawn(document, page).convert("HSV").getchannel("S")
    return [dots / DOTS_A_MM for dots in saturation.point(lambda value: value > 60).getbbox()]


def near(*lengths):
    return pytest.approx(list(lengths), abs=0.45)


@pytest.mark.parametrize("paper", PAPER_MM)
@pytest.mark.parametrize("game", ["story", "duel"])
def test_cards_measure_63_by_88_mm_on_either_paper(game, paper):
    document = printed(game, paper=paper)
    for page in pages(document):
        size = [float(side) / 72 * 25.4 for side in page.mediabox.upper_right]
        assert size == near(*PAPER_MM[paper])
    left, top, right, bottom = cards_in_mm(document, FIRST_FRONTS)
    assert [right - left, bottom - top] == near(3 * 63, 3 * 88)


@pytest.mark.parametrize("paper", PAPER_MM)
def test_cut_marks_in_the_margin_show_every_edge(paper):
    document = printed("duel", paper=paper)
    left, top, _, _ = cards_in_mm(document, FIRST_FRONTS)
    sheet = drawn(document, FIRST_FRONTS).convert("L")
    above, beside = round((top - 2) * DOTS_A_MM), round((left - 2) * DOTS_A_MM)
    across = [x / DOTS_A_MM for x in range(sheet.width) if sheet.getpixel((x, above)) < 200]
    down = [y / DOTS_A_MM for y in range(sheet.height) if sheet.getpixel((beside, y)) < 200]
    assert {round(x - left) for x in across} == {0, 63, 126, 189}
    assert {round(y - top) for y in down} == {0, 88, 176, 264}


@pytest.mark.parametrize("paper", PAPER_MM)
@pytest.mark.parametrize("flip", ["long", "short"])
def test_a_back_lies_behind_its_front_moved_by_the_offset(paper, flip):
    document = print_duel(Settings(paper, flip=flip, offset_x=1.5, offset_y=-2), {"elf": 1})
    left, top, right, bottom = cards_in_mm(document, FIRST_FRONTS)
    assert [right - left, bottom - top] == near(63, 88)
    width, height = PAPER_MM[paper]
    x, y = (width - right, top) if flip == "long" else (left, height - bottom)
    assert cards_in_mm(document, FIRST_BACKS) == near(x + 1.5, y - 2, x + 64.5, y + 86)


def test_each_clue_is_on_the_back_of_its_own_card():
    document = printed("story", paper="a4")
    left, top, _, _ = cards_in_mm(document, FIRST_BACKS)
    colours = {}
    for number, card in enumerate(list(STORY_CARDS.values())[:36]):
        page, (row, column) = FIRST_BACKS + number // 9 * 2, divmod(number % 9, 3)
        if number % 9 == 0:
            seen_through = ImageOps.mirror(drawn(document, page, dots_a_mm=2))
        x, y = 2 * (left + 63 * column), 2 * (top + 88 * row)
        mean = ImageStat.Stat(seen_through.crop((x + 30, y + 50, x + 96, y + 126))).mean
        assert mean == pytest.approx(colours.setdefault(card.back, mean), abs=4)
    assert len({round(mean[0] / 4) for mean in colours.values()}) > 1


def test_on_a_short_edge_flip_the_backs_are_upside_down():
    long, short = (print_duel(Settings(flip=flip), {"elf": 9}) for flip in ("long", "short"))
    upright, turned = (drawn(each, FIRST_BACKS, 2).resize((42, 60)) for each in (long, short))
    apart = [
        sum(ImageStat.Stat(ImageChops.difference(upright, other)).mean)
        for other in (turned.rotate(180), turned)
    ]
    assert apart[0] < apart[1] / 2


def test_the_story_box_has_rules_110_cards_with_backs_and_a_two_sided_board():
    texts = texts_of(printed("story", paper="a4"))
    assert len(texts) == 2 + 2 * 13 + 2
    assert "Remembering" in texts[0]
    assert "unofficial" in texts[0]
    assert "The story" in texts[-2]
    assert "51 and up" in texts[-1]


def test_the_duel_prints_every_copy_of_the_basic_deck_and_a_mat():
    texts = texts_of(printed("duel", paper="a4"))
    lines = Counter(line.strip() for text in texts[2:-3] for line in text.splitlines())
    deck = {built_in().name(card): copies for card, copies in READY_DECKS["basic"].items()}
    assert {name: lines[name] for name in deck} == deck
    assert "Trap" in texts[-3]
    assert "Limbo" in texts[-1]


@pytest.mark.parametrize("low_ink", [False, True])
def test_a_duel_card_prints_the_part_of_its_picture_that_the_screen_shows(low_ink):
    """The screen shows rows 120 to 805 of 1,000. Here they are green, with red and blue ends."""
    art, saved = Image.new("RGB", (1000, 1000), "magenta"), BytesIO()
    for colour, top, bottom in (("red", 110, 150), ("lime", 150, 775), ("blue", 775, 815)):
        art.paste(colour, (0, top, 1000, bottom))
    art.save(saved, "PNG")
    url = "_page/pictures/striped"
    card = {"id": "stripe", "name": "Stripe", "kind": "monster", "atk": 1, "hp": 1, "picture": url}
    settings, custom_content = Settings(low_ink=low_ink), {"cards": [card]}
    document = print_duel(settings, {"stripe": 1}, custom_content, {url: saved.getvalue()})
    sheet = drawn(document, FIRST_FRONTS).point(lambda level: 255 * (level > 190))
    shown = {colour for count, colour in sheet.getcolors() if count > 300}
    assert {(255, 0, 0), (0, 255, 0), (0, 0, 255)} <= shown
    assert (255, 0, 255) not in shown


def test_the_five_bedtime_things_have_five_different_outlines():
    document = printed("bedtime", paper="a4")
    shapes = []
    for page in (3, 4):
        sheet = drawn(document, page, dots_a_mm=1).convert("L").point(lambda v: 255 * (v < 250))
        for slot in range(12):
            x, y = 11 + 64 * (slot % 3), 22.5 + 64 * (slot // 3)
            tile = sheet.crop((x, y, x + 60, y + 60))
            unlike = (ImageStat.Stat(ImageChops.difference(tile, s)).mean[0] for s in shapes)
            if all(difference > 0.12 * 255 for difference in unlike):
                shapes.append(tile)
    assert len(shapes) == 5


@pytest.mark.parametrize("game", ["story", "duel", "bedtime"])
def test_low_ink_takes_much_less(game):
    def ink(document):
        sheets = [drawn(document, page, 1).convert("L") for page in (FIRST_FRONTS, FIRST_BACKS)]
        return sum(255 - ImageStat.Stat(sheet).mean[0] for sheet in sheets)

    assert ink(printed(game, low_ink=True)) < 0.6 * ink(printed(game, paper="a4"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_built_in_card_and_rules_sheet_fits_in_every_language(language):
    settings = Settings("letter", language)
    assert print_duel(settings, dict.fromkeys(built_in(), 1)).warnings == ()
    assert print_game("story", settings).warnings == ()
    assert print_game("bedtime", settings).warnings == ()


def test_a_card_whose_text_cannot_fit_is_named():
    tags = ["extraordinary", "incomprehensible", "unpronounceable"]
    boost = {"op": "boost", "target": "allies", "tags": tags, "atk": 1, "hp": 1, "armor": 1}
    triggers = ("play", "turn_start", "attacks", "defeated")
    abilities = [{"when": when, "effects": [boost] * MAX_EFFECTS} for when in triggers]
    card = {"id": "windbag", "name": "Windbag", "kind": "monster", "atk": 1, "hp": 1}
    custom_content = {"cards": [{**card, "abilities": abilities}]}
    warnings = print_duel(Settings(), {"windbag": 2, "elf": 1}, custom_content).warnings
    assert warnings == ({"id": "print-cut-short", "params": {"name": "Windbag"}},)


@pytest.mark.parametrize("url", ["../py.typed", "/art/duel/elf.svg", "art/duel/nobody.svg", ""])
def test_a_picture_that_is_not_ours_prints_as_a_plain_sky(url):
    assert picture_at(url) == PLAIN_SKY


@pytest.mark.parametrize("offset", [5.1, -40, float("nan")])
def test_an_offset_past_the_limit_is_refused(offset):
    with pytest.raises(BadInputError, match="print-offset"):
        Settings(offset_y=offset)
