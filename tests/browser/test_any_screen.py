"""A TV with only a remote, an iPhone, a browser that is too old, and a guest who needs a hand."""

from playwright.async_api import expect

from tests.browser.screens import SMALL, TV, address, broken_words, button, look

IPHONE_KEYBOARD = """(height) => {
  Object.defineProperty(visualViewport, "height", { value: innerHeight - height });
  visualViewport.dispatchEvent(new Event("resize"));
}"""
"""It covers the page, and does not shrink it."""


async def steer_to(page, target, *arrows):
    for arrow in arrows:
        await page.keyboard.press(f"Arrow{arrow}")
    await expect(target).to_be_focused()


async def test_a_remote_alone_sets_up_the_tv_and_its_first_press_turns_sound_on(screens, server):
    tv = await screens.open(address(server), size=TV)
    as_tv = tv.locator(".home .button-quiet").first
    await expect(as_tv).to_be_visible()
    for _ in range(6):
        if await tv.locator(".home .button-quiet:focus").count():
            break
        await tv.keyboard.press("ArrowDown")
    await steer_to(tv, as_tv, "Left", "Left")
    await tv.keyboard.press("Enter")
    await expect(tv.locator(".tv-corner")).to_be_visible()
    await tv.reload()
    await button(tv, "Turn sound on").focus()
    await tv.keyboard.press("Enter")
    await expect(button(tv, "Turn sound off")).to_be_focused()
    await steer_to(tv, button(tv, "Menu"), "Right")
    await tv.keyboard.press("Enter")
    await steer_to(tv, tv.get_by_role("radio", name="English"), "Down", "Down", "Left")
    await tv.keyboard.press("ArrowRight")
    await expect(tv.locator("html")).to_have_attribute("lang", "es")


async def test_an_old_browser_is_told_what_to_do(screens, server):
    page = await screens.open(address(server), size=TV)
    await expect(page.get_by_text("too old")).to_be_hidden()
    await page.add_init_script("delete String.prototype.replaceAll")
    await page.reload()
    await expect(page.get_by_text("cast that tab")).to_be_visible()
    await expect(page.get_by_role("button")).to_have_count(0)
    await look(page, "too-old")


async def test_on_an_iphone_a_nudge_is_seen_and_the_keyboard_covers_nothing(screens, party):
    table = await party(4)
    await table.start("fiesta")
    page = await screens.phone_of(table, table.guests[1])
    await page.wait_for_function("() => document.querySelector('.wake-video').readyState > 1")
    await table.host.request("nudge", guest=table.guests[1].id)
    await expect(page.locator(".glow-urgent")).to_be_visible()
    await page.get_by_role("textbox").tap()
    await expect(page.locator(".glow-urgent")).to_have_count(0)

    async def is_clear(control):
        box = await control.bounding_box()
        return 0 <= box["y"] <= page.viewport_size["height"] - 340 - box["height"]

    await page.evaluate(IPHONE_KEYBOARD, 340)
    assert await is_clear(button(page, "Write", exact=True))
    await button(page, "Table talk").tap()
    await page.get_by_role("radio", name="Chat").tap()
    assert await is_clear(button(page, "Send"))
    assert await is_clear(button(page, "Close"))


async def test_a_helping_hand_brings_large_print_and_reads_a_tapped_card_aloud(screens, party):
    table = await party(4)
    page = await screens.phone_of(table, table.guests[1], size=SMALL, language="es")
    await page.evaluate("() => { speechSynthesis.speak = (it) => { window.said = it; }; }")
    await button(page, "Beto").tap()
    await page.get_by_role("switch", name="Una manita").tap()
    await expect(page.locator("html")).to_have_css("font-size", "20px")
    await look(page, "assisted-sheet")
    await table.start("fiesta")
    await page.locator(".character-name").tap()
    name = table.guests[1].view.phase.slates[0].character.name
    assert name in await page.evaluate("said.text")
    await look(page, "assisted")
    assert await broken_words(page) == []
