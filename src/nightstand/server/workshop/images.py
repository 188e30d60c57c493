"""An uploaded picture made fit to keep: upright, small, and nothing but its pixels."""

import io
import warnings
from contextlib import suppress
from typing import TYPE_CHECKING, Final

from nightstand.engine.refusal import BadInputError

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_MEGABYTES: Final = 25
MAX_JPEG_MEGAPIXELS: Final = 65
MAX_OTHER_MEGAPIXELS: Final = 25
"""Lower, since only a JPEG can be shrunk while it is decoded."""
LONGEST_SIDE: Final = 1024

_FORMATS: Final = ("JPEG", "PNG", "WEBP", "AVIF", "GIF", "BMP")
_HEIC_BRANDS: Final = (b"heic", b"heix", b"hevc", b"heim", b"heis", b"mif1", b"msf1")
_PAPER: Final = "#fbf1dc"


def prepared(data: bytes) -> bytes:
    """A JPEG. Raises `BadInputError`, saying what to do instead."""
    from PIL import Image, ImageOps, UnidentifiedImageError

    try:
        with warnings.catch_warnings():
            # Pillow warns of odd metadata, and of sizes that are refused just below.
            warnings.simplefilter("ignore")
            source = Image.open(io.BytesIO(data), formats=_FORMATS)
            limit = (
                MAX_JPEG_MEGAPIXELS if source.format in ("JPEG", "MPO") else MAX_OTHER_MEGAPIXELS
            )
            if source.width * source.height > limit * 1_000_000:
                raise BadInputError("picture-too-many-pixels", limit=limit)
            source.draft(None, (LONGEST_SIDE, LONGEST_SIDE))
            picture = _in_colour(source)
            picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.LANCZOS)
            picture = _in_srgb(ImageOps.exif_transpose(picture), source.info.get("icc_profile"))
    except Image.DecompressionBombError:
        raise BadInputError("picture-too-many-pixels", limit=MAX_JPEG_MEGAPIXELS) from None
    except UnidentifiedImageError:
        is_heic = data[4:8] == b"ftyp" and data[8:12] in _HEIC_BRANDS
        raise BadInputError("picture-heic" if is_heic else "picture-unknown") from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError):
        raise BadInputError("picture-damaged") from None
    # A new image, so that no metadata can come along. Paper shows through a transparent drawing.
    clean = Image.new("RGB", picture.size, _PAPER)
    clean.paste(picture, mask=picture if picture.mode == "RGBA" else None)
    saved = io.BytesIO()
    clean.save(saved, "JPEG", quality=85, optimize=True)
    return saved.getvalue()


def _in_colour(source: "Image") -> "Image":
    if source.mode.startswith("I"):
        # Converting 16-bit grey directly would clip nearly all of it to white.
        return source.point(lambda level: level / 256).convert("RGB")
    return source.convert("RGBA" if source.has_transparency_data else "RGB")


def _in_srgb(picture: "Image", profile: bytes | None) -> "Image":
    """Phones shoot in a wider gamut, which looks washed out once its profile is gone."""
    from PIL import ImageCms

    if profile:
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            return ImageCms.profileToProfile(picture, io.BytesIO(profile), srgb) or picture
    return picture
