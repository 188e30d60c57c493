"""The shape of a composed story, for any row."""

import json
import re
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from nightstand.engine.game import Seat
from nightstand.engine.refusal import BadInputError
from nightstand.engine.saved import steps, verify
from nightstand.games.bedtime.composer import compose
from nightstand.games.bedtime.composer.passages import HELPERS, PLOTS, WORDINGS
from nightstand.games.bedtime.game import GAME
from nightstand.games.bedtime.tiles import ACTED_OUT, PICTURES
from nightstand.locales import LANGUAGES, has_message, message_files, page_catalogue, render, say

STORED = Path(__file__).parents[2] / "stored/bedtime-tales"
HOSTILE = "<b>Gran</b> { $hero }"
PACK = [{"id": str(n), "title": HOSTILE, "url": f"_page/{n}"} for n in range(3)]
EVERY_TILE = [*ACTED_OUT, "own:0", "own:1", "own:2", *PICTURES]
ROW = ["boat", "owl", "smack", "tent", "dog", "moon", "bee"]
LENGTHS = ("short", "usual", "long")


@pytest.fixture
def story(evening):
    def make(row, animals=("fox", "bunny"), plot="giant", added=0, after=0, **options):
        seats = [Seat(loadout={"animal": one}) for one in animals]
        night = evening(seats, pack=PACK, **options).state
        night.row, night.added = list(row), added
        night.tale = replace(night.tale, plot=plot, wordings=dict.fromkeys(WORDINGS, after))
        return compose(night)

    return make


def lines_of(book):
    return [*(page["lines"] for page in book["pages"]), book["ending"]]


def pages_of(book, language="en"):
    return [" ".join(render(line, language) for line in lines) for lines in lines_of(book)]


def page_with(book, part):
    [number] = [n for n, page in enumerate(lines_of(book)) for line in page if part in line["id"]]
    return number


def test_a_friend_met_early_gives_what_solves_the_trouble(story):
    pages = pages_of(story(ROW))
    assert "giant was shivering" in pages[0]
    assert "the owl gave them a ball of red wool" in pages[2]
    assert "with the red wool" in pages[5]
    assert "they had met the owl" in pages[5]


def test_with_no_friend_at_hand_the_thing_is_found(story):
    assert "Fox found a ball of red wool" in pages_of(story(["tent", "own:0", "owl", "bee"]))[1]


def test_the_last_pages_are_the_quietest(story):
    book = story(ROW)
    *lively, moon, bee, _ = lines_of(book)
    assert [moon[0]["id"], bee[0]["id"]] == ["tale-moon-sleepy-1", "tale-bee-sleepy-1"]
    assert not any("sleepy" in line["id"] for page in lively for line in page)
    assert not re.search("[!?]", " ".join(pages_of(book)[-3:]))


def test_a_plots_refrain_comes_back_and_every_story_ends_on_the_same_words(story):
    assert " ".join(pages_of(story(ROW))).count("Ten cold toes") >= 2
    for plot in PLOTS:
        assert pages_of(story(ROW, plot=plot))[-1].endswith("goodnight, night, and goodnight, you.")


@pytest.mark.parametrize("length", LENGTHS)
@pytest.mark.parametrize("tiles", range(17))
def test_any_row_is_told_in_order_within_a_whole_plot(story, tiles, length):
    row = Random(f"{tiles}{length}").sample(EVERY_TILE, tiles)
    book = story(row, length=length)
    for tile, page in zip(row, book["pages"][1:], strict=True):
        passage = {"smack": "kiss"}.get(tile, tile.partition(":")[0])
        assert page["tile"]["id"] == tile
        assert page["lines"][0]["id"].startswith(f"tale-{passage}-")
    start, keep, solve, sleep = (
        page_with(book, f".{p}") for p in ("start", "keep", "solve", "sleep")
    )
    assert start == 0 < keep <= 2
    assert keep <= solve <= sleep == tiles + 1
    assert tiles < 4 or keep < solve < tiles


@pytest.mark.parametrize("raced", range(4))
def test_one_more_picture_changes_no_page_already_read(story, raced):
    whole = pages_of(story(ROW[:4], added=4 - raced))
    for tiles in range(raced, 4):
        assert pages_of(story(ROW[:tiles], added=tiles - raced))[:-1] == whole[: tiles + 1]


def test_each_length_says_a_good_deal_more_than_the_last(story):
    short, usual, long = (len(" ".join(pages_of(story(ROW, length=one)))) for one in LENGTHS)
    assert short < 0.8 * usual
    assert long > 1.2 * usual


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_plot_and_every_wording_can_be_told(story, language):
    books = []
    for turn, plot in enumerate(PLOTS):
        row = ROW[turn // 16 * 2 :]
        books.append(story(row, plot=plot, after=turn, child="Zoé", length="long"))
    for greeting in ("kiss", "hug", "wave"):
        books.append(story([*ACTED_OUT, "own:0"] * 13, greeting=greeting))
    books += [story([*PICTURES] * 2 + ROW)]
    for turn in range(5):
        for tile in {*ACTED_OUT, "own:0"} if turn else EVERY_TILE:
            for greeting in ("kiss", "hug", "wave") if tile == "smack" else ("kiss",):
                books.append(story([*ROW[:3], tile], after=turn, greeting=greeting))
    lines = {line["id"]: line for book in books for page in lines_of(book) for line in page}
    assert all(render(line, language) for line in lines.values())
    wordings = {f"tale-{name}-{n + 1}" for name, count in WORDINGS.items() for n in range(count)}
    assert {
        one for one in wordings - set(lines) if not re.search("opening|dedication", one)
    } == set()
    assert max(len(page) for book in books[: len(PLOTS)] for page in pages_of(book, language)) < 700
    assert len({say(f"tale-plot-{plot}", language) for plot in PLOTS}) == len(PLOTS) >= 16
    assert len(PICTURES) >= 60


def test_the_counts_of_wordings_are_those_of_the_catalogue():
    for passage, count in WORDINGS.items():
        found = [has_message(f"tale-{passage}-{number}") for number in range(1, count + 2)]
        assert found == [True] * count + [False], passage


@pytest.mark.parametrize(
    ("language", "fault"),
    [
        ("fr", r"\b(de|que) \{ \$(?!helper)|\b(de|à) \{ \$helper"),
        ("es", r"\b(de|a) \{ \$helper"),
        *((one, r"(= |\] |[.!?] )\{ \$(helper|thing)") for one in LANGUAGES),
    ],
)
def test_no_name_stands_where_it_would_elide_contract_or_need_a_capital(language, fault):
    assert not re.findall(fault, page_catalogue(language, "tales"))
    assert all(say(f"tale-who-{helper}", language).islower() for helper in HELPERS)


@pytest.mark.parametrize(
    ("language", "animals", "expected"),
    [
        ("fr", ("mouse", "frog"), "elles aimeraient"),
        ("fr", ("mouse", "bear"), "ils aimeraient"),
        ("es", ("mouse", "frog"), "La pompa las siguió"),
        ("es", ("koala", "frog"), "La pompa los siguió"),
    ],
)
def test_genders_agree(story, language, animals, expected):
    assert expected in " ".join(pages_of(story(ROW, animals, plot="dream"), language))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_childs_name_and_a_pictures_title_stay_text(story, language):
    cover, page, ending = pages_of(story(["own:0"], child=HOSTILE), language)
    assert all(HOSTILE in text for text in (cover, page, ending))


@pytest.mark.parametrize("child", ["x" * 41, "two\nlines", "\u202eback", 7])
def test_an_unfit_name_is_refused_by_its_option(child):
    with pytest.raises(BadInputError, match="child"):
        GAME.options({"child": child})


def test_a_bot_leaves_time_to_read_a_long_page_aloud(evening):
    night = evening([Seat(bot="normal"), Seat()])
    night.host("story_now")
    unread = GAME.bot_due(night.state, 0)
    night.do("tell_for_us", 1)
    assert GAME.bot_due(night.state, 0) > unread


def test_no_page_starts_with_the_tales():
    for language in LANGUAGES:
        assert not re.search(r"^(bedtime-)?(tale|plot)-", page_catalogue(language), re.MULTILINE)


def test_a_stored_night_still_opens_verifies_and_has_the_same_book():
    saved, state, book = (
        json.loads((STORED / f"{name}.json").read_text("utf-8"))
        for name in ("saved", "state-2", "book")
    )
    verify(GAME, saved)
    *_, (replayed, _) = steps(GAME, saved)
    assert compose(replayed) == compose(GAME.load(state, saved["material"])) == book


def test_no_id_that_a_stored_book_may_name_is_gone():
    assert set((STORED / "ids.txt").read_text("utf-8").split()) <= set(message_files("en"))
