"""The listening referee, from a phone's socket to a call on the table."""

import json
import logging
import os
import signal

import pytest
from websockets.asyncio.client import connect

from ofrenda.games.no_hablan.pieces import Phase
from ofrenda.protocol import VERSION
from ofrenda.server.listening import referee as listening
from ofrenda.speech import RATE
from tests.harness import eventually
from tests.party import refused
from tests.speech.sounds import Room, sentence, tiny_model
from tests.speech.table import Deaf, Mic, lay_word, talk

CARRIER = 2
TENTH = bytes(RATE // 5)


@pytest.fixture
async def table(party, monkeypatch):
    """`await table()` seats three guests, microphones on. With `real=True` it hears them."""
    lay_word(monkeypatch, "chocolate", CARRIER)
    opened = []

    async def seat(real=False, talk="listen"):
        if not real:
            monkeypatch.setattr(listening, "Listener", Deaf)
        guests = await party(3, speech_model=tiny_model() if real else "unused")
        await guests.start("no-hablan", talk=talk)
        guests.listener = guests.server.app.state.listening.listener
        guests.mics = opened
        opened.extend([await Mic.open(guests, guest.token) for guest in guests.guests])
        for mic in guests.mics:
            await mic.until(lambda ears: ears["referee"] == "ready")
            await mic.say("microphone", on=True)
            await mic.until(lambda ears: ears["yours"])
        return guests

    yield seat
    for mic in opened:
        await mic.socket.close()


def offer(seat, **how):
    return Room(3, 5).say(seat, sentence("chocolate-en"), 1, **how)


async def test_a_slip_is_charged_to_its_speaker_and_only_its_quote_is_kept(table, caplog, capfd):
    caplog.set_level(logging.DEBUG, "ofrenda")
    party = await table(real=True)
    ana, beto, carmen = party.guests
    room = Room(3, 11).say(1, sentence("window-en"), 1)
    room.say(CARRIER, sentence("chocolate-en"), 4).say(1, sentence("chocolate-en"), 7)
    await talk(party.mics, room, lambda: carmen.view.calls, gains=[10, -8, 0])

    [call] = carmen.view.calls
    assert (call.caller, call.accused) == (None, 1)
    assert [call.quote.text[start:end] for start, end in call.quote.marks] == ["chocolate"]
    async with refused("word_immune"):
        await carmen.play({"type": "accuse", "speaker": 1, "word": call.word.id})
    await beto.play({"type": "plead", "call": call.id, "guilty": False})
    await ana.play({"type": "vote", "call": call.id, "guilty": True})
    assert ana.view.lives == (1, 1, 2)

    stored = b"".join(path.read_bytes() for path in party.server.db.parent.glob("*.db*"))
    assert call.quote.text.encode() not in stored
    assert "the window" not in stored.decode("latin-1") + caplog.text + "".join(capfd.readouterr())


async def test_a_dead_recogniser_stops_no_move_and_comes_back_to_ask_who_spoke(table):
    party = await table(real=True)
    os.kill(party.listener.pid, signal.SIGKILL)
    await eventually(lambda: party.mics[0].of("ears")[-1]["referee"] == "starting")
    await party.step()
    await party.mics[0].until(lambda ears: ears["referee"] == "ready")
    await talk(party.mics, offer(0, reach=[1, 1, 0.3]), lambda: party.host.view.calls)
    [call] = party.host.view.calls
    assert (call.phase, call.suspects, call.awaited) == (Phase.BLAME, (0, 1), (CARRIER,))


async def test_a_stuck_recogniser_stops_no_move_and_the_table_is_told(table, monkeypatch):
    monkeypatch.setattr("ofrenda.speech.listener._BACKLOG", 1000)
    party = await table(real=True)
    os.kill(party.listener.pid, signal.SIGSTOP)
    await talk(party.mics, Room(3, 1), lambda: party.mics[1].of("behind"))
    await party.step()
    assert party.host.table.step == 1


async def test_sound_is_ignored_unless_a_seated_guest_has_turned_it_on(table):
    party = await table()
    ana, beto, _ = party.mics
    latecomer = await party.arrive()
    outsiders = [await Mic.open(party, token) for token in (None, "x" * 32, latecomer.token)]
    party.mics += outsiders
    await beto.say("microphone", on=False)
    for mic in outsiders:
        await mic.say("microphone", on=True)
    for mic in (ana, beto, *outsiders):
        await mic.socket.send(TENTH)
        await mic.settle()
    assert party.listener.fed == [(0, TENTH)]
    await outsiders[0].until(lambda ears: party.guests[1].id not in ears["live"])


@pytest.mark.parametrize("why", ["typed", "paused", "over"])
async def test_nothing_is_heard_while_nothing_is_forbidden_aloud(table, why):
    party = await table(talk="typed" if why == "typed" else "listen")
    if why == "paused":
        await party.host.request("pause", paused=True)
    if why == "over":
        await party.host.request("end", match=party.host.table.match)
    await party.mics[0].until(lambda ears: not ears["wanted"])
    await party.mics[0].socket.send(TENTH)
    await party.mics[0].settle()
    assert party.listener.fed == []


async def test_a_microphone_that_sends_nothing_shows_as_muted_until_it_does(table, monkeypatch):
    monkeypatch.setattr("ofrenda.server.listening.microphones._SILENT_AFTER", 0.3)
    party = await table()
    await party.mics[1].until(lambda ears: ears["live"] == [])
    shown = len(party.mics[1].told)
    await party.mics[0].socket.send(TENTH)
    await eventually(lambda: [party.host.id] in [e["live"] for e in party.mics[1].told[shown:]])


async def test_of_two_tabs_the_last_turned_on_is_the_microphone(table):
    party = await table()
    party.mics.append(second := await Mic.open(party, party.host.token))
    await second.say("microphone", on=True)
    await party.mics[0].until(lambda ears: not ears["yours"] and not ears["wanted"])
    await second.until(lambda ears: ears["wanted"])


@pytest.mark.parametrize(
    ("frame", "code"),
    [
        (b"", "bad_message"),
        (b"odd", "bad_message"),
        (TENTH * 11, "message_too_big"),
        ("", "bad_message"),
        ('{"type": "microphone", "on": "loud"}', "bad_message"),
        ("[" * 5000, "message_too_big"),
    ],
    ids=lambda value: str(value)[:16],
)
async def test_a_malformed_frame_is_refused_and_the_next_is_taken(table, frame, code):
    party = await table()
    mic = party.mics[0]
    await mic.socket.send(frame)
    await mic.socket.send(TENTH)
    await mic.settle()
    assert [error["code"] for error in mic.of("error")] == [code]
    assert party.listener.fed == [(0, TENTH)]


async def test_sound_sent_too_fast_is_dropped_and_muting_still_works(table):
    party = await table()
    mic = party.mics[0]
    for _ in range(200):
        await mic.socket.send(TENTH * 10)
    await mic.say("microphone", on=False)
    await mic.until(lambda ears: not ears["yours"])
    assert {error["code"] for error in mic.of("error")} == {"too_fast"}
    assert 5 <= len(party.listener.fed) == 200 - len(mic.of("error")) < 100


@pytest.mark.parametrize(
    ("first", "code"),
    [
        (TENTH, "bad_message"),
        ('{"type": "ping"}', "bad_message"),
        ('{"type": "hello", "version": 0, "room": "CDFG"}', "wrong_version"),
        (f'{{"type": "hello", "version": {VERSION}, "room": "none"}}', "no_such_room"),
    ],
    ids=lambda value: str(value)[:16],
)
async def test_a_bad_greeting_is_refused(server, first, code):
    async with connect(f"ws://127.0.0.1:{server.port}/listen") as socket:
        await socket.send(first)
        assert json.loads(await socket.recv())["code"] == code


async def test_a_server_without_the_referee_says_so_and_the_game_goes_on(party):
    guests = await party(3)
    await guests.start("no-hablan", talk="listen")
    mic = await Mic.open(guests, guests.host.token)
    await mic.until(lambda ears: ears["referee"] == "absent")
    await mic.socket.close()
    await guests.step()
    assert guests.host.table.step == 1
