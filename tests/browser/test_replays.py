import gzip
import json
import random
from pathlib import Path

import pytest
from playwright.async_api import expect

from ofrenda.catalog import GAMES
from tests.browser.screens import address, button, look

SAMPLES = Path(__file__).parent / "replays"
"""One of each game in each released format. Never regenerate these: add to them."""


async def choose(page, content):
    file = {"name": "game.json", "mimeType": "application/json", "buffer": content}
    await page.locator("input[type=file]").set_input_files(file)


def sample(game):
    return gzip.decompress((SAMPLES / f"{game}-1.json.gz").read_bytes())


async def test_a_finished_game_is_stepped_through_saved_and_opened_on_another_server(
    screens, party, serve
):
    table = await party(4)
    await table.start("fiesta")
    secrets = [guest.view.phase.slates[0].character.name for guest in table.guests]
    await table.finish()
    page = await screens.phone_of(table, table.guests[1])
    async with page.expect_download() as saving:
        await button(page, "as a picture").first.tap()
    picture = Path(await (await saving.value).path()).read_bytes()
    assert picture.startswith(b"\x89PNG")
    assert len(picture) > 50_000

    await button(page, "Replay").tap()
    async with page.expect_download() as saving:
        await button(page, "Save as a file").tap()
    await table.host.request("start")
    await expect(page.locator(".next-game")).to_contain_text("The next game has begun")
    await look(page, "replay-next-game")
    await button(page, "Go to the table").tap()
    await expect(page.locator(".waiting-mine")).to_be_visible()
    elsewhere = await screens.open(address(serve(), "replay"))
    await choose(elsewhere, Path(await (await saving.value).path()).read_bytes())

    for name, secret in zip(("Ana", "Beto"), secrets, strict=False):
        await elsewhere.get_by_role("radio", name=name).check()
        await expect(elsewhere.locator(".character-name")).to_have_text(secret)
    await look(elsewhere, "replay")
    await elsewhere.get_by_role("slider").press("End")
    await expect(elsewhere.locator(".story")).to_have_count(4)


@pytest.mark.parametrize("game", GAMES)
async def test_a_replay_of_the_first_format_still_shows_from_start_to_end(screens, server, game):
    page = await screens.open(address(server, "replay"))
    await choose(page, sample(game))
    slider = page.get_by_role("slider")
    last = len(json.loads(sample(game))["frames"]) - 1
    for step in range(0, last, last // 8):
        await slider.fill(str(step))
        await button(page, "Next step").tap()
        await expect(page.locator(".projector-caption + *")).to_be_visible()
        await expect(page.get_by_text("damaged")).to_have_count(0)
    await look(page, f"replay-{game}")
    await slider.press("End")
    await expect(slider).to_have_value(str(last))


async def test_a_file_that_is_no_replay_is_refused_with_the_cause(screens, server):
    page = await screens.open(address(server, "replay"))
    replay = json.loads(sample("fiesta"))
    for content, cause in [
        (b"\x00\xff not json", "not an Ofrenda replay"),
        (sample("fiesta")[:5000], "cut short"),
        (replay | {"game": "chess"}, "does not have"),
    ]:
        await choose(page, content if isinstance(content, bytes) else json.dumps(content).encode())
        await expect(page.get_by_role("alert")).to_contain_text(cause)


def damage(node, rng):
    """Replace one value, at a random depth."""
    key = rng.choice(list(node) if isinstance(node, dict) else range(len(node)))
    if node[key] and isinstance(node[key], dict | list) and rng.random() < 0.8:
        damage(node[key], rng)
    else:
        node[key] = rng.choice([None, -1, 1.5, "<b>", [], {}, [[]], True])


async def test_a_damaged_replay_is_shown_or_refused_and_never_leaves_a_blank_page(screens, server):
    page = await screens.open(address(server))
    rng = random.Random(7)
    for _ in range(30):
        replay = json.loads(sample(rng.choice(list(GAMES))))
        replay["frames"] = replay["frames"][:2]
        damage(replay, rng)
        await page.evaluate("location.hash = '/'")
        await button(page, "Open a replay").tap()
        await choose(page, json.dumps(replay).encode())
        await expect(
            page.locator("[role=alert]:not(:empty), .projector-caption").first
        ).to_be_visible()
