"""Print-and-play sheets, for the page."""

from fastapi import APIRouter, Response

from nightstand.printing.job import Paper, Printed
from nightstand.printing.layout import Flip, Settings
from nightstand.printing.sheets import print_game
from nightstand.server.routes.bodies import Body
from nightstand.server.routes.dependencies import HEAVY, Language, LongJobs

router = APIRouter()


class Order(Body):
    """Which game to print, and how."""

    game: str
    paper: Paper = "a4"
    low_ink: bool = False
    flip: Flip = "long"
    offset_x: float = 0
    offset_y: float = 0

    def settings(self, language: str) -> Settings:
        """The choices as the printing code takes them."""
        return Settings(self.paper, language, self.low_ink, self.flip, self.offset_x, self.offset_y)

    def download(self, printed: Printed) -> Response:
        """The PDF, as a file named after the game."""
        headers = printed.headers(f"nightstand-{self.game}.pdf")
        return Response(printed.pdf, media_type="application/pdf", headers=headers)


@router.post("/print", dependencies=[HEAVY])
async def print_sheets(jobs: LongJobs, order: Order, language: Language) -> Response:
    """A game's box as it comes."""
    return order.download(await jobs.run(print_game, order.game, order.settings(language)))
