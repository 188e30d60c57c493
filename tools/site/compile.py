"""Run inside Pyodide: starts the app once, and turns what it imported into bytecode.

All of Nightstand is compiled. A library's other modules stay as source, which is smaller.
"""

import json
import marshal
import sys
import zipfile
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from site import getsitepackages
from types import ModuleType

PACKAGES = Path(getsitepackages()[0])
OUTPUT = Path("/output")
READS_ITS_SOURCE = PACKAGES / "anyio" / "__init__.py"
"""Without it, it imports all of its parts at once, and one of them cannot load here."""
UNUSED_STANDARD_LIBRARY = (
    "_pydatetime.py",
    "_pydecimal.py",
    "_pyio.py",
    "_pyrepl/",
    "doctest.py",
    "ftplib.py",
    "imaplib.py",
    "mailbox.py",
    "optparse.py",
    "pdb.py",
    "pickletools.py",
    "pydoc",
    "smtplib.py",
    "unittest/",
    "wsgiref/",
    "xmlrpc/",
)


def bytecode(source: bytes, path: str) -> bytes:
    """A `.pyc` file that is used with no source beside it. Libraries lose their docstrings."""
    optimize = 0 if path.startswith(("nightstand", "pyodide", "_pyodide")) else 2
    return (
        MAGIC_NUMBER + bytes(12) + marshal.dumps(compile(source, path, "exec", optimize=optimize))
    )


def main() -> None:
    """Compiles the packages in place, and writes the standard library and `facts.json`."""
    import_module("nightstand.pocket.entry").warm_up()
    modules = [module for module in sys.modules.values() if isinstance(module, ModuleType)]
    used = {vars(module).get("__file__") or "" for module in modules}
    for path in set(PACKAGES.rglob("*.py")) - {READS_ITS_SOURCE}:
        if str(path) in used or path.is_relative_to(PACKAGES / "nightstand"):
            name = str(path.relative_to(PACKAGES))
            path.with_suffix(".pyc").write_bytes(bytecode(path.read_bytes(), name))
            path.unlink()
    library = next(path for path in sys.path if path.endswith(".zip"))
    with (
        zipfile.ZipFile(library) as given,
        zipfile.ZipFile(OUTPUT / "python_stdlib.zip", "w") as made,
    ):
        for name in given.namelist():
            body = given.read(name)
            if name.endswith(".py") and f"{library}/{name}" in used:
                name, body = f"{name}c", bytecode(body, name)
            elif name.startswith(UNUSED_STANDARD_LIBRARY):
                continue
            made.writestr(zipfile.ZipInfo(name), body, zipfile.ZIP_DEFLATED)
    libraries = [str(Path(path).relative_to(PACKAGES)) for path in used if path.endswith(".so")]
    facts = {"folder": str(PACKAGES), "libraries": sorted(libraries)}
    (OUTPUT / "facts.json").write_text(json.dumps(facts), "utf-8")


if __name__ == "__main__":
    main()
