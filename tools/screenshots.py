"""Retake the pictures in docs/images from the real product: `python -m tools.screenshots`.

Needs the built client, the `dev` extra and Chromium. The guests are played by the games' bots.
"""

import asyncio
import io
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.async_api import Page, async_playwright

from ofrenda.server.rooms import reading
from scripts.chromium import find_chromium
from tests.browser.screens import FLAGS, Screens
from tests.harness import ROOT, ThreadServer, known_seeds
from tests.party import Party, gather

IMAGES = ROOT / "docs/images"
PHONE = (360, 720)
RIM, GAP = 12, 28
FILM_WIDTH, FRAME_SECONDS = 800, 0.2


def _a_skull_opens(party: Party) -> bool:
    return hasattr(party.host.view.phase, "stories")


def _a_soul_is_appeased(party: Party) -> bool:
    stories = getattr(party.host.view.phase, "stories", ())
    return len(stories) > 2 and bool(stories[-1].fate) and stories[-1].fate.outcome == "appeased"


def _a_hand_is_ready(party: Party) -> bool:
    view = party.host.view
    return len(view.words) > 3 and view.you.can_pass and not view.you.draws


def _the_horde_is_near(party: Party) -> bool:
    view = party.host.view
    return len(view.monsters) > 14 and any(offer.targets for offer in view.offers)


MOMENTS = {
    "fiesta": _a_soul_is_appeased,
    "no-hablan": _a_hand_is_ready,
    "defense": _the_horde_is_near,
}


async def save(name: str, *pages: Page) -> None:
    """The screens side by side, each in a dark rim."""
    await asyncio.sleep(4)  # for whatever is being staged to end
    shots = [Image.open(io.BytesIO(await page.screenshot())) for page in pages]
    width = sum(shot.width + 2 * RIM + GAP for shot in shots) - GAP
    picture = Image.new("RGBA", (width, max(shot.height for shot in shots) + 2 * RIM))
    left = 0
    for shot in shots:
        box = (left, 0, left + shot.width + 2 * RIM - 1, shot.height + 2 * RIM - 1)
        ImageDraw.Draw(picture).rounded_rectangle(box, 2 * RIM, "#0b0619")
        corners = Image.new("L", shot.size)
        ImageDraw.Draw(corners).rounded_rectangle((0, 0, *shot.size), RIM, 255)
        picture.paste(shot, (left + RIM, RIM), corners)
        left = box[2] + GAP
    picture.save(IMAGES / f"{name}.webp", quality=82)
    print(f"docs/images/{name}.webp")


class Film:
    """What a TV shows, in scenes that are joined into one moving picture."""

    def __init__(self, tv: Page) -> None:
        self._tv = tv
        self._frames: list[Image.Image] = []
        self._milliseconds: list[int] = []

    async def roll(self, seconds: float) -> None:
        end = time.monotonic() + seconds
        while (start := time.monotonic()) < end:
            frame = Image.open(io.BytesIO(await self._tv.screenshot(type="jpeg", quality=95)))
            frame.thumbnail((FILM_WIDTH, FILM_WIDTH))
            await asyncio.sleep(start + FRAME_SECONDS - time.monotonic())
            self._frames.append(frame)
            self._milliseconds.append(round(1000 * (time.monotonic() - start)))

    def save(self, name: str) -> None:
        first, *rest = self._frames
        path = IMAGES / f"{name}.webp"
        first.save(path, save_all=True, append_images=rest, duration=self._milliseconds, quality=60)
        print(f"docs/images/{path.name}")


async def _skip_to(party: Party, moment: Callable[[Party], object], *pages: Page) -> None:
    """Bots move faster than a screen can stage, so the screens look away meanwhile."""
    addresses = [page.url for page in pages]
    for page in pages:
        await page.goto("about:blank")
    await party.play_until(lambda: moment(party), "skilled")
    if moment is _a_soul_is_appeased:  # or the reveal would run on
        await party.host.play({"type": "hold"})
    for page, address in zip(pages, addresses, strict=True):
        await page.goto(address)
        await page.locator(".table-screen").wait_for()


async def _play_on(party: Party, film: Film) -> None:
    rolling = asyncio.create_task(film.roll(6))
    while not rolling.done() and not party.host.table.outcome:
        await party.step("skilled")
        await asyncio.sleep(0.6)
    await rolling


async def evening(screens: Screens, server: ThreadServer) -> None:
    party = await gather(server, 5)
    tv = await screens.tv(server, party.code, reduced_motion="no-preference")
    phone = await screens.phone_of(party, party.host, size=PHONE)
    film = Film(tv)
    await film.roll(3)
    await save("lobby", tv, phone)
    for game, moment in MOMENTS.items():
        await party.start(game)
        if game == "fiesta":
            await _skip_to(party, _a_skull_opens, tv, phone)
            await film.roll(15)
        await _skip_to(party, moment, tv, phone)
        await save(game, tv, phone)
        if game != "fiesta":
            await _play_on(party, film)
        await _skip_to(party, lambda party: party.host.table.outcome, tv, phone)
        await party.host.request("end", match=party.host.table.match)
    await party.host.request("show_altar", shown=True)
    await save("altar", tv, phone)
    film.save("show")
    await party.close()


async def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    reading.secret_seed = known_seeds()
    chromium = find_chromium()
    with tempfile.TemporaryDirectory() as folder:
        server = ThreadServer(Path(folder, "ofrenda.db"))
        async with async_playwright() as playwright:
            browser = await playwright.chromium.launch(executable_path=chromium, args=FLAGS)
            async with Screens(browser) as screens:
                await evening(screens, server)
        server.close()


if __name__ == "__main__":
    asyncio.run(main())
