"""Phones and TVs in Chromium."""

import json
import os
from functools import cache
from pathlib import Path

from playwright.async_api import expect

from tests.browser import taps
from tests.harness import PATIENCE, ROOT

HOST = "ofrenda.test"
"""Plain http on a name of its own: `localhost` counts as secure, and a LAN does not."""

FLAGS = [
    # Only the party's own host name resolves, so nothing can leave this machine.
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
]

SMALL, PHONE, LARGE, SIDEWAYS, TV = (320, 568), (390, 760), (430, 880), (740, 360), (1280, 720)

OVERFLOW = """() => {
  const root = document.documentElement;
  if (root.scrollWidth > root.clientWidth) return "the page scrolls sideways";
  const tv = root.classList.contains("tv");
  const clipped = (element) => {
    for (let up = element.parentElement; up && !up.matches("main, dialog"); up = up.parentElement) {
      if (getComputedStyle(up).overflowX !== "visible" && !up.matches(".sheet-body")) return true;
    }
  };
  for (const element of document.querySelectorAll("h1, h2, h3, p, bdi, button, input")) {
    const box = element.getBoundingClientRect();
    if (!box.width || element.closest(".sr-only, .floaters") || clipped(element)) continue;
    const outside = box.left < -1 || box.right > root.clientWidth + 1;
    if (outside || (tv && (box.top < -1 || box.bottom > innerHeight + 1))) {
      return `off the screen: ${element.outerHTML.slice(0, 160)}`;
    }
  }
}"""


def address(server, *parts):
    return f"http://{HOST}:{server.port}/#/{'/'.join(parts)}"


class Screens:
    """Each screen is a browser profile of its own. A script error on any fails the test."""

    def __init__(self, browser):
        self._browser = browser
        self._contexts = []
        self.errors = []

    async def __aenter__(self):
        return self

    async def __aexit__(self, *exception):
        for context in self._contexts:
            await context.close()
        assert not self.errors, self.errors

    async def open(
        self,
        url,
        *,
        size=PHONE,
        language="en",
        token=None,
        newcomer=False,
        real_taps=False,
        **options,
    ):
        """A newcomer is shown the introductions and hints. `options` go to the context.

        The tap guard's pauses take no time, unless `real_taps`.
        """
        defaults = {"has_touch": size != TV, "is_mobile": size != TV, "reduced_motion": "reduce"}
        viewport = {"width": size[0], "height": size[1]}
        context = await self._browser.new_context(
            viewport=viewport, locale=language, **(defaults | options)
        )
        self._contexts.append(context)
        context.set_default_timeout(1000 * PATIENCE / 2)
        context.on("weberror", lambda error: self.errors.append(error.error.stack))
        context.on("console", self._on_console)
        await context.add_init_script(taps.INSTALL % json.dumps(real_taps))
        stored = {"ofrenda.tips": newcomer, "ofrenda.token": token}
        for key, value in stored.items():
            if value is not None:
                await context.add_init_script(
                    f"if (location.host) localStorage[{key!r}] ??= {json.dumps(value)!r}"
                )
        page = await context.new_page()
        await page.goto(url)
        return page

    async def phone(self, server, code, name, **options):
        """A guest who comes in by the door."""
        page = await self.open(address(server, code), **options)
        await page.get_by_role("textbox").fill(name)
        await page.get_by_role("textbox").press("Enter")
        await expect(page.locator(".bar")).to_be_visible()
        return page

    async def phone_of(self, party, guest, **options):
        """A second screen for a guest who is already in the room, on a socket."""
        page = await self.open(address(party.server, party.code), token=guest.token, **options)
        await expect(page.locator(".bar")).to_be_visible()
        return page

    async def tv(self, server, code, **options):
        page = await self.open(address(server, code, "tv"), **({"size": TV} | options))
        await expect(page.locator(".tv-corner, .altar")).to_be_visible()
        return page

    def _on_console(self, message):
        lost_link = "WebSocket connection" in message.text or "Failed to load" in message.text
        if message.type == "error" and not lost_link:
            self.errors.append(message.text)


def button(page, name, exact=False):
    return page.get_by_role("button", name=name, exact=exact)


@cache
def _axe():
    return (ROOT / "web/node_modules/axe-core/axe.min.js").read_text("utf-8")


async def look(page, name):
    """Nothing overflows and axe-core finds no serious fault. OFRENDA_SHOTS keeps a picture."""
    await page.evaluate("document.fonts.ready")
    await page.evaluate("""() => Promise.allSettled(document.getAnimations()
        .filter((a) => a.effect.getComputedTiming().endTime < 2000).map((a) => a.finished))""")
    if folder := os.environ.get("OFRENDA_SHOTS"):
        await page.screenshot(path=Path(folder, f"{name}.png"))
    overflow = await page.evaluate(OVERFLOW)
    assert not overflow, f"{name}: {overflow}"
    if not await page.evaluate("'axe' in window"):
        await page.evaluate(_axe())
    faults = await page.evaluate("""async () => {
        const { violations } = await axe.run({ resultTypes: ["violations"] });
        return violations.filter((v) => ["serious", "critical"].includes(v.impact))
            .map((v) => [v.id, v.nodes[0].html.slice(0, 200), v.nodes[0].failureSummary]);
    }""")
    assert not faults, f"{name}: {faults}"


async def broken_words(page):
    """The words of up to 14 letters that are split across two lines."""
    return await page.evaluate(r"""() => {
        const top = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
        const texts = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
        const broken = [];
        while (texts.nextNode()) {
          const text = texts.currentNode;
          if (text.parentElement.closest(".sr-only")) continue;
          for (const { 0: word, index } of text.data.matchAll(/\p{Script=Latin}+/gu)) {
            const range = new Range();
            range.setStart(text, index);
            range.setEnd(text, index + word.length);
            const lines = new Set([...range.getClientRects()].map((box) => box.top));
            if (word.length <= 14 && lines.size > 1) broken.push(word);
          }
        }
        return broken;
    }""")


async def enlarge_text(page):
    """As a browser's text zoom of 200% does."""
    await page.evaluate("document.documentElement.style.fontSize = '200%'")


async def tab_to(page, locator):
    """Reach a control with the Tab key alone."""
    await expect(locator).to_be_visible()
    for _ in range(120):
        if await locator.evaluate("(element) => element === document.activeElement"):
            return
        await page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {locator}")
