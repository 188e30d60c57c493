from pathlib import Path

import pytest

from nightstand import locales
from tests.locales.audit import audit

ROOT = Path(__file__).parents[2]
SCANNED = {".py", ".ts", ".tsx", ".toml", ".json", ".typ"}


def test_every_message_is_used_and_is_in_every_language():
    sources = [
        path
        for folder in ("src/nightstand", "web/src", "tools/site")
        for path in (ROOT / folder).rglob("*")
        if path.suffix in SCANNED
        and not {"static", "node_modules"} & set(path.relative_to(ROOT).parts)
        if ".test." not in path.name
    ]
    faults = audit(locales.ROOT, sources)
    assert not faults, "\n".join(faults)


def test_english_french_and_spanish_are_spoken():
    assert {"en", "fr", "es"} <= set(locales.LANGUAGES)


SOUND = {
    "en/a.ftl": "a-hello = Hello { $name }\na-kind-cat = Cat\nrefusal-a-late = Late\n",
    "fr/a.ftl": "a-hello = Salut { $name }\na-kind-cat = Chat\nrefusal-a-late = Tard\n",
    "en/server/b.ftl": "b-done = Done\n",
    "fr/server/b.ftl": "b-done = Fini\n",
    "page.tsx": 't("a-hello", { name }); t(`a-kind-${kind}`); const kind = "cat";',
    "rules.py": 'Refusal("a-late"); say("b-done")',
}


def audited(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    return audit(folder, [folder / "page.tsx", folder / "rules.py"])


def test_a_sound_catalogue_has_no_fault(tmp_path):
    assert audited(tmp_path, SOUND) == []


@pytest.mark.parametrize(
    ("file", "old", "new", "fault"),
    [
        ("page.tsx", "const", 't(on ? "a-hello" : "a-bye", x); const', "a-bye is missing"),
        ("page.tsx", "const", "t(`a-size-${size}`); const", "no message fits a-size-*"),
        ("page.tsx", "const", 't("b-done"); const', "which the page does not get"),
        ("page.tsx", ", { name }", "", "a-hello is not given ['name']"),
        ("page.tsx", 't("a-hello", { name });', "", "a-hello is unused"),
        ("page.tsx", '"cat"', '"dog"', "a-kind-cat is unused"),
        ("rules.py", 'Refusal("a-late")', 'BadInputError("a-early")', "refusal-a-early is missing"),
        ("rules.py", 'Refusal("a-late")', "0", "refusal-a-late is unused"),
        ("rules.py", "say(", 'words("a-hello", who=1); say(', "a-hello is not given ['name']"),
        ("fr/a.ftl", "a-kind-cat = Chat\n", "", "1 missing: a-kind-cat"),
        ("en/a.ftl", "= Cat", "= Cat\n  .cry = Miaow", "1 missing: a-kind-cat.cry"),
        ("fr/a.ftl", "{ $name }", "toi", "leaves out ['name']"),
        ("fr/a.ftl", "= Chat", "= Chat { $nom }", "has ['nom']"),
        ("fr/a.ftl", "= Tard", "= Tard\na-extra = Plus", "a-extra is not in English"),
        ("fr/a.ftl", "= Tard", "= Tard {", "cannot parse"),
        ("fr/a.ftl", "= Tard", "= { b-done }", "needs b-done in its own file"),
        ("en/server/b.ftl", "= Done", "= Done\na-hello = Hi", "a-hello is also in a.ftl"),
    ],
)
def test_a_planted_fault_is_named(tmp_path, file, old, new, fault):
    found = audited(tmp_path, {**SOUND, file: SOUND[file].replace(old, new)})
    assert any(fault in line for line in found), found
