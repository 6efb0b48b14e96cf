"""Clients that do only what they are told, for saying what the real one never would."""

import asyncio
import http.client
import json
from typing import NamedTuple

from prometheus_client.parser import text_string_to_metric_families
from websockets.asyncio.client import connect

from tests.harness import PATIENCE


class Answer(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)

    @property
    def refusal(self):
        return self.status, self.json["code"]


async def call(server, method, path, body=None, **headers):
    def ask():
        link = http.client.HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)
        try:
            link.request(method, path, body, {k.replace("_", "-"): v for k, v in headers.items()})
            response = link.getresponse()
            return Answer(response.status, response.headers, response.read())
        finally:
            link.close()

    return await asyncio.to_thread(ask)


async def metric(server, name, **labels):
    families = text_string_to_metric_families((await call(server, "GET", "/metrics")).body.decode())
    samples = (sample for family in families for sample in family.samples)
    return sum(s.value for s in samples if s.name == name and labels.items() <= s.labels.items())


def dial(server, path="/ws", **options):
    url = f"ws://127.0.0.1:{server.port}{path}"
    return connect(url, proxy=None, open_timeout=PATIENCE, close_timeout=0, **options)


async def hear(socket, *types):
    """The next update of one of these types."""
    async with asyncio.timeout(PATIENCE):
        while (update := json.loads(await socket.recv()))["type"] not in types:
            pass
    return update


async def greet(socket, code, token=None):
    """ "welcome", or the code of the refusal."""
    await socket.send(json.dumps({"type": "hello", "version": 1, "room": code, "token": token}))
    update = await hear(socket, "welcome", "ears", "error")
    return update.get("code", "welcome")


async def knock(server, code, token=None, **options):
    async with dial(server, **options) as socket:
        return await greet(socket, code, token)
