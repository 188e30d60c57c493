"""The Python packages that the app ships, at the versions in `requirements.lock`."""

import ast
import re
import shutil
import subprocess
import sys
import tomllib
from importlib.metadata import distribution
from pathlib import Path
from typing import Final

from nightstand.locales import LANGUAGES, say
from tools.static import ROOT

PLATFORM: Final = "wasm32-pyemscripten_2026_0"
PYTHON: Final = "3.14"
COMPILED: Final = ("charset-normalizer", "msgspec", "pydantic-core", "python-calamine")
"""Their wheels for WebAssembly are downloaded."""
PURE: Final = (
    "annotated-doc",
    "annotated-types",
    "anyio",
    "attrs",
    "babel",
    "defusedxml",
    "et-xmlfile",
    "fastapi",
    "fluent-runtime",
    "fluent-syntax",
    "idna",
    "jinja2",
    "markupsafe",
    "networkx",
    "openpyxl",
    "opentelemetry-api",
    "pydantic",
    "pytz",
    "rapidfuzz",
    "segno",
    "snowballstemmer",
    "starlette",
    "typing-extensions",
    "typing-inspection",
    "xlrd",
)
"""Copied from the server's own install. Without their compiled parts, all fall back to Python."""
ABSENT: Final = ("ifaddr", "typst")
"""Imported by modules that the app loads, and used only on a server."""
SERVER_ONLY: Final = (
    *ABSENT,
    *("httptools", "pi-heif", "pillow", "platformdirs", "rich", "typer"),
    *("uvicorn", "uvloop", "websockets"),
)

_NOT_RUN: Final = (
    ".so",
    ".pyd",
    ".pyc",
    ".pyi",
    ".pxd",
    ".pyx",
    ".c",
    ".h",
    ".hpp",
    ".md",
    ".typed",
)
_UNUSED: Final = ("..", "babel/messages/", "pydantic/mypy", "pydantic/v1/", "pytz/zoneinfo/")
_LICENCES: Final = ("LICEN", "COPYING", "NOTICE")


def _is_shipped(name: str) -> bool:
    if name.startswith("networkx/") and ("/tests/" in name or name.endswith(".gz")):
        return False
    if name.startswith("babel/locale-data/"):
        return Path(name).stem in ("root", *LANGUAGES)
    if name.startswith("snowballstemmer/") and name.endswith("_stemmer.py"):
        spoken = [say("story-judge-stemmer", language) for language in LANGUAGES]
        return Path(name).stem.removesuffix("_stemmer") in spoken
    return name == "pytz/zoneinfo/UTC" or not (name.startswith(_UNUSED) or name.endswith(_NOT_RUN))


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)


def _drop_docstrings(path: Path) -> None:
    """Empties them, and keeps every other line as it is."""
    source = path.read_bytes()
    lines = source.splitlines(keepends=True)
    tree = ast.parse(source)
    classes = [node for node in tree.body if isinstance(node, ast.ClassDef)]
    for node in (tree, *tree.body, *(member for each in classes for member in each.body)):
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef) and ast.get_docstring(
            node
        ):
            text = node.body[0]
            first, last = text.lineno - 1, text.end_lineno or text.lineno
            emptied = lines[first][: text.col_offset] + b'""\n'
            lines[first:last] = [emptied, *[b"\n"] * (last - first - 1)]
    path.write_bytes(b"".join(lines))


def _check_all_are_listed() -> None:
    """A new dependency must not be missed until somebody's tablet needs it."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    needed = {re.split(r"[^\w.-]", line)[0].replace(".", "-") for line in project["dependencies"]}
    if unlisted := needed - {*COMPILED, *PURE, *SERVER_ONLY}:
        sys.exit(f"Say in tools/site/packages.py whether the app needs {sorted(unlisted)}.")


def gather(folder: Path, licences: Path) -> None:
    """Fills `folder` with the libraries and Nightstand, and `licences` with the libraries' own."""
    _check_all_are_listed()
    install = [sys.executable, "-m", "uv", "pip", "install", "-q", "--no-deps", "--link-mode=copy"]
    wanted = ["--python-platform", PLATFORM, "--python-version", PYTHON, "--only-binary", ":all:"]
    pinned = ["--python", sys.executable, "-c", "requirements.lock", "--target", str(folder)]
    subprocess.run([*install, *wanted, *pinned, *COMPILED], cwd=ROOT, check=True)
    for package in PURE:
        for file in distribution(package).files or ():
            if _is_shipped(file.as_posix()) or file.name.upper().startswith(_LICENCES):
                _copy(Path(file.locate()), folder / file)
    # Most of this library's weight is its manual.
    for path in (folder / "networkx").rglob("*.py"):
        _drop_docstrings(path)
    for record in folder.glob("*.dist-info"):
        texts = [path for path in record.rglob("*") if path.name.upper().startswith(_LICENCES)]
        # A wheel with no file for its licence names it in its metadata.
        texts = sorted(filter(Path.is_file, texts)) or [record / "METADATA"]
        text = b"\n\n".join(path.read_bytes() for path in texts)
        (licences / f"python-{record.stem}.txt").write_bytes(text)
        # Each start reads every record, and only this library looks itself up.
        if not record.name.startswith("opentelemetry"):
            shutil.rmtree(record)
    shutil.rmtree(folder / "bin", ignore_errors=True)
    left_out = shutil.ignore_patterns("static", "cli", "__pycache__", "*.so", "*.pyd", "*.typ")
    shutil.copytree(ROOT / "src" / "nightstand", folder / "nightstand", ignore=left_out)
    _copy(folder / "nightstand" / "pocket" / "stemmers.py", folder / "Stemmer.py")
    for name in ABSENT:
        _copy(folder / "nightstand" / "pocket" / "absent.py", folder / f"{name}.py")
