"""A book as one HTML file, with its pictures and voices inside. It needs no typst or Pillow."""

from base64 import b64encode
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path
from typing import Any, Final

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from nightstand.locales import say
from nightstand.paths import FONTS
from nightstand.printing.pictures import picture_at

_TEMPLATES: Final = Path(__file__).parent / "templates"
_FONTS: Final = {"Fredoka": "fredoka-latin-600.ttf", "Nunito": "nunito-latin-400.ttf"}


def html_book(
    book: Mapping[str, Any],
    photos: Mapping[str, bytes],
    sounds: Mapping[str, bytes],
    language: str,
) -> bytes:
    """Writes a keepsake's book, with JPEG `photos` by address and MP3 `sounds` by page id.

    The file's own policy lets it load nothing, and run only its player. Where a viewer runs no
    script, as a mail preview does not, each page still has the browser's controls.
    """

    def picture(url: str) -> str:
        found = picture_at(url, photos)
        body = found.read_bytes() if isinstance(found, Path) else found
        return _data_url("image/jpeg" if url in photos else "image/svg+xml", body)

    script = (_TEMPLATES / "book.js").read_text("utf-8")
    templates = Environment(
        loader=FileSystemLoader(_TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    html = templates.get_template("book.html.jinja").render(
        book=book,
        language=language,
        picture=picture,
        sounds={page: _data_url("audio/mpeg", sound) for page, sound in sounds.items()},
        # The pocket app has no font files, and its books use the reader's fonts.
        fonts={
            family: _data_url("font/ttf", (FONTS / name).read_bytes())
            for family, name in _FONTS.items()
            if (FONTS / name).is_file()
        },
        script=script,
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
        page_name=lambda number: say("voices-file-page", language, number=number),
        play=say("voices-play-all", language),
        stop=say("voices-stop", language),
        the_end=say("print-the-end", language),
        credit=say("print-art-credit", language),
    )
    return html.encode()


def _data_url(media_type: str, body: bytes) -> str:
    return f"data:{media_type};base64,{b64encode(body).decode()}"
