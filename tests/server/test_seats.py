"""Phones come and go, and the game goes on."""

from ofrenda.protocol.updates import Nudged
from tests.harness import eventually
from tests.party import refused


def sitter(guest, seat):
    return guest.room.playing.seats[seat]


async def test_a_phone_that_comes_back_has_the_same_seat_hand_and_log(playing):
    gone = playing.guests[1]
    await gone.close()
    await playing.host.until(lambda: not playing.host.room.guests[1].online)
    back = await playing.connect(gone.token)
    await back.until(lambda: back.table)
    assert (back.table.seat, back.table.view) == (gone.table.seat, gone.table.view)
    heard = [event for table in gone.told(type(gone.table)) for event in table.events]
    assert heard
    assert list(back.table.earlier)[-10:] == heard[-10:]


async def test_a_room_that_everyone_has_left_is_put_away_and_resumes(party, game):
    table = await party(4, idle=0.05, clock_tempo=1000)
    await table.start(game)
    await table.step()
    await table.close()
    await eventually(lambda: not table.server.app.state.registry.rooms)
    back = await table.connect(table.host.token)
    await back.until(lambda: back.table)
    assert (back.room.host, back.table.view) == (back.id, table.host.table.view)


async def test_a_second_tab_shares_the_seat(playing):
    first = playing.awaited
    second = await playing.connect(first.token)
    await second.until(lambda: second.table)
    await second.play(second.choose())
    await first.until(lambda: first.table.step == second.table.step)
    assert first.table.view == second.table.view
    await second.close()
    await first.sync()
    assert [guest.online for guest in first.room.guests] == [True] * 4


async def test_a_borrowed_phone_gets_the_seat_only_when_the_host_lets_it_in(playing):
    host, dead = playing.host, playing.guests[2]
    await dead.close()
    await host.until(lambda: not host.room.guests[2].online)
    borrowed = await playing.connect()
    async with refused("name_taken"):
        await borrowed.join("Carmen")
    for allow in (False, True):
        await borrowed.request("claim", guest=dead.id)
        await host.until(lambda: host.room.claims)
        assert host.room.claims == borrowed.room.claims
        assert (borrowed.id, borrowed.table.seat, playing.guests[1].room.claims) == (None, None, ())
        await host.request("admit", claim=host.room.claims[0].number, allow=allow)
    await borrowed.until(lambda: borrowed.table.seat == 2)
    assert (await playing.connect(dead.token)).id is None


async def test_when_the_host_stays_away_another_guest_leads_until_they_return(party, game):
    table = await party(3, host_patience=0.05)
    await table.start(game, bots=1)
    ana, beto, _ = table.guests
    await ana.close()
    await beto.until(lambda: beto.room.host == beto.id)
    await beto.request("pause", paused=True)
    await table.connect(ana.token)
    await beto.until(lambda: beto.room.host == ana.id)


async def test_the_role_of_host_can_be_handed_over_but_never_to_a_bot(party):
    table = await party(2)
    ana, beto = table.guests
    await ana.request("add_bot")
    async with refused("no_such_guest"):
        await ana.request("make_host", guest=ana.room.guests[-1].id)
    await ana.request("make_host", guest=beto.id)
    await beto.request("remove", guest=beto.id)
    assert beto.room.host == ana.id


async def test_the_host_nudges_one_guest(playing):
    await playing.host.request("nudge", guest=playing.guests[2].id)
    for guest in playing.guests:
        await guest.sync()
    assert [len(guest.told(Nudged)) for guest in playing.guests] == [0, 0, 1, 0]


async def test_a_bot_stands_in_at_once_and_the_guest_takes_the_seat_back(party, game):
    table = await party(4, bot_tempo=1000, clock_tempo=1000)
    await table.start(game)
    await table.play_until(lambda: table.awaited)
    dozing = table.awaited
    seat, step, move = dozing.table.seat, dozing.table.step, dozing.choose()
    await table.host.request("stand_in", guest=dozing.id)
    await dozing.until(lambda: dozing.table.step > step + 1)
    async with refused("not_seated"):
        await dozing.play(move)
    await dozing.request("take_seat", seat=seat)
    assert not sitter(dozing, seat).stand_in


async def test_a_removed_guest_is_replaced_by_a_bot_and_sees_no_more_secrets(playing):
    removed = playing.guests.pop()
    await playing.host.request("remove", guest=removed.id)
    await removed.until(lambda: removed.outside)
    assert sitter(playing.host, 3).bot


async def test_a_renamed_guest_has_the_new_name_at_the_table(playing):
    await playing.host.request("rename", guest=playing.guests[1].id, name="Roberto")
    assert sitter(playing.host, 1).name == "Roberto"


async def test_during_a_game_only_the_host_renames_a_player(playing):
    player, watcher = playing.guests[1], await playing.arrive()
    async with refused("game_in_progress"):
        await player.request("rename", guest=player.id, name="Frida on flower")
    await watcher.request("rename", guest=watcher.id, name="Roberto")
    assert watcher.room.guests[-1].name == "Roberto"


async def test_a_late_guest_watches_and_may_take_over_a_bot_but_no_person(party, game):
    table = await party(3, bot_tempo=1000)
    await table.start(game, bots=1)
    late = await table.arrive()
    assert late.table.seat is None
    async with refused("seat_taken"):
        await late.request("take_seat", seat=1)
    async with refused("seat_taken"):
        await table.guests[1].request("take_seat", seat=3)
    await late.request("take_seat", seat=3)
    assert (late.table.seat, sitter(late, 3).name) == (3, "Diego")


async def test_the_ninth_guest_watches_and_is_seated_next_game(party):
    table = await party(9)
    await table.host.request("configure", split=False)
    ninth = table.guests[-1]
    await table.start("fiesta")
    assert ninth.table.seat is None
    await table.finish()
    await table.start()
    assert ninth.table.seat is not None
    assert table.guests[-2].table.seat is None


async def test_whoever_watched_is_seated_though_the_game_was_ended_and_the_next_is_smaller(party):
    table = await party(6)
    await table.host.request("configure", split=False)
    await table.start("fiesta")
    late = await table.arrive()
    await table.host.request("end", match=table.host.table.match)
    await table.start("defense")
    assert late.table.seat is not None


async def test_guests_take_turns_to_watch(party):
    table = await party(7)
    await table.host.request("configure", split=False)
    watchers = []
    for _ in range(4):
        await table.start("defense")
        watchers += [guest.id for guest in table.guests if guest.table.seat is None]
        await table.host.request("end", match=table.host.table.match)
    assert len(set(watchers)) == len(watchers) == 4
