"""What a seat may see: everything on the table, and in the bag only what its own hand meets."""

from nightstand.games.bedtime.composer import compose
from nightstand.games.bedtime.schemas import BedtimeView, FeltTile
from nightstand.games.bedtime.state import RACE, Night
from nightstand.games.bedtime.tiles import outline_of


def view(night: Night, seat: int | None) -> BedtimeView:
    return {
        "phase": night.phase,
        "turn": None if night.phase in ("tuck", "asleep") else night.turn,
        "draw": night.draw,
        "greeting": night.greeting,
        "sleepers": [
            {"animal": animal, "things": things.copy(), "tucked_in": number in night.tucked_in}
            for number, (animal, things) in enumerate(zip(night.animals, night.things, strict=True))
        ],
        "bag": len(night.bag) + len(night.felt),
        "felt": _felt(night) if seat == night.turn else [],
        "let_go": night.let_go,
        "shown": None if night.shown is None else night.face_of(night.shown),
        "row": [night.face_of(tile) for tile in night.row],
        "winner": night.winner,
        "book": None if night.phase in RACE else compose(night),
    }


def _felt(night: Night) -> list[FeltTile]:
    return [
        {"tile": handle, "outline": outline_of(tile)}
        for handle, tile in enumerate(night.felt, start=night.first_handle)
    ]
