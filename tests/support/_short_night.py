"""`nightstand`, with a campaign of two streets and a boss, whose rivals cannot win.

Each begins with two direct hits and one card to draw, so it lasts two or three turns.
"""

import runpy

from msgspec.structs import replace

from nightstand.games.duel.campaign import town
from nightstand.games.duel.cards.vocabulary import Ability, Effect

HOPELESS = {"gargoyle": 2, "sky-whale": 3, "kraken": 3}
HIT = Effect(op="hit", player="you")


def shortened(whole):
    def weak(rivals):
        return [replace(rival, cards=HOPELESS) for rival in rivals]

    hurt = replace(
        whole.charms["head-start"], abilities=(Ability(when="play", effects=(HIT, HIT)),)
    )
    return replace(
        whole,
        pace=0,
        streets=[replace(street, rivals=weak(street.rivals)) for street in whole.streets[:2]],
        bosses=weak(whole.bosses),
        charms={**whole.charms, hurt.id: hurt},
        difficulties=[town.Difficulty(["random"], {hurt.id: 1}) for _ in whole.difficulties],
    )


if __name__ == "__main__":
    read_town = town.read_town
    town.read_town = lambda folder: shortened(read_town(folder))
    runpy.run_module("nightstand", run_name="__main__")
