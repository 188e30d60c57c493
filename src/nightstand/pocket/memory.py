"""Keeps a worker small, and quick to collect."""

import gc
import sys
from pathlib import Path
from site import getsitepackages
from types import ModuleType


def settle() -> None:
    """Takes all that is loaded by now out of the garbage collector's rounds."""
    gc.collect()
    gc.freeze()


def drop_loaded_files() -> None:
    """A worker's files are in memory too, and those of a loaded module are never read again."""
    packages = getsitepackages()[0]
    for module in list(sys.modules.values()):
        file = vars(module).get("__file__") if isinstance(module, ModuleType) else None
        if file and file.startswith(packages) and file.endswith((".pyc", ".so")):
            Path(file).unlink(missing_ok=True)
