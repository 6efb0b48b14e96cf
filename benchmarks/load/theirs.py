"""A room of each peer's, in that peer's own wire protocol."""

import asyncio
import json
import random
import re
import urllib.request

import msgspec

from benchmarks.load.table import SEATS, Table

_STATE_ID = re.compile(rb'"_stateID":(\d+)')


class BoardgameTable(Table):
    """Socket.IO over a WebSocket. The first `sync` makes the match, with no credentials."""

    async def sit(self):
        self._joined = 0
        for seat in range(SEATS):
            socket = await self.open("/socket.io/?EIO=4&transport=websocket")
            await self.until(lambda seat=seat: self._joined > seat)
            await socket.send(self._event("sync", f"m{self.number}", str(seat), None, SEATS))
            await self.until(lambda seat=seat: self.steps[seat] == 0)

    async def move(self):
        step = self.steps[0]
        seat = str(step % SEATS)
        payload = {"type": "play", "args": [random.randrange(7)], "playerID": seat}
        action = {"type": "MAKE_MOVE", "payload": payload}
        return await self.take_turn(self._event("update", action, step, f"m{self.number}", seat))

    def hear(self, seat, message):
        if message.startswith((b'42/cards,["update"', b'42/cards,["sync"')):
            self.show(seat, int(_STATE_ID.search(message)[1]), message)
        elif message.startswith(b"40"):
            self._joined += 1
        return {b"0": "40/cards,", b"2": "3"}.get(message[:1])

    def _event(self, *arguments):
        return f"42/cards,{json.dumps(arguments)}"


class _Shown(msgspec.Struct):
    step: int


class ColyseusTable(Table):
    _JOIN, _VIEW, _PLAY = b"\x0a", b"\x0d\xa4view", b"\x0d\xa4play"

    async def sit(self):
        way = "create/cards"
        for seat in range(SEATS):
            place = await asyncio.to_thread(self._reserve, way)
            way = f"joinById/{place['roomId']}"
            await self.open("/{processId}/{roomId}?sessionId={sessionId}".format(**place))
            await self.until(lambda seat=seat: self.steps[seat] == 0)

    async def move(self):
        return await self.take_turn(self._PLAY + bytes([random.randrange(7)]))

    def hear(self, seat, message):
        if message.startswith(self._JOIN):
            self.steps[seat] = 0
            return self._JOIN
        if message.startswith(self._VIEW):
            shown = msgspec.msgpack.decode(message[len(self._VIEW) :], type=_Shown)
            self.show(seat, shown.step, message)
        return None

    def _reserve(self, way):
        headers = {"Content-Type": "application/json"}
        request = urllib.request.Request(f"{self.url}/matchmake/{way}", b"{}", headers)
        with urllib.request.urlopen(request, timeout=120) as response:
            return json.load(response)
