"""The `nightstand` command. Each module in `commands/` adds its own with `register(app)`."""

import sys
from importlib import import_module
from pkgutil import iter_modules

import typer

from nightstand.cli import commands


def build_app() -> typer.Typer:
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)

    @app.callback()
    def root() -> None:
        """Three dream games on one table. With no command, it serves them."""

    for module in iter_modules(commands.__path__):
        import_module(f"{commands.__name__}.{module.name}").register(app)
    return app


def main() -> None:
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in _OWN_FLAGS):
        arguments.insert(0, "serve")
    build_app()(arguments, prog_name="nightstand")


_OWN_FLAGS = ("--help", "--version")
