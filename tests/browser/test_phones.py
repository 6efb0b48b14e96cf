"""What phones and their keyboards get up to."""

import pytest
from playwright.async_api import expect

from ofrenda.catalog import GAMES
from tests.browser.screens import SIDEWAYS, SMALL, button, look

ODD_NAMES = (
    "<img src=x>&amp;", "W" * 20, "سلمى عبد الرحمن", "👩‍👩‍👧‍👦💀🌼", "María de los Ángeles",
    "'; DROP TABLE--", "Z̵̢͖̈a̷̛l̸g̶o", "Ñ",
)  # fmt: skip


@pytest.fixture
async def writing(screens, party):
    table = await party(4)
    await table.start("fiesta")
    page = await screens.phone_of(table, table.host)
    return table, page, page.get_by_role("textbox")


async def test_an_update_leaves_the_text_the_caret_and_the_focus_alone(writing):
    table, page, field = writing
    await field.press_sequentially("umbella")
    for _ in range(4):
        await field.press("ArrowLeft")
    await table.guests[1].play({"type": "write", "word": "volcano"})
    await table.arrive("Latecomer")
    await table.guests[2].request("chat", text="hurry up")
    await expect(page.locator(".bubble")).to_be_visible()
    await page.keyboard.type("r")
    await expect(field).to_have_value("umbrella")


async def test_a_composed_word_arrives_as_meant_and_enter_does_not_cut_it_short(writing):
    table, page, field = writing
    keyboard = await page.context.new_cdp_session(page)
    await field.press_sequentially("Melocot")
    await keyboard.send(
        "Input.imeSetComposition", {"text": "´", "selectionStart": 1, "selectionEnd": 1}
    )
    enter = {"type": "keyDown", "key": "Enter", "windowsVirtualKeyCode": 229, "text": "\r"}
    await keyboard.send("Input.dispatchKeyEvent", enter)
    await keyboard.send("Input.insertText", {"text": "o\u0301n "})
    await field.press("Enter")
    await table.host.until(lambda: table.host.table.step)
    assert table.host.view.phase.slates[0].word == "Melocotón"


async def test_a_double_tap_is_one_move(writing):
    table, page, field = writing
    await button(page, "Give me another").evaluate("(swap) => { swap.click(); swap.click(); }")
    await field.fill("umbrella")
    await field.press("Enter")
    await table.host.until(lambda: table.host.view.phase.slates[0].word)
    assert table.host.table.step == 2


async def test_the_referee_gives_its_reason_and_only_a_doubt_can_be_overruled(writing):
    table, page, field = writing
    for guest in table.guests:
        await guest.play({"type": "write", "word": "strength", "insist": True})
    await expect(page.locator(".word-ribbon")).to_have_text("strength")
    for word, reason, may_insist in [
        ("two words", "One word only.", 0),
        ("x" * 10_000, "30 characters at most", 0),
        ("Michael", "No names of people", 0),
        ("strong", "share a root with “strength”", 1),
    ]:
        await field.fill(word)
        await field.press("Enter")
        await expect(page.locator(".field-error")).to_contain_text(reason)
        await expect(field).to_have_value(word)
        await expect(button(page, "anyway")).to_have_count(may_insist)
    await look(page, "doubt")
    await button(page, "anyway").tap()
    await expect(button(page, "Change “strong”")).to_be_visible()


async def test_nothing_needed_is_under_a_notch_a_home_bar_or_the_keyboard(writing):
    _, page, field = writing
    device = await page.context.new_cdp_session(page)
    for (width, height), insets in [
        ((390, 760), {"top": 47, "bottom": 34}),
        ((390, 380), {"top": 47}),
        (SIDEWAYS, {"left": 47, "right": 47, "bottom": 21}),
    ]:
        await page.set_viewport_size({"width": width, "height": height})
        await device.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
        await page.evaluate("scrollTo(0, 0)")
        for control in (button(page, "Menu"), field, button(page, "Write", exact=True)):
            box = await control.bounding_box()
            assert (
                insets.get("left", 0) <= box["x"] <= width - insets.get("right", 0) - box["width"]
            )
            assert (
                insets.get("top", 0) <= box["y"] <= height - insets.get("bottom", 0) - box["height"]
            )
            assert min(box["width"], box["height"]) >= 44
        await look(page, f"notch-{width}x{height}")
    # A phone zooms in on a field with smaller letters, and on a double tap unless told not to.
    assert await field.evaluate("(field) => parseFloat(getComputedStyle(field).fontSize)") >= 16
    await expect(page.locator("html")).to_have_css("touch-action", "manipulation")


async def test_on_plain_http_the_link_can_still_be_copied(screens, party):
    table = await party(1)
    page = await screens.phone_of(table, table.host)
    assert (
        await page.evaluate("[isSecureContext, !!navigator.clipboard, !!crypto.randomUUID]")
        == [False] * 3
    )
    await button(page, "Invite").tap()
    await button(page, "Copy the link").tap()
    await look(page, "invite")
    await button(page, "Close").tap()
    await button(page, "Table talk").tap()
    await page.get_by_role("textbox").press("ControlOrMeta+V")
    await expect(page.get_by_role("textbox")).to_have_value(page.url)


async def test_the_screen_stays_awake_the_phone_buzzes_and_sound_waits_for_a_tap(screens, party):
    table = await party(3)
    page = await screens.open("about:blank", token=table.host.token)
    await page.add_init_script("""
        window.calls = { wake: 0, buzz: 0, notes: 0 };
        const spy = (owner, name, key) => {
          const real = owner[name];
          owner[name] = function (...args) { calls[key]++; return real.apply(this, args); };
        };
        spy(WakeLock.prototype, "request", "wake");
        spy(Navigator.prototype, "vibrate", "buzz");
        spy(BaseAudioContext.prototype, "createOscillator", "notes");
    """)
    await page.goto(f"{table.server.url}/#/{table.code}")
    await page.wait_for_function("() => calls.wake > 0")
    assert await page.evaluate("calls.notes") == 0
    await button(page, "Start").tap()
    await page.wait_for_function("() => calls.buzz > 0")
    while not await page.evaluate("calls.notes"):
        await button(page, "Give me another").tap()
    await button(page, "Menu").tap()
    await button(page, "Turn sound off").tap()
    notes = await page.evaluate("calls.notes")
    await button(page, "Close").tap()
    assert await page.evaluate("calls.notes") == notes


@pytest.mark.parametrize("game", GAMES)
async def test_odd_names_show_as_text_within_their_boxes(screens, party, game):
    table = await party(0, clock_tempo=1000)
    for name in ODD_NAMES[: GAMES[game].seats[-1]]:
        await table.arrive(name)
    await table.host.request("configure", game=game)
    phone = await screens.phone_of(table, table.host, size=SMALL, language="es")
    tv = await screens.tv(table.server, table.code, language="es")

    async def look_at_both(moment, sign):
        for name, page in {"phone": phone, "tv": tv}.items():
            await expect(page.locator(sign).first).to_be_visible()
            await expect(page.locator("img[src=x]")).to_have_count(0)
            await look(page, f"odd-{game}-{moment}-{name}")

    await expect(tv.get_by_text(ODD_NAMES[0]).first).to_be_visible()
    await look_at_both("lobby", ".game-box")
    await table.start(game)
    for _ in range(10):
        await table.step()
    await look_at_both("table", ".waiting")
    for page in (phone, tv):
        await page.goto("about:blank")  # drawing hundreds of steps would only take time
    await table.finish()
    for page in (phone, tv):
        await page.go_back()
    await expect(tv.get_by_text("Fin de la partida").first).to_be_visible()
    await look_at_both("ending", ".waiting")
    await table.host.request("show_altar", shown=True)
    await look_at_both("altar", ".portrait")
