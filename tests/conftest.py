import pytest

from ofrenda.server.rooms import reading
from tests.harness import ProcessServer, ThreadServer, known_seeds
from tests.party import gather


@pytest.fixture
def serve(tmp_path, monkeypatch):
    """`serve(**config)` starts a server; with `killable=True`, in a process of its own."""
    monkeypatch.setattr(reading, "secret_seed", known_seeds())
    servers = []

    def start(killable=False, **config):
        kind = ProcessServer if killable else ThreadServer
        servers.append(kind(tmp_path / f"ofrenda-{len(servers)}.db", **config))
        return servers[-1]

    yield start
    for server in servers:
        server.close()


@pytest.fixture
def server(serve):
    return serve()


@pytest.fixture
async def party(serve):
    """`await party(guests, **config)` gathers that many guests in a room on a new server."""
    parties = []

    async def throw(guests=4, server=None, **config):
        parties.append(await gather(server or serve(**config), guests))
        return parties[-1]

    yield throw
    for each in parties:
        await each.close()
