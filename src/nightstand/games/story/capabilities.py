"""What Story Box can do beyond its rules."""

from typing import Final

from nightstand.engine.capabilities import PICTURE_PACKS, Capabilities, Lazy
from nightstand.engine.tournament import TournamentPlay

CAPABILITIES: Final = Capabilities(
    has_winner=False,
    custom_content=PICTURE_PACKS,
    print_sheets=Lazy("nightstand.printing.story:print_story"),
    keepsake=Lazy("nightstand.games.story.keepsake:KEEPSAKES"),
    telling=Lazy("nightstand.games.story.page_turns:telling"),
    tournament=TournamentPlay(pairings=("teams",)),
    page_calls=(Lazy("nightstand.server.routes.page.story:router"),),
)
