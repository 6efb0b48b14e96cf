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
_COUNT_FRAMES = """(ms) => new Promise((done) => {
  let frames = 0, began;
  const tick = (now) => {
    began ??= now;
    now - began < ms ? (frames++, requestAnimationFrame(tick)) : done(frames);
  };
  requestAnimationFrame(tick);
})"""


async def watch(page, session, seconds=2):
    """Frames a second, and the main thread's CPU milliseconds a frame."""

    async def busy():
        metrics = (await session.send("Performance.getMetrics"))["metrics"]
        return next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")

    before = await busy()
    frames = await page.evaluate(_COUNT_FRAMES, 1000 * seconds)
    return frames / seconds, 1000 * (await busy() - before) / frames


async def measure(name, room, page):
    await page.wait_for_selector(".df-board")
    session = await page.context.new_cdp_session(page)
    await session.send("Performance.enable", {"timeDomain": "threadTicks"})
    await watch(page, session)
    await session.send("Emulation.setCPUThrottlingRate", {"rate": THROTTLE})
    resting, _ = await watch(page, session)
    await room.host.skip()
    marching, cost = await watch(page, session)
    print(
        f"{name}: {marching:.0f} frames a second on the march, {marching / resting:.2f} times the "
        f"rate at rest; {cost:.1f} ms of the main thread a frame"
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
