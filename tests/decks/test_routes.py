"""Decks and printing over HTTP, on a real server."""

import asyncio
import dataclasses
import json
import time
from http.client import HTTPConnection
from urllib.parse import quote

import msgspec
import pypdfium2
import pytest

from ofrenda.catalog import GAMES
from ofrenda.client import create_room
from ofrenda.decks import MAX_BYTES, read_file
from ofrenda.server.http import decks as deck_routes
from ofrenda.server.http import printing as print_routes
from ofrenda.server.http.workers import Busy, Workers
from tests.decks.callers import DECK, Browser
from tests.decks.samples import CARDS, ROWS, as_xlsx, never_done
from tests.harness import PATIENCE, ThreadServer, eventually
from tests.party import Party, gather, refused
from tests.printing.pages import part_of, text_of


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """One for all these tests, since its worker takes a moment to start."""
    server = ThreadServer(tmp_path_factory.mktemp("decks") / "ofrenda.db")
    yield server
    server.close()


@pytest.fixture
def ana(server, request):
    return Browser(server, f"{abs(hash(request.node.name)):032}")


def test_an_upload_comes_back_as_cards_and_problems(ana):
    reading = ana("POST", "read-deck?kind=characters", as_xlsx(deck=[*ROWS, ROWS[1]]))
    assert reading["cards"] == json.loads(msgspec.json.encode(CARDS))
    assert reading["problems"] == [
        {"row": 5, "code": "repeated", "details": {"text": "Abuela Rosa", "first": 2}}
    ]


def test_an_upload_is_read_as_the_host_chooses(ana):
    reading = ana("POST", "read-deck?header=true&columns=hint,name", b"Known for,Who\nmole,Rosa")
    assert [(card["name"], card["hint"]) for card in reading["cards"]] == [("Rosa", "mole")]
    assert reading["table"] == [["Known for", "Who"], ["mole", "Rosa"]]


def test_a_deck_is_saved_listed_replaced_exported_and_deleted(ana):
    ana("PUT", "decks/a", DECK | {"cards": CARDS[:1]})
    ana("PUT", "decks/a", DECK | {"name": 'Los "García"\r\nX: 1'})
    assert ana("GET", "decks")["decks"] == [
        {"id": "a", "name": 'Los "García" X: 1', "kind": "characters", "size": 3, "family": False}
    ]
    assert read_file(ana("GET", "decks/a/csv")).cards == CARDS
    assert ana.answer.headers["Content-Disposition"].endswith(quote('Los "García" X: 1.csv'))
    ana("DELETE", "decks/a")
    assert ana("GET", "decks")["decks"] == []


def test_nobody_else_can_read_print_change_or_delete_a_deck(ana, server):
    ana("PUT", "decks/a", DECK)
    other = Browser(server, "b" * 32)
    assert other("GET", "decks")["decks"] == []
    for call in ("GET decks/a", "GET decks/a/csv", "DELETE decks/a", "GET print/fiesta?deck=a"):
        assert other(*call.split())["code"] == "no_such_deck"
    other("PUT", "decks/a", DECK | {"cards": CARDS[:1]})
    assert len(ana("GET", "decks/a")["cards"]) == 3
    assert Browser(server, "short")("GET", "decks")["code"] == "no_token"


@pytest.mark.parametrize(
    ("call", "body", "status", "code"),
    [
        ("POST read-deck", b"a" * (MAX_BYTES + 1), 413, "too_big"),
        ("POST read-deck", b"%PDF-1.4", 422, "other_format"),
        ("POST read-deck?kind=songs", b"Rosa", 400, "bad_message"),
        ("PUT decks/a", b'{"name": "\xff"}', 400, "bad_message"),
        ("PUT decks/a", DECK | {"name": " "}, 422, "no_deck_name"),
        ("PUT decks/a", DECK | {"cards": []}, 422, "empty"),
        ("PUT decks/a", DECK | {"cards": CARDS * 2}, 422, "repeated"),
        ("PUT decks/a", DECK | {"cards": CARDS * 2000}, 422, "too_many_cards"),
        ("PUT decks/a", DECK | {"cards": [{"name": "x" * 10_000}]}, 422, "name_too_long"),
        ("PUT decks/a", DECK | {"kind": "words"}, 422, "not_a_word"),
        ("POST read-deck?columns=name,story", b"Rosa", 400, "bad_message"),
        ("GET print/defense?only=dice", None, 404, "no_such_part"),
        ("PUT decks/%00", DECK, 400, "bad_message"),
        ("GET print/chess", None, 404, "no_such_game"),
        ("GET print/fiesta?paper=a3", None, 400, "bad_message"),
        ("GET print/fiesta?options=%7B", None, 400, "bad_message"),
    ],
    ids=range(16),
)
def test_a_bad_request_is_refused_with_its_cause_and_saves_nothing(ana, call, body, status, code):
    assert (ana(*call.split(), body)["code"], ana.answer.status) == (code, status)
    assert ana("GET", "decks")["decks"] == []


def test_a_full_shelf_takes_no_new_deck_but_still_takes_changes(ana, monkeypatch):
    monkeypatch.setattr(deck_routes, "MAX_DECKS", 1)
    ana("PUT", "decks/a", DECK)
    assert ana("PUT", "decks/b", DECK)["code"] == "too_many_decks"
    assert ana("PUT", "decks/a", DECK | {"name": "New"})["name"] == "New"


def test_the_lobby_prints_a_saved_deck(ana):
    ana("PUT", "decks/a", DECK)
    pdf = pypdfium2.PdfDocument(ana("GET", "print/fiesta?language=es&paper=letter&deck=a"))
    assert "Tío Ñoño" in text_of(*part_of(pdf, "Personajes"))
    assert ana("GET", "print/no-hablan?deck=a")["code"] == "no_such_deck"


def test_a_game_with_no_kit_is_not_offered_and_says_so(ana, monkeypatch):
    monkeypatch.setitem(GAMES, "tiny", dataclasses.replace(GAMES["fiesta"], id="tiny"))
    assert {"fiesta", "tiny"} & set(ana("GET", "kits")["games"]) == {"fiesta"}
    assert ana("GET", "print/tiny")["code"] == "no_print_kit"


async def test_guests_print_the_deck_on_their_table_only_while_its_owner_is_there(server):
    room = await gather(server, 2)
    host, guest = (Browser(server, each.token) for each in room.guests)
    host("PUT", "decks/a", DECK | {"cards": [*CARDS, {"name": "ᚠᚢᚦ"}]})
    order = f"fiesta?room={room.code}&deck=a&only=characters"
    assert guest("GET", f"print/{order}")["code"] == "no_such_deck"
    await room.host.request("use_deck", kind="characters", deck="a")
    assert "Tío Ñoño" in text_of(*pypdfium2.PdfDocument(guest("GET", f"print/{order}")))
    plan = guest("GET", f"kits/{order}")
    assert (plan["pages"], plan["unprintable"]) == (2, ["ᚠᚢᚦ"])
    assert guest("GET", f"decks/a?room={room.code}")["code"] == "no_such_deck"
    assert Browser(server, "c" * 32)("GET", f"print/{order}")["code"] == "no_such_deck"
    await room.host.close()
    await room.guests[1].until(lambda: not room.guests[1].room.guests[0].online)
    assert guest("GET", f"print/{order}")["code"] == "no_such_deck"
    await room.close()
    server.restart()
    assert guest("GET", f"print/{order}")["code"] == "no_such_deck"


async def test_a_print_that_nobody_waits_for_frees_the_printer_at_once(server, ana, monkeypatch):
    monkeypatch.setattr(print_routes, "PRINTERS", printers := Workers(1, 0, 10 * PATIENCE))
    monkeypatch.setattr("ofrenda.printing.make_pdf", never_done)
    link = HTTPConnection("127.0.0.1", server.port)
    link.request("GET", "/api/print/fiesta")
    await eventually(lambda: printers._jobs)
    assert ana("GET", "print/fiesta")["code"] == "busy"
    link.close()
    await eventually(lambda: not printers._jobs)


async def test_with_a_room_password_only_guests_and_those_who_know_it_store_decks(serve):
    server = serve(room_password="cempasúchil")
    stranger = Browser(server, "s" * 32)
    assert stranger("PUT", "decks/a", DECK)["code"] == "password_needed"
    assert stranger("PUT", "decks/a", DECK, **{"Ofrenda-Password": "x"})["code"] == "wrong_password"
    assert stranger("GET", "decks")["decks"] == []
    assert stranger("PUT", "decks/a", DECK, **{"Ofrenda-Password": quote("cempasúchil")})["size"]
    room = Party(server, await create_room(server.url, "cempasúchil"))
    assert Browser(server, (await room.arrive()).token)("PUT", "decks/a", DECK)["size"] == 3
    await room.close()


async def test_a_saved_deck_is_played_with_bots_in_its_owner_s_room_and_in_no_other(server):
    ours, theirs = await gather(server, 1), await gather(server, 1)
    cards = [{"name": f"Tía {letter * 3}", "traits": ["garden", "radio"]} for letter in "BCDFGHJK"]
    Browser(server, ours.host.token)("PUT", "decks/a", DECK | {"cards": cards})
    async with refused("no_such_deck"):
        await theirs.host.request("use_deck", kind="characters", deck="a")
    await ours.host.request("use_deck", kind="characters", deck="a")
    await ours.start("fiesta", bots=3)
    assert "Tía " in json.dumps(msgspec.to_builtins(ours.host.view), ensure_ascii=False)
    await ours.finish()
    assert "Tía " not in repr(theirs.host.heard)
    await asyncio.gather(ours.close(), theirs.close())


async def test_work_beyond_the_queue_or_the_time_allowed_is_turned_away():
    workers = Workers(at_once=1, waiting=0, seconds=0.2)
    slow = asyncio.create_task(workers.run(time.sleep, PATIENCE))
    await asyncio.sleep(0)
    with pytest.raises(Busy):
        await workers.run(abs, 1)
    assert not slow.done()
    with pytest.raises(Busy):
        await slow
