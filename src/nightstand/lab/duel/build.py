"""Which build of the duel is running."""

from importlib.machinery import ExtensionFileLoader
from importlib.util import find_spec


def duel_is_compiled() -> bool:
    """Whether the rules are loaded from a native extension."""
    spec = find_spec("nightstand.games.duel.rules.state")
    return spec is not None and isinstance(spec.loader, ExtensionFileLoader)
