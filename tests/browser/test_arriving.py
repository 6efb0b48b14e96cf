"""From the home page to a seat."""

from urllib.parse import unquote

import pytest
from playwright.async_api import expect

from ofrenda.catalog import GAMES
from tests.browser.screens import SMALL, TV, address, button, enlarge_text, look
from tests.browser.taps import double_tap


@pytest.mark.parametrize("place", range(len(GAMES)))
async def test_a_visitor_is_playing_with_bots_and_has_been_taught_within_three_taps(
    screens, serve, place
):
    page = await screens.open(address(serve(bot_tempo=1000)), newcomer=True, size=SMALL)
    await button(page, "Play with bots").tap()
    await page.locator(".game-box").nth(place).tap()
    introduction = page.get_by_role("dialog", name="How to play")
    await expect(introduction.or_(page.locator(".df-coach"))).to_be_visible()
    await look(page, f"intro-{place}")
    if await introduction.count():
        assert await page.locator(".lessons li").count() >= 3
        await page.reload()
        await double_tap(button(page, "Let's play"))
    await expect(page.locator("dialog, .paused")).to_have_count(0)
    await button(page, "How to play").tap()
    await look(page, f"rules-{place}")


async def test_a_guest_joins_by_code_in_spanish_with_large_text(screens, party):
    table = await party(2)
    page = await screens.open(address(table.server), size=SMALL, language="es-MX")
    await look(page, "home")
    await enlarge_text(page)
    await look(page, "home-large")
    await page.get_by_label("Código de la sala").fill("zzzzz")
    await button(page, "Entrar").tap()
    await expect(page.get_by_text("No hay ninguna sala con ese código.")).to_be_visible()
    await button(page, "Probar otro código").tap()
    await page.get_by_label("Código de la sala").fill(f"{table.code.lower()} ")
    await button(page, "Entrar").tap()
    await page.get_by_label("Tu nombre").fill("ANA ")
    await button(page, "Entrar").tap()
    await expect(page.get_by_text("Ya hay alguien con ese nombre.")).to_be_visible()
    await look(page, "door-large")
    await page.get_by_label("Tu nombre").fill("Toño")
    await button(page, "Entrar").tap()
    await expect(page.get_by_text("Esperando a que Ana empiece")).to_be_visible()
    await table.host.sync()
    await table.host.request("make_host", guest=table.host.room.guests[-1].id)
    await expect(button(page, "Empezar")).to_be_visible()
    await look(page, "lobby-large")
    await button(page, "Menú").tap()
    await look(page, "menu-large")
    await page.get_by_role("dialog").get_by_role("radio", name="English").tap()
    await expect(page.get_by_role("dialog", name=f"Room {table.code}")).to_be_visible()


async def test_a_borrowed_phone_asks_for_its_seat_and_the_host_lets_it_in(screens, party):
    table = await party(3)
    await table.start()
    secret = table.guests[2].view.phase.slates[0].character.name
    for guest in table.guests[1:]:
        await guest.close()
    host = await screens.phone_of(table, table.host, real_taps=True)
    borrowed = await screens.open(address(table.server, table.code))
    await button(borrowed, "I was here").tap()
    await button(borrowed, "Carmen").tap()
    number = await borrowed.locator(".claim-number").inner_text()
    await expect(host.get_by_role("dialog")).to_contain_text(number)
    await look(host, "knock")
    another = await table.connect()
    await another.request("claim", guest=table.guests[1].id)
    await double_tap(button(host, "Let them in"))
    await expect(borrowed.locator(".character-name")).to_have_text(secret)
    await expect(host.get_by_role("dialog")).to_contain_text("says they are Beto")


async def test_a_tv_in_a_guests_own_browser_shows_none_of_their_secrets(screens, party):
    table = await party(4)
    await table.start("fiesta")
    tv = await screens.tv(table.server, table.code, token=table.host.token)
    await expect(tv.get_by_text("Word 1 of 4")).to_be_visible()
    assert table.host.view.phase.slates[0].character.name not in await tv.content()


async def test_the_laptops_qr_code_holds_a_lan_address_and_offers_the_others(screens, party):
    wifi, vpn = "http://192.168.1.20:8000/", "http://10.8.0.2:8000/"
    table = await party(1, addresses=(wifi, vpn))
    tv = await screens.open(f"{table.server.url}/#/{table.code}/tv", size=TV)
    for expected in (wifi, vpn):
        await expect(tv.locator(".invitation strong")).to_have_text(expected[7:-1])
        assert unquote(await tv.locator(".qr").get_attribute("src")).endswith(
            f"{expected}#/{table.code}"
        )
        await tv.wait_for_function("() => document.querySelector('.qr').naturalWidth > 0")
        await button(tv, "Try another address").click()
