"""`nightstand serve`."""

import os
import sys
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from platformdirs import user_data_path

from nightstand.cli.output import plain_refusals
from nightstand.engine.schemas import Json
from nightstand.locales import say

if TYPE_CHECKING:
    from nightstand.server.transport.network import Network

DEFAULT_PORT = 8765

DbOption = Annotated[
    str | None,
    typer.Option(
        envvar="NIGHTSTAND_DB",
        metavar="PATH_OR_URL",
        help="A SQLite file or a postgresql:// URL. By default, a file in your data folder.",
    ),
]


def chosen_db(db: str | None) -> str:
    """The database that `--db` names, or else the file in the user's data folder."""
    return db or str(user_data_path("nightstand", appauthor=False) / "nightstand.db")


def serve(
    host: Annotated[
        str, typer.Option(envvar="NIGHTSTAND_HOST", help="The address to listen on.")
    ] = "0.0.0.0",
    port: Annotated[
        int, typer.Option(envvar="NIGHTSTAND_PORT", min=0, max=65535, help="0 picks a free one.")
    ] = DEFAULT_PORT,
    db: DbOption = None,
    public_url: Annotated[
        str | None,
        typer.Option(
            envvar="NIGHTSTAND_PUBLIC_URL",
            metavar="URL",
            help="Where guests reach this server, behind a proxy or a tunnel.",
        ),
    ] = None,
    no_open: Annotated[
        bool, typer.Option("--no-open", envvar="NIGHTSTAND_NO_OPEN", help="Open no browser.")
    ] = False,
    cards: Annotated[
        Path | None,
        typer.Option(
            envvar="NIGHTSTAND_CARDS",
            metavar="FILE",
            readable=False,
            help="A set of your own cards, which new duel tables use.",
        ),
    ] = None,
) -> None:
    """Serve the tables to the home network."""
    from nightstand.server import serving
    from nightstand.server.settings import read_settings
    from nightstand.tables.registry import GameRegistry

    def ready(network: "Network", host_key: str | None) -> None:
        _announce(network, host_key)
        if not no_open and _has_screen():
            threading.Thread(target=webbrowser.open, args=[network.own_url()], daemon=True).start()

    with plain_refusals():
        settings = read_settings(os.environ, public_url)
        serving.serve(
            host,
            port,
            chosen_db(db),
            settings,
            GameRegistry(custom_content=_custom_content(cards)),
            ready,
        )


def _custom_content(cards: Path | None) -> dict[str, Json]:
    if cards is None:
        return {}
    from nightstand.lab.files import card_sets

    return card_sets(cards)


def print_qr(text: str) -> None:
    """Draws a QR code in the terminal."""
    import segno

    blocks = (sys.stdout.encoding or "").lower().startswith("utf")
    segno.make_qr(text).terminal(sys.stdout, border=2, compact=blocks)


def _announce(network: "Network", host_key: str | None) -> None:
    address, *others = network.addresses()
    typer.echo(say("serve-address", address=address))
    if network.own_url() != address:
        typer.echo(say("serve-own-address", address=network.own_url()))
    if network.reaches_phones():
        print_qr(address)
        typer.echo(say("serve-scan"))
        if others:
            typer.echo(say("serve-other-addresses", addresses=", ".join(others)))
    else:
        typer.echo(say("serve-no-network"))
    if host_key and not _prints_to_journal():
        typer.echo(say("serve-host-page", address=f"{network.host_url()}#/host/{host_key}"))
    else:
        typer.echo(say("serve-host-page-command"))
    typer.echo(say("serve-keep-on"))


def _prints_to_journal() -> bool:
    """systemd keeps a service's output as a log, where no secret belongs."""
    with suppress(OSError, ValueError):
        output = os.fstat(sys.stdout.fileno())
        return os.environ.get("JOURNAL_STREAM") == f"{output.st_dev}:{output.st_ino}"
    return False


def _has_screen() -> bool:
    """Whether there is a display. Without one, a text browser would cover the QR code."""
    names = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, names))


def register(app: typer.Typer) -> None:
    """Adds `serve` to the application."""
    app.command()(serve)
