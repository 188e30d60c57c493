"""The `nightstand` command. Each module in `commands/` adds its own with `register(app)`.

A folder there serves one game, which lists its commands among its capabilities.
"""

import sys
from importlib import import_module
from pkgutil import iter_modules
from typing import Annotated

import typer

from nightstand import __version__
from nightstand.cli import commands
from nightstand.games import all_capabilities
from nightstand.locales import say


def _print_version(asked: bool) -> None:
    if asked:
        builds = [each.is_compiled for each in all_capabilities().values() if each.is_compiled]
        compiled = all(is_compiled.load()() for is_compiled in builds)
        message = "cli-version-compiled" if compiled else "cli-version-pure"
        typer.echo(say(message, version=__version__))
        raise typer.Exit


VersionFlag = Annotated[
    bool,
    typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
]


def build_app() -> typer.Typer:
    """The Typer application, with every subcommand."""
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)

    @app.callback()
    def root(version: VersionFlag = False) -> None:
        """Three dream games on one table. With no command, it serves them."""

    for module in iter_modules(commands.__path__, f"{commands.__name__}."):
        if not module.ispkg:
            import_module(module.name).register(app)
    for capabilities in all_capabilities().values():
        for register in capabilities.commands:
            register.load()(app)
    return app


def main() -> None:
    """Runs the command line. With no subcommand, or only its flags, that is `serve`."""
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in _OWN_FLAGS):
        arguments.insert(0, "serve")
    build_app()(arguments, prog_name="nightstand")


_OWN_FLAGS = ("--help", "--version")
