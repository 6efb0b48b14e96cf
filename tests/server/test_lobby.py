import asyncio

import pytest

from ofrenda.protocol.updates import Reacted, Said
from ofrenda.server.hosting.addresses import likeliest_first
from tests.party import refused


def names(guest):
    return [each.name for each in guest.room.guests]


async def test_the_first_guest_is_the_host_and_everyone_gets_a_colour_of_their_own(party):
    table = await party(8)
    await table.host.sync()
    assert table.host.room.host == table.host.id
    assert len({guest.skull % 12 for guest in table.host.room.guests}) == 8


async def test_names_that_differ_only_in_case_accents_or_spaces_are_the_same_name(party):
    table = await party(0)
    await table.arrive("José")
    later = await table.connect()
    for name in ("jose", "JOSÉ ", "Jose\u0301", "Jo\u200bsé", "Ｊｏｓｅ"):
        async with refused("name_taken"):
            await later.join(name)
    await later.join("Pepe")


async def test_an_n_with_a_tilde_is_a_letter_of_its_own(party):
    table = await party(0)
    await table.arrive("Tono")
    assert names(await table.arrive("Ton\u0303o")) == ["Tono", "Toño"]


async def test_a_name_is_kept_as_text_or_refused_clearly(party):
    table = await party(0)
    for name in ("<b>'\"&;--", "👨‍👩‍👧", "سلمى"):
        assert names(await table.arrive(name))[-1] == name
    assert names(await table.arrive("\u202eevil\n\x00twin"))[-1] == "evil twin"
    guest = await table.connect()
    for name, code in {"x" * 10_000: "name_too_long", " \u3164\u200d": "no_name"}.items():
        async with refused(code):
            await guest.join(name)


@pytest.mark.parametrize("setting", [{"clean": True}, {"options": {"young": True}}])
async def test_a_clean_room_keeps_rude_words_out_of_names_and_chat(party, setting):
    table = await party(1)
    await table.host.request("chat", text="oh shit")
    await table.host.request("configure", **setting)
    await table.host.request("chat", text="Scunthorpe is a classic")
    async with refused("rude_text"):
        await table.host.request("chat", text="oh shit")
    async with refused("rude_text"):
        await table.arrive("Mierda")


async def test_thirty_phones_behind_one_address_all_get_in(party):
    table = await party(0, messages_a_second=30, message_burst=200)
    await asyncio.gather(*(table.arrive(f"Primo {n}") for n in range(30)))
    await table.host.until(lambda: len(table.host.room.guests) == 30)
    assert all(guest.online for guest in table.host.room.guests)


async def test_a_locked_room_takes_nobody_new_but_lets_its_guests_back(party):
    table = await party(2)
    await table.host.request("configure", locked=True)
    async with refused("room_locked"):
        await table.arrive()
    assert (await table.connect(table.guests[1].token)).id == table.guests[1].id


async def test_the_host_orders_the_seats(party):
    table = await party(3)
    ana, beto, carmen = table.guests
    await ana.request("order", guests=[carmen.id, ana.id])
    await table.start()
    assert [guest.table.seat for guest in (carmen, ana, beto)] == [0, 1, 2]


async def test_too_few_guests_cannot_start(party):
    table = await party(3)
    await table.guests[2].request("sit", guest=table.guests[2].id, plays=False)
    async with refused("seat_count"):
        await table.start("fiesta")


async def test_the_host_adds_and_removes_bots_and_people_are_seated_before_them(party):
    table = await party(1)
    for _ in range(8):
        await table.host.request("add_bot")
    async with refused("room_full"):
        await table.host.request("add_bot")
    assert len(set(names(table.host))) == 9
    late = await table.arrive()
    assert late.id in late.room.lineup
    assert len(late.room.lineup) == 8
    await table.host.request("remove", guest=late.room.guests[1].id)
    assert len(table.host.room.guests) == 9


async def test_a_bot_gives_up_its_name_to_a_guest_even_in_a_game(party):
    table = await party(1, bot_tempo=1000)
    await table.start("no-hablan", bots=2)
    _, first, second = names(table.host)

    await table.arrive(first.upper())
    await table.host.request("rename", guest=table.host.id, name=second)

    host, *bots, late = names(table.host)
    assert (host, late) == (second, first.upper())
    assert len({first, second, *bots}) == 4
    assert [player.name for player in table.host.view.house.players] == [second, *bots]


async def test_each_game_keeps_its_own_options(party):
    host = (await party(1)).host
    await host.request("configure", game="fiesta", options={"level": 2})
    await host.request("configure", game="defense")
    await host.request("configure", game="fiesta", options={"young": True})
    assert host.room.settings.options.items() >= {"level": 2, "young": True}.items()


async def test_chat_and_reactions_reach_everyone_and_a_late_screen_gets_the_chat(party):
    table = await party(2)
    await table.guests[1].request("chat", text="  <i>hola</i> ")
    tv = await table.connect()
    await tv.request("react", reaction="cheer")
    await table.host.sync()
    for screen in (table.host, tv):
        assert [(line.name, line.text) for line in screen.told(Said)] == [("Beto", "<i>hola</i>")]
        assert screen.told(Reacted) == [Reacted(None, "cheer")]


async def test_where_the_rules_demand_silence_nobody_chats_or_reacts(party):
    table = await party(4)
    await table.start("fiesta")
    await table.play_until(lambda: table.host.table.talk == "silent")
    async with refused("silence"):
        await table.host.request("chat", text="it is the bat")
    async with refused("silence"):
        await (await table.connect()).request("react", reaction="gasp")


async def test_talk_that_is_refereed_cannot_go_round_by_the_rooms_chat(party):
    table = await party(3)
    await table.start("no-hablan", talk="typed")
    async with refused("chat_closed"):
        await table.host.request("chat", text="yes")


def test_the_qr_code_holds_the_address_that_phones_reach():
    interfaces = [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("tun0", "192.168.200.4"),
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        ("eth1", "169.254.3.3"),
        ("wlp3s0", "10.0.0.23"),
    ]
    assert likeliest_first(interfaces) == [
        "10.0.0.23", "192.168.56.1", "192.168.200.4", "172.17.0.1",
    ]  # fmt: skip
