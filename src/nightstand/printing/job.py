"""Running a typst template. All text reaches it as JSON data, never as markup."""

import json
import shutil
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Final, Literal, TypeAlias

import typst

from nightstand.engine.schemas import Message, words
from nightstand.printing.fonts import Fonts, page_fonts
from nightstand.printing.pictures import Picture

TEMPLATES: Final = Path(__file__).parent / "templates"
MAX_CHARACTERS_NAMED: Final = 40

Paper: TypeAlias = Literal["a4", "letter"]
PAPER_MM: Final[dict[Paper, tuple[float, float]]] = {"a4": (210, 297), "letter": (215.9, 279.4)}


@dataclass(frozen=True)
class Printed:
    """A PDF, with warnings about anything that did not print well."""

    pdf: bytes
    warnings: tuple[Message, ...]

    def headers(self, file_name: str) -> dict[str, str]:
        """HTTP headers that name the file and carry the warnings. Never pass a user's text."""
        return {
            "Content-Disposition": f'attachment; filename="{file_name}"',
            "Nightstand-Warnings": json.dumps(self.warnings),
        }


class Job:
    """One document: collect its pictures with `place`, then `run` a template."""

    def __init__(self, language: str, paper: Paper, fonts: Fonts | None = None) -> None:
        self.language = language
        self.paper = paper
        self.fonts = fonts or page_fonts()
        self.warnings: list[Message] = []
        self._files: dict[Picture, str] = {}

    def place(self, picture: Picture) -> str:
        """Adds a picture, and returns the name by which the template reads it."""
        return self._files.setdefault(picture, f"picture-{len(self._files)}")

    def run(self, template: str, data: Mapping[str, Any]) -> Printed:
        """Compiles the template with this data."""
        lacking = self.fonts.lacking(_texts_in(data), MAX_CHARACTERS_NAMED + 1)
        if lacking:
            self.warnings.append(words("print-missing-characters", characters=_listed(lacking)))
        width, height = PAPER_MM[self.paper]
        job = {
            "language": self.language,
            "paper": {"width": width, "height": height},
            "fonts": {"display": self.fonts.display, "text": self.fonts.text},
            **data,
        }
        with TemporaryDirectory(prefix="nightstand-") as scratch:
            folder = Path(scratch)
            shutil.copytree(TEMPLATES, folder, dirs_exist_ok=True)
            for picture, name in self._files.items():
                contents = picture if isinstance(picture, bytes) else picture.read_bytes()
                (folder / name).write_bytes(contents)
            compiler = typst.Compiler(
                str(folder / f"{template}.typ"),
                root=scratch,
                font_paths=[str(self.fonts.folder)],
                ignore_system_fonts=True,
                sys_inputs={"job": json.dumps(job, ensure_ascii=False)},
            )
            pdf = compiler.compile(format="pdf")
            cut = json.loads(compiler.query("<cut-short>", field="value"))
        assert isinstance(pdf, bytes)
        self.warnings += [words("print-cut-short", name=name) for name in dict.fromkeys(cut)]
        return Printed(pdf, tuple(self.warnings))


def _listed(characters: list[str]) -> str:
    """The characters, each by its number if a screen would not show it either."""
    named = [
        f"U+{ord(one):04X}" if unicodedata.category(one) in ("Cc", "Cf", "Co") else one
        for one in characters[:MAX_CHARACTERS_NAMED]
    ]
    return " ".join(named) + (" …" if len(characters) > len(named) else "")


def _texts_in(data: object) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, Mapping | list | tuple):
        for item in data.values() if isinstance(data, Mapping) else data:
            yield from _texts_in(item)
