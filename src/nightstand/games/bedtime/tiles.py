"""Everything in the box. A tile is its id; tiles with one id are alike in every way."""

from collections.abc import Sequence
from typing import Final, Literal, TypeAlias, get_args

from typing_extensions import TypedDict

from nightstand.engine.schemas import words
from nightstand.games.bedtime.schemas import Animal, Greeting, Outline, Thing, TileKind, TileView

Role: TypeAlias = Literal["friend", "place", "ride"]
"""The part that a story picture plays in a composed story."""


class OwnPicture(TypedDict):
    """One picture of a family's pack."""

    id: str
    title: str
    url: str


ANIMALS: Final[tuple[Animal, ...]] = get_args(Animal)
THINGS: Final[tuple[Thing, ...]] = get_args(Thing)
OUTLINES: Final[tuple[Outline, ...]] = get_args(Outline)

ONE_SET: Final = (*THINGS, "slippers")
CRIES: Final = ("cat", "chicken", "dog")
ACTED_OUT: Final = (*CRIES, "smack", "smack", "clown", "clown")
PICTURES_IN_BAG: Final = 9

_ADDED_BY_EDITION: Final[tuple[dict[Role, str], ...]] = (
    {
        "friend": "owl snail hedgehog whale turtle ducks sheep butterfly swan squirrel penguin "
        "giraffe dinosaur snowman otter bee",
        "place": "moon rainbow castle cottage tent mushroom apple-tree island carousel sunflowers "
        "fountain picnic mountain seashell books",
        "ride": "boat train rocket balloons kite sledge tractor umbrella cloud",
    },
    {
        "friend": "cow piglet pony lion monkey fish ladybird seal bird caterpillar crab",
        "place": "bath sandcastle slide pond barn lighthouse strawberries swing",
        "ride": "bus bicycle plane scooter wagon",
    },
)
CURRENT_EDITION: Final = 2
"""The pictures that a new round deals from. A round pins its edition, so that its deal replays."""


def pictures_of(edition: int) -> dict[str, Role]:
    """The story pictures of an edition, counted from 1, in the order in which they are shuffled."""
    if edition not in range(1, len(_ADDED_BY_EDITION) + 1):
        raise ValueError(f"edition {edition} of the story pictures needs a newer release")
    return {
        picture: role
        for added in _ADDED_BY_EDITION[:edition]
        for role, pictures in added.items()
        for picture in pictures.split()
    }


PICTURES: Final = pictures_of(len(_ADDED_BY_EDITION))
"""Every story picture, with its role."""

_OWN: Final = "own:"
_KINDS: Final[dict[str, TileKind]] = {kind: kind for kind in get_args(TileKind)}
_THINGS: Final[dict[str, Thing]] = {thing: thing for thing in THINGS}
_ROLE_OUTLINES: Final[dict[Role, Outline]] = {
    "friend": "round",
    "place": "square",
    "ride": "flower",
}
_OUTLINES: Final[dict[str, Outline]] = {
    **_THINGS,
    **{picture: _ROLE_OUTLINES[role] for picture, role in PICTURES.items()},
    **dict.fromkeys(CRIES, "round"),
    "smack": "flower",
    "clown": "flower",
}


def own_tile(index: int) -> str:
    return f"{_OWN}{index}"


def own_picture(tile: str, pack: Sequence[OwnPicture]) -> OwnPicture | None:
    return pack[int(tile.removeprefix(_OWN))] if tile.startswith(_OWN) else None


def kind_of(tile: str) -> TileKind:
    return _KINDS.get(tile, "picture")


def thing_of(tile: str) -> Thing | None:
    return _THINGS.get(tile)


def outline_of(tile: str) -> Outline:
    return _OUTLINES.get(tile, "square")


def tile_view(tile: str, greeting: Greeting = "kiss", pack: Sequence[OwnPicture] = ()) -> TileView:
    own = own_picture(tile, pack)
    face = greeting if tile == "smack" else tile
    return {
        "id": tile,
        "kind": kind_of(tile),
        "outline": outline_of(tile),
        "title": (own["title"] or words("bedtime-tile-own"))
        if own
        else words(f"bedtime-tile-{face}"),
        "picture": own["url"] if own else f"art/bedtime/tile-{face}.svg",
    }
