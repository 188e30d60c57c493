"""The API and hosting pages say what is true."""

import re

from bench.server.rig import ROOT
from nightstand.locales import has_message
from nightstand.server.settings import Settings

API, HOSTING = (
    (ROOT / "docs" / name).read_text("utf-8") for name in ("api.md", "hosts/hosting.md")
)


def test_the_example_plays_a_whole_game(club, capsys, monkeypatch):
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    (example,) = re.findall(r"```python\n(.*?)```", API, re.DOTALL)
    exec(example.replace("8765", str(club.port)), {})
    assert re.fullmatch(r"Winner: (0|1|None)\n", capsys.readouterr().out)


def test_every_refusal_code_that_is_named_exists():
    codes = re.findall(r"`([a-z]+(?:-[a-z]+)+)`", API)
    assert len(codes) > 15
    assert [code for code in codes if not has_message(f"refusal-{code}")] == []


def test_every_setting_is_listed_with_its_default():
    for name in Settings.__struct_fields__:
        default = getattr(Settings(), name)
        wanted = "NIGHTSTAND_{}" if isinstance(default, str) else f"| `{{}}` | {default} |"
        assert wanted.format(name.upper()) in HOSTING
