"""`pytest --quick`: the tests that need only Python, and so run on any system in about a minute."""

from pathlib import Path

TESTS = Path(__file__).parents[1]
QUICK = (
    "art",
    "conformance/test_every_game.py",
    "engine",
    "files",
    "games",
    "jobs/test_queue.py",
    "locales",
    "stored",
    "tables/test_presence.py",
    "test_docs.py",
)
NEED_PROGRAMS = {"browser", "postgres", "server", "start_server", "any_db"}


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="run only the quick tests")


def pytest_ignore_collect(collection_path, config):
    if config.getoption("quick") and collection_path.name.startswith("test_"):
        return not any(collection_path.is_relative_to(TESTS / part) for part in QUICK) or None
    return None


def pytest_collection_modifyitems(config, items):
    if config.getoption("quick"):
        slow = [item for item in items if NEED_PROGRAMS & set(item.fixturenames)]
        config.hook.pytest_deselected(items=slow)
        items[:] = [item for item in items if item not in slow]
