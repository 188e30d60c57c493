"""Compiles the duel's hot modules with mypyc, from a copy so that the source stays clean."""

import os
import shutil
import subprocess
import sys
import sysconfig
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

SOURCE = Path(__file__).parent.parent / "src"
MODULE_LIST = SOURCE / "nightstand" / "games" / "duel" / "compiled.txt"

BUILD_REQUIREMENTS = ["mypy>=1.15", "setuptools>=70", "msgspec>=0.19"]

SETUP = """
import sys
from mypyc.build import mypycify
from setuptools import setup

flags = ["--ignore-missing-imports", "--follow-imports=silent"]
modules = mypycify([*flags, *sys.argv[1:]], debug_level="0", group_name="nightstand.duel")
if sys.platform == "linux":
    # Most of the time goes in small calls into Python, and this saves each a jump.
    for module in modules:
        module.extra_compile_args = [*module.extra_compile_args, "-fno-plt"]
setup(packages=[], ext_modules=modules, script_args=["-q", "build_ext", "--build-lib", "built"])
"""


def wanted() -> bool:
    """Whether compiling is possible here, and not turned off."""
    if os.environ.get("NIGHTSTAND_COMPILE") == "off" or sys.implementation.name != "cpython":
        return False
    compiler = os.environ.get("CC") or sysconfig.get_config_var("CC")
    # Windows names no compiler here; setuptools looks for one itself.
    return not compiler or shutil.which(compiler.split()[0]) is not None


def compile_into(scratch: Path) -> dict[str, str]:
    """Each built file, and its place in the wheel. Empty if it cannot be done here."""
    shutil.copytree(
        SOURCE / "nightstand",
        scratch / "nightstand",
        ignore=shutil.ignore_patterns("static", "__pycache__"),
    )
    modules = MODULE_LIST.read_text("utf-8").split()
    finished = subprocess.run([sys.executable, "-c", SETUP, *modules], cwd=scratch, check=False)
    if finished.returncode != 0:
        print("Could not compile the duel. It will run as pure Python.", file=sys.stderr)
        return {}
    built = scratch / "built"
    return {
        str(path): path.relative_to(built).as_posix()
        for path in built.rglob("*")
        if path.name.endswith(tuple(EXTENSION_SUFFIXES))
    }
