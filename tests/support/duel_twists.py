"""`nightstand`, but a deck called Twisted brings the standing cards, as a campaign's would."""

from nightstand.cli import main
from nightstand.games.duel.cards.check import read_card
from nightstand.games.duel.cards.pinned import with_standing
from nightstand.games.duel.game import Duel
from tests.support.duel_cards import TWISTS

plain = Duel.loadout


def loadout(game, *arguments):
    made = plain(game, *arguments)
    twisted = made["label"]["name"] == "Twisted"
    return with_standing(made, map(read_card, TWISTS)) if twisted else made


# Outside the guard, since worker processes read decks too.
Duel.loadout = loadout

if __name__ == "__main__":
    main()
