"""A photo of three stripes, which tell what part of it a card shows."""

import io

from PIL import Image

STRIPES = {"r": (255, 0, 0), "g": (0, 255, 0), "b": (0, 0, 255)}


def striped_photo():
    """A JPEG of three squares side by side."""
    photo, saved = Image.new("RGB", (960, 320)), io.BytesIO()
    for place, colour in enumerate(STRIPES.values()):
        photo.paste(colour, (320 * place, 0, 320 * (place + 1), 320))
    photo.save(saved, "JPEG")
    return saved.getvalue()


def shares_in(file):
    """Each stripe's share of a picture's area."""
    picture = Image.open(io.BytesIO(file)).convert("RGB")
    flat = picture.point(lambda level: 0 if level < 40 else 255 if level > 215 else 128)
    counts = {colour: count for count, colour in flat.getcolors()}
    area = picture.width * picture.height
    return {name: counts.get(colour, 0) / area for name, colour in STRIPES.items()}


def stripes_in(file):
    """The initials of the stripes that a picture shows."""
    return "".join(name for name, share in shares_in(file).items() if share > 0.02)
