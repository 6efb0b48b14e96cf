"""How smoothly 216 monsters march, in the rain, under a fourfold CPU throttle.

Run `python -m benchmarks.defense_frames` from the checkout, with the client built. Without a GPU,
Chromium also rasterises the canvas on the throttled thread, so a real device has less to do.
"""

import asyncio
import shutil
import tempfile
from pathlib import Path
from unittest.mock import patch

from msgspec.structs import replace
from playwright.async_api import async_playwright

from benchmarks.defense_speed import busy_board
from tests.browser.conftest import FLAGS
from tests.browser.screens import Screens
from tests.harness import ThreadServer
from tests.party import gather

THROTTLE = 4
FRAMES = 40
_FRAMES = """async (count) => {
  for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
}"""
_STOP_CLOCK = "() => { window.moment = performance.now(); performance.now = () => window.moment }"


async def watch(page, session):
    """Frames a second, and the main thread's CPU milliseconds a frame."""

    async def clocks():
        metrics = (await session.send("Performance.getMetrics"))["metrics"]
        return {metric["name"]: metric["value"] for metric in metrics}

    before = await clocks()
    await page.evaluate(_FRAMES, FRAMES)
    after = await clocks()
    seconds, busy = (after[name] - before[name] for name in ("Timestamp", "TaskDuration"))
    return FRAMES / seconds, 1000 * busy / FRAMES


async def measure(name, room, page):
    """The page's clock is stopped in mid-march, so that every frame is one of the busiest."""
    await page.wait_for_selector(".df-board")
    session = await page.context.new_cdp_session(page)
    await session.send("Performance.enable", {"timeDomain": "threadTicks"})
    await page.evaluate(_FRAMES, 5)
    resting, _ = await watch(page, session)
    await page.evaluate(_STOP_CLOCK)
    await room.host.skip()
    await page.wait_for_selector(".df-board[aria-busy=true]")
    await page.evaluate("moment += 1300")
    await page.wait_for_selector(".df-board[aria-busy=false]")
    _, cost = await watch(page, session)
    await session.send("Emulation.setCPUThrottlingRate", {"rate": THROTTLE})
    marching, _ = await watch(page, session)
    print(
        f"{name}: a frame takes {cost:.1f} ms of the main thread. Throttled: {marching:.0f} frames "
        f"a second, {marching / resting:.2f} times the rate of an unthrottled page at rest."
    )
    await page.close()


async def main(folder):
    table = busy_board(1, 2600).state
    table = replace(
        table,
        night=replace(table.night, rain=True, cards=6),
        deck=tuple(card for card in table.deck if card.suit is not None),
    )
    server = ThreadServer(Path(folder, "frames.db"), clock_tempo=1000)
    room = await gather(server, 6)
    with patch("ofrenda.games.defense.rules.laying.lay", return_value=table):
        await room.start("defense")
    moving = {"reduced_motion": "no-preference"}
    async with async_playwright() as playwright:
        chromium = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        browser = await playwright.chromium.launch(executable_path=chromium, args=FLAGS)
        async with Screens(browser) as screens:
            phone = await screens.phone_of(room, room.host, device_scale_factor=2, **moving)
            await measure("phone", room, phone)
            await measure("TV", room, await screens.tv(server, room.code, **moving))
    await room.close()
    server.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(folder))
