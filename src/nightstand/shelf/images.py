"""An uploaded picture made fit to keep: upright, small, in sRGB, and nothing but its pixels."""

import io
import struct
import warnings
from contextlib import suppress
from typing import TYPE_CHECKING, Final

from nightstand.engine.refusal import BadInputError

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_MEGABYTES: Final = 25
MAX_JPEG_MEGAPIXELS: Final = 65
MAX_HEIC_MEGAPIXELS: Final = 51
"""Enough for a phone's "50 megapixels"."""
MAX_OTHER_MEGAPIXELS: Final = 25
"""Lower, since only a JPEG can be shrunk while it is decoded."""
LONGEST_SIDE: Final = 1024
PAPER: Final = "#fbf1dc"

_FORMATS: Final = ("JPEG", "PNG", "WEBP", "AVIF", "HEIF", "GIF", "BMP")
_MEGAPIXELS: Final = {
    "JPEG": MAX_JPEG_MEGAPIXELS,
    "MPO": MAX_JPEG_MEGAPIXELS,
    "HEIF": MAX_HEIC_MEGAPIXELS,
}
_HEIC_BRANDS: Final = (b"heic", b"heix", b"hevc", b"heim", b"heis", b"mif1", b"msf1")
_UNREADABLE: Final = (OSError, ValueError, SyntaxError, EOFError, RuntimeError, struct.error)
_TURNS: Final = {
    2: "FLIP_LEFT_RIGHT",
    3: "ROTATE_180",
    4: "FLIP_TOP_BOTTOM",
    5: "TRANSPOSE",
    6: "ROTATE_270",
    7: "TRANSVERSE",
    8: "ROTATE_90",
}
"""What makes a photo upright, by its EXIF orientation."""


def prepared(data: bytes) -> bytes:
    """The picture as a JPEG. Raises `BadInputError`, saying what to do instead."""
    from pi_heif import register_heif_opener
    from PIL import Image, UnidentifiedImageError

    register_heif_opener(thumbnails=False, depth_images=False, aux_images=False, decode_threads=1)
    try:
        with warnings.catch_warnings():
            # Pillow warns of odd metadata, and of sizes that are refused just below.
            warnings.simplefilter("ignore")
            source = Image.open(io.BytesIO(data), formats=_FORMATS)
            limit = _MEGAPIXELS.get(source.format or "", MAX_OTHER_MEGAPIXELS)
            if source.width * source.height > limit * 1_000_000:
                raise BadInputError("picture-too-many-pixels", limit=limit)
            source.draft(None, (LONGEST_SIDE, LONGEST_SIDE))
            picture = _in_eight_bits(source)
            picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.LANCZOS)
            picture.load()
            if turn := _turn(source):
                picture = picture.transpose(Image.Transpose[turn])
            colours = _in_srgb(picture, source.info.get("icc_profile"))
    except Image.DecompressionBombError:
        raise BadInputError("picture-too-many-pixels", limit=MAX_JPEG_MEGAPIXELS) from None
    except UnidentifiedImageError:
        raise unreadable(data) from None
    except _UNREADABLE:
        raise BadInputError("picture-damaged") from None
    # A new image, so that no metadata can come along. Paper shows through a transparent drawing.
    clean = Image.new("RGB", picture.size, PAPER)
    clean.paste(colours, mask=picture.getchannel("A") if picture.mode.endswith("A") else None)
    saved = io.BytesIO()
    clean.save(saved, "JPEG", quality=85, optimize=True)
    return saved.getvalue()


def unreadable(data: bytes) -> BadInputError:
    """The refusal for a file that no decoder here takes."""
    is_heic = data[4:8] == b"ftyp" and data[8:12] in _HEIC_BRANDS
    return BadInputError("picture-heic" if is_heic else "picture-unknown")


def _in_eight_bits(source: "Image") -> "Image":
    """The picture in a mode that can be scaled, and still in the inks that its profile is for."""
    if source.mode.startswith("I"):
        # Converting 16-bit grey directly would clip nearly all of it to white.
        return source.point(lambda level: level / 256).convert("L")
    mode = {"CMYK": "CMYK", "1": "L", "L": "L", "LA": "L"}.get(source.mode, "RGB")
    if source.has_transparency_data:
        mode += "A"
    return source if source.mode == mode else source.convert(mode)


def _turn(source: "Image") -> str | None:
    """What makes the photo upright. Cameras write other tags wrongly, so none of them is read."""
    from PIL import ExifTags

    with suppress(*_UNREADABLE, TypeError):
        orientation = source.getexif().get(ExifTags.Base.Orientation, 1)
        return _TURNS.get(ord(orientation) if isinstance(orientation, bytes) else int(orientation))
    return None


def _in_srgb(picture: "Image", profile: bytes | None) -> "Image":
    """The colours that the profile means. Without it a phone's are pale, a printer's garish."""
    from PIL import ImageCms

    opaque = picture.convert(picture.mode.removesuffix("A"))
    if profile:
        # A damaged profile, or one for other inks, is ignored, as browsers ignore it.
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            true = ImageCms.profileToProfile(opaque, io.BytesIO(profile), srgb, outputMode="RGB")
            return true or opaque.convert("RGB")
    return opaque.convert("RGB")
