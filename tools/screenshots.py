"""Retake the pictures in docs/images from the real product: `python -m tools.screenshots`.

Needs the built client, the `dev` extra and Chromium. The guests are played by the games' bots.
"""

import asyncio
import io
import tempfile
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


async def evening(screens: Screens, server: ThreadServer) -> None:
    party = await gather(server, 5)
    tv = await screens.tv(server, party.code)
    phone = await screens.phone_of(party, party.host, size=PHONE)
    await save("lobby", tv, phone)
    for game, moment in MOMENTS.items():
        await party.start(game)
        await party.play_until(lambda moment=moment: moment(party), "skilled")
        await save(game, tv, phone)
        await party.finish("skilled")
        await party.host.request("end", match=party.host.table.match)
    await party.host.request("show_altar", shown=True)
    await save("altar", tv, phone)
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
