"""A simulation's own processes, as on systems that do not fork."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from nightstand.jobs import pool

SCRIPT = """
import multiprocessing, nightstand
multiprocessing.set_start_method("spawn", force=True)
if {condition}:
    print(nightstand.simulate("duel", ["random"] * 2, games=4, workers=2)["games"])
"""


def run_script(folder, condition):
    (script := folder / "script.py").write_text(SCRIPT.format(condition=condition))
    return subprocess.run([sys.executable, script], capture_output=True, text=True, check=False)


def test_a_script_with_no_main_guard_is_told_to_add_one_and_then_works(tmp_path):
    last_line = run_script(tmp_path, "True").stderr.splitlines()[-1]
    assert 'if __name__ == "__main__":' in last_line
    assert "memory" not in last_line
    assert run_script(tmp_path, '__name__ == "__main__"').stdout == "4\n"


@pytest.mark.parametrize(("platform", "expected"), [("win32", 61), ("linux", 128)])
def test_windows_gets_no_more_workers_than_it_allows(monkeypatch, platform, expected):
    sizes = []

    def stand_in(size, initializer):
        sizes.append(size)
        return ThreadPoolExecutor(1)

    monkeypatch.setattr(pool, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(pool, "ProcessPoolExecutor", stand_in)
    with pool.process_pool(128):
        assert sizes == [expected]
