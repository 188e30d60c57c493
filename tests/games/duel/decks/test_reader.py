import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nightstand.engine.refusal import BadInputError
from nightstand.games.duel.cards.pool import pool_for
from nightstand.games.duel.decks.export import deck_text
from nightstand.games.duel.decks.reading.reader import read_deck
from nightstand.locales import LANGUAGES, render

POOL = pool_for(None)
DECK = {"elf": 3, "dragon": 3, "siren": 2, "fairy-wings": 1}


def read(text):
    return read_deck(text, POOL)


def messages(findings):
    return " ".join(finding["message"] for finding in findings)


@pytest.mark.parametrize(
    "line",
    [
        *("3 Elf", "3x Elf", "3 x Elf", "3X Elf", "x3 Elf", "3* Elf", "3× Elf", "3xElf", "3Elf"),
        *("(3) Elf", "[3] Elf", "(3x) Elf", "3 - Elf", "3: Elf", "3) Elf", "03 Elf", "３ Elf"),
        *("Elf 3", "Elf x3", "Elf x 3", "Elf 3x", "Elf *3", "Elf 3*", "Elf (3)", "Elf [3]"),
        *("Elf (x3)", "Elf: 3", "Elf - 3", "Elf = 3", "Elf ... 3", "Elf ×3", "Elf-3", "Elfx3"),
        *("3\tElf", "Elf\t3", "Elf,3", "3;Elf", "Elf | 3", "3 copies of Elf", "Elf (3 copies)"),
        *("three Elf", "trois Elfe", "3 copias de Elfo", "Elf qty: 3", "3.0 Elf"),
        *("• 3 Elf", "- 3 Elf", "* 3 Elf", "*\t3 Elf", "> 3 Elf", "o\t3 Elf", "- [x] 3 Elf"),
        *("\uf0b7 3 Elf", "🧝 3 Elf", "1. 3 Elf", "1. Elf x3", "**3 Elf**", '"3 Elf",'),
        *("3 Elf (fairy (trick) monster)", "3 Elf [DN1]", "3 Elf (DN1) 45", "3 Elf *F*"),
        *("3 Elf (DN1) 45 *F*", "3 [DN1] Elf", "3 [DN1:45] Elf", "3 Elf|DN1", "3 Elf DN1-045"),
        *("3 Elf — neutral", "3 Elf - neutral", "3 Elf // 2 is too few", "3 Elf # or Siren x2"),
        *("Elf (fairy) x3", "Elf x3 (foil)", "Elf    3    fast", "3 Elf (upgrades to Elf Queen)"),
        *("3 Elf - Upgrade to Elf Queen", "3 Elf, monster", "3 Elf ★", "3 Elf (unclosed"),
        *("3 ELF", "3\xa0elf\xa0", "3 E\u200blf", "3 Monster: Elf", "Monsters: 3 Elf"),
        *("Elf\nElf\nelf", "2 Elf\nElf", "Elf, Elf, Elf", "3 Elfe", "3 elfo"),
    ],
)
def test_three_elves_however_they_are_written(line):
    deck = read(f"2 Siren\n{line}\n1 Dragon")
    assert deck.cards == {"siren": 2, "elf": 3, "dragon": 1}
    assert deck.problems == deck.notes == []


@pytest.mark.parametrize(
    ("name", "card"),
    [
        ("DRAGON’S LAIR", "dragons-lair"),
        ("dragons lair", "dragons-lair"),
        ("Dragon´s Lair", "dragons-lair"),
        ("Dragonâ€™s Lair", "dragons-lair"),
        ("Cass / Cassandra", "cass-cassandra"),
        ("Cass // Cassandra", "cass-cassandra"),
        ("Trick: Fuse", "fuse"),
        ("Trick Card: Upgrade", "upgrade"),
        ("Trick - Morph", "morph"),
        ("Jack in the box", "jack-in-the-box"),
        ("Clean sweep", "cleansweep"),
        ("foret des fees", "fairy-forest"),
        ("Dragón azul", "blue-dragon"),
        ("Dragon  Claws", "dragon-claws"),
        ("Fusión", "fuse"),
    ],
)
def test_a_name_needs_no_correcting_for_case_accents_or_punctuation(name, card):
    deck = read(f"2 {name}")
    assert (deck.cards, deck.notes) == ({card: 2}, [])


@pytest.mark.parametrize(
    ("name", "card"),
    [
        ("Cieansweep", "cleansweep"),
        ("Fusion card", "fuse"),
        ("White dragon", "crystal-dragon"),
        ("Elven Armour", "elvin-armor"),
        ("Dargon", "dragon"),
        ("Elves", "elf"),
        ("Upgrades", "upgrade"),
        ("Mountain", "mountains"),
        ("Dragon, Blue", "blue-dragon"),
        ("Cass / Casandra", "cass-cassandra"),
        ("Dragon  Clws", "dragon-claws"),
        ("Siren foil", "siren"),
        ("Trick Fuse", "fuse"),
    ],
)
def test_a_near_spelling_is_corrected_with_a_note(name, card):
    deck = read(f"1 Atreya\n2 {name}")
    assert deck.cards == {"atreya": 1, card: 2}
    (note,) = deck.notes
    assert note["line"] == 2
    assert POOL.name(card, "en") in note["message"]


@pytest.mark.parametrize(
    "line",
    [
        *("2 Laser Penguin", "Laser Penguin x2", "Laser Penguin", "2 Purple Dragon", "2 Orc"),
        *("2 Fairy King", "2 Shadow Dragon", "2 Elf Warrior", "2 Dragon Egg", "2 龍", "42"),
        *("2.5 Elf", "-1 Elf", "2-3 Elf", "3 Elf x2", "9" * 400 + " Elf"),
    ],
)
def test_anything_else_is_a_problem_with_its_line_and_text(line):
    deck = read(f"2 Siren\n{line}\n1 Atreya")
    assert deck.cards == {"siren": 2, "atreya": 1}
    (problem,) = deck.problems
    assert problem["line"] == 2
    assert line[:40] in problem["message"]


def test_an_unknown_name_comes_with_the_nearest_names():
    (problem,) = read("3 Elf\n2 Fairy King (rare)").problems
    assert problem["unknown"]["name"] == "Fairy King"
    assert problem["unknown"]["count"] == 2
    assert "fairy-wings" in problem["unknown"]["nearest"]
    assert "Fairy Wings" in problem["message"]
    assert "Ailes de fée" in render(problem["words"], "fr")


LAYOUTS = {
    "headings": (
        "My Deck\n\nMonsters (8)\n3 Elf\n3 Dragon\n2 Siren\n\nEquip cards: 1\n1 Fairy Wings"
    ),
    "totals": "8 Monsters\n3 Elf\n3 Dragon\n2 Siren\nFairy Wings\n-----\nTotal: 9 cards\n9 cards",
    "markdown": "# Rush\n## Monsters\n- 3 Elf\n- 3 Dragon\n- 2 Siren\n## Equips\n- 1 Fairy Wings",
    "own headings": (
        "Rush\nby Mum\n\nSmall:\n3 Elf\n\nDragons\n3 Dragon\n\nRest (3)\n2 Siren\n1 Fairy Wings"
    ),
    "dated title": "Rush 2026\nAuthor: Mum\n3 Elf\n3 Dragon\n2 Siren\n1 Fairy Wings",
    "one line": "3 Elf, 3 Dragon, 2 Siren and 1 Fairy Wings",
    "no line ends": "3 Elf 3 Dragon 2 Siren 1 Fairy Wings",
    "no line ends, counts behind": "Elf x3 Dragon x3 Siren x2 Fairy Wings x1",
    "lines by kind": "Monsters (8): Elf x3, Dragon x3; Siren x2\nEquips: Fairy Wings",
    "two columns": "3 Elf\t2 Siren\n3 Dragon\t1 Fairy Wings",
    "numbered": "1. Elf x3\n2. Dragon x3\n3. Siren x2\n4. Fairy Wings",
    "cell to a line": "Qty\nCard\n3\nElf\n3\nDragon\n2\nSiren\n1\nFairy Wings",
    "forge": (
        "[metadata]\nName=Rush\n[Main]\n3 Elf|DN1\n3 Dragon|DN1\n2 Siren|DN1\n1 Fairy Wings|DN1"
    ),
    "french": "Deck : Ruée\nMonstres :\n3 Elfe\n3 Dragon\n2 Sirène\nÉquipements\n1 Ailes de fée",
    "spanish": (
        "Mazo\nMonstruos\n3 Elfo\n3 Dragón\n2 Sirena\nEquipos\n1 Alas de hada\nTotal 9 cartas"
    ),
    "csv": "Name,Count\nElf,3\nDragon,3\nSiren,2\nFairy Wings,1\nTotal,9",
    "csv, quoted": '"Count","Name"\n"3","Elf"\n"3","Dragon"\n"2","Siren"\n"1","Fairy Wings"',
    "csv, no header": "3,Elf\n3,Dragon\n2,Siren\n1,Fairy Wings\n9,",
    "csv, hint": "sep=;\nCard;Qty\nElf;3,0\nDragon;3,0\nSiren;2,0\nFairy Wings;1,0",
    "csv, title": (
        "Rush,,\n,,\nKind,Card,Qty\nMonster,Elf,3\n,Dragon,3\n,Siren,2\nEquip,Fairy Wings,1"
    ),
    "csv, stats": "#,Card,ATK,Copies\n1,Elf,2,3\n2,Dragon,3,3\n3,Siren,2,2\n4,Fairy Wings,,1",
    "csv, # counts": "#,Card\n3,Elf\n3,Dragon\n2,Siren\n1,Fairy Wings",
    "csv, index": "1,Elf,3\n2,Dragon,3\n3,Siren,2\n4,Fairy Wings,1",
    "csv, other cards named": (
        "Card,Qty,With\nElf,3,Elf Queen\nDragon,3,Mountains\nSiren,2,Cass\nFairy Wings,1,Elf"
    ),
    "csv, long cell": 'Card,Notes,Qty\nElf,"one\n2 Siren",3\nDragon,,3\nSiren,,2\nFairy Wings,,1',
    "csv, stray quote": 'Card,Qty,Notes\nElf,3,"fast\nDragon,3,\nSiren,2,\nFairy Wings,1,',
    "csv, headings": "Card,Qty\nMonsters,8\nElf,3\nDragon,3\nSiren,2\nEquips,\nFairy Wings,1",
    "csv, side by side": "Qty,Card,,Qty,Card\n3,Elf,,2,Siren\n3,Dragon,,1,Fairy Wings",
    "csv, french": "Nombre;Nom\n3;Elfe\n3;Dragon\n2;Sirène\n1;Ailes de fée",
    "csv, spanish": "Nombre;Cantidad\nElfo;3\nDragón;3\nSirena;2\nAlas de hada;1",
    "csv, german": "Karte;Anzahl\nElf;3\nDragon;3\nSiren;2\nFairy Wings;1",
    "csv, a row a copy": "Name,ATK\n" + "Elf,2\nDragon,3\n" * 3 + "Siren,2\nSiren,2\nFairy Wings,1",
    "tsv": "\tCARD NAME\tQUANTITY\n\tElf\t3\n\tDragon\t3\n\n\tSiren\t2\n\tFairy Wings\t1",
    "pipes": (
        "| Qty | Card |\n|---|:--|\n| 3 | Elf |\n| 3 | Dragon |\n| 2 | Siren |\n| 1 | Fairy Wings |"
    ),
    "aligned": "Card         Qty\nElf          3\nDragon       3\nSiren        2\nFairy Wings  1",
    "json": json.dumps(
        {"name": "Rush", "cards": {"Elf": 3, "Dragon": 3, "Siren": 2, "Fairy Wings": 1}}
    ),
    "json rows": json.dumps(
        [{"name": POOL.name(card, "en"), "qty": n} for card, n in DECK.items()]
    ),
    "other xml": "<Deck>"
    + "".join(f'<Cards Quantity="{n}" Name="{POOL.name(card, "en")}"/>' for card, n in DECK.items())
    + '<Cards Quantity="1" Sideboard="true" Name="Cass"/></Deck>',
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_layout_whose_meaning_is_plain_is_read(layout):
    deck = read(LAYOUTS[layout])
    assert (deck.cards, deck.problems) == (DECK, [])
    assert "total" not in messages(deck.notes)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_no_layout_loses_an_unknown_card(layout):
    text = LAYOUTS[layout]
    for siren in ("Sirena", "Sirène", "Siren"):
        text = text.replace(siren, "Laser Penguin")
    assert "Laser Penguin" in messages(read(text).problems)


@given(
    st.lists(st.sampled_from(["3 Elf", "Siren x2", "", "Monsters", "Sideboard", "?"]), max_size=8)
)
def test_a_strange_line_is_named_wherever_it_stands(lines):
    lines = [f"Zorblat{'z' * n}" if line == "?" else line for n, line in enumerate(lines)]
    deck = read("\n".join([*lines, "1 Dragon"]))
    named = {finding["line"] for finding in deck.problems + deck.notes}
    assert {n for n, line in enumerate(lines, 1) if line.startswith("Zorblat")} <= named


@pytest.mark.parametrize(
    "text",
    [
        "3 Elf\n\nSideboard\n2 Mountains",
        "3 Elf\n// Sideboard (2)\n2 Mountains",
        "3 Elf\nSideboard: 2 Mountains",
        "SB: 2 Mountains\n3 Elf",
        "Side deck:\n2 Mountains\nMain deck:\n3 Elf",
        "Réserve\n2 Mountains\nMonstres\n3 Elf",
        "Monsters\n3 Elf\nSideboard\nFields\n2 Mountains",
        "Card,Qty,Board\nElf,3,main\nMountains,2,sideboard",
        "Card,Main,Side\nElf,3,\nMountains,,2",
        '{"main": ["3 Elf"], "sideboard": ["2 Mountains"]}',
    ],
)
def test_a_sideboard_is_left_out_with_a_note(text):
    deck = read(text)
    assert (deck.cards, deck.problems) == ({"elf": 3}, [])
    assert "2 Mountains" in messages(deck.notes)
    assert "no sideboard" in messages(deck.notes)


@pytest.mark.parametrize(
    ("text", "cards", "note"),
    [
        ("3 Elf\nTotal: 60", {"elf": 3}, "total as 60"),
        ("3 Elf\n0 Siren", {"elf": 3}, "count is 0"),
        ("Card,Qty\nElf,3\nSiren,", {"elf": 3, "siren": 1}, "one copy"),
        ("3 Elf\nSiren (2 foil)", {"elf": 3, "siren": 1}, "one copy"),
        ("2 Dragon (blue)", {"dragon": 2}, "Blue Dragon"),
        ("3 Elf\n3 Traps", {"elf": 3}, "heading"),
        ("3 Elf\n\nFusion\n1 Cyan Dragon", {"elf": 3, "cyan-dragon": 1}, "heading"),
    ],
)
def test_a_doubtful_reading_gets_a_note(text, cards, note):
    deck = read(text)
    assert (deck.cards, deck.problems) == (cards, [])
    assert note in messages(deck.notes)


def test_line_numbers_are_not_counts():
    assert read("1. Elf\n2. Dragon\n3. Siren").cards == {"elf": 1, "dragon": 1, "siren": 1}
    assert read("3. Elf\n2. Dragon\n3. Siren").cards == {"elf": 3, "dragon": 2, "siren": 3}


def test_two_columns_that_could_be_the_count_are_not_guessed_between():
    with pytest.raises(BadInputError, match="count-column-unclear"):
        read("Card,Mine,Yours\nElf,3,1\nSiren,2,2\nDragon,3,1")


@pytest.mark.parametrize(
    "name", ["3 Little Pigs", "Agent 47", "Xerxes", "Cat, the Bold", "Trap", "🐧"]
)
def test_an_own_card_may_have_any_name(name):
    pool = pool_for({"cards": [{"id": "own", "name": name, "kind": "monster", "atk": 1, "hp": 1}]})
    for line in (f"2 {name}", f"2x {name} (foil)"):
        assert read_deck(f"3 Elf\n{line}", pool).cards == {"elf": 3, "own": 2}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", ["Moonlit Rush", "Dragon", "Sideboard", "3 Elf, 2 Siren"])
def test_every_card_comes_back_from_an_export(language, name):
    cards = {card: index % 3 + 1 for index, card in enumerate(POOL)}
    deck = read(deck_text(name, cards, POOL, language))
    assert (deck.name, deck.cards, deck.problems, deck.notes) == (name, cards, [], [])


@given(st.text(alphabet='Elf 3x,;\t\n"()[]{}<>/#:-|.\x1c\ud800²', max_size=60))
def test_any_text_is_read_or_refused_in_words(text):
    try:
        deck = read(text)
    except BadInputError as error:
        assert render(error.refusal.as_message())
    else:
        assert deck.cards or deck.problems or deck.notes


@pytest.mark.parametrize("stray", ["NaN", "Siren"])
def test_a_count_that_looks_like_a_card_spoils_only_its_own_line(stray):
    deck = read(f"Card;Qty\nElf;{stray}\nDragon;3\nFairy Wings;2\n")
    assert deck.cards == {"dragon": 3, "fairy-wings": 2}
    assert [problem["line"] for problem in deck.problems] == [2]


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("kind", "body"),
    [
        ("text", "3 Elf\n2 Siren"),
        ("csv", "Card,Qty\nElf,3\nSiren,2"),
        ("json", '{"Elf": 3, "Siren": 2}'),
    ],
)
def test_a_code_fence_changes_nothing(kind, body, line_end):
    deck = read(f"```{kind}\n{body}\n```\n".replace("\n", line_end))
    assert deck == read(f"\n{body}")
    assert deck.cards == {"elf": 3, "siren": 2}


@pytest.mark.parametrize(
    "line", ["3 Dragon Slayer", "3x Dragon Slayer", "3Dragon Slayer", "Dragon Slayer 3"]
)
def test_a_count_is_never_taken_for_a_slip_in_the_name(line):
    deck = read(f"2 Siren\n{line}")
    (problem,) = deck.problems
    assert deck.cards == {"siren": 2}
    assert (problem["unknown"]["name"], problem["unknown"]["count"]) == ("Dragon Slayer", 3)


@pytest.mark.parametrize(
    "text",
    [
        "3 Elf\n2 Mountains (sideboard)",
        "3 Elf\n[SB] 2 Mountains",
        "3 Elf\n2 Mountains - maybeboard",
        "3 Elf, 2 Mountains [Réserve]",
        "3x Elf (drm) 1 [Tokens]\n2x Mountains (drm) 2 *F* [Ideas{noDeck}]",
        "Card,Qty,Sideboard\nElf,3,FALSE\nMountains,2,TRUE",
        "Card,Qty,Sideboarded\nElf,3,0\nMountains,2,1",
        "Card,Count,Sideboard count\nElf,3,0\nMountains,0,2",
        'Card,Qty,Category\nElf,3,Creature\nMountains,2,"Maybeboard,Land"',
    ],
)
def test_a_tag_or_a_column_puts_a_card_in_the_sideboard(text):
    deck = read(text)
    assert (deck.cards, deck.problems) == ({"elf": 3}, [])
    assert "no sideboard" in messages(deck.notes)


@pytest.mark.parametrize(
    ("text", "noted"),
    [
        ("3 Elf\n3 Dragon\n\n2 Siren\n1 Wisp", [4]),
        ("3 Elf\n\n3 Dragon\n\n2 Siren", []),
        ("Monsters\n3 Elf\n\nEquips\n1 Fairy Wings", []),
    ],
)
def test_only_a_last_block_with_no_heading_may_be_a_sideboard(text, noted):
    assert [note["line"] for note in read(text).notes] == noted


@pytest.mark.parametrize(
    "text",
    [
        "Name,Number,Count\nElf,1,3\nSiren,2,2",
        "Tradelist Count,Count,Name\n1,3,Elf\n1,2,Siren",
        "3 Elf|DRM|1\n2 Siren|DRM|2",
        "3 Elf,DRM,1\n2 Siren,DRM,1",
        "Card,Qty\nElf,3.00E+00\nSiren,2e0",
    ],
)
def test_the_count_is_told_from_other_numbers(text):
    deck = read(text)
    assert (deck.cards, deck.problems) == ({"elf": 3, "siren": 2}, [])


def test_two_count_columns_that_disagree_are_not_guessed_between():
    with pytest.raises(BadInputError, match="count-column-unclear"):
        read("Qty,Card,Copies\n3,Elf,1\n2,Siren,2")


@pytest.mark.parametrize("error", ["#N/A", "#DIV/0!", "#NAME?", "#¡REF!"])
def test_a_row_that_starts_with_a_spreadsheet_error_is_no_comment(error):
    deck = read(f"Count,Name\n{error},Elf\n2,Siren")
    assert [problem["line"] for problem in deck.problems] == [2]


def test_empty_cells_at_the_end_of_each_row_are_not_looked_at():
    assert read(f"Elf,3{',' * 990}\n" * 990).cards == {"elf": 2970}


@pytest.mark.parametrize("line", ["Elf,3" + ",-" * 490, "3 Elf" + "(;|," * 240])
def test_a_list_that_is_mostly_something_else_is_refused(line):
    with pytest.raises(BadInputError, match="too-much-else"):
        read(f"{line}\n" * 990)


@pytest.mark.parametrize("gap", [" ", "\t", "."])
def test_a_count_may_stand_far_from_its_name(gap):
    deck = read(f"Elf{gap * 500}3\n2 Siren")
    assert (deck.cards, deck.problems, deck.notes) == ({"elf": 3, "siren": 2}, [], [])


def test_a_long_sheet_of_stats_stays_within_the_budget_for_names():
    assert read("3,Elf,10,11,12,13,14,15,16,17\n" * 990).cards == {"elf": 2970}
