"""`--share` in a browser, through a stand-in for cloudflared."""

import asyncio
import os
import signal

from playwright.async_api import expect

from tests.browser.screens import HOST, TV, button, look
from tests.harness import PATIENCE
from tests.hosting import cloudflared
from tests.store.samples import sql
from tools import servers


async def test_a_cousin_knocks_from_afar_and_the_host_hears_of_a_new_address(screens, tmp_path):
    env, db = cloudflared.install(tmp_path, HOST), tmp_path / "ofrenda.db"
    async with servers.ofrenda(db, "--share", env=env) as server:
        [(code,)] = sql(db, "SELECT code FROM rooms")
        tv = await screens.open("about:blank", size=TV, language="es")
        await tv.clock.install()
        await tv.goto(f"http://{HOST}:{server.port}/tv")
        await expect(tv.locator(".room-code")).to_have_text(code)
        async with asyncio.timeout(PATIENCE):
            while not await tv.get_by_text("¿No entran los teléfonos?").is_visible():
                await tv.clock.fast_forward(46_000)
                await asyncio.sleep(0.2)
        await look(tv, "no-phones")
        await tv.close()

        host = await screens.phone(server, code, "Ana", size=(320, 640))
        await button(host, "Invite").tap()
        async with host.expect_response("**/sharing") as told:
            await button(host, "guests far away").scroll_into_view_if_needed()
            await look(host, "far-link")
        link = (await (await told.value).json())["link"]
        await button(host, "Close").tap()
        cousin = await screens.open(link, ignore_https_errors=True)
        await cousin.get_by_role("textbox").fill("Lupe")
        await cousin.get_by_role("textbox").press("Enter")
        await expect(cousin.locator(".claim-number")).to_be_visible()
        await look(cousin, "far-knock")
        await button(host, "Let them in").tap()
        await expect(cousin.locator(".bar")).to_be_visible()
        await look(cousin, "far-lobby")

        os.kill(int((tmp_path / "pid").read_text()), signal.SIGKILL)
        await expect(host.get_by_text("Send them the new one")).to_be_visible()
        await look(host, "far-moved")
