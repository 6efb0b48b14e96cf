"""The terminal's secret brings back every room, family and deck, and nothing else does."""

import json
import shutil

import pytest
from msgspec.structs import replace

from ofrenda.family import Family
from ofrenda.server.hosting.keys import key_of
from ofrenda.store import open_store
from tests.hosting.callers import call
from tests.party import Party
from tests.store.formats import DECK, SQLITE, TOKENS
from tests.store.samples import evening

NEW_BROWSER = "n" * 32
ROUTES = [
    ("GET", ""),
    ("GET", "/rooms"),
    ("POST", "/decks"),
    ("PUT", "/families/f/keeper"),
    ("POST", "/families/f/rooms"),
]


@pytest.fixture
async def store(server):
    yield (store := open_store(str(server.db)))
    await store.close()


@pytest.fixture
def server(serve_on, tmp_path):
    return serve_on(shutil.copy(SQLITE, tmp_path / "ofrenda.db"))


@pytest.fixture
async def ask(server, store):
    secret = await store.new_owner_secret()

    def ask(method, path, body=None, secret=secret, token=NEW_BROWSER):
        headers = {"Ofrenda_Owner": secret, "Authorization": f"Bearer {token}"}
        return call(server, method, f"/api{path}", body and json.dumps(body), **headers)

    ask.secret = secret
    return ask


async def test_a_caller_on_loopback_gets_nothing_without_the_latest_secret(ask, store):
    await store.new_owner_secret()
    for method, path in ROUTES:
        for secret in ("", "ñ", ask.secret):
            assert (await ask(method, f"/owner{path}", secret=secret)).status == 401


async def test_every_room_is_listed_and_can_be_entered_as_its_host(ask, server, store, stack):
    for number in range(30):
        await store.create(evening(f"CCCC{number}"))
    first, rest = [(await ask("GET", f"/owner/rooms?skip={n}")).json for n in (0, 30)]
    assert (len(first["rooms"]), first["more"], rest["more"]) == (30, True, False)
    assert {room["waiting"] for room in rest["rooms"]} == {"fiesta", "no-hablan", "defense"}
    assert (await ask("GET", "/owner/rooms?skip=-1")).status == 400

    stack.push_async_callback((party := Party(server, rest["rooms"][0]["code"])).close)
    owner = await party.connect(NEW_BROWSER)
    await owner.request("reclaim", secret=ask.secret)
    await owner.until(lambda: owner.room.you == owner.room.host and owner.table.seat == 0)


async def test_a_deck_is_copied_once_and_never_over_an_edited_copy(ask):
    async def listed():
        return (await ask("GET", "/owner")).json["decks"]

    [deck] = await listed()
    assert (deck["name"], deck["here"]) == (DECK.name, False)
    assert [(await ask("POST", "/owner/decks", [deck["key"]])).json["brought"] for _ in "ab"] == [
        1,
        0,
    ]
    assert [each["here"] for each in await listed()] == [True]

    edited = (await ask("GET", f"/decks/{DECK.id}")).json
    edited["cards"][0]["name"] = "Tía Chela"
    await ask("PUT", f"/decks/{DECK.id}", {k: edited[k] for k in ("name", "kind", "cards")})
    assert [each["here"] for each in await listed()] == [True, False]
    await ask("POST", "/owner/decks", [deck["key"]])
    assert len((await ask("GET", "/decks")).json["decks"]) == 2
    assert b"Chela" in (await ask("GET", f"/decks/{DECK.id}")).body
    assert b"Chela" not in (await ask("GET", f"/decks/{DECK.id}", token=TOKENS[0])).body


async def test_decks_that_do_not_all_fit_are_refused_together(ask, store):
    for number in range(20):
        await store.save_deck("guest", replace(DECK, id=str(number), name=str(number)))
    keys = [deck["key"] for deck in (await ask("GET", "/owner")).json["decks"]]
    assert (await ask("POST", "/owner/decks", keys)).refusal == (409, "too_many_decks")
    assert (await ask("GET", "/decks")).json["decks"] == []
    assert (await ask("POST", "/owner/decks", [{"owner": "", "id": ""}])).status == 404


async def test_a_family_gets_a_new_room_whose_host_is_its_keeper(ask, store):
    await store.families.create(Family("f", name="Los Pérez"))
    assert [each["name"] for each in (await ask("GET", "/owner")).json["families"]] == ["Los Pérez"]
    code = (await ask("POST", "/owner/families/f/rooms")).json["code"]
    room, family = (await store.load(code)).evening, (await store.families.load("f")).family
    assert room.family == "f" and family.keeper == key_of(NEW_BROWSER)
    assert room.is_host(family.keeper)
    assert (await ask("POST", "/owner/families/absent/rooms")).status == 404
