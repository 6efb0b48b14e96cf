"""Play No Hablan through its screens, as a guest's thumbs would."""

import asyncio
import json

from playwright.async_api import expect

from ofrenda.games.no_hablan import moves
from tests.browser.screens import button
from tests.browser.taps import settled
from tests.harness import PATIENCE

HELD_CLOCKS = {"clock_tempo": 100}
"""No window, plea or question runs out while a slow machine draws the page."""


def least_move(view):
    """What an awaited guest does to let the game go on."""
    if view.you.can_wave:
        return moves.Wave()
    if view.you.draws:
        return moves.Draw(view.you.draws[0])
    return moves.Vote(next(call.id for call in view.calls if view.you.seat in call.awaited), False)


def dock(page):
    return page.locator(".nh-dock")


def held(page, name):
    return page.locator(".nh-held").filter(has_text=name).first


def target(page, name):
    return page.locator(".nh-target").filter(has_text=name).first


async def play_card(page, name, *targets):
    await held(page, name).tap()
    for each in targets:
        await target(page, each).tap()
    if not targets:
        await page.locator(".nh-aiming .button-primary").tap()
    await expect(page.locator(".nh-aiming")).to_have_count(0)


async def tap_twice_unguarded(control):
    """In tests the tap guard's pause takes no time, so only the layout stops this second tap."""
    await expect(control).to_be_visible()
    box = await control.bounding_box()
    await control.tap()
    await settled(control.page)
    await control.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    await settled(control.page)


async def say(page, text):
    field = dock(page).get_by_role("textbox")
    await field.fill(text)
    await field.press("Enter")
    await expect(field).to_have_value("")


async def catch(page, word, speaker):
    await page.locator(".nh-catch").filter(has_text=word).tap()
    await button(page.get_by_role("dialog"), speaker).tap()


async def expect_lives(page, *lives):
    for seat, count in enumerate(lives):
        track = page.locator(f"[data-seat='{seat}'] .nh-track")
        await expect(track.locator(".nh-alive")).to_have_count(count)


async def smallest_type(page, selector):
    """In pixels."""
    sizes = "(all) => all.map((each) => parseFloat(getComputedStyle(each).fontSize))"
    return min(await page.locator(selector).evaluate_all(sizes))


# In order of urgency. Each is something that the screen asks for.
_NEXT = """() => [
  ".nh-ending",
  ".nh-matter-mine .nh-matter-actions .button",
  ".nh-matter-mine ~ .nh-writing input",
  ".nh-answering .button",
  ".nh-deck:not([aria-disabled])",
  ".nh-aiming:has(.nh-why, .nh-blank) .nh-aiming-head .button-icon",
  ".nh-aiming :is(.button-primary, .nh-target:not([aria-disabled], [aria-pressed=true]))",
  ".nh-playing ~ .nh-hand .nh-playable:not(:has([data-kind=blank]))",
  ".nh-playing .button-primary",
  ".nh-playing .button:last-child",
].find((selector) => document.querySelector(selector))"""

_SCREEN = """() => [...document.querySelectorAll(
  ".nh-matter p, .nh-prompt, .nh-hand, .nh-aiming, .nh-feed"
)].map((element) => element.textContent).join()"""


async def finish(page, press):
    """Do whatever the screen asks, until the game is over."""
    async with asyncio.timeout(3 * PATIENCE):
        while True:
            before = await page.evaluate(_SCREEN)
            if (asked := await until(page, _NEXT)) == ".nh-ending":
                return
            control = page.locator(asked).first
            action = _answer(control) if asked.endswith("input") else press(control)
            changed = until(page, f"() => ({_SCREEN})() !== {json.dumps(before)}")
            # Another player's card may change the question at any moment, as at a real table.
            await _first_of(changed, _then_give_up(action))


async def asked_of(page):
    """The control that the screen asks for."""
    return page.locator(await until(page, _NEXT)).first


async def _then_give_up(action):
    """If the press has changed nothing, it is made again."""
    await action
    await asyncio.sleep(2)


async def _first_of(*coroutines):
    tasks = [asyncio.create_task(coroutine) for coroutine in coroutines]
    await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)


async def until(page, function):
    """The function's first true value. Playwright's way needs `eval`, which pages forbid."""
    async with asyncio.timeout(PATIENCE):
        while not (value := await page.evaluate(function)):
            await asyncio.sleep(0.03)
    return value


async def _answer(field):
    await field.fill("perhaps")
    await field.press("Enter")
