import json
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import nightstand
from bench.bot_lines import exchanges
from nightstand.engine.rng import SeededRng
from nightstand.games.story.deck import CARDS
from nightstand.games.story.game import GAME
from nightstand.games.story.judge import Told, is_right
from nightstand.games.story.lines import carry_on
from nightstand.games.story.lines.reader import read_line
from nightstand.locales import LANGUAGES, message_files, render, say
from tests.support.story import ANA, StoryTable

SAVED = Path(__file__).parent / "saved" / "lines-2.json"
PILES = ("dream", "nightmare")
BOTS_CARDS = ["owl", "key", "castle", "robot", "violin", "maze", "witch", "kite", "igloo"]


def told_after(typed, cards=1, opening="teapot"):
    story, rng = [Told(CARDS[opening], typed)], SeededRng("plot")
    for card in BOTS_CARDS[:cards]:
        story.append(Told(CARDS[card], carry_on(CARDS[card], story, rng)))
    return story


def replies(typed, cards=1, language="en", opening="teapot"):
    return [render(told.line, language) for told in told_after(typed, cards, opening)[1:]]


@pytest.mark.parametrize(
    ("line", "names", "things"),
    [
        ("Zoe found a magic key under the bed", ["Zoe"], ["the magic key", "the bed"]),
        ("the dog eats a bone", [], ["the dog", "the bone"]),
        ("Suddenly Mr. Bean went to Paris", ["Mr. Bean"], ["Paris"]),
        ("Bob the snail ate a box of chocolates", ["Bob"], ["the box of chocolates"]),
        ("BOOM went everything on Tuesday, for a while", [], []),
        ("Zoé a vu un hibou et un homme", ["Zoé"], ["le hibou", "l’homme"]),
        ("Pour le sauver, il la mange", [], []),
        ("Había un oso llamado Pepe en una cueva", ["Pepe"], ["la cueva"]),
        ("Al llegar, se la comió", [], []),
    ],
)
def test_a_typed_line_gives_up_its_names_and_things(line, names, things):
    reading = read_line(line)
    assert [name.text for name in reading.names] == names
    assert [thing.text for thing in reading.things] == things


@pytest.mark.parametrize("language", LANGUAGES)
def test_at_least_half_of_the_replies_pick_up_a_word_of_the_typed_line(language):
    told = list(exchanges(language))
    assert sum(one.picks_up for one in told) >= len(told) / 2 >= 15
    assert all(one.keeps_to_the_story for one in told)


@pytest.mark.parametrize(
    ("language", "typed", "hero", "goal"),
    [
        ("en", "Pip wanted to bake a cake", "Pip", "bake a cake"),
        ("en", "A pirate had lost his hat", "the pirate", "find the hat"),
        ("fr", "Un ours voulait apprendre à voler", "l’ours", "apprendre à voler"),
        ("es", "Pepe quería ir a la luna", "Pepe", "ir a la luna"),
    ],
)
def test_bots_carry_a_typed_hero_and_goal_on(language, typed, hero, goal):
    lines = replies(typed, 9, language)
    assert sum(hero in line for line in lines) >= 6
    assert sum(goal in line for line in lines) >= 3


def test_a_spoken_story_gets_its_first_character_as_hero_and_one_goal():
    lines = replies(None, 9, opening="snail")
    quests = [say(name) for name in message_files("en") if name.startswith("story-line-quest-")]
    assert sum("the snail" in line for line in lines) >= 6
    assert sorted(sum(quest in line for line in lines) for quest in quests)[-2:] == [0, 3]


def test_another_characters_wish_is_not_the_heros_goal():
    story = [Told(CARDS["teapot"], "Zoe ran"), Told(CARDS["dragon"], "a dragon wanted to eat her")]
    for card in BOTS_CARDS:
        story.append(Told(CARDS[card], carry_on(CARDS[card], story, SeededRng(card))))
    assert not any("eat her" in render(told.line) for told in story[2:])


def test_the_hero_does_not_think_about_itself():
    [line] = replies("there was a slug", opening="snail")
    assert "the snail" in line and "slug" not in line


def test_a_phrase_in_another_language_is_quoted_and_a_name_is_not():
    [line] = replies("Zoe found a magic wand", language="es")
    assert "«the magic wand», Zoe " in line


@given(st.lists(st.sampled_from([*"{}$<>\"'.-", "a", "the", "un", "l'", "Zoe", "wanted to", "of"])))
def test_any_words_give_a_line_with_no_markup_from_them(parts):
    for language in LANGUAGES:
        assert not set("{}$<>") & set("".join(replies(" ".join(parts), 3, language)))


@given(st.text(max_size=280))
def test_any_text_gets_a_reply(typed):
    assert say("story-card-owl.scene") in replies(typed)[0]


@pytest.mark.parametrize(("language", "joins"), [("fr", "de|à|que"), ("es", "de|a")])
def test_no_borrowed_phrase_needs_a_contraction_or_a_capital(language, joins):
    for name in message_files(language):
        if name.startswith("story-line-lead-"):
            assert not re.search(rf"(^|\b({joins}) )@", say(name, language, topic="@", goal="#"))


def test_a_word_that_a_bot_repeats_recalls_the_typed_line_and_not_the_bots():
    typed, bots = told_after("Zoe ate a trombone")
    assert "the trombone" in render(bots.line)
    assert is_right("trombone", typed, [bots])
    assert not is_right("trombone", bots, [typed])
    assert is_right("zoe and the trombone meet an owl", bots, [typed])


def test_a_line_holds_nothing_of_the_other_pile_and_memory_shows_no_line_early():
    table = StoryTable("pb", typed=True, expert=True, seconds=200)
    for _ in range(8):
        table.play(ANA, "Zoe ate a trombone", pile="dream")
        table.wait(20)
    told = {pile: json.dumps([p.line for p in table.state.told(pile)]) for pile in PILES}
    assert '"Zoe"' in told["dream"]
    assert "story-line-carried" in told["nightmare"]
    assert not re.search("Zoe|trombone", told["nightmare"])
    table.time_up()
    assert table.shown["phase"] == "memory"
    assert not re.search("Zoe|trombone|story-line", table.sent_to(ANA))


def test_a_saved_story_verifies_only_under_the_lines_that_it_began_with(tmp_path):
    assert nightstand.replay(SAVED)["verified"]
    saved = json.loads(SAVED.read_text("utf-8"))
    del saved["material"]["lines"]
    (tmp_path / "story.json").write_text(json.dumps(saved))
    with pytest.raises(nightstand.RefusedError) as refused:
        nightstand.replay(tmp_path / "story.json")
    assert refused.value.code == "replay-event-differs"


def test_a_stored_round_keeps_its_edition_of_the_lines():
    dumped = GAME.dump(StoryTable().state)
    assert GAME.load(dumped, GAME.pinned_content([], None)).lines_edition == 2
    assert GAME.load(dumped, {"format": 2, "deck": [], "pictures": []}).lines_edition == 1
