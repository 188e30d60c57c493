"""What a family can choose before the night begins."""

from nightstand.engine.options import CommonOptions
from nightstand.games.bedtime.schemas import Draw, Greeting


class BedtimeOptions(CommonOptions, kw_only=True, frozen=True, forbid_unknown_fields=True):
    draw: Draw = "feel"
    greeting: Greeting = "kiss"
    """What SMACK asks for."""
    short_night: bool = False
