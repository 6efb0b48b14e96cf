"""A family's decks outlive the browser that made them, and its dead can be printed."""

import json

import pypdfium2

from tests.decks.callers import DECK, Browser
from tests.family.relatives import fetch, put_picture, remember
from tests.hosting.callers import call
from tests.party import Party
from tests.printing.pages import text_of


async def test_a_deck_kept_with_the_family_is_played_on_a_new_phone_from_the_keepsake(party):
    room = await party(2)
    await put_picture(room, room.host, await remember(room.host))
    host, guest = (Browser(room.server, each.token) for each in room.guests)
    here = f"?room={room.code}"
    assert host("PUT", f"decks/ours{here}", DECK | {"family": True})["family"]
    assert not host("PUT", f"decks/private{here}", DECK)["family"]
    assert not guest("PUT", f"decks/theirs{here}", DECK | {"family": True})["family"]
    assert guest("GET", f"decks/ours{here}")["code"] == "no_such_deck"
    assert host("PUT", f"decks/ours{here}", DECK | {"name": "Renamed"})["family"]

    for path in (f"rooms/{room.code}/altar.pdf", f"print/fiesta{here}&only=family"):
        page = pypdfium2.PdfDocument(guest("GET", path))[0]
        assert "Abuela Rosa" in text_of(page)
        assert any(isinstance(thing, pypdfium2.PdfImage) for thing in page.get_objects())
        assert Browser(room.server, "s" * 32)("GET", path)["type"] == "error"

    keepsake = (await fetch(room, room.host, "keepsake")).body
    opened = await call(room.server, "POST", "/api/keepsakes", keepsake)
    later = Party(room.server, json.loads(opened.body)["code"])
    phone, there = Browser(room.server, (await later.arrive()).token), f"?room={later.code}"
    listed = phone("GET", f"decks{there}")["decks"]
    assert [(deck["name"], deck["family"]) for deck in listed] == [("Renamed", True)]
    await later.host.request("use_deck", kind="characters", deck="ours", mixed=True)
    await later.start("fiesta", bots=3)
    phone("DELETE", f"decks/ours{there}")
    assert phone("GET", f"decks{there}")["decks"] == []
    await later.close()
