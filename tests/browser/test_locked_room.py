"""Knocking, being removed and let back, and what the host can delete."""

from playwright.async_api import expect

from tests.browser.screens import SMALL, TV, address, button, look
from tests.browser.taps import double_tap


async def test_a_stranger_knocks_and_a_removed_guest_waits_to_be_let_back(screens, party):
    table = await party(2, keep_days=30)
    host = await screens.phone_of(table, table.host)
    await table.host.request("configure", locked=True)
    tv = await screens.open(address(table.server, table.code, "tv"), size=TV)
    stranger = await screens.open(address(table.server, table.code), size=SMALL, language="es")
    await button(tv, "Knock to watch").click()
    await expect(host.get_by_text("would like to watch")).to_be_visible()
    await stranger.get_by_role("textbox").fill("Inés")
    await look(stranger, "locked")
    await button(stranger, "Tocar").tap()
    number = await stranger.locator(".claim-number").inner_text()
    await look(tv, "locked-tv")
    assert "Ana" not in await stranger.content()

    await double_tap(button(host, "Let them in"))
    await expect(host.locator(".claim-number")).to_have_text(number)
    await look(host, "knock")
    await button(host, "Let them in").tap()
    await expect(stranger.get_by_text("1 pantalla mirando")).to_be_visible()
    await tv.reload()
    await expect(tv.get_by_text("Inés")).to_be_visible()

    await table.host.request("remove", guest=table.host.room.guests[-1].id)
    await expect(stranger.get_by_text("te sacó de esta sala")).to_be_visible()
    await button(host, "Menu").tap()
    await expect(host.get_by_role("dialog")).to_contain_text("this server deletes the room")
    await button(host, "Let back in").scroll_into_view_if_needed()
    await look(host, "menu-removed")
    await button(host, "Let back in").tap()
    await button(stranger, "Entrar").tap()
    await expect(stranger.locator(".bar")).to_be_visible()

    await button(host, "Delete this room").tap()
    await button(host, "Yes", exact=True).tap()
    await expect(tv.get_by_text("There is no room with that code.")).to_be_visible()


async def test_one_told_that_their_own_name_is_taken_is_offered_their_place(screens, party):
    table = await party(1, bot_tempo=1000)
    await table.start("fiesta", bots=3)
    await table.host.close()
    phone = await screens.open(address(table.server, table.code))
    await phone.get_by_role("textbox").fill("ana")
    await button(phone, "Come in").tap()
    await look(phone, "name-taken")
    await button(phone, "I am Ana").tap()
    await expect(phone.locator(".character-name")).to_be_visible()
