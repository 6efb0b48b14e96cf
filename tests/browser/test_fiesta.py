import asyncio

from playwright.async_api import expect

from ofrenda.client import create_room
from tests.browser import fiesta
from tests.browser.screens import SMALL, TV, address, button, enlarge_text, look, tab_to
from tests.party import NAMES


class Looker:
    """Looks at each kind of screen once."""

    def __init__(self, **pages):
        self._pages = pages
        self.seen = set()

    async def __call__(self, moment):
        if moment not in self.seen:
            self.seen.add(moment)
            for name, page in self._pages.items():
                await look(page, f"fiesta-{name}-{moment}")


async def test_four_phones_and_a_tv_finish_a_game(screens, server):
    tv = await screens.open(address(server), size=TV)
    await button(tv, "Start a room on this TV").click()
    code = await tv.locator(".room-code").inner_text()
    await look(tv, "tv-empty")
    phones = [await screens.phone(server, code, name) for name in NAMES[:4]]
    host = phones[0]
    looker = Looker(phone=host, tv=tv)
    await looker("lobby")
    await fiesta.start(host)

    async def on_beat():
        if await host.locator(".verdict").count():
            await expect(tv.locator(".link-told")).to_have_count(4)
            await looker("verdict")

    await fiesta.finish(phones, looker, on_beat)

    await expect(tv.get_by_role("heading", name="of 4 souls appeased")).to_be_visible()
    await looker("ending")
    assert looker.seen == {"lobby", "write", "match", "vote", "verdict", "ending"}
    await button(host, "Altar").tap()
    await expect(tv.locator(".portrait")).to_contain_text("souls appeased")
    await looker("altar")


async def test_three_small_phones_finish_a_game_in_spanish_across_a_killed_server(screens, serve):
    server = serve(killable=True)
    code = await create_room(server.url)
    phones = [await screens.phone(server, code, n, size=SMALL, language="es") for n in NAMES[:3]]
    looker = Looker(small=phones[0])
    await looker("lobby")
    await button(phones[0], "Empezar").tap()

    async def on_phase(phase):
        if phase == "match" and phase not in looker.seen:
            server.stop()
            await expect(phones[0].get_by_text("Sin conexión").first).to_be_visible()
            await asyncio.to_thread(server.start)
        await looker(phase)

    await fiesta.finish(phones, on_phase)

    for phone in phones:
        await expect(phone.locator(".story")).to_have_count(6)
        await expect(phone.locator(".story-words li")).to_have_count(18)
    await looker("ending")


class Typist(fiesta.Player):
    """Never touches the screen."""

    async def press(self, control):
        await tab_to(self.page, control)
        await self.page.keyboard.press("Enter")

    async def type(self, field, word):
        await tab_to(self.page, field)
        await self.page.keyboard.press("ControlOrMeta+A")
        await self.page.keyboard.type(f"{word}\n")


async def test_a_keyboard_alone_finishes_a_game_in_large_text_and_all_is_announced(screens, party):
    table = await party(1)
    page = await screens.phone_of(table, table.host, size=SMALL, language="es", is_mobile=False)
    await enlarge_text(page)
    await page.evaluate("""() => {
        window.announced = [];
        new MutationObserver((changes) => {
            for (const { addedNodes } of changes) announced.push(addedNodes[0]?.textContent);
        }).observe(document.querySelector("body > [aria-live]"), { childList: true });
    }""")
    await table.start("fiesta", bots=3, level=0)
    looker = Looker(large=page)
    typist = Typist(page, on_phase=looker)
    await typist.play()
    await looker("reveal")
    await typist.lead_reveal()
    await looker("ending")
    announced = " ".join(filter(None, await page.evaluate("announced")))
    for line in ("Te toca", "Pasan las calaveras", "pone una carta", "Se abre una calavera"):
        assert line in announced


async def test_a_full_table_with_every_constraint_fits_the_tv(screens, party):
    table = await party(8)
    tv = await screens.tv(table.server, table.code, language="es")
    await table.start("fiesta", level=3)
    for sign, has_come in {
        ".discards": lambda phase: getattr(phase, "discards", None),
        ".ballot": lambda phase: hasattr(phase, "can_vote"),
        ".verdict": lambda phase: hasattr(phase, "stories") and phase.stories[-1].fate,
    }.items():
        await table.play_until(lambda has_come=has_come: has_come(table.host.view.phase))
        await expect(tv.locator(sign)).to_be_visible()
        await look(tv, f"fiesta-full{sign}")
