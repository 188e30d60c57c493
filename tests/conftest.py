import os
import sys
from pathlib import Path

import pytest
from hypothesis import settings

# The tests start hundreds of processes, and each would compile every library afresh.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

pytest_plugins = [
    f"tests.support.{path.stem}"
    for path in sorted((Path(__file__).parent / "support").glob("[!_]*.py"))
]
pytest.register_assert_rewrite(*pytest_plugins)

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")
