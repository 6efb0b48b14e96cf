import pytest

from ofrenda.store import open_store
from tests.store.postgres import cluster, db, postgres  # noqa: F401


@pytest.fixture
async def opened():
    """`opened(address)` opens a store for the length of the test."""
    stores = []

    def open_one(address):
        stores.append(open_store(str(address)))
        return stores[-1]

    yield open_one
    for store in stores:
        await store.close()


@pytest.fixture
def store(opened, db):  # noqa: F811
    return opened(db)
