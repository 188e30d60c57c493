"""Mixing and turning colours, written as `#rgb` or `#rrggbb`."""

import colorsys


def mix(colour: str, other: str, share: float) -> str:
    """The colour that lies `share` of the way from `colour` to `other`."""
    pairs = zip(_channels(colour), _channels(other), strict=True)
    return _hex(*(a + (b - a) * share for a, b in pairs))


def darker(colour: str, share: float = 0.25) -> str:
    """The colour mixed with violet, which stays livelier than black."""
    return mix(colour, "#1a0f3c", share)


def lighter(colour: str, share: float = 0.25) -> str:
    """The colour mixed with warm white."""
    return mix(colour, "#fffaf0", share)


def turn_hue(colour: str, degrees: float) -> str:
    """The colour moved round the colour wheel."""
    hue, light, saturation = colorsys.rgb_to_hls(*_channels(colour))
    return _hex(*colorsys.hls_to_rgb((hue + degrees / 360) % 1, light, saturation))


def along(ramp: list[str], colour: str) -> str:
    """The point of `ramp`, dark to light, that matches how light `colour` is."""
    position = colorsys.rgb_to_yiq(*_channels(colour))[0] * (len(ramp) - 1)
    step = min(int(position), len(ramp) - 2)
    return mix(ramp[step], ramp[step + 1], position - step)


def _channels(colour: str) -> tuple[float, float, float]:
    digits = colour[1:] if len(colour) == 7 else "".join(digit * 2 for digit in colour[1:])
    red, green, blue = bytes.fromhex(digits)
    return red / 255, green / 255, blue / 255


def _hex(*channels: float) -> str:
    return "#" + bytes(round(channel * 255) for channel in channels).hex()
