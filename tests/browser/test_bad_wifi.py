"""Links that drop, stall and come back."""

import asyncio

import pytest
from playwright.async_api import expect

from ofrenda.catalog import GAMES
from ofrenda.server.hosting import pages
from tests.browser.screens import HOST, button, look

BANNER = ".link-banner"


class Wifi:
    """Passes bytes to the server, until it stalls: then it swallows them without a word."""

    def __init__(self, port):
        self._port = port
        self._era = 0
        self._swallowing = set()
        self._writers = []

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._bridge, "127.0.0.1", 0)
        self.port = self._server.sockets[0].getsockname()[1]
        return self

    async def __aexit__(self, *exception):
        self._server.close()
        for writer in self._writers:
            writer.close()

    def stall(self, *directions):
        self._swallowing |= {(self._era, direction) for direction in directions}

    def mend(self):
        """New links work. The old ones stay dead, and the server is never told."""
        self._era += 1

    async def _bridge(self, phone_reader, phone_writer):
        reader, writer = await asyncio.open_connection("127.0.0.1", self._port)
        self._writers += [writer, phone_writer]
        await asyncio.gather(
            self._carry(phone_reader, writer, (self._era, "up")),
            self._carry(reader, phone_writer, (self._era, "down")),
            return_exceptions=True,
        )

    async def _carry(self, reader, writer, lane):
        while data := await reader.read(65536):
            if lane not in self._swallowing:
                writer.write(data)
        if lane not in self._swallowing:
            writer.close()


@pytest.mark.parametrize("lost", [("up", "down"), ("down",)], ids=["move lost", "reply lost"])
async def test_a_silent_link_shows_a_banner_and_a_move_sent_meanwhile_counts_once(
    screens, party, lost
):
    table = await party(4)
    await table.start("fiesta")
    async with Wifi(table.server.port) as wifi:
        page = await screens.open("about:blank", token=table.guests[1].token)
        await page.clock.install()
        await page.goto(f"http://{HOST}:{wifi.port}/#/{table.code}")
        await expect(page.locator(".character-name")).to_be_visible()
        wifi.stall(*lost)
        await button(page, "Give me another").tap()
        await page.clock.run_for(10_000)
        assert await page.locator(BANNER).is_visible()
        await look(page, "offline")
        wifi.mend()
        await expect(page.locator(BANNER)).to_have_count(0)
        await page.get_by_role("textbox").fill("umbrella")
        await button(page, "Write").tap()
        await expect(button(page, "Change “umbrella”")).to_be_visible()
    await table.host.sync()
    assert table.host.table.step == 2


@pytest.mark.parametrize("game", GAMES)
async def test_a_reload_or_an_upgrade_brings_a_phone_back_to_its_seat(
    screens, party, monkeypatch, game
):
    table = await party(3, clock_tempo=1000)
    page = await screens.phone(table.server, table.code, "Diego")
    await table.start(game)
    seated = page.locator(".table-screen .bar + :not(.onlooker)")

    async def is_back():
        await expect(seated).to_be_visible()
        await expect(page.locator(f".onlooker, {BANNER}")).to_have_count(0)

    await is_back()
    await page.reload()
    await is_back()
    async with page.expect_event("load"):
        monkeypatch.setattr(pages, "build", lambda: "upgraded")
        await asyncio.to_thread(table.server.restart)
    await is_back()
    await table.host.sync()
    assert len(table.host.room.guests) == 4
