"""Play Fiesta through its screens, as a guest's thumbs would."""

import asyncio
from itertools import cycle

from playwright.async_api import expect

from tests.browser.screens import button
from tests.browser.taps import double_tap
from tests.harness import PATIENCE

WORDS = ("umbrella", "volcano", "marmalade", "trombone", "lighthouse", "hedgehog", "pyramid")

_ANSWERS = ":is(.action-bar, .tie-answers) .button"

_ASKED = """() => {
  const has = (selector) => document.querySelector(selector);
  if (has("dialog[open], .link-banner")) return null;
  if (has(".ending")) return "over";
  if (has(".reveal")) return "reveal";
  if (!has(".waiting-mine")) return null;
  if (has(".prompt")) return "write";
  if (has(".lay-bar .button")) return "match";
  if (has(".ballot")) return "vote";
}"""


class Player:
    """Lays its first card on the first skull, so that there is always a vote."""

    def __init__(self, page, number=0, on_phase=None):
        self.page = page
        self._number = number
        self._words = cycle(
            f"{word}{'s' * (number % 2)}" for word in WORDS[number % 7 :] + WORDS[: number % 7]
        )
        self._laid = 0
        self._on_phase = on_phase

    async def press(self, control):
        await control.tap()

    async def pick(self, control):
        await self.press(control)

    async def play(self, until="reveal"):
        async with asyncio.timeout(3 * PATIENCE):
            while (asked := await self._asked()) not in (until, "reveal", "over"):
                if self._on_phase:
                    await self._on_phase(asked)
                await getattr(self, asked)()

    async def write(self):
        field = self.page.locator(".send-form input")
        before = await self._prompt()
        await self.type(field, next(self._words))
        await self._changes(before, ".field-error:not(:empty)")
        anyway = self.page.locator(".action-bar > .button")
        if await self._prompt() == before and await anyway.count():
            await self.press(anyway)
            await self._changes(before)

    async def type(self, field, word):
        await field.fill(word)
        await field.press("Enter")

    async def match(self):
        before = await self._prompt()
        none, confirm = await self.page.locator(".lay-bar .button").all()
        skull = self.page.locator(".circle button").nth(self._laid * self._number % 4)
        await self.pick(skull if self._laid < 2 else none)
        await self.press(confirm)
        self._laid += 1
        await self._changes(before)

    async def vote(self):
        before = await self._prompt()
        await self.press(self.page.locator(_ANSWERS).nth(self._number % 2))
        await self._changes(before)

    async def lead_reveal(self, on_beat=None):
        while await self._asked() != "over":
            before = await self._prompt()
            if on_beat:
                await on_beat()
            await self.press(self.page.locator(".action-bar .button-primary"))
            await self._changes(before)

    async def _asked(self):
        return await (await self.page.wait_for_function(_ASKED, polling=50)).json_value()

    async def _prompt(self):
        return await self.page.evaluate(_PROMPT)

    async def _changes(self, before, alternative="[data-never]"):
        await self.page.wait_for_function(
            f"([before, other]) => ({_PROMPT})() !== before || document.querySelector(other)",
            arg=[before, alternative],
            polling=50,
        )


_PROMPT = """() => [...document.querySelectorAll(
  ".waiting-mine, .teeth-progress, .prompt, .quill-count, .hush-line, .ballot, .tie, .reveal"
)].map((element) => element.textContent).join()"""


class DoubleTapper(Player):
    """Taps again while each tap is on its way, and once more when it has been answered."""

    async def press(self, control):
        await double_tap(control)

    async def pick(self, control):
        await control.tap()
        await control.tap()

    async def type(self, field, word):
        await field.fill(word)
        await self.press(self.page.locator(".send-form button"))


async def finish(pages, on_phase=None, on_beat=None, player=Player):
    """The first page is the host's."""
    players = [player(page, n, None if n else on_phase) for n, page in enumerate(pages)]
    await asyncio.gather(*(player.play() for player in players))
    await players[0].lead_reveal(on_beat)
    for page in pages:
        await expect(page.locator(".ending")).to_be_visible()


async def start(host):
    await button(host, "Start", exact=True).tap()
