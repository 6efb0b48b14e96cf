"""The main thread's time for a frame of 216 monsters in the rain, as a pack of them marches.

Run `python -m benchmarks.defense_frames [OTHER]` from the checkout, with the client built. OTHER is
another checkout, also built, to measure in the same run. Without a GPU, Chromium also rasterises
the canvas on the main thread, so a real device has less to do.
"""

import argparse
import asyncio
import json
import os
import sys
import tempfile
from pathlib import Path
from statistics import median

import msgspec
from msgspec.structs import replace
from playwright.async_api import async_playwright
from websockets.asyncio.client import connect

from benchmarks.defense_speed import busy_board
from ofrenda.client import create_room
from scripts.chromium import find_chromium
from tools.servers import ofrenda

FRAMES, TRIES = 20, 3
SCREENS = {
    "phone": {"viewport": {"width": 390, "height": 760}, "device_scale_factor": 2},
    "tv": {"viewport": {"width": 1280, "height": 720}},
}
_FRAMES = """async (count) => {
  for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
}"""
_SERVE = """
import os, sys, msgspec
from ofrenda.cli import main
from ofrenda.games.defense.game import DEFENSE
from ofrenda.games.defense.rules import laying
laying.lay = lambda *_: msgspec.json.decode(os.environ["STATE"], type=DEFENSE.state)
main(sys.argv[1:])
"""
MID_MARCH_MS = 1300
_STOP_CLOCK = """(ms) => {
  window.moment = performance.now();
  performance.now = () => window.moment;
  const later = setTimeout;
  window.setTimeout = (act, delay = 0) => (delay < ms ? later(act, delay) : 0);
}"""


def busy_state():
    """A card a round, and no jokers, so that each skipped turn brings one march."""
    state = busy_board(1, 2600).state
    heroes = tuple(replace(hero, seat=0) for hero in state.heroes)
    piles = tuple(replace(pile, offerings=100) for pile in state.piles)
    state = replace(state, seats=1, heroes=heroes, piles=piles)
    deck = tuple(card for card in state.deck if card.suit is not None)
    return msgspec.json.encode(replace(state, night=replace(state.night, rain=True), deck=deck))


class Host:
    """Plain JSON, since `ofrenda.client` knows only the messages of its own checkout."""

    def __init__(self, socket):
        self.socket, self.latest, self.requests = socket, {}, 0

    async def send(self, **message):
        self.requests += 1
        await self.socket.send(json.dumps({"id": str(self.requests), **message}))
        while True:
            update = json.loads(await self.socket.recv())
            assert update["type"] != "error", update
            self.latest[update["type"]] = update
            if update["type"] in ("welcome", "ok"):
                return

    async def skip(self):
        table = self.latest["table"]
        await self.send(type="skip", match=table["match"], wait=table["waits"][0]["id"])


async def frame_ms(page, session):
    async def busy():
        metrics = (await session.send("Performance.getMetrics"))["metrics"]
        return next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")

    before = await busy()
    await page.evaluate(_FRAMES, FRAMES)
    return 1000 * (await busy() - before) / FRAMES


async def measure(page, host):
    """The page's clock is stopped in mid-march, so that every frame is one of the busiest."""
    await page.wait_for_selector(".df-board")
    session = await page.context.new_cdp_session(page)
    await session.send("Performance.enable", {"timeDomain": "threadTicks"})
    await page.evaluate(_STOP_CLOCK, MID_MARCH_MS)
    await host.skip()
    await page.wait_for_selector(".df-board[aria-busy=true]")
    await page.evaluate(_FRAMES, 2)
    await page.evaluate(f"moment += {MID_MARCH_MS}")
    await page.wait_for_timeout(MID_MARCH_MS)
    await page.evaluate(_FRAMES, 5)
    return median([await frame_ms(page, session) for _ in range(TRIES)])


async def run(browser, checkout, db):
    env = os.environ | {"PYTHONPATH": str(checkout / "src"), "STATE": busy_state().decode()}
    async with ofrenda(db, program=[sys.executable, "-c", _SERVE], env=env) as server:
        code = await create_room(server.url)
        async with connect(f"ws{server.url.removeprefix('http')}/ws", max_queue=None) as socket:
            host = Host(socket)
            await host.send(type="hello", version=1, room=code)
            await host.send(type="join", name="Ana")
            await host.send(type="configure", game="defense")
            await host.send(type="start")
            await host.skip()
            token = host.latest["welcome"]["token"]
            times = {}
            for name, screen in SCREENS.items():
                page = await browser.new_page(**screen)
                await page.add_init_script(
                    f"localStorage['ofrenda.token'] = '\"{token}\"';"
                    "localStorage['ofrenda.tips'] = 'false'"
                )
                await page.goto(f"{server.url}/#/{code}{'/tv' * (name == 'tv')}")
                times[name] = await measure(page, host)
                await page.close()
            return times


async def main(other, folder):
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=find_chromium())
        here = await run(browser, Path(__file__).parent.parent, folder / "here.db")
        there = other and await run(browser, other.resolve(), folder / "there.db")
    for name, ms in here.items():
        beside = f", {ms / there[name]:.2f} of the other's {there[name]:.1f} ms" if there else ""
        print(f"{name}: a frame takes {ms:.1f} ms of the main thread{beside}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path, nargs="?")
    with tempfile.TemporaryDirectory() as temporary:
        asyncio.run(main(parser.parse_args().other, Path(temporary)))
