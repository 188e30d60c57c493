import io
from pathlib import Path

import pytest
from PIL import ExifTags, Image, ImageCms, ImageOps

from nightstand.engine.refusal import BadInputError
from nightstand.shelf.images import LONGEST_SIDE, prepared
from tests.support.profiles import linear_grey_profile, press_profile
from tests.support.shelves import picture_file

PHOTOS = Path(__file__).parent / "photos"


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


def saved_as(kind, picture, **metadata):
    saved = io.BytesIO()
    picture.save(saved, kind, **metadata)
    return saved.getvalue()


def test_a_turned_photo_with_a_mistyped_tag_comes_out_upright():
    data = (PHOTOS / "odd-exif.jpg").read_bytes()
    assert opened(data).size == Image.open(io.BytesIO(data)).size[::-1]


@pytest.mark.parametrize("orientation", range(10))
def test_every_orientation_is_turned_as_pillow_turns_it(orientation):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    photo = Image.new("L", (64, 48), 0)
    photo.paste(255, (0, 0, 32, 16))
    data = saved_as("PNG", photo, exif=exif)
    upright = ImageOps.exif_transpose(Image.open(io.BytesIO(data)))
    kept = opened(data).convert("L").point(lambda level: 255 * (level > 127))
    assert (kept.size, kept.tobytes()) == (upright.size, upright.tobytes())


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
@pytest.mark.parametrize("exif", [b"nonsense", b"II*\0", b"MM\0*\0\0\0\x08\xff\xff\x01"])
def test_damaged_metadata_does_not_cost_the_photo(kind, exif):
    data = saved_as(kind, Image.new("RGB", (64, 48)), exif=b"Exif\0\0" + exif, icc_profile=b"odd")
    assert opened(data).size == (64, 48)


def test_a_heic_photo_is_read_and_turned_once():
    """The file is 96 by 64, red on the left, and says to turn it clockwise."""
    kept = opened((PHOTOS / "turned.heic").read_bytes())
    assert kept.size == (64, 96)
    assert kept.getpixel((32, 10)) == pytest.approx((255, 0, 0), abs=9)


def test_a_printers_inks_come_out_as_its_profile_says():
    inks = Image.new("CMYK", (64, 48), (255, 0, 255, 0))
    kept = opened(saved_as("JPEG", inks, icc_profile=press_profile((0, 166, 80))))
    assert kept.getpixel((5, 5)) == pytest.approx((0, 166, 80), abs=12)


@pytest.mark.parametrize(
    ("kind", "mode", "level"),
    [("JPEG", "L", 128), ("PNG", "LA", (128, 255)), ("PNG", "I;16", 32768)],
)
def test_grey_comes_out_as_its_profile_says(kind, mode, level):
    data = saved_as(kind, Image.new(mode, (64, 48), level), icc_profile=linear_grey_profile())
    assert opened(data).getpixel((5, 5)) == pytest.approx((188, 188, 188), abs=3)


def claiming(width, height):
    """A JPEG whose header claims this size."""
    size = (48).to_bytes(2) + (64).to_bytes(2)
    return picture_file().replace(size, height.to_bytes(2) + width.to_bytes(2), 1)


REFUSED = {
    "heic": (lambda: b"\0\0\0\x18ftypheic\0\0\0\0mif1heic" + bytes(64), "heic"),
    "heic cut short": (lambda: (PHOTOS / "turned.heic").read_bytes()[:-40], "heic"),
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
