"""Small ICC profiles, written out here so that the colours they mean are known."""

import struct
from itertools import product

from PIL import Image, ImageCms

D50 = struct.pack(">3i", 63190, 65536, 54061)


def profile(device, inks, connection, tags):
    tags = {b"wtpt": b"XYZ " + bytes(4) + D50, **tags}
    start = 132 + 12 * len(tags)
    index = body = b""
    for name, data in tags.items():
        index += struct.pack(">4sII", name, start + len(body), len(data))
        body += data + bytes(-len(data) % 4)
    size = start + len(body)
    header = struct.pack(">I4xI4s4s4s12x4s28x", size, 0x02100000, device, inks, connection, b"acsp")
    return (header + D50).ljust(128, b"\0") + struct.pack(">I", len(tags)) + index + body


def press_profile(green):
    """A press on which full cyan and yellow print as this sRGB colour, and no ink as white."""
    srgb, lab = ImageCms.createProfile("sRGB"), ImageCms.createProfile("LAB")

    def in_lab(colour):
        dot = Image.new("RGB", (1, 1), colour)
        converted = ImageCms.profileToProfile(dot, srgb, lab, outputMode="LAB")
        return bytes(band.getpixel((0, 0)) for band in converted.split())

    printed = {(0, 0, 0, 0): "white", (1, 0, 1, 0): green}
    corners = b"".join(in_lab(printed.get(inks, "black")) for inks in product((0, 1), repeat=4))
    identity = struct.pack(">9i", 65536, 0, 0, 0, 65536, 0, 0, 0, 65536)
    ramp = bytes(range(256))
    table = b"mft1" + bytes([0, 0, 0, 0, 4, 3, 2, 0]) + identity + ramp * 4 + corners + ramp * 3
    return profile(b"prtr", b"CMYK", b"Lab ", {b"A2B0": table})


def linear_grey_profile():
    """Grey whose levels count light, so that level 128 is sRGB's 188."""
    return profile(b"mntr", b"GRAY", b"XYZ ", {b"kTRC": b"curv" + bytes(8)})
