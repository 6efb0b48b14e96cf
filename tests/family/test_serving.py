"""The altar through the socket and the routes."""

import asyncio
import io
import json
import sqlite3
from contextlib import closing
from pathlib import Path

from PIL import Image

from ofrenda.client import create_room
from ofrenda.family import keepsake, shelf
from ofrenda.store import back_up, open_store, restore
from ofrenda.store.records import SavedDeck
from tests.family.relatives import PICTURE, altar, fetch, names, put_picture, remember, until_altar
from tests.family.samples import from_a_phone, photograph, whole
from tests.harness import eventually
from tests.hosting.callers import call
from tests.party import Party, raw, refused
from tests.store.samples import sql

STRANGER = "a-stranger-who-was-never-here-000000"


async def join(stack, server, code, guests=1):
    stack.push_async_callback((party := Party(server, code)).close)
    for _ in range(guests):
        await party.arrive()
    return party


async def test_a_guest_brings_someone_with_a_picture_and_every_screen_is_told(party):
    table = await party(3)
    ana, beto, carmen = table.guests
    tv = await table.connect()
    assert (tv.room.family, await names(table, tv)) == (0, [])

    rosa = await remember(beto, story="She baked.", traits=["boleros"], years="1931–2019")
    await carmen.request("add_memory", person=rosa, story="She hid coins.")
    assert (await fetch(table, tv, f"portraits/{rosa}")).refusal == (404, "no_picture")
    await tv.sync()
    version = tv.room.family
    sideways = from_a_phone(photograph(size=(2000, 1500)), 6) + bytes(6 * 2**20)
    assert (await put_picture(table, beto, rosa, sideways)).status == 200
    await tv.until(lambda: tv.room.family > version)

    [person] = (await altar(table, tv))["people"]
    assert (person["id"], person["by"], person["traits"]) == (rosa, "Beto", ["boleros"])
    assert person["memories"][0]["by"] == "Carmen"
    portrait = await fetch(table, tv, f"portraits/{rosa}")
    assert portrait.headers["Content-Type"] == "image/jpeg" and b"secret" not in portrait.body
    assert Image.open(io.BytesIO(portrait.body)).size == (768, 1024)

    assert (await put_picture(table, carmen, rosa)).refusal == (403, "not_yours")
    assert (await put_picture(table, tv, rosa)).refusal == (403, "not_yours")
    assert (await put_picture(table, ana, "nobody")).refusal == (404, "not_on_altar")
    assert (await put_picture(table, ana, rosa, b"%PDF")).refusal == (415, "not_a_picture")
    huge = await put_picture(table, ana, rosa, bytes(25 * 2**20 + 1))
    assert huge.refusal == (413, "picture_too_big")
    assert (await altar(table, tv))["people"] == [person]
    async with refused("not_joined"):
        await remember(tv)


async def test_only_those_who_were_let_in_get_anything(party):
    table = await party(3)
    ana, beto, carmen = table.guests
    await put_picture(table, carmen, rosa := await remember(carmen))
    tv = await table.connect()
    elsewhere = await party(1, table.server)
    await remember(elsewhere.host, "Another")
    await ana.request("configure", locked=True)
    await ana.request("remove", guest=carmen.id)
    knocker = await table.connect()

    for path in ("family", f"portraits/{rosa}", "keepsake"):
        for outsider in (STRANGER, knocker, carmen, elsewhere.host):
            assert (await fetch(table, outsider, path)).refusal == (404, "no_such_room")
        assert (await call(table.server, "GET", f"/api/rooms/{table.code}/{path}")).status == 401
        assert (await fetch(table, beto, path)).status == 200
        assert (await fetch(table, tv, path)).status == (403 if path == "keepsake" else 200)
    assert (await fetch(elsewhere, elsewhere.host, f"portraits/{rosa}")).status == 404
    assert (await put_picture(table, carmen, rosa)).status == 404
    async with refused("not_joined"):
        await carmen.request("remove_entry", entry=rosa)


async def test_the_host_approves_and_her_stand_in_can_take_delete_or_approve_nothing(party):
    table = await party(3, host_patience=0.05)
    ana, beto, carmen = table.guests
    await ana.request("arrange_altar", approving=True)
    await put_picture(table, carmen, rosa := await remember(carmen))
    await ana.close()
    await beto.until(lambda: beto.room.host == beto.id)

    assert await names(table, beto) == []
    assert (await fetch(table, beto, f"portraits/{rosa}")).status == 404
    assert b"Rosa" not in (await fetch(table, beto, "keepsake")).body
    assert (await fetch(table, beto, "evenings", "POST")).refusal == (403, "host_only")
    for code, request, fields in (
        ("not_yours", "approve_entry", {"entry": rosa, "revision": 1}),
        ("not_yours", "arrange_altar", {"approving": False}),
        ("not_on_altar", "erase_entry", {"entry": rosa}),
        ("keeper_only", "delete_family", {}),
    ):
        async with refused(code):
            await beto.request(request, **fields)

    ana = await table.connect(ana.token)
    await ana.request("approve_entry", entry=rosa, revision=1)
    assert await names(table, beto) == ["Abuela Rosa"]


async def test_a_resent_request_counts_once_even_if_its_receipt_was_lost(party):
    table = await party(4)
    await asyncio.gather(*(remember(guest, f"Tía {guest.id}") for guest in table.guests))
    request = {"type": "remember", "id": "once", "name": "Luz"}
    answers = []
    for lose_receipts in (False, True, False):
        async with raw(table.server, table.code, table.host.token) as socket:
            answers += [await socket.send(request), await socket.send(request)]
        table.server.stop()
        if lose_receipts:
            with closing(sqlite3.connect(table.server.db)) as db, db:
                db.execute("DELETE FROM receipts")
        table.server.start()
    assert all(answer == answers[0] and answer["type"] == "ok" for answer in answers)
    assert sorted(await names(table, table.host)) == ["Luz", "Tía 1", "Tía 2", "Tía 3", "Tía 4"]


async def test_a_refused_first_request_founds_no_family_and_a_clean_room_stays_clean(party):
    table = await party(1)
    await table.host.request("configure", clean=True)
    async with refused("nobody_named"):
        await remember(table.host, " ")
    async with refused("rude_text"):
        await remember(table.host, story="He was a fucking menace.")
    assert sql(table.server.db, "SELECT id FROM families") == []
    await remember(table.host, "Dick Cummings")


async def test_in_an_open_house_visitors_add_only_what_the_host_will_see_first(party):
    table = await party(2)
    host, visitor = table.guests
    rosa = await remember(visitor)
    await host.request("configure", open_house=True)
    async with refused("open_house"):
        await remember(visitor, "Graffiti")
    assert (await put_picture(table, visitor, rosa)).refusal == (400, "open_house")
    await host.request("arrange_altar", approving=True)
    await remember(visitor, "Luz")
    assert await names(table, await table.connect()) == ["Abuela Rosa"]


async def test_the_dead_come_to_fiesta_and_the_keepsake_brings_all_back_elsewhere(
    party, serve, stack
):
    table = await party(4)
    ids = [await remember(table.guests[1], name) for name in ("Abuela Rosa", "Tío Chuy")]
    await remember(table.host, "Too Soon", plays=False)
    await put_picture(table, table.host, ids[0])
    await table.start("fiesta", family=True)
    await table.finish()
    saved = await fetch(table, table.guests[2], "keepsake?language=es")
    assert saved.headers["Content-Type"].startswith("text/html")
    [game] = keepsake.read(saved.body, "new").family.games
    assert {chain.person for chain in game.chains} == {None, *ids}
    assert [score.name for score in game.scores] == ["Ana", "Beto", "Carmen", "Diego"]

    opened = await call(other := serve(), "POST", "/api/keepsakes", saved.body)
    assert opened.status == 201
    again = await join(stack, other, opened.json["code"])
    view = await altar(again, again.host)
    assert [person["id"] for person in view["people"]][:2] == ids
    assert {chain["person"] for chain in view["chains"]} >= set(ids) and view["is_keeper"]
    pictures = [await fetch(each, each.host, f"portraits/{ids[0]}") for each in (table, again)]
    assert pictures[0].body == pictures[1].body

    await until_altar(table, table.host, lambda view: view["chains"])
    await table.host.request("delete_replay", match=game.id)
    assert (
        not keepsake.read((await fetch(table, table.host, "keepsake")).body, "n")
        .family.games[0]
        .chains
    )
    await until_altar(table, table.host, lambda view: not view["chains"])


async def test_only_the_keepers_keepsake_holds_the_decks(server, stack):
    sample = whole()
    opened = await call(
        server,
        "POST",
        "/api/keepsakes",
        keepsake.write(sample, "en"),
        Authorization=f"Bearer {STRANGER}",
    )
    table = await join(stack, server, opened.json["code"])
    keeper = await table.connect(STRANGER)
    await keeper.join("Keeper")
    assert keeper.room.host == keeper.id
    copies = [await fetch(table, each, "keepsake") for each in (keeper, table.guests[0])]
    assert [keepsake.read(copy.body, "new").decks for copy in copies] == [sample.decks, ()]

    deck = {"name": "Tonight", "kind": "characters", "cards": [{"name": "El Santo"}]}
    await call(
        server, "PUT", "/api/decks/new", json.dumps(deck), Authorization=f"Bearer {STRANGER}"
    )
    await keeper.request("use_deck", kind="characters", deck="new", mixed=True)
    decks = keepsake.read((await fetch(table, keeper, "keepsake")).body, "new").decks
    assert [deck.name for deck in decks] == ["Our heroes", "Tonight"]


async def test_keepsakes_and_pictures_count_against_an_allowance_and_need_the_password(
    serve, party
):
    page = keepsake.write(whole(), "en")
    guarded = serve(room_password="señal", new_rooms_an_hour=2)

    async def post(body, **headers):
        return await call(guarded, "POST", "/api/keepsakes", body, **headers)

    assert (await post(page)).refusal == (401, "password_needed")
    password = {"Ofrenda_Password": "se%C3%B1al"}
    assert (await post(b"<html>", **password)).refusal == (400, "not_a_keepsake")
    assert sql(guarded.db, "SELECT code FROM rooms") == []
    assert (await post(page, **password)).status == 201
    assert (await post(page, **password)).refusal == (429, "too_fast")

    table = await party(1, picture_megabytes_an_hour=1, upload_megabytes_an_hour=1)
    rosa = await remember(table.host)
    padded = PICTURE + bytes(600_000)
    statuses = [(await put_picture(table, table.host, rosa, padded)).status for _ in range(2)]
    assert statuses == [200, 429]
    async with refused("too_fast"):
        for number in range(60):
            await table.host.request("edit_entry", entry=rosa, story=f"{number:<19000}")


async def test_a_new_evening_has_the_family_and_a_strangers_room_has_not(party, stack):
    table = await party(2)
    rosa = await remember(table.guests[1])
    assert (await fetch(table, table.guests[1], "evenings", "POST")).status == 403
    code = (await fetch(table, table.host, "evenings", "POST")).json["code"]
    table.server.restart()

    later = await join(stack, table.server, code)
    newcomer = later.guests[0]
    assert newcomer.room.family > 0 and await names(later, newcomer) == ["Abuela Rosa"]
    async with refused("not_yours"):
        await newcomer.request("remove_entry", entry=rosa)
    other = await join(stack, table.server, await create_room(table.server.url))
    assert await names(other, other.host) == []

    version = table.host.room.family
    await remember(newcomer, "Luz")
    await table.host.until(lambda: table.host.room.family > version)


async def test_the_keeper_stays_the_keeper_when_another_hosts_and_on_a_new_phone(party):
    table = await party(2)
    ana, beto = table.guests
    await remember(beto)
    phone = await table.connect()
    await phone.request("claim", guest=ana.id)
    await ana.until(lambda: ana.room.claims)
    await ana.request("admit", claim=ana.room.claims[0].number, allow=True)
    await until_altar(table, phone, lambda view: view["is_keeper"])
    await phone.request("make_host", guest=beto.id)
    async with refused("keeper_only"):
        await beto.request("delete_family")
    assert (await altar(table, beto))["is_host"] and (await altar(table, phone))["is_keeper"]


async def test_a_backup_holds_the_pictures_and_deleting_a_family_is_for_good(
    serve_on, party, stack, db, tmp_path
):
    table = await party(4, server := serve_on(db))
    bystander = await party(1, server)
    await remember(bystander.host, "Somebody Else")
    rosa = await remember(table.host, "Zenaida Quiroz", story="Xylophones everywhere.")
    await put_picture(table, table.host, rosa)
    portrait = (await fetch(table, table.host, f"portraits/{rosa}")).body
    await table.start("fiesta", family=True)
    code = (await fetch(table, table.host, "evenings", "POST")).json["code"]
    later = await join(stack, server, code)
    store = open_store(str(db))
    family = (await store.load(table.code)).evening.family
    await store.save_deck(shelf(family), SavedDeck("d", "Ours", "words", ()))
    await store.close()
    await asyncio.to_thread(back_up, str(db), backup := tmp_path / "backup")

    await table.host.request("delete_family")

    for gone in (table, later):
        assert (await fetch(gone, gone.guests[0], f"portraits/{rosa}")).status == 404
    assert sql(db, "SELECT code FROM rooms") == [(bystander.code,)]
    for name in ("portraits", "decks", "steps"):
        assert sql(db, f"SELECT count(*) FROM {name}") == [(0,)]
    assert await names(bystander, bystander.host) == ["Somebody Else"]
    server.stop()
    if not str(db).startswith("postgres"):
        left = b"".join(file.read_bytes() for file in Path(db).parent.glob(f"{Path(db).name}*"))
        assert b"Zenaida" not in left and b"Xylo" not in left and portrait[700:764] not in left

    await asyncio.to_thread(restore, backup, str(db))
    server.start()
    assert (await fetch(table, table.host, f"portraits/{rosa}")).body == portrait


async def test_a_picture_sent_to_one_server_reaches_a_tv_on_another(serve_on, party, postgres):
    first, second = serve_on(postgres), serve_on(postgres)
    table = await party(1, first)
    rosa = await remember(table.host)
    tv = await table.connect()
    assert (await put_picture(table, table.host, rosa, server=second)).status == 200
    version = sql(postgres, "SELECT version FROM families")[0][0]
    await eventually(lambda: tv.room.family == version)
    assert (await fetch(table, tv, f"portraits/{rosa}", server=second)).status == 200
