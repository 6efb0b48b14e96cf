from pathlib import Path

import pytest
from playwright.async_api import async_playwright, expect

from scripts.chromium import find_chromium
from tests.browser.screens import FLAGS, Screens
from tests.harness import PATIENCE

expect.set_options(timeout=1000 * PATIENCE / 2)


def pytest_collection_modifyitems(items):
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker(pytest.mark.browser)


@pytest.fixture(scope="session")
async def launch():
    """`await launch(*flags)` starts a Chromium."""
    chromium = find_chromium()
    if not chromium:
        pytest.skip("no Chromium: install it, or name one in OFRENDA_CHROMIUM")
    async with async_playwright() as playwright:
        yield lambda *flags: playwright.chromium.launch(
            executable_path=chromium, args=[*FLAGS, *flags]
        )


@pytest.fixture(scope="session")
async def browser(launch):
    return await launch()


@pytest.fixture
async def screens(browser, serve):
    async with Screens(browser) as screens:
        yield screens
