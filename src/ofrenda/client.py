"""A small async client of the socket protocol.

Updates are kept as the server's own types; a game's views and events are plain JSON values.
"""

import asyncio
import secrets
import urllib.error
import urllib.request
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Self, get_args

import msgspec
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException

from ofrenda.protocol import LONGEST_FRAME, VERSION, RoomCode
from ofrenda.protocol.requests import Hello, Ping
from ofrenda.protocol.updates import Error, Ok, Outside, Room, Table, Update, Welcome

__all__ = ["Client", "Refused", "create_room"]

_UPDATES: msgspec.json.Decoder[Update] = msgspec.json.Decoder(Update)
_KINDS = {kind.__struct_config__.tag for kind in get_args(Update)}
_PING_SECONDS = 3
_PATIENCE = 5
_FINAL = ("no_such_room", "wrong_version")


class Refused(Exception):
    def __init__(self, code: str, details: dict[str, str | int | bool]) -> None:
        super().__init__(f"{code} {details}" if details else code)
        self.code = code
        self.details = details


async def create_room(url: str, password: str | None = None) -> str:
    """Returns the new room's code."""
    request = urllib.request.Request(
        f"{url.rstrip('/')}/api/rooms",
        msgspec.json.encode({"password": password}),
        {"Content-Type": "application/json"},
    )

    def post() -> str:
        try:
            with urllib.request.urlopen(request, timeout=30) as response:
                return str(msgspec.json.decode(response.read())["code"])
        except urllib.error.HTTPError as failure:
            with failure, suppress(msgspec.DecodeError):
                error = msgspec.json.decode(failure.read(), type=Error)
                raise Refused(error.code, error.details) from None
            raise

    return await asyncio.to_thread(post)


def _read(message: bytes) -> Update | None:
    """None for a kind of message that a later release has added."""
    try:
        return _UPDATES.decode(message)
    except msgspec.ValidationError:
        if msgspec.json.decode(message)["type"] in _KINDS:
            raise
        return None


class Client:
    """Use with `async with`. It reconnects by itself, and sends again what was not answered."""

    room: Room

    def __init__(
        self,
        url: str,
        code: str,
        token: str | None = None,
        on_update: Callable[[Update], None] | None = None,
    ) -> None:
        self.token = token
        self.table: Table | None = None
        self.outside: Outside | None = None
        self._url = f"{url.rstrip('/').replace('http', 'ws', 1)}/ws"
        self._code = code
        self._on_update = on_update
        self._socket: ClientConnection | None = None
        self._pending: dict[str, tuple[bytes, asyncio.Future[Any]]] = {}
        self._changed = asyncio.Event()
        self._heard = asyncio.Event()

    async def __aenter__(self) -> Self:
        self._running = asyncio.create_task(self._run())
        self._running.add_done_callback(self._ended)
        try:
            await self.until(lambda: self._is_greeted)
        except BaseException:
            await self.close()
            raise
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.close()

    async def close(self) -> None:
        self._running.cancel()
        await asyncio.gather(self._running, return_exceptions=True)

    async def request(self, type: str, **fields: Any) -> Any:
        """Send any request of the protocol. Returns its answer, if it has one; raises Refused."""
        self._check_running()
        request_id = secrets.token_urlsafe(6)
        text = msgspec.json.encode({"type": type, "id": request_id, **fields})
        if len(text) > LONGEST_FRAME:
            # The server would hang up without an answer, and it would be sent again for ever.
            raise Refused(RoomCode.MESSAGE_TOO_BIG, {"most": LONGEST_FRAME})
        answered = asyncio.get_running_loop().create_future()
        self._pending[request_id] = (text, answered)
        try:
            if self._socket:
                with suppress(ConnectionClosed):
                    await self._socket.send(text, text=True)
            return await answered
        finally:
            del self._pending[request_id]

    async def join(self, name: str) -> None:
        await self.request("join", name=name)

    async def play(self, move: Any, wait: str | None = None) -> None:
        await self.request(
            "play", match=self.table.match if self.table else "", move=move, wait=wait
        )

    async def until(self, condition: Callable[[], object]) -> None:
        """Wait until the condition holds. It is tried after every update."""
        while not condition():
            self._check_running()
            self._changed.clear()
            await self._changed.wait()

    @property
    def _is_greeted(self) -> bool:
        return hasattr(self, "room") or self.outside is not None

    def _check_running(self) -> None:
        if self._running.done():
            raise self._why_ended()

    def _why_ended(self) -> BaseException:
        failure = None if self._running.cancelled() else self._running.exception()
        return failure or ConnectionError("the client is closed")

    def _ended(self, task: asyncio.Task[None]) -> None:
        self._changed.set()
        for _, answered in self._pending.values():
            if not answered.done():
                answered.set_exception(self._why_ended())

    async def _run(self) -> None:
        while True:
            try:
                async with connect(
                    self._url, compression=None, max_size=None, ping_interval=None, close_timeout=1
                ) as socket:
                    await self._converse(socket)
            except (OSError, EOFError, WebSocketException):
                if not self._is_greeted:
                    raise
            except Refused as refusal:
                if refusal.code in _FINAL or not self._is_greeted:
                    raise
            finally:
                self._socket = None
            await asyncio.sleep(0.25)

    async def _converse(self, socket: ClientConnection) -> None:
        # A full server refuses before it has read anything, and its reason is still there to read.
        with suppress(ConnectionClosed):
            await socket.send(
                msgspec.json.encode(Hello(VERSION, self._code, self.token)), text=True
            )
        greeting = _UPDATES.decode(await asyncio.wait_for(socket.recv(), 3 * _PATIENCE))
        if isinstance(greeting, Error):
            raise Refused(greeting.code, greeting.details)
        self._receive(greeting)
        sent: set[str] = set()
        while unsent := [request for request in self._pending if request not in sent]:
            sent.add(unsent[0])
            await socket.send(self._pending[unsent[0]][0], text=True)
        self._socket = socket
        pinging = asyncio.create_task(self._ping(socket))
        try:
            while True:
                if update := _read(await socket.recv(decode=False)):
                    self._receive(update)
        finally:
            pinging.cancel()

    async def _ping(self, socket: ClientConnection) -> None:
        """A link can die without a word, so silence after a ping counts as losing it."""
        with suppress(ConnectionClosed):
            while True:
                await asyncio.sleep(_PING_SECONDS)
                self._heard.clear()
                await socket.send(msgspec.json.encode(Ping()), text=True)
                try:
                    await asyncio.wait_for(self._heard.wait(), _PATIENCE)
                except TimeoutError:
                    socket.transport.abort()

    def _receive(self, update: Update) -> None:
        self._heard.set()
        match update:
            case Welcome():
                self.token = update.token
            case Room():
                self.room, self.outside = update, None
                if not (self.table and update.playing and update.playing.match == self.table.match):
                    self.table = None
            case Outside():
                self.outside, self.table = update, None
                if hasattr(self, "room"):
                    self.room = msgspec.structs.replace(self.room, you=None)
            case Table():
                self.table = update
            case Ok() | Error():
                self._settle(update)
        if self._on_update:
            self._on_update(update)
        self._changed.set()

    def _settle(self, reply: Ok | Error) -> None:
        _, answered = self._pending.get(reply.id or "", (b"", None))
        if answered is None or answered.done():
            return
        if isinstance(reply, Ok):
            answered.set_result(reply.answer)
        else:
            answered.set_exception(Refused(reply.code, reply.details))
