"""The message catalogue.

The page starts with `<language>/*.ftl`, and asks for a folder below that, a *part*, when it needs
it. `server/` stays here.
"""

import re
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

    from nightstand.engine.schemas import Message

ROOT: Final = Path(__file__).parent
DEFAULT_LANGUAGE: Final = "en"
LANGUAGES: Final = tuple(sorted({path.parent.name for path in ROOT.glob("*/*.ftl")}))
PAGE_PARTS: Final = frozenset(path.parent.name for path in ROOT.glob("*/*/*.ftl")) - {"server"}

_MESSAGE_ID = re.compile(r"^([a-zA-Z][\w-]*) *=", re.MULTILINE)


def say(
    message_id: str, language: str = DEFAULT_LANGUAGE, /, **params: "str | int | Message"
) -> str:
    """A message, or its attribute as `id.attribute`. English stands in for a missing one."""
    name, _, attribute = message_id.partition(".")
    if name not in message_files(language):
        language = DEFAULT_LANGUAGE
    bundle = _bundle(language, message_files(language)[name])
    message = bundle.get_message(name)
    pattern = message.attributes[attribute] if attribute else message.value
    if pattern is None:
        raise KeyError(message_id)
    arguments = {
        key: render(value, language) if isinstance(value, dict) else value
        for key, value in params.items()
    }
    text, errors = bundle.format_pattern(pattern, arguments)
    if errors:
        raise KeyError(f"{message_id} in {language}: {errors[0]}")
    return str(text)


def render(words: "Message", language: str = DEFAULT_LANGUAGE) -> str:
    return say(words["id"], language, **words["params"])


def has_message(message_id: str, language: str = DEFAULT_LANGUAGE) -> bool:
    return message_id in message_files(language)


def page_catalogue(language: str, part: str = "") -> str:
    """The messages that the page starts with, or those of one of `PAGE_PARTS`."""
    files = sorted((_folder(language) / part).glob("*.ftl"))
    return "\n".join(path.read_text("utf-8") for path in files)


def message_files(language: str) -> dict[str, Path]:
    """The file that defines each message."""
    return _message_files(_folder(language))


def _folder(language: str) -> Path:
    return ROOT / (language if language in LANGUAGES else DEFAULT_LANGUAGE)


@cache
def _message_files(folder: Path) -> dict[str, Path]:
    return {
        name: path
        for path in sorted(folder.rglob("*.ftl"))
        for name in _MESSAGE_ID.findall(path.read_text("utf-8"))
    }


@cache
def _bundle(language: str, path: Path) -> "FluentBundle":
    # Parsing is slow, so each file is its own bundle, read at first use.
    from fluent.runtime import FluentBundle, FluentResource

    bundle = FluentBundle([language], use_isolating=False)
    bundle.add_resource(FluentResource(path.read_text("utf-8")))
    return bundle
