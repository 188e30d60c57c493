"""A real PostgreSQL of the tests' own, and a fresh database in it for each test."""

import pytest

from bench.server.postgres import running_postgres


@pytest.fixture(scope="session")
def postgres():
    with running_postgres() as own:
        yield own


@pytest.fixture
def postgres_url(postgres):
    return postgres.new_database()


@pytest.fixture(params=["sqlite", "postgres"])
def any_db(request, tmp_path):
    """Runs a test once on each kind of database."""
    if request.param == "sqlite":
        return str(tmp_path / "any.db")
    return request.getfixturevalue("postgres_url")
