"""The `nightstand` command. Each module in `commands/` adds its own with `register(app)`."""

import sys
from importlib import import_module
from pkgutil import walk_packages
from typing import Annotated

import typer

from nightstand import __version__
from nightstand.cli import commands
from nightstand.locales import say


def _print_version(asked: bool) -> None:
    if asked:
        from nightstand.lab.duel.build import duel_is_compiled

        message = "cli-version-compiled" if duel_is_compiled() else "cli-version-pure"
        typer.echo(say(message, version=__version__))
        raise typer.Exit


VersionFlag = Annotated[
    bool,
    typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
]


def build_app() -> typer.Typer:
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)

    @app.callback()
    def root(version: VersionFlag = False) -> None:
        """Three dream games on one table. With no command, it serves them."""

    for module in walk_packages(commands.__path__, f"{commands.__name__}."):
        if not module.ispkg:
            import_module(module.name).register(app)
    return app


def main() -> None:
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in _OWN_FLAGS):
        arguments.insert(0, "serve")
    build_app()(arguments, prog_name="nightstand")


_OWN_FLAGS = ("--help", "--version")
