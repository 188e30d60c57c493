"""Story Box on paper: the cards, their backs and the two-sided board."""

from itertools import pairwise

from nightstand.games.story.deck import CARDS as DECK
from nightstand.games.story.deck import back_picture
from nightstand.games.story.rating import BAND_TOPS
from nightstand.locales import say
from nightstand.printing.box import labels, print_box
from nightstand.printing.job import Job, Printed
from nightstand.printing.layout import CARDS, Settings, lay_out
from nightstand.printing.pictures import picture_at


def print_story(settings: Settings) -> Printed:
    language = settings.language
    job = Job(language, settings.paper)
    pictures = [job.place(picture_at(card.picture)) for card in DECK.values()]
    backs = [job.place(picture_at(back_picture(card.back))) for card in DECK.values()]
    sheets = lay_out(
        CARDS,
        [{"picture": picture, "is_back": False} for picture in pictures],
        [{"picture": back, "is_back": True} for back in backs],
        settings,
    )
    board = labels(
        "print-story-board",
        "story pile timer expert dream nightmare score alone helped forgotten",
        language,
    )
    ranges = [
        say("print-band-lowest", language, top=BAND_TOPS[0]),
        *(f"{below + 1}–{top}" for below, top in pairwise(BAND_TOPS)),
        say("print-band-highest", language, bottom=BAND_TOPS[-1] + 1),
    ]
    parts = {
        "samples": pictures[:3],
        "labels": board,
        "scores": [("+2", board["alone"]), ("+1", board["helped"]), ("−1", board["forgotten"])],
        "bands": [(span, say(f"story-band-{n}", language)) for n, span in enumerate(ranges, 1)],
    }
    return print_box("story", job, settings, sheets, parts)
