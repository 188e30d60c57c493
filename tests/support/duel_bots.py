"""Letting a bot play seat 0 of a laid-out duel."""

from nightstand.engine.turns import bot_turn
from nightstand.games.duel.game import GAME

LEVELS = GAME.bot_levels[GAME.bot_levels.index("normal") :]


def take_turn(table, level):
    bot, turn = GAME.bot(level), table.state.turn
    while table.state.waiting_on() == 0 and table.state.turn == turn:
        table.send(0, bot(bot_turn(GAME, table.state, 0, bot, [], "seed")))
