"""Servers that also offer `highcard`, the benchmark's small game, and `brittle`."""

import pytest

from tests.support.server import Server

COMMAND = ("-m", "tests.support._brittle")


@pytest.fixture(scope="session")
def club(tmp_path_factory):
    """Shared by the session. None of its tests may make it log a fault."""
    folder = tmp_path_factory.mktemp("club")
    shared = Server(folder, command=COMMAND, env={"FAULTS": str(folder)}, away_seconds=3600)
    try:
        yield shared.start()
        assert "Traceback" not in shared.output
    finally:
        shared.close()


@pytest.fixture
def faults(tmp_path):
    """The folder in which a file turns one of `brittle`'s faults on."""
    folder = tmp_path / "faults"
    folder.mkdir()
    return folder


@pytest.fixture
def start_club(start_server, faults):
    def start(**settings):
        return start_server(command=COMMAND, env={"FAULTS": str(faults)}, **settings)

    return start


def pair(server, game="highcard", **options):
    """A started table, and its two people's tokens."""
    table = server.table(game, names=["Ada", "Bo"], start=True, **options)
    return table, *table.tokens


def first_action(table, token):
    return table.snapshot(token)["actions"][0]


def person(snapshot, name):
    return next(each for each in snapshot["people"] if each["name"] == name)


def steady(snapshot):
    """All of it but the clock."""
    return {key: value for key, value in snapshot.items() if key not in ("now", "type")}
