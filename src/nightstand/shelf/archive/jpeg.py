"""Checks a stored picture that comes from outside, by its headers alone and with no decoder."""

import struct
from typing import Final

from nightstand.shelf import framing
from nightstand.shelf.images import LONGEST_SIDE

_START_OF_SCAN: Final = 0xDA
_FRAMES: Final = (0xC0, 0xC1, 0xC2)
_OTHER_SEGMENTS: Final = (0xC4, 0xDB, 0xDD, 0xFE, *range(0xE0, 0xF0))
_MOST_SEGMENTS: Final = 100


def check_picture(body: bytes) -> None:
    """Raises `ValueError` unless it is a JPEG of a size that is stored, fitted or not."""
    try:
        for jpeg in framing.jpegs_in(body):
            _check_jpeg(jpeg)
    except struct.error:
        raise ValueError("a picture is cut short") from None


def _check_jpeg(jpeg: bytes) -> None:
    if not (jpeg.startswith(b"\xff\xd8") and jpeg.endswith(b"\xff\xd9")):
        raise ValueError("not a JPEG")
    offset, sized = 2, False
    for _ in range(_MOST_SEGMENTS):
        lead, marker, length = struct.unpack_from(">BBH", jpeg, offset)
        if lead == 0xFF and marker == _START_OF_SCAN and sized:
            return
        if lead != 0xFF or marker not in _FRAMES + _OTHER_SEGMENTS:
            break
        if marker in _FRAMES:
            sized = True
            if not all(0 < n <= LONGEST_SIDE for n in struct.unpack_from(">HH", jpeg, offset + 5)):
                break
        offset += 2 + length
    raise ValueError("not a JPEG that a shelf stores")
