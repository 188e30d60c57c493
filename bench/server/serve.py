"""`nightstand serve` with High Card beside the three real games."""

import argparse
import os

from bench.server.highcard import GAME
from nightstand.engine.game import AnyGame
from nightstand.games import GAME_NAMES, game_named
from nightstand.server.serving import serve
from nightstand.server.settings import read_settings
from nightstand.tables.registry import GameRegistry


def serve_with(*games: AnyGame) -> None:
    """Serves the real games and these, on the command line's port and database."""
    parser = argparse.ArgumentParser()
    parser.add_argument("--port", type=int, required=True)
    parser.add_argument("--db", required=True)
    given = parser.parse_args()
    added = {game.name: game for game in games}
    registry = GameRegistry((*GAME_NAMES, *added), lambda name: added.get(name) or game_named(name))
    settings = read_settings(os.environ)
    serve("127.0.0.1", given.port, given.db, settings, registry, lambda *_: None)


if __name__ == "__main__":
    serve_with(GAME)
