"""Several people on one phone."""

import re

from playwright.async_api import expect

from ofrenda.catalog import GAMES
from tests.browser.screens import SMALL, address, button, look
from tests.browser.taps import double_tap

NAMES = ("Ana", "Abuela", "Beto", "Chuy")
SHORT = {"defense": {"set_size": 6}, "no-hablan": {"chatter": False}}
PASSES = 5
"""Of each game. The rest of it is played behind the curtain, which is quicker to draw."""


async def add(page, name):
    await button(page, "Add someone to this phone").last.tap()
    await page.get_by_label("Their name").fill(name)
    await page.get_by_label("Their name").press("Enter")


async def shared_phone(screens, table, names):
    """The page adds them all. Then each gets a socket too, to be played by a bot."""
    page = await screens.phone_of(table, table.host, size=SMALL)
    for name in names[1:]:
        await add(page, name)
        await expect(button(page, f"I'm {name}")).to_be_visible()
    tokens = await page.evaluate(f"JSON.parse(localStorage['ofrenda.sharers.{table.code}'])")
    table.guests += [await table.connect(token) for token in tokens]
    return page


def characters(guest):
    slates = getattr(getattr(guest.view, "phase", None), "slates", ())
    return {slate.character.name for slate in slates if slate.character}


async def shows_only_what_is_theirs(page, table, holder):
    await expect(page.locator(".pass-bar b")).to_have_text(NAMES[table.guests.index(holder)])
    text = await page.locator("body").text_content()
    for other in table.guests:
        assert other is holder or not [name for name in characters(other) if name in text]
    if you := getattr(holder.view, "you", None):
        await expect(page.locator(".nh-own")).to_have_attribute("data-seat", str(you.seat))
        await expect(page.locator(".nh-held")).to_have_count(len(you.hand))


async def test_four_people_finish_each_game_on_one_phone_and_see_only_their_own(screens, party):
    table = await party(1, clock_tempo=1000)
    page = await shared_phone(screens, table, NAMES)
    await look(page, "one-phone-lobby")
    curtain = page.locator(".curtain")
    for game in GAMES:
        await table.start(game, **SHORT.get(game, {}))
        for passes in range(PASSES):
            await table.play_until(lambda: table.awaited or table.host.table.outcome)
            if table.host.table.outcome:
                break
            if passes == 1:
                await page.reload()
            needed = [NAMES[n] for n, guest in enumerate(table.guests) if guest.is_awaited]
            if not passes:
                await expect(curtain).to_be_visible()
            await expect(page.locator(".curtain, .waiting-mine")).to_be_visible()
            if await curtain.count():
                await expect(page.locator(".table-screen")).to_have_count(0)
                await curtain.locator(".button-primary", has_text=any_of(needed)).tap()
            name = await page.locator(".pass-bar b").text_content()
            holder = table.guests[NAMES.index(name)]
            await shows_only_what_is_theirs(page, table, holder)
            if not passes:
                await look(page, f"one-phone-{game}")
            while holder.is_awaited:
                await holder.play(holder.choose("skilled" if game != "fiesta" else "random"))
                await table.settle()
            await expect(page.locator(".waiting-mine")).to_have_count(0)
        await table.finish("skilled" if game != "fiesta" else "random")
        await expect(button(page, "Play again")).to_be_visible()


def any_of(names):
    return re.compile("|".join(names))


async def test_a_sharer_is_let_in_and_moves_to_her_own_phone_in_mid_game(screens, party):
    table = await party(3)
    await table.host.request("configure", locked=True)
    page = await screens.phone_of(table, table.guests[1], size=SMALL)
    await add(page, "Abuela")
    await table.host.until(lambda: table.host.room.claims)
    number = table.host.room.claims[0].number
    await expect(page.locator(".claim-number")).to_have_text(str(number))
    await table.host.request("admit", claim=number, allow=True)
    await button(page, "I'm Abuela").tap()
    await button(page, "Menu").tap()
    await page.get_by_role("dialog").get_by_role("radio", name="Español").tap()
    await table.host.request("configure", locked=False)
    await table.start("fiesta")

    await button(page.locator(".curtain"), "Soy Beto").tap()
    await page.get_by_role("textbox").fill("umbrella")
    await double_tap(button(page, "Write", exact=True))
    await expect(page.get_by_role("heading", name="Pass to Abuela")).to_be_visible()
    await look(page, "curtain")
    await button(page, "I'm Abuela").tap()
    await expect(button(page, "Escribir")).to_be_visible()
    secret = await page.locator(".character-name").text_content()

    own = await screens.open(address(table.server, table.code))
    await button(own, "I was here").tap()
    await button(own, "Abuela").tap()
    await expect(page.get_by_role("dialog")).to_contain_text("Abuela")
    await page.get_by_role("dialog").locator(".button-primary").tap()
    await expect(own.locator(".character-name")).to_have_text(secret)
    # The phone is still in her hands, so Beto's screen must not come up by itself.
    await button(page, "Soy Beto").tap()
    await expect(page.locator(".curtain, .pass-bar")).to_have_count(0)
