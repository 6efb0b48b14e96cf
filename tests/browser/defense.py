"""Play the tower defense through its screens. The guest's own socket says what to aim for."""

import re
from collections import Counter

from playwright.async_api import expect

from ofrenda.games.defense.board import SIDE, apart
from tests.browser.taps import double_press, double_tap, double_tap_at, settled

_FRAMES = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


class Player:
    def __init__(self, page, guest):
        self.page = page
        self.guest = guest

    @property
    def hero(self):
        view = self.guest.view
        return view.heroes[view.offers[0].hero]

    async def ready(self):
        """Wait until the page has caught up with the socket."""
        view, page = self.guest.view, self.page
        offer = view.offers[0]
        await expect(page.locator(".df-round > span").nth(1)).to_contain_text(f" {view.round}")
        await expect(page.locator(".df-done:not([aria-disabled])")).to_be_visible()
        undo = page.locator(".df-undo:not([aria-disabled])")
        await expect(undo).to_have_count(int(offer.can_take_back))
        await expect(page.locator(".df-strip li").nth(offer.hero)).to_have_class("df-in-hand")
        if offer.targets:
            await expect(page.locator(".df-status")).to_contain_text(
                re.compile(f"^{self.hero.shots} ")
            )

    async def act(self):
        """Shoot if it can. If not, go for the nearest monster, then finish."""
        await self.ready()
        view, step = self.guest.view, self.guest.table.step
        offer, places = view.offers[0], {monster.id: monster.at for monster in view.monsters}
        if offer.targets:
            await self.press(self.page.locator(".df-fire"))
        elif places and not offer.can_take_back:
            await self.approach(min(places.values(), key=lambda at: apart(at, self.hero.at)))
        else:
            await self.press(self.page.locator(".df-done"))
        await self.guest.until(lambda: self.guest.table.step > step)


class Thumb(Player):
    """Real touches, at points given in the board's own measure. It makes every tap twice."""

    _touch = None

    async def ready(self):
        await super().ready()
        board = self.page.locator(".df-board")
        await expect(board).to_have_attribute("aria-busy", "false")

    async def zoom_out(self):
        if await (whole := self.page.get_by_title("Show the whole board")).count():
            await whole.tap()

    async def sheet(self):
        await self.page.evaluate(_FRAMES)
        return await self.page.locator(".df-sheet").bounding_box()

    async def pixel(self, at):
        box = await self.sheet()
        return box["x"] + at[0] * box["width"] / SIDE, box["y"] + at[1] * box["height"] / SIDE

    async def fingers(self, kind, *pixels):
        self._touch = self._touch or await self.page.context.new_cdp_session(self.page)
        points = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(pixels)]
        await self._touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    async def tap(self, at):
        await double_tap_at(self.page, *await self.pixel(at))

    async def carry(self, to):
        """Pick the hero up and hold it over a point."""
        start, end = await self.pixel(self.hero.at), await self.pixel(to)
        await self.fingers("touchStart", start)
        await self.fingers("touchMove", (start[0], start[1] + 30))
        await self.fingers("touchMove", end)

    async def drop(self):
        await self.fingers("touchEnd")
        await settled(self.page)

    async def press(self, control):
        await double_tap(control)

    async def approach(self, at):
        await self.tap(at)


class Keys(Player):
    """The list, with no key but Enter. `keys` counts its presses, by round and hero."""

    def __init__(self, page, guest):
        super().__init__(page, guest)
        self.keys = Counter()

    async def act(self):
        await self.ready()
        view, step = self.guest.view, self.guest.table.step
        await self.page.evaluate(_FRAMES)
        await expect(self.page.locator(".df-phone button:focus")).to_be_enabled()
        await double_press(self.page)
        self.keys[view.round, view.offers[0].hero] += 1
        await self.guest.until(lambda: self.guest.table.step > step)


async def finish(party, player, on_turn=None):
    """The player's guest moves on its page. The others are bots on sockets, and go last."""
    while not party.host.table.outcome:
        if player.guest.is_awaited:
            if on_turn:
                await on_turn()
            await player.act()
            await party.settle()
        else:
            await party.step("skilled")
    await expect(player.page.locator(".df-dawn")).to_be_visible()
