"""Running the real `nightstand` command."""

import json
import subprocess
import sys

COMMAND = [sys.executable, "-m", "nightstand"]


def nightstand(*arguments, expect=0, command=COMMAND):
    finished = subprocess.run([*command, *map(str, arguments)], capture_output=True, text=True)
    assert "Traceback" not in finished.stderr
    assert finished.returncode == expect, finished.stderr
    return finished


def answer_of(*arguments, **how):
    return json.loads(nightstand(*arguments, "--json", **how).stdout)
