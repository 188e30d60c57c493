"""A paired deal as a saved game, which the replay viewer opens."""

from nightstand.engine.game import Seat
from nightstand.engine.match import Match
from nightstand.engine.saved import SavedGame
from nightstand.engine.turns import bot_named
from nightstand.games.duel.game import GAME
from nightstand.lab.duel.trials.pairs import PairedGames


def example_game(games: PairedGames, deck: int, number: int, names: list[str]) -> SavedGame:
    """The game that this deck, in the second seat and with its own cards, had on this deal."""
    field = games.field
    opponent, first, dreamweaver = field.deal_of(number)
    seats = []
    for place, level in ((opponent, field.opponent_level), (deck, field.level)):
        cards = field.opponents[place]
        label = {"name": names[place], "size": sum(cards.values())}
        seats.append(Seat(names[place], level, {"label": label, "cards": cards}))
    match = Match(
        GAME,
        seats,
        f"{games.seed_of(deck)}:{number}",
        {"first": first, "dreamweaver": dreamweaver},
        pinned_content=GAME.pinned_content(seats, field.custom_content),
    )
    match.finish([bot_named(GAME, level) for level in (field.opponent_level, field.level)])
    return match.saved()
