"""Browsers as guests have them: translating, in forced colours, narrow, or across the room."""

import io

from PIL import Image, ImageChops, ImageStat
from playwright.async_api import expect

from tests.browser.screens import SMALL, address, broken_words, button, look

TRANSLATOR = """() => {
  const translate = () => {
    const walk = document.createTreeWalker(app, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walk.nextNode()) texts.push(walk.currentNode);
    for (const text of texts) {
      if (!text.data.trim() || text.parentElement.closest("font")) continue;
      const font = document.createElement("font");
      font.appendChild(document.createElement("font")).textContent = text.data.toUpperCase();
      font.original = text;
      text.before(font);
      text.remove();
    }
  };
  const watcher = new MutationObserver(() => setTimeout(() => watcher.off || translate()));
  watcher.observe(app, { subtree: true, childList: true });
  translate();
  window.showOriginal = () => {
    watcher.off = true;
    for (const font of app.querySelectorAll(":not(font) > font")) font.replaceWith(font.original);
  };
}"""
"""Swaps each text node for a <font>, as Chrome does. Its language is capital letters."""


async def test_a_translated_page_stays_current_and_translated(screens, party):
    table = await party(4)
    await table.start("fiesta")
    beto = table.guests[1]
    page = await screens.phone_of(table, beto)
    plain = await screens.phone_of(table, beto)
    await page.evaluate(TRANSLATOR)

    async def reads_the_same(case):
        await table.settle()
        await expect(plain.locator(".teeth-progress")).to_contain_text(
            f"{beto.view.phase.tooth + 1} of"
        )
        await expect(plain.locator(".waiting-mine")).to_have_count(int(beto.is_awaited))
        for part in (".waiting-text", ".fiesta"):
            text = await plain.locator(part).text_content()
            await expect(page.locator(part)).to_have_text(case(text))

    await beto.play({"type": "write", "word": "volcano", "insist": True})
    await reads_the_same(str.upper)
    await table.play_until(lambda: beto.view.phase.tooth == 2)
    await reads_the_same(str.upper)
    await page.evaluate("showOriginal()")
    await reads_the_same(str)


async def test_in_forced_colours_what_is_chosen_looks_different(screens, party):
    table = await party(2)
    page = await screens.phone_of(table, table.host, forced_colors="active")

    async def picture(locator):
        return Image.open(io.BytesIO(await locator.screenshot())).convert("L")

    defense = page.locator(".game-box").last
    track = page.locator(".toggle", has_text="Keep it clean").locator(".toggle-track")
    slow = page.locator(".segments label", has_text="Slow")
    before = [await picture(each) for each in (defense, track, slow)]
    clean = not table.host.room.settings.clean
    await table.host.request("configure", game="defense", clean=clean, timers=3)
    await expect(page.get_by_role("radio", name="Slow")).to_be_checked()
    for old, each in zip(before, (defense, track, slow), strict=True):
        assert ImageStat.Stat(ImageChops.difference(old, await picture(each))).mean[0] > 4, each
    darkest, lightest = (await picture(page.locator(".bar-dots"))).crop((6, 6, 14, 14)).getextrema()
    assert lightest - darkest > 150


async def test_a_reader_keeps_their_place_and_their_half_typed_line(screens, party):
    table = await party(4)
    page = await screens.open(
        f"{address(table.server, table.code)}).?fbclid=x", token=table.host.token, size=SMALL
    )
    await button(page, "Table talk").tap()
    chat = page.get_by_role("region", name="Chat")
    for number in range(8):
        await table.guests[number % 4].request("chat", text=f"Line {number}. " + "So there! " * 9)
    await expect(chat.get_by_text("Line 7")).to_be_in_viewport()
    await chat.evaluate("(box) => box.scrollTo(0, 40)")
    await table.guests[1].request("chat", text="The last word")
    await expect(button(page, "New lines")).to_be_visible()
    assert await chat.evaluate("(box) => box.scrollTop") == 40
    await look(page, "chat")
    await button(page, "New lines").tap()
    await expect(chat.get_by_text("The last word")).to_be_in_viewport()

    await page.get_by_role("textbox").fill("As I was say")
    await table.start("fiesta")
    await table.play_until(lambda: table.host.view.phase.tooth == 3)
    await page.reload()
    await button(page, "what happened").tap()
    log = page.get_by_role("region", name="What happened")
    await expect(log.get_by_role("listitem").filter(has_text="Beto")).to_have_count(3)
    await expect(log.get_by_role("listitem").last).to_be_in_viewport()
    await look(page, "log")
    await page.get_by_role("radio", name="Chat").tap()
    await expect(page.get_by_label("Say something")).to_have_value("As I was say")


async def test_a_full_room_fits_the_tv_and_long_names_fit_a_narrow_phone(screens, party):
    table = await party(0)
    names = ["Maximiliano", "Xochiquétzal", "María Guadalupe", "Nezahualcóyotl"]
    for name in names:
        await table.arrive(name)
    phone = await screens.phone_of(table, table.host, size=SMALL, language="es")
    for _ in range(2):
        await expect(phone.locator(".guest")).to_have_count(len(table.guests))
        await look(phone, f"names-{len(table.guests)}")
        assert await broken_words(phone) == []
        await table.arrive()
    await phone.close()
    tv = await screens.tv(table.server, table.code, language="es")
    for count in (20, 60):
        while len(table.guests) < count:
            await table.arrive(f"{names[len(table.guests) % 2]} {len(table.guests)}")
        await expect(tv.locator(".tv-guests .guest")).to_have_count(count)
        await look(tv, f"tv-{count}")
