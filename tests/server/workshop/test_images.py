import io

import pytest
from PIL import ExifTags, Image, ImageCms

from nightstand.engine.refusal import BadInputError
from nightstand.server.workshop.images import LONGEST_SIDE, prepared
from tests.support.shelves import picture_file


def opened(data):
    return Image.open(io.BytesIO(prepared(data)))


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_photo_comes_out_upright_small_and_without_metadata(kind):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif[ExifTags.Base.Artist] = "Secret"
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSLatitudeRef: "N"}
    photo = Image.new("RGB", (1600, 1200), "blue")
    photo.paste("red", (0, 0, 800, 1200))
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    saved = io.BytesIO()
    photo.save(saved, kind, exif=exif, comment="Secret", xmp=b"Secret", icc_profile=profile)

    data = prepared(saved.getvalue())

    kept = Image.open(io.BytesIO(data))
    assert (kept.format, kept.size) == ("JPEG", (768, LONGEST_SIDE))
    assert kept.getpixel((384, 100)) == pytest.approx((255, 0, 0), abs=9)
    assert [marker for marker, _ in kept.applist] == ["APP0"]
    assert b"Secret" not in data


@pytest.mark.parametrize(
    ("kind", "mode", "colour"),
    [
        ("AVIF", "RGB", (128, 128, 128)),
        ("GIF", "L", 128),
        ("BMP", "RGB", (128, 128, 128)),
        ("JPEG", "CMYK", (0, 0, 0, 127)),
        ("PNG", "I;16", 32768),
        ("PNG", "LA", (128, 255)),
    ],
)
def test_usual_formats_keep_their_colours(kind, mode, colour):
    kept = opened(picture_file(kind, mode=mode, colour=colour))
    assert kept.getpixel((5, 5)) == pytest.approx((128, 128, 128), abs=4)


def test_a_transparent_drawing_lies_on_paper_and_not_on_black():
    assert min(opened(picture_file("PNG", mode="RGBA", colour=(0, 0, 0, 0))).getpixel((5, 5))) > 200


def claiming(width, height):
    """A JPEG whose header claims this size."""
    size = (48).to_bytes(2) + (64).to_bytes(2)
    return picture_file().replace(size, height.to_bytes(2) + width.to_bytes(2), 1)


REFUSED = {
    "heic": (lambda: b"\0\0\0\x18ftypheic\0\0\0\0mif1heic" + bytes(64), "heic"),
    "svg": (lambda: b"<svg xmlns='http://www.w3.org/2000/svg'/>", "unknown"),
    "nothing": (lambda: b"", "unknown"),
    "cut short": (lambda: picture_file("PNG", (400, 400))[:200], "damaged"),
    "large png": (lambda: picture_file("PNG", (6000, 5000), "1", 0), "too-many-pixels"),
    "large jpeg": (lambda: claiming(10_000, 10_000), "too-many-pixels"),
    "vast jpeg": (lambda: claiming(60_000, 60_000), "too-many-pixels"),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_a_picture_that_cannot_be_taken_is_refused_with_its_cause(kind):
    make, cause = REFUSED[kind]
    with pytest.raises(BadInputError) as refused:
        prepared(make())
    assert refused.value.refusal.code == f"picture-{cause}"
