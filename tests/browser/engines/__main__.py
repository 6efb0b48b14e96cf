"""Play a whole game of each kind in other engines, and keep pictures of a phone and a TV."""

import argparse
import asyncio
import tempfile
from collections import Counter
from pathlib import Path

from ofrenda.catalog import GAMES
from ofrenda.server.rooms import reading
from tests.browser import taps
from tests.browser.engines.drivers import ENGINES
from tests.browser.screens import OVERFLOW, PHONE, TV
from tests.harness import PATIENCE, ThreadServer, known_seeds
from tests.party import gather

SHORT = {"defense": {"set_size": 6}, "no-hablan": {"chatter": False}}
TAPS_A_MOVE = 12
MIDGAME = 25

WATCH = f"""() => {{
  window.faults = [];
  addEventListener("error", (event) => faults.push(event.message));
  addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
  console.error = (error) => faults.push(String(error));
  // With no graphics card, a candle that flickers for ever takes a whole core.
  const sheet = document.styleSheets[0];
  sheet.insertRule("*, ::before, ::after {{ animation-iteration-count: 1 !important }}");
  {taps.INSTALL % "false"}
}}"""

FAULTS = """() => [...faults, ...[...document.querySelectorAll(".panel > [role=alert]")]
  .map((alert) => alert.textContent)]"""

FINISH_ANIMATIONS = "() => document.getAnimations().forEach((each) => each.finish())"

TAP = """(turn) => {
  const aside = document.querySelector(".bar dialog[open]");
  if (aside) return aside.close();
  const area = [...document.querySelectorAll("main, dialog[open]")].pop();
  const field = area.querySelector(".action-bar .send-form input");
  if (field) {
    field.value = ["umbrella", "volcano", "trombone", "hedgehog", "pyramid"][turn % 5];
    field.dispatchEvent(new Event("input", { bubbles: true }));
    return field.form.querySelector("[type=submit]").click();
  }
  const all = [...area.querySelectorAll("button:not([aria-disabled]):not([type=submit])")]
    .filter((each) => each.offsetWidth && !each.closest(".bar, [aria-haspopup]"));
  const main = all.filter((each) => each.matches(".button-primary"));
  const choices = main.length && turn % 3 ? main : all;
  if (choices.length) choices[(turn * 7919) % 104729 % choices.length].click();
}"""
"""Knows no game: it types where it is asked to, and else taps about, mostly on the main button."""


class Screen:
    """One window, which is by turns the last guest's phone and the TV."""

    def __init__(self, driver, party, pictures):
        self.driver, self.party, self.pictures = driver, party, pictures

    async def until(self, selector):
        async with asyncio.timeout(PATIENCE):
            while not await self.driver.run("(it) => !!document.querySelector(it)", selector):
                await asyncio.sleep(0.05)

    async def enter(self):
        url = self.party.server.url
        await self.driver.goto(f"{url}/")
        await self.until(".home")
        keep = "(it) => { for (const key in it) localStorage[`ofrenda.${key}`] = it[key]; }"
        await self.driver.run(keep, {"token": f'"{self.party.guests[-1].token}"', "tips": "false"})
        await self.driver.goto(f"{url}/?again")
        await asyncio.sleep(1)  # or the page that is going might be taken for the new one
        await self.until(".home")
        await self.driver.run(WATCH)

    async def look(self, moment):
        for kind, size, role, sign in [("tv", TV, "/tv", ".tv main"), ("phone", PHONE, "", ".bar")]:
            await self.driver.run("(to) => { location.hash = to; }", f"/{self.party.code}{role}")
            await self.driver.resize(*size)
            await self.until(sign)
            await asyncio.sleep(2)  # for whatever is being staged to end
            await self.driver.run(FINISH_ANIMATIONS)
            Path(f"{self.pictures}-{moment}-{kind}.png").write_bytes(await self.driver.picture())
            faults = [*await self.driver.run(FAULTS), await self.driver.run(OVERFLOW)]
            assert not any(faults), f"{self.pictures}-{moment}-{kind}: {faults}"

    async def move(self, moves):
        """By taps if it can, and else by the guest's socket."""
        guest = self.party.guests[-1]
        step = guest.table.step
        await self.until(".waiting-mine")
        for attempt in range(TAPS_A_MOVE):
            moves["taps"] += 1
            await self.driver.run(TAP, moves["taps"])
            await guest.sync()
            await asyncio.sleep(0.05 * attempt)  # the screen may still be staging the last step
            if guest.table.step > step:
                moves["on the screen"] += 1
                await self.party.settle()
                return
        moves["by a bot"] += 1
        await self.party.step()


async def play(screen, game):
    party, moves, looked = screen.party, Counter(), False
    await party.start(game, **SHORT.get(game, {}))
    while not party.host.table.outcome:
        if party.awaited is not party.guests[-1]:
            await party.step("random" if game == "fiesta" else "skilled")
        elif not looked and party.host.table.step > MIDGAME:
            looked = True
            await screen.look(game)
        else:
            await screen.move(moves)
    await screen.look(f"{game}-ending")
    assert moves["on the screen"] > moves["by a bot"], moves
    return moves


async def main(engines, games, folder):
    reading.secret_seed = known_seeds()
    for engine in engines:
        with tempfile.TemporaryDirectory() as home:
            server = ThreadServer(Path(home, "ofrenda.db"), clock_tempo=1000)
            party = await gather(server, 3)
            try:
                async with ENGINES[engine]() as driver:
                    screen = Screen(driver, party, folder / engine)
                    await screen.enter()
                    await screen.look("lobby")
                    for game in games:
                        print(engine, driver.version, game, dict(await play(screen, game)))
            finally:
                await party.close()
                server.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pictures", type=Path, help="the folder for the pictures")
    parser.add_argument("--engine", choices=ENGINES, action="append", help="by default, all")
    parser.add_argument("--game", choices=GAMES, action="append", help="by default, all")
    arguments = parser.parse_args()
    arguments.pictures.mkdir(parents=True, exist_ok=True)
    asyncio.run(main(arguments.engine or ENGINES, arguments.game or GAMES, arguments.pictures))
