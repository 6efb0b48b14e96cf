"""A wrong message gets a clear error, and changes nothing."""

import asyncio

import pytest

from ofrenda.client import Client
from tests.party import raw, refused

WRONG = {
    "not json": ("{oops", "bad_message"),
    "empty": ("", "bad_message"),
    "not utf-8": (b"\xff\xfe", "bad_message"),
    "not an object": ("[1]", "bad_message"),
    "unknown type": ({"type": "dance", "id": "1"}, "bad_message"),
    "no id": ({"type": "start"}, "bad_message"),
    "wrong field type": ({"type": "join", "id": "1", "name": 7}, "bad_message"),
    "half an emoji": ('{"type":"chat","id":"1","text":"\\ud83d"}', "bad_message"),
    "nested": ('{"type":"play","id":"1","match":"","move":' + "[" * 20_000, "bad_message"),
    "second hello": ({"type": "hello", "version": 1, "room": "X"}, "bad_message"),
    "oversized": ({"type": "chat", "id": "1", "text": "x" * 70_000}, "message_too_big"),
    "unknown game": ({"type": "configure", "id": "1", "game": "chess"}, "no_such_game"),
    "unknown option": ({"type": "configure", "id": "1", "options": {"x": 1}}, "bad_options"),
    "tuning": ({"type": "configure", "id": "1", "options": {"tuning": {}}}, "bad_options"),
    "unknown guest": ({"type": "remove", "id": "1", "guest": 99}, "no_such_guest"),
    "unknown seat": ({"type": "take_seat", "id": "1", "seat": -1}, "seat_taken"),
    "old match": ({"type": "skip", "id": "1", "match": "old", "wait": "w"}, "too_late"),
    "second start": ({"type": "start", "id": "1"}, "game_in_progress"),
}


async def test_a_wrong_message_gets_its_code_and_changes_nothing(playing):
    room = playing.server.room(playing.code)
    before = (room.version, room.room.evening, [t.scene for t in room.room.tables.values()])
    unknown_move = {"type": "play", "id": "1", "match": playing.host.table.match, "move": {}}
    async with raw(playing.server, playing.code, playing.host.token) as socket:
        for name, (message, code) in (WRONG | {"move": (unknown_move, "bad_message")}).items():
            assert (name, (await socket.send(message))["code"]) == (name, code)
        assert await socket.send({"type": "ping"}) == {"type": "pong"}
    assert (room.version, room.room.evening, [t.scene for t in room.room.tables.values()]) == before


async def test_an_error_names_the_request_and_the_field(party):
    table = await party(1)
    async with raw(table.server, table.code) as socket:
        error = await socket.send({"type": "join", "id": "mine", "name": 7})
    assert error["id"] == "mine"
    assert "name" in error["details"]["reason"]


@pytest.mark.parametrize(
    ("hello", "code"),
    [
        ({"type": "hello", "version": 2, "anything": []}, "wrong_version"),
        ({"type": "hello", "version": 1, "room": "ZZZZZ"}, "no_such_room"),
        ({"type": "hello", "version": 1, "room": "'; DROP TABLE rooms"}, "no_such_room"),
        ({"type": "hello", "version": 1, "room": "ZZZZ", "token": "short"}, "bad_message"),
        ({"type": "ping"}, "bad_message"),
    ],
)
async def test_a_socket_begins_with_a_good_hello(server, hello, code):
    async with raw(server) as socket:
        assert (await socket.send(hello))["code"] == code


async def test_the_client_raises_for_a_room_that_is_not_there(server):
    async with refused("no_such_room"), Client(server.url, "ZZZZZ"):
        pass


async def test_a_code_is_read_in_any_case(party):
    table = await party(1)
    async with Client(table.server.url, f" {table.code.lower()}") as client:
        assert client.room.code == table.code


async def test_only_the_host_runs_the_room(playing):
    guest, match = playing.guests[1], playing.host.table.match
    for kind, fields in {
        "start": {},
        "add_bot": {},
        "end": {"match": match},
        "skip": {"match": match, "wait": playing.host.table.waits[0].id},
        "pause": {"paused": True},
        "configure": {"locked": True},
        "order": {"guests": [guest.id]},
        "make_host": {"guest": guest.id},
        "remove": {"guest": playing.host.id},
        "rename": {"guest": playing.host.id, "name": "Nobody"},
        "stand_in": {"guest": playing.host.id},
        "nudge": {"guest": playing.host.id},
        "admit": {"claim": 10, "allow": True},
        "use_deck": {"kind": "words", "deck": None},
        "show_altar": {"shown": True},
    }.items():
        async with refused("host_only"):
            await guest.request(kind, **fields)


async def test_a_spectator_cannot_move(playing):
    tv = await playing.connect()
    await tv.until(lambda: tv.table)
    async with refused("not_seated"):
        await tv.play(playing.awaited.choose())


async def test_a_flood_is_refused_and_the_rest_of_the_room_goes_on(party):
    table = await party(2, messages_a_second=5, message_burst=20)
    flood = [table.guests[1].request("react", reaction="laugh") for _ in range(200)]
    replies = await asyncio.gather(*flood, return_exceptions=True)
    assert {getattr(reply, "code", None) for reply in replies} == {None, "too_fast"}
    await table.host.request("add_bot")
