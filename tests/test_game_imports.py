"""The contract that keeps shared code from importing a game."""

import pytest
from grimp import ImportGraph

from tools.game_imports import GameImports


@pytest.mark.parametrize(
    ("importer", "imported", "allowed"),
    [
        ("lab.brand_new", "games.duel.game", False),
        ("printing.sheets", "printing.story", False),
        ("games.story.game", "games.bedtime.tiles", False),
        ("printing.duel", "games.duel.game", True),
        ("games.duel.game", "engine.game", True),
    ],
)
def test_only_a_games_own_modules_import_it(importer, imported, allowed):
    graph = ImportGraph()
    graph.add_import(importer=f"nightstand.{importer}", imported=f"nightstand.{imported}")
    assert GameImports("games", {}, {}).check(graph, verbose=False).kept is allowed
