"""The one kind of sound that a shelf takes: bare MP3 frames, in mono, at 32 kbit/s.

Every browser plays it, and two such sounds are joined by putting one after the other. With no
tags allowed, a file holds frames of sound and nothing else.
"""

from typing import Final

from nightstand.engine.refusal import BadInputError

BYTES_A_SECOND: Final = 4000

_SYNC: Final = b"\xff\xf3"
"""MPEG-2, layer III, no checksum."""
_BITRATE_INDEX: Final = 4
_MONO: Final = 3
_SAMPLE_RATES: Final = (22_050, 24_000, 16_000)
_SAMPLES_A_FRAME: Final = 576


def check_sound(sound: bytes) -> None:
    """Raises `BadInputError` unless this is whole frames from its first byte to its last."""
    at = _frame_length(sound[:4])
    while at < len(sound):
        at += _frame_length(sound[at : at + 4])
    if at != len(sound):
        raise BadInputError("recording-not-sound")


def _frame_length(header: bytes) -> int:
    if len(header) == 4 and header.startswith(_SYNC) and header[3] >> 6 == _MONO:
        bitrate, rate, padding = header[2] >> 4, header[2] >> 2 & 3, header[2] >> 1 & 1
        if bitrate == _BITRATE_INDEX and rate < len(_SAMPLE_RATES):
            return _SAMPLES_A_FRAME * BYTES_A_SECOND // _SAMPLE_RATES[rate] + padding
    raise BadInputError("recording-not-sound")
