import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from nightstand import Game
from nightstand.cli import build_app
from nightstand.engine.refusal import BadInputError

STORED = Path(__file__).parent.parent / "stored" / "format-1"


def refusal(*arguments):
    result = CliRunner().invoke(build_app(), [*map(str, arguments), "--json"])
    assert result.exit_code == 1
    return json.loads(result.stdout)["error"]["code"]


def test_a_story_with_unknown_cards_is_refused(tmp_path):
    saved = json.loads((STORED / "story.json").read_bytes())
    saved["material"]["deck"] = [f"no-{card}" for card in saved["material"]["deck"]]
    (file := tmp_path / "story.json").write_text(json.dumps(saved))
    assert refusal("replay", file) == "replay-material-unfit"


@pytest.mark.parametrize("odd", ["\ud800", float("nan")])
@pytest.mark.parametrize("field", ["seed", "material", "outcome"])
def test_a_save_that_holds_what_json_should_not_is_refused(tmp_path, field, odd):
    saved = json.loads((STORED / "duel.json").read_bytes())
    saved[field] = odd if field == "seed" else {**(saved[field] or {}), "odd": odd}
    (file := tmp_path / "duel.json").write_text(json.dumps(saved))
    assert refusal("replay", file) == "save-damaged"


def test_a_seed_that_is_no_text_is_refused(tmp_path):
    seed = ("--seed", "\udcff", "--games", 1)
    assert refusal("simulate", "duel", *seed) == "lab-seed-not-text"
    assert refusal("lab", "-o", tmp_path / "lab.html", *seed) == "lab-seed-not-text"
    with pytest.raises(BadInputError, match="seed-not-text"):
        Game("story", seed="\udcff")
