"""Several tables, an open house and an audience, on phones and the TV."""

import asyncio
from contextlib import suppress

import pytest
from playwright.async_api import expect

from ofrenda.catalog import GAMES
from ofrenda.client import Refused
from tests.browser.screens import SMALL, address, button, look
from tests.store.samples import sql


async def crowd(table, count):
    for number in range(len(table.guests), count):
        await table.arrive(f"Primo {number}")


async def test_a_class_is_split_and_the_tv_shows_two_four_and_eight_tables(screens, party):
    table = await party(10, clock_tempo=1000)
    host = await screens.phone_of(table, table.host, size=SMALL)
    tv = await screens.tv(table.server, table.code)
    await host.locator(".plan").get_by_role("button", name="Beto").tap()
    await button(host, "Table 2", exact=True).tap()
    await expect(host.locator(".plan").last).to_contain_text("Beto")
    await look(host, "tables-plan")
    await button(host, "Start 2 tables").tap()
    await expect(tv.locator(".tv-table")).to_have_count(2)
    await expect(tv.locator(".tv-table").last).to_contain_text("Waiting for 6 players")
    await look(tv, "tv-2-tables")

    await button(host, "Table 1 · 2 tables").tap()
    second = host.locator(".table-card").last
    await button(second, "Go on without them").tap()
    await table.guests[1].until(lambda: table.guests[1].table.step == 1)
    await look(host, "tables-sheet")
    await tv.locator(".tv-table").last.click()
    await expect(tv.locator(".tv-cut")).to_contain_text("Table 2")
    await look(tv, "tv-follows")
    await button(tv, "All tables").click()
    await button(host, "End all").tap()
    await button(host, "Yes", exact=True).tap()
    await table.host.until(lambda: not table.host.room.tables)
    await host.close()

    for guests, game, tables in ((28, "no-hablan", 4), (43, "defense", 8)):
        await crowd(table, guests)
        await table.host.request("configure", game=game)
        await table.host.request("start")
        await expect(tv.locator(".tv-table")).to_have_count(tables)
        await expect(tv.locator(".tv-table-head .muted").last).not_to_be_empty()
        await look(tv, f"tv-{tables}-tables")
        for each in table.host.room.tables:
            await table.host.request("end", match=each.match)


async def test_a_passer_by_picks_a_name_and_is_seated_while_an_audience_watches(screens, party):
    table = await party(1, clock_tempo=0.2, bot_tempo=1000)
    await table.host.request("sit", guest=table.host.id, plays=False)
    host = await screens.phone_of(table, table.host)
    await button(host, "For a class").tap()
    for switch in ("Open house", "A link that only watches"):
        await host.get_by_role("switch", name=switch).tap()
    await table.host.until(lambda: table.host.room.audience)
    await look(host, "ways-to-play")
    tv = await screens.open(address(table.server, table.code, "tv"), size=(1280, 720))
    await expect(tv.locator(".idle-about section")).to_have_count(2)
    await look(tv, "open-house-tv")
    watcher = await screens.open(address(table.server, table.host.room.audience))
    visitor = await screens.open(address(table.server, table.code), language="es")
    await expect(visitor.get_by_text("Elige un nombre")).to_be_visible()
    await look(visitor, "open-house-door")
    await visitor.locator(".name-picker button").first.tap()
    await expect(visitor.locator(".character-name")).to_be_visible()
    await expect(watcher.locator(".table-screen")).to_be_visible()
    assert table.code not in await watcher.content()
    await expect(tv.locator(".tv-join")).to_be_visible()
    await table.host.request("configure", hide_code=True)
    await expect(tv.locator("body")).not_to_contain_text(table.code)


async def play_on(guest, host):
    """Until their own game is over. Where nobody is awaited, the host skips."""
    own = guest.table.match
    while not any(result.match == own for result in guest.room.results):
        await guest.until(lambda: guest.table)  # it is briefly None as another takes the stage
        table = guest.table
        with suppress(Refused):
            if table.match == own and guest.is_awaited and (move := guest.choose()):
                await guest.play(move)
            elif (
                table.match == own
                and table.seat == 0
                and table.waits
                and not any(w.seats for w in table.waits)
            ):
                await host.request("skip", match=own, wait=table.waits[0].id)
        await guest.until(lambda table=table: guest.table is not table or not table.waits)


@pytest.mark.parametrize("game", GAMES)
async def test_a_class_of_28_and_a_tv_finish_at_several_tables_across_a_kill(screens, party, game):
    table = await party(0, killable=True, clock_tempo=0.05)
    for number in range(28):
        await table.arrive(f"Primo {number}")
    tv = await screens.tv(table.server, table.code)
    phone = await screens.phone_of(table, table.guests[-1])
    await table.host.request("configure", game=game)
    await table.host.request("start")
    for guest in table.guests:
        await guest.until(lambda guest=guest: guest.table)
    matches = {guest.table.match for guest in table.guests}
    playing = asyncio.gather(*(play_on(guest, table.host) for guest in table.guests))
    await table.host.until(lambda: table.host.table.step > 10)
    shown = {guest.table.match: guest.table.step for guest in table.guests}
    await asyncio.to_thread(table.server.stop)
    stored = dict(sql(table.server.db, "SELECT match, max(number) FROM steps GROUP BY match"))
    await asyncio.to_thread(table.server.start)
    await playing

    assert all(stored[match] >= step for match, step in shown.items())
    await expect(tv.locator(".tv-table-over")).to_have_count(len(matches))
    await expect(phone.locator(".after-game")).to_contain_text("Primo 0")
    await table.host.until(lambda: len(table.host.room.results) == len(matches))
    assert sum(len(result.seats) for result in table.host.room.results) == 28
    await look(tv, f"tv-class-{game}")
