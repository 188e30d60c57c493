import pytest

from nightstand.store.opening import open_database, prepare_database
from tests.support.server import PATIENCE


@pytest.fixture
async def connect(any_db):
    """Each call opens the same database again, as another process would."""
    prepare_database(any_db)
    opened = []

    def connect():
        opened.append(open_database(any_db, PATIENCE))
        return opened[-1]

    yield connect
    for database in opened:
        await database.close()
