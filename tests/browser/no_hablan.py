"""Play No Hablan through its screens, as a guest's thumbs would."""

import asyncio
import json

from msgspec.structs import replace
from playwright.async_api import expect

from ofrenda.engine import Step
from ofrenda.games.no_hablan.rulebook import NoHablan
from tests.browser.screens import button
from tests.harness import PATIENCE

HELD_CLOCKS = {"clock_tempo": 100}
"""No window, plea or question runs out while a slow machine draws the page."""


async def start(party, monkeypatch, scene, bots=0):
    """The next game begins from this scene, with the room's own guests in its seats."""

    def arranged(rules, options, setup, rng):
        state = scene.match.state
        house = replace(state.house, players=setup.players, chatter=bool(bots))
        return Step(replace(state, house=house))

    monkeypatch.setattr(NoHablan, "start", arranged)
    await party.start("no-hablan", bots=bots, talk=scene.house.talk)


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


# In order of urgency. Each is something that the screen asks for.
_NEXT = """() => [
  ".nh-ending",
  ".nh-matter-mine .nh-matter-actions .button",
  ".nh-matter-mine ~ form input",
  ".nh-answering .button",
  ".nh-deck:not([aria-disabled])",
  ".nh-aiming:has(.nh-why, .nh-blank) .nh-aiming-head .button-icon",
  ".nh-aiming :is(.button-primary, .nh-target:not([aria-disabled]))",
  ".nh-playing ~ .nh-hand .nh-playable:not(:has([data-kind=blank]))",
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


async def _then_give_up(action):
    """Two quick draws from one deck count as a double tap. The second is simply made again."""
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
