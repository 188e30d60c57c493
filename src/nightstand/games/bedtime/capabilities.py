"""What the bedtime bag can do beyond its rules."""

from typing import Final

from nightstand.engine.capabilities import PICTURE_PACKS, Capabilities, Lazy, Learning

CAPABILITIES: Final = Capabilities(
    # At bedtime nobody is a loser.
    learning=Learning(Lazy("nightstand.games.bedtime.features"), loser_reward=0),
    custom_content=PICTURE_PACKS,
    print_sheets=Lazy("nightstand.printing.bedtime:print_bedtime"),
    keepsake=Lazy("nightstand.games.bedtime.keepsake:KEEPSAKES"),
    telling=Lazy("nightstand.games.bedtime.page_turns:telling"),
    page_calls=(Lazy("nightstand.server.routes.page.bedtime:router"),),
)
