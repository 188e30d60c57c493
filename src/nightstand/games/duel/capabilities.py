"""What Dreams and Nightmares can do beyond its rules."""

from typing import Final

from nightstand.engine.capabilities import Capabilities, ContentSource, Lazy, Learning
from nightstand.engine.tournament import TournamentPlay

CAPABILITIES: Final = Capabilities(
    searching_levels=("hard", "expert"),
    fast_random_play=True,
    roles=("dreamweaver", "first"),
    summary=Lazy("nightstand.lab.duel.summary:summary"),
    learning=Learning(Lazy("nightstand.games.duel.output.features"), loser_reward=-1),
    ready_loadouts=Lazy("nightstand.games.duel.decks.ready:READY_DECKS"),
    custom_content=ContentSource(
        "cardset",
        from_shelf=Lazy("nightstand.shelf.duel.cardsets:set_custom_content"),
        from_file=Lazy("nightstand.games.duel.cardsets:read_custom_content"),
    ),
    shelf_items=Lazy("nightstand.shelf.duel.overview:decks_and_sets"),
    shelf_kinds=Lazy("nightstand.shelf.duel.archive:KINDS"),
    print_sheets=Lazy("nightstand.printing.duel:print_legal_deck"),
    keepsake=Lazy("nightstand.games.duel.keepsake:KEEPSAKES"),
    tournament=TournamentPlay(
        first_option="first",
        loadouts=Lazy("nightstand.games.duel.tournament:DECK_RULES"),
        dealers={
            "sealed": Lazy("nightstand.games.duel.limited.dealers:SEALED"),
            "draft": Lazy("nightstand.games.duel.limited.dealers:DRAFT"),
        },
    ),
    takers={
        "duel-campaign": Lazy("nightstand.server.routes.page.duel.campaign_tables:CampaignTaker"),
        "puzzles": Lazy("nightstand.server.routes.page.duel.puzzles:PuzzleTaker"),
    },
    page_calls=(
        Lazy("nightstand.server.routes.page.duel.board:router"),
        Lazy("nightstand.server.routes.page.duel.campaign:router"),
        Lazy("nightstand.server.routes.page.duel.cardsets:router"),
        Lazy("nightstand.server.routes.page.duel.coach:router"),
        Lazy("nightstand.server.routes.page.duel.decks:router"),
        Lazy("nightstand.server.routes.page.duel.lab:router"),
        Lazy("nightstand.server.routes.page.duel.printing:router"),
        Lazy("nightstand.server.routes.page.duel.puzzles:router"),
    ),
    commands=(
        Lazy("nightstand.cli.commands.duel.cards:register"),
        Lazy("nightstand.cli.commands.duel.deck:register"),
        Lazy("nightstand.cli.commands.duel.lab:register"),
    ),
    is_compiled=Lazy("nightstand.lab.duel.build:duel_is_compiled"),
)
