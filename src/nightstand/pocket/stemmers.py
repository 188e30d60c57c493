"""Shipped as `Stemmer`, which snowballstemmer asks for before it loads all of its languages."""

from importlib import import_module


def algorithms() -> list[str]:
    """Nothing in the app lists them."""
    return []


def Stemmer(language: str) -> object:
    """The library's own stemmer for this one language."""
    module = import_module(f"snowballstemmer.{language}_stemmer")
    return getattr(module, f"{language.title()}Stemmer")()
