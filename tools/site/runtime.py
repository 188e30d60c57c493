"""The app's runtime: Pyodide, its standard library, and one bundle of all other Python."""

import gzip
import json
import shutil
from pathlib import Path
from typing import Final

from tools.site import packages
from tools.static import ROOT, STATIC, fingerprint, run_node

HERE: Final = Path(__file__).parent
PYODIDE: Final = HERE / "node_modules" / "pyodide"
WORK: Final = ROOT / "build" / "site"
RUNTIME: Final = WORK / "runtime"
LICENCES: Final = WORK / "licences"

_RENAMED: Final = {
    "pyodide.mjs": "pyodide.js",
    "pyodide.asm.mjs": "pyodide.asm.js",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
}
"""Some hosts do not know that `.mjs` is JavaScript."""


def _files(folder: Path) -> list[Path]:
    return sorted(filter(Path.is_file, folder.rglob("*")))


def _install_pyodide() -> None:
    stamp = HERE / "node_modules" / ".nightstand-stamp"
    locked = fingerprint([HERE / "package-lock.json"])
    if not stamp.exists() or stamp.read_text("utf-8") != locked:
        run_node("npm", "ci", "--ignore-scripts", "--silent", "--prefix", str(HERE))
        stamp.write_text(locked, "utf-8")


def _bundle(folder: Path, facts: dict[str, object]) -> bytes:
    """One line of JSON, which is `Index` in web/src/pocket/worker/python.ts, and then the files."""

    def listed(paths: list[Path], root: Path) -> list[tuple[str, int]]:
        return [(path.relative_to(root).as_posix(), path.stat().st_size) for path in paths]

    files = _files(folder)
    index = {**facts, "files": listed(files, folder), "art": listed(_files(STATIC / "art"), STATIC)}
    parts = [json.dumps(index).encode(), b"\n", *(path.read_bytes() for path in files)]
    return gzip.compress(b"".join(parts), compresslevel=7, mtime=0)


def build() -> str:
    """Writes `RUNTIME` and `LICENCES` unless they are up to date, and returns their version."""
    ours = [path for path in (ROOT / "src" / "nightstand").iterdir() if path != STATIC]
    tools = [path for path in HERE.iterdir() if path.is_file()]
    version = fingerprint(sorted([*ours, *tools, STATIC / "art", ROOT / "requirements.lock"]))[:12]
    stamp = WORK / "version"
    if stamp.exists() and stamp.read_text("utf-8") == version:
        return version
    _install_pyodide()
    shutil.rmtree(WORK, ignore_errors=True)
    folder = WORK / "packages"
    for made in (folder, RUNTIME, LICENCES):
        made.mkdir(parents=True)
    packages.gather(folder, LICENCES)
    run_node("node", str(HERE / "compile.mjs"), str(folder), str(RUNTIME))
    facts = RUNTIME / "facts.json"
    (RUNTIME / "packages.bin").write_bytes(_bundle(folder, json.loads(facts.read_bytes())))
    facts.unlink()
    for name, shipped in _RENAMED.items():
        shutil.copyfile(PYODIDE / name, RUNTIME / shipped)
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    (RUNTIME / "pyodide-lock.json").write_text(json.dumps(lock), "utf-8")
    stamp.write_text(version, "utf-8")
    return version
