from contextlib import AsyncExitStack

import pytest

from tests.harness import ThreadServer
from tests.store.postgres import cluster, db, postgres  # noqa: F401
from tools import servers


@pytest.fixture
async def stack():
    async with AsyncExitStack() as closing:
        yield closing


@pytest.fixture
def command(stack):
    """`await command(db, *flags)` runs `ofrenda serve` itself."""

    def start(db, *flags, **options):  # noqa: F811
        fast = "--limit=messages-a-second=5000"
        return stack.enter_async_context(servers.ofrenda(db, fast, *flags, **options))

    return start


@pytest.fixture
def serve_on(stack):
    """`serve_on(db, **config)` starts a server in this process."""

    def start(db, **config):  # noqa: F811
        stack.callback((server := ThreadServer(db, **config)).close)
        return server

    return start
