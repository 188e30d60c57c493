"""What there is to tell. The words are in `locales/<language>/tales/`."""

from typing import Final

from nightstand.games.bedtime.tiles import CRIES, PICTURES

_PLOTS: Final = (
    "star lullaby giant dragon firefly wind sandman yawn sock rooster letter shadow mole clock "
    "thunder flower fluff echo paint dream stream cloudlet robot cub pillow page dough cricket "
    "tooth bat queen treasure"
)
PLOTS: Final = tuple(_PLOTS.split())

SHARED_WORDINGS: Final = {
    "opening": 10,
    "dedication": 8,
    "gift": 8,
    "find": 8,
    "aside": 16,
    "thanks": 8,
    "homeward": 8,
    "hush": 14,
    **dict.fromkeys(CRIES, 12),
    **{f"{cry}-sleepy": 4 for cry in CRIES},
    "kiss": 22,
    "kiss-sleepy": 5,
    "hug": 7,
    "hug-sleepy": 3,
    "wave": 7,
    "wave-sleepy": 3,
    "clown": 22,
    "clown-sleepy": 5,
    "own": 8,
    "own-sleepy": 4,
}
"""How many wordings there are of each passage that any night may need."""

WORDINGS: Final = {
    **SHARED_WORDINGS,
    **dict.fromkeys(PICTURES, 2),
    **{f"{picture}-sleepy": 1 for picture in PICTURES},
}
"""A passage's wordings are the messages `tale-<passage>-1` and up."""

HELPERS: Final = frozenset(
    (*CRIES, *(picture for picture, role in PICTURES.items() if role == "friend"))
)
"""The tiles that show someone who can give a present."""

_UNFINISHED: Final = (
    "bee-2 bird-2 boat-2 butterfly-2 carousel-2 dinosaur-2 hedgehog-2 kite-2 mountain-2 pony-2 "
    "seashell-2 sheep-2 sledge-2 slide-2 snowman-2 squirrel-2 strawberries-2 sunflowers-2 swing-2 "
    "wagon-2 cat-7 dog-7 kiss-3 kiss-16"
)
UNFINISHED: Final = frozenset(f"tale-{wording}" for wording in _UNFINISHED.split())
"""Wordings that start something which their `more` finishes, so even a short story tells both."""
