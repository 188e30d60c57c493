"""What makes the page an app: its head, manifest and icons, and answers that need no Python."""

import asyncio
import json
from collections.abc import Iterable
from html import escape
from pathlib import Path
from shutil import copyfile
from tempfile import TemporaryDirectory
from typing import Final

import typst

from nightstand.jobs import InlineRunner
from nightstand.locales import DEFAULT_LANGUAGE, LANGUAGES, say
from nightstand.pocket.host import hosting
from nightstand.pocket.local import call
from nightstand.server.transport.middleware import POLICY
from tools.static import STATIC

NIGHT: Final = "#0a0920"
ICON_SIZES: Final = (180, 192, 512)
PREBUILT: Final = ("about", *(f"words/{language}" for language in LANGUAGES))
"""The routes that web/src/pocket/transport.ts reads from files."""

# The picture keeps to the middle, since a home screen may cut the corners off.
_ICON: Final = f"""#set page(width: 72pt, height: 72pt, margin: 0pt, fill: rgb("{NIGHT}"))
#place(center + horizon, image("icon.svg", width: 76%))"""


def write_icons(site: Path) -> None:
    """Draws the page's icon as PNG files, which home screens need."""
    with TemporaryDirectory() as folder:
        copyfile(STATIC / "art" / "ui" / "icon.svg", Path(folder, "icon.svg"))
        source = Path(folder, "icon.typ")
        source.write_text(_ICON, "utf-8")
        for size in ICON_SIZES:
            output = site / f"icon-{size}.png"
            typst.compile(source, output, format="png", ppi=size, ignore_system_fonts=True)


def write_manifest(site: Path) -> None:
    """Every address in it is relative, so it holds under any sub-path."""
    icons = [
        {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": use}
        for size in ICON_SIZES[1:]
        for use in ("any", "maskable")
    ]
    manifest = {
        "name": "Nightstand",
        "short_name": "Nightstand",
        "description": say("site-description"),
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": NIGHT,
        "theme_color": NIGHT,
        "icons": icons,
    }
    (site / "manifest.json").write_text(json.dumps(manifest, indent=2), "utf-8")


def _paragraphs(message_id: str, languages: Iterable[str]) -> str:
    return "".join(
        f'<p lang="{code}">{escape(say(message_id, code))}</p><br>' for code in languages
    )


def extend_page(site: Path) -> None:
    """Adds the policy that a server sends as a header, and a message for browsers that fail."""
    # A page cannot forbid its own framing.
    policy = POLICY.replace("frame-ancestors 'none'", "worker-src 'self'")
    message = _paragraphs("site-unsupported", sorted(LANGUAGES, key=DEFAULT_LANGUAGE.__ne__))
    first = f'<meta http-equiv="Content-Security-Policy" content="{policy}">'
    head = """<link rel="manifest" href="manifest.json">
    <link rel="apple-touch-icon" href="icon-180.png">
    <script src="unsupported.js"></script>"""
    body = f'<div id="unsupported" hidden>{message}</div>\n    <noscript>{message}</noscript>'
    page = (site / "index.html").read_text("utf-8")
    for mark, added in (("<title>", first), ("</head>", head), ('<div id="app">', body)):
        assert page.count(mark) == 1, mark
        page = page.replace(mark, f"{added}\n    {mark}")
    (site / "index.html").write_text(page, "utf-8")
    copyfile(Path(__file__).with_name("unsupported.js"), site / "unsupported.js")


def write_prebuilt(site: Path) -> None:
    """Asks the app's own routes for what the home page needs, and saves their answers."""

    async def ask(file: Path) -> None:
        async with hosting(file, InlineRunner()) as host:
            for route in PREBUILT:
                target = site / "prebuilt" / f"{route}.txt"
                target.parent.mkdir(parents=True, exist_ok=True)
                target.write_bytes(await call(host, "GET", f"_page/{route}"))

    with TemporaryDirectory() as folder:
        asyncio.run(ask(Path(folder, "empty.db")))
