"""The bedtime bag on paper: tiles to cut along their outlines, and the animals."""

from typing import Final

from nightstand.games.bedtime.game import GAME
from nightstand.games.bedtime.tiles import ACTED_OUT, ANIMALS, ONE_SET, PICTURES, tile_view
from nightstand.locales import say
from nightstand.printing.box import print_box
from nightstand.printing.job import Job, Printed
from nightstand.printing.layout import CARDS, Grid, Settings, lay_out
from nightstand.printing.pictures import picture_at

TILES: Final = Grid(60, 60, columns=3, rows=4, gap=4)


def print_bedtime(settings: Settings) -> Printed:
    """Makes the bedtime bag's print-and-play PDF."""
    job = Job(settings.language, settings.paper)
    tiles = [
        {
            "picture": job.place(picture_at(tile["picture"])),
            "outline": job.place(picture_at(f"art/bedtime/outline-{tile['outline']}.svg")),
        }
        for tile in map(tile_view, [*sorted(ONE_SET * GAME.max_seats), *ACTED_OUT, *PICTURES])
    ]
    animals = [
        {
            "picture": job.place(picture_at(f"art/bedtime/{animal}-body.svg")),
            "name": say(f"bedtime-animal-{animal}", settings.language),
        }
        for animal in ANIMALS
    ]
    sheets = lay_out(TILES, tiles, None, settings) + lay_out(CARDS, animals, None, settings)
    samples = [animal["picture"] for animal in animals[:3]]
    return print_box("bedtime", job, settings, sheets, {"samples": samples})
