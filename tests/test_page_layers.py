"""The rules in web/lint/ refuse each kind of wrong import, and allow the right ones."""

import json
import shutil
import subprocess
from pathlib import Path

WEB = Path(__file__).parents[1] / "web"

REFUSED = {
    "table/Up.ts": 'import "../app/App";',
    "shelf/deep/Up.ts": 'import "../../table/Table";',
    "ui/Up.ts": 'import "../shelf/api";',
    "connection/up.ts": 'import "../ui";',
    "words.ts": 'import "./connection";',
    "app/Game.ts": 'import "../games/duel/index";',
    "shelf/Types.ts": 'export type { CardFace } from "../schemas/duel";',
    "table/Name.ts": 'export const is = (game: string) => game === "bedtime";',
    "games/chess/Other.ts": 'import "../duel/cards";',
    "games/chess/board/Other.ts": 'import "../../story";',
    "games/chess/board/parts/Other.ts": 'import "../../../story/Card";',
    "games/chess/Up.ts": 'import "../../app/App";',
    "ui/egg.ts": 'import type { Hen } from "./hen";\nexport type Egg = Hen[];',
    "ui/hen.ts": 'import type { Egg } from "./egg";\nexport type Hen = Egg[];',
}
ALLOWED = {
    "app/Down.ts": 'import "../table/Table";',
    "table/Down.ts": 'import "../shelf/api";',
    "games/chess/Down.ts": 'import "../../shelf/api";\nexport const name = "duel";',
    "games/chess/board/Own.ts": 'import "../Down";\nimport "../../../ui";',
}


def test_the_lint_refuses_exactly_the_files_that_break_a_layer(tmp_path):
    shutil.copytree(WEB / "lint", tmp_path / "lint")
    shutil.copy(WEB / "biome.json", tmp_path)
    for name, text in (REFUSED | ALLOWED).items():
        (tmp_path / "src" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "src" / name).write_text(text + "\n", "utf-8")
    biome = shutil.which("biome", path=WEB / "node_modules" / ".bin")
    command = [biome, "lint", "--reporter=rdjson", "--max-diagnostics=none", "src"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8", check=False)
    found = {Path(each["location"]["path"]) for each in json.loads(run.stdout)["diagnostics"]}
    assert run.returncode != 0
    assert found == {Path("src", name) for name in REFUSED}
