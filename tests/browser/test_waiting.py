"""Whom the table waits for, and who can move it on."""

from playwright.async_api import expect

from tests.browser.screens import SMALL, button, look


async def test_no_clock_runs_behind_the_introduction_even_after_a_lost_link(screens, party):
    table = await party(4)
    await table.host.request("configure", timers=2)
    await table.start("fiesta")
    page = await screens.phone_of(table, table.guests[1], newcomer=True)

    async def clock_runs(runs):
        await table.host.until(lambda: (table.host.table.waits[0].left is not None) == runs)

    await clock_runs(False)
    links = []
    await page.route_web_socket("**/ws", lambda route: links.append(route.connect_to_server()))
    await page.goto("about:blank")
    await clock_runs(True)
    await page.go_back()
    await clock_runs(False)
    await links[0].close()
    await clock_runs(True)
    await clock_runs(False)
    await button(page, "Let's play").tap()
    await clock_runs(True)


async def test_while_the_host_is_away_a_player_moves_the_show_along(screens, party):
    table = await party(4, clock_tempo=100)
    await table.start("fiesta")
    await table.play_until(lambda: not table.host.table.waits[0].seats)
    await table.host.play({"type": "hold"})
    beto = table.guests[1]
    page = await screens.phone_of(table, beto, size=SMALL)
    await expect(page.locator(".waiting")).to_have_text("Ana leads the show")
    await table.host.close()
    await expect(page.locator(".waiting")).to_have_text("Ana is away You can move the show along")
    await look(page, "host-away")
    step = beto.table.step
    await button(page, "Next").tap()
    await beto.until(lambda: beto.table.step > step)
