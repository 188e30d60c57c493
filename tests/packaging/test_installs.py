"""Each way to install, into a clean environment outside the checkout."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from nightstand import paths
from tests.support.command import answer_of, nightstand
from tests.support.server import Server, free_port

ROOT = Path(__file__).parents[2]
UV = Path(sys.executable).with_name("uv")
LOCKED = ROOT / "requirements.lock"

pytestmark = pytest.mark.timeout(1200)


def run(*command, cwd=None, **environment):
    subprocess.run(list(map(str, command)), cwd=cwd, env=os.environ | environment, check=True)


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """The working tree as a fresh clone would have it: nothing built, and nothing ignored."""
    folder = tmp_path_factory.mktemp("checkout")
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=ROOT, text=True).split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    author = ["-c", "user.name=Test", "-c", "user.email=test@nightstand.invalid"]
    for step in (["init", "-q"], ["add", "."], [*author, "commit", "-qm", "Checkout"]):
        run("git", *step, cwd=folder)
    return folder


def installed(source, folder, **environment):
    run(UV, "venv", "-q", "--python", sys.executable, folder / "venv")
    python = folder / "venv" / "bin" / "python"
    run(UV, "pip", "install", "-q", "--python", python, "-c", LOCKED, source, **environment)
    return [str(python.with_name("nightstand"))]


def assert_serves_a_playable_game(command, folder, devices_at):
    server = Server(
        folder, command=[*command, "serve"], python=Path(command[0]).with_name("python")
    )
    server.start()
    try:
        table = server.table("duel", names=["Ana"], bots=["normal"], start=True)
        page = devices_at(server.port).seated(table.code, table.tokens[0])
        page.wait_for_selector(".board[data-status=playing]", state="attached")
        table.finish()
        page.wait_for_selector(".board[data-status=over]", state="attached")
        page.close()
        # Safari plays no sound or video from a server that ignores Range.
        font = next(paths.PAGE.rglob("*.woff2")).relative_to(paths.PAGE).as_posix()
        part = server.http.get(font, headers={"Range": "bytes=0-9"})
        assert (part.status_code, len(part.content)) == (206, 10)
    finally:
        server.close()
    nightstand("print", "bedtime", "-o", folder / "tiles.pdf", command=command)


def test_a_wheel_is_compiled_and_plays_the_same_games_as_pure_python(
    checkout, tmp_path, devices_at
):
    # Not optimising halves the time to compile, and changes no result.
    run(UV, "build", "-q", "--wheel", "-o", tmp_path, cwd=checkout, CFLAGS="-O0")
    command = installed(next(tmp_path.glob("*.whl")), tmp_path)
    assert "(compiled)" in nightstand("--version", command=command).stdout
    assert "(pure Python)" in nightstand("--version").stdout
    for bots, games in [("random,random", 300), ("easy,normal", 40), ("hard,normal", 1)]:
        simulate = ["simulate", "duel", "--bots", bots, "--games", games, "--workers", 1]
        simulate += ["--decks", "haunting,toybox"]
        assert answer_of(*simulate, command=command) == answer_of(*simulate)
    assert_serves_a_playable_game(command, tmp_path, devices_at)


def test_an_sdist_installs_with_no_compiler(checkout, tmp_path, devices_at):
    run(UV, "build", "-q", "--sdist", "-o", tmp_path, cwd=checkout)
    command = installed(next(tmp_path.glob("*.tar.gz")), tmp_path, CC="no-such-compiler")
    assert "(pure Python)" in nightstand("--version", command=command).stdout
    on_a_cluster = ["simulate", "duel", "--scheduler", f"127.0.0.1:{free_port()}"]
    refused = nightstand(*on_a_cluster, expect=1, command=command)
    assert '".[dask]"' in refused.stderr
    assert_serves_a_playable_game(command, tmp_path, devices_at)


def test_a_git_url_installs_with_no_node(checkout, tmp_path, devices_at):
    programs = tmp_path / "programs"
    programs.mkdir()
    for program in ("git", "sh", "basename", "sed", "uname"):  # What git itself needs.
        (programs / program).symlink_to(shutil.which(program))
    command = installed(f"git+{checkout.as_uri()}", tmp_path, PATH=str(programs))
    assert_serves_a_playable_game(command, tmp_path, devices_at)


def test_the_lowest_declared_versions_serve_play_read_and_print(tmp_path, devices_at):
    run(UV, "venv", "-q", "--python", sys.executable, tmp_path / "venv")
    python = tmp_path / "venv" / "bin" / "python"
    lowest = ["--resolution", "lowest-direct", "--only-binary", ":all:"]
    run(UV, "pip", "install", "-q", "--python", python, *lowest, "-r", ROOT / "pyproject.toml")
    (packages,) = tmp_path.glob("venv/lib/*/site-packages")
    (packages / "checkout.pth").write_text(str(ROOT / "src"))
    script = python.with_name("nightstand")
    script.write_text(
        f"#!{python}\nfrom nightstand.cli import main\nif __name__ == '__main__': main()"
    )
    script.chmod(0o700)
    command = [str(script)]
    assert_serves_a_playable_game(command, tmp_path, devices_at)
    cards = ROOT / "tests" / "stored" / "format-1" / "cards.xlsx"
    nightstand("print", "duel", "--cards", cards, "-o", tmp_path / "duel.pdf", command=command)
