"""A browser that keeps decks, over HTTP."""

import json
from http.client import HTTPConnection

import msgspec

from tests.decks.samples import CARDS
from tests.harness import PATIENCE

DECK = {"name": "Los García", "kind": "characters", "cards": CARDS}


class Browser:
    def __init__(self, server, token):
        self.server, self.token = server, token

    def __call__(self, method, path, body=None, **headers):
        link = HTTPConnection("127.0.0.1", self.server.port, timeout=PATIENCE)
        content = msgspec.json.encode(body) if isinstance(body, dict) else body
        link.request(
            method, f"/api/{path}", content, {"Authorization": f"Bearer {self.token}", **headers}
        )
        self.answer = link.getresponse()
        data = self.answer.read()
        link.close()
        return json.loads(data) if "json" in self.answer.headers["Content-Type"] else data
