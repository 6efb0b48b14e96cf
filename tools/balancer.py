"""The plainest load balancer: each new connection goes to the next server that accepts it."""

import asyncio
from contextlib import suppress
from itertools import cycle, islice


class Balancer:
    def __init__(self, servers):
        self._count, self._ports = len(servers), cycle([server.port for server in servers])

    async def __aenter__(self):
        self._listener = await asyncio.start_server(self._connect, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{self._listener.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *exception):
        self._listener.close()

    async def _connect(self, reader, writer):
        for port in islice(self._ports, 2 * self._count):
            with suppress(OSError):
                far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
                await asyncio.gather(_pipe(reader, far_writer), _pipe(far_reader, writer))
                break
        writer.close()


async def _pipe(reader, writer):
    with suppress(OSError):
        while (data := await reader.read(65536)) and not writer.is_closing():
            writer.write(data)
    writer.close()
