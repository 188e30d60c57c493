"""A photo fitted to a card's frame by its owner.

The fit is drawn into the JPEG, so that every screen and printer shows the same with no knowledge
of it. The whole photo and the fit follow the JPEG's end in the same stored body. So they are
copied, backed up and deleted with it, and the owner can fit it again with nothing lost.
"""

import io
import struct
from typing import TYPE_CHECKING, Annotated, Final, Literal, NamedTuple, TypeAlias

import msgspec

from nightstand.engine.refusal import BadInputError

if TYPE_CHECKING:
    from PIL.Image import Image

Card: TypeAlias = Literal["duel", "story"]
_Share: TypeAlias = Annotated[float, msgspec.Meta(ge=0, le=1)]

_FORMAT: Final = 1
_MARK: Final = b"nightstand-fit"
_SIZES: Final = struct.Struct(">II")
"""Of the fitted JPEG and of the whole one. The note lies between those and this."""


class Fit(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """How a photo lies in a frame."""

    zoom: Annotated[float, msgspec.Meta(ge=1, le=10_000)]
    """At 1 the whole photo just fits."""
    x: _Share
    """With `y`, as CSS's object-position: at 0 the left edges meet, and at 1 the right."""
    y: _Share


class Frame(NamedTuple):
    """A picture's size, and the rows of it that a whole card shows."""

    width: int
    height: int
    shown: int
    down: float
    """The share of the other rows that lie above those shown."""


FRAMES: Final[dict[Card, Frame]] = {
    # Square, as the built art is, since a small card shows more rows than card.css's whole one.
    "duel": Frame(1024, 1024, 701, 0.38),
    "story": Frame(717, 1024, 1024, 0.5),
}


class _Note(msgspec.Struct):
    format: int
    fit: Fit


def parse_fit(raw: bytes) -> Fit:
    """The fit in a request's body. Raises `BadInputError` if it is none."""
    try:
        return msgspec.json.decode(raw, type=Fit)
    except (msgspec.DecodeError, UnicodeDecodeError):
        raise BadInputError("picture-bad-fit") from None


def shown(body: bytes) -> bytes:
    """The JPEG that players get, without what its owner cut away."""
    return _parts(body)[0]


def jpegs_in(body: bytes) -> tuple[bytes, bytes]:
    """The shown JPEG and the whole one. Raises `ValueError` if the note on its fit is unsound."""
    drawn, photo, note = _parts(body)
    if note and msgspec.json.decode(note, type=_Note).format != _FORMAT:
        raise ValueError("a fit of another format")
    return drawn, photo


def whole(body: bytes) -> tuple[bytes, dict[str, object]]:
    """The photo as it was uploaded, and what the page needs to fit it (again)."""
    from PIL import Image

    jpeg = uploaded(body)
    photo = Image.open(io.BytesIO(jpeg))
    return jpeg, photo_facts(body, photo.size, _backdrop(photo))


def fitted(body: bytes, card: Card, fit: Fit) -> bytes:
    """The body to store for this picture, fitted afresh from its whole photo."""
    from PIL import Image

    jpeg = uploaded(body)
    photo, frame = Image.open(io.BytesIO(jpeg)), FRAMES[card]
    source, (x0, y0, x1, y1) = placement(photo.size, frame, fit)
    part = photo.resize((x1 - x0, y1 - y0), Image.Resampling.LANCZOS, source)
    picture = Image.new("RGB", (frame.width, frame.height), _backdrop(photo))
    picture.paste(part, (x0, y0))
    saved = io.BytesIO()
    picture.save(saved, "JPEG", quality=85, optimize=True)
    return stored_body(saved.getvalue(), jpeg, fit)


def uploaded(body: bytes) -> bytes:
    """The whole photo's JPEG."""
    return _parts(body)[1]


def photo_facts(body: bytes, size: tuple[int, int], backdrop: str) -> dict[str, object]:
    """What the page needs to fit a photo of this size."""
    note = _parts(body)[2]
    fit = msgspec.to_builtins(msgspec.json.decode(note, type=_Note).fit) if note else None
    return {"width": size[0], "height": size[1], "backdrop": backdrop, "fit": fit}


def placement(
    size: tuple[int, int], frame: Frame, fit: Fit
) -> tuple[tuple[float, float, float, float], tuple[int, int, int, int]]:
    """The box of the photo that shows, and where in the picture: left, top, right and bottom."""
    width, height = size
    scale = fit.zoom * min(frame.width / width, frame.shown / height)
    left = (frame.width - width * scale) * fit.x
    top = (frame.shown - height * scale) * fit.y + (frame.height - frame.shown) * frame.down
    # Only what lands in the picture is scaled, so that a deep zoom takes no more memory.
    x0, x1, from_x, to_x = _overlap(left, scale, width, frame.width)
    y0, y1, from_y, to_y = _overlap(top, scale, height, frame.height)
    return (from_x, from_y, to_x, to_y), (x0, y0, x1, y1)


def stored_body(drawn: bytes, jpeg: bytes, fit: Fit) -> bytes:
    """The fitted JPEG, the whole one and the fit, as one body."""
    note = msgspec.json.encode(_Note(_FORMAT, fit))
    return drawn + jpeg + note + _SIZES.pack(len(drawn), len(jpeg)) + _MARK


def _parts(body: bytes) -> tuple[bytes, bytes, bytes]:
    """The JPEG to show, the whole one, and the note. An unfitted picture is both, with no note."""
    if not body.endswith(_MARK):
        return body, body, b""
    end = len(body) - len(_MARK) - _SIZES.size
    drawn, photo = _SIZES.unpack_from(body, end)
    return body[:drawn], body[drawn : drawn + photo], body[drawn + photo : end]


def _overlap(start: float, scale: float, length: int, room: int) -> tuple[int, int, float, float]:
    """Along one side: the picture's pixels that the photo covers, and the photo's that do so."""
    first = min(max(0, round(start)), room - 1)
    last = max(first + 1, min(room, round(start + length * scale)))
    begin, end = (min(max(0, (edge - start) / scale), length) for edge in (first, last))
    return (first, last, begin, end) if begin < end else (first, last, 0, length)


def _backdrop(photo: "Image") -> str:
    """The mean colour of the photo's edges, so that a drawing seems to lie on more of its paper."""
    from PIL import Image, ImageStat

    small, edges = photo.resize((16, 16), Image.Resampling.BOX), Image.new("L", (16, 16), 255)
    edges.paste(0, (1, 1, 15, 15))
    return "#" + bytes(round(level) for level in ImageStat.Stat(small, edges).mean).hex()
