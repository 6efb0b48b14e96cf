"""The package, installed far from this checkout, serves the whole game."""

import asyncio
import os
import re
import shutil
import subprocess
import sys
import urllib.request
import venv
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

import msgspec
import pytest

from ofrenda.catalog import GAMES
from ofrenda.client import Client, create_room
from ofrenda.engine import Pace, Rng

pytestmark = pytest.mark.install

ROOT = Path(__file__).parents[2]
ENV = {
    name: value for name, value in os.environ.items() if not name.startswith(("PYTHONPATH", "GIT_"))
}


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, env=ENV, capture_output=True, text=True, timeout=900)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def copy_sources(source):
    """What a clone would hold if everything were committed: nothing built, nothing ignored."""
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listed.split("\0"):
        if (ROOT / name).is_file():
            (source / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, source / name)


def wheel(source):
    # By way of the source distribution, which is thereby tried too.
    run(sys.executable, "-m", "build", "--no-isolation", cwd=source)
    return next(source.glob("dist/*.whl"))


def git_url(source):
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.com")
    run("git", "init", cwd=source)
    run("git", "add", ".", cwd=source)
    run("git", *author, "commit", "--no-gpg-sign", "--no-verify", "-m", "Copy", cwd=source)
    return f"git+{source.as_uri()}"


def install(requirement, home):
    venv.create(home, symlinks=os.name != "nt")
    programs = home / ("Scripts" if os.name == "nt" else "bin")
    pip = (sys.executable, "-m", "pip", "--python", home)
    run(*pip, "install", "--no-compile", "-c", ROOT / "constraints.txt", requirement, cwd=home)
    return programs / "ofrenda"


def files_in(package):
    return {path.relative_to(package) for path in package.rglob("*") if path.is_file()}


@asynccontextmanager
async def serving(ofrenda, home):
    flags = ("--host", "127.0.0.1", "--port", "0", "--db", "night.db")
    server = await asyncio.create_subprocess_exec(
        ofrenda, "serve", *flags, cwd=home, env=ENV, stdout=subprocess.PIPE
    )
    try:
        async for line in server.stdout:
            if address := re.search(rb"http://127\.0\.0\.1:\d+/", line):
                yield address[0].decode()
                return
        pytest.fail("the server ended without giving its address")
    finally:
        if server.returncode is None:
            server.kill()
        await server.communicate()


def fetch(url):
    with urllib.request.urlopen(url, timeout=60) as response:
        return response.read()


def check_pages(url, static):
    page = fetch(url).decode()
    named = {Path(name) for name in re.findall(r'(?:src|href)="\./([^"]+)"', page)}
    assert {path.suffix for path in named} >= {".js", ".css", ".svg"}
    assert any(path.suffix == ".woff2" for path in files_in(static))
    for path in named | files_in(static):
        assert fetch(url + path.as_posix()) == (static / path).read_bytes()


@asynccontextmanager
async def table_of(url, game):
    code = await create_room(url)
    async with AsyncExitStack() as stack:
        guests = []
        for name in ("Ana", "Beto", "Cata", "Dani")[: game.seats[-1]]:
            guests.append(await stack.enter_async_context(Client(url, code)))
            await guests[-1].join(name)
        await guests[0].request("configure", game=game.id)
        await guests[0].request("start")
        for guest in guests:
            await guest.until(lambda guest=guest: guest.table)
        yield guests


async def play_out(game, guests):
    """One move at a time, each seen by all before the next."""
    host, rng = guests[0], Rng("install")
    while not host.table.outcome:
        step, wait = host.table.step, host.table.waits[0]
        if wait.pace is Pace.SHOW or not wait.seats:
            await host.request("skip", match=host.table.match, wait=wait.id)
        else:
            mover = next(guest for guest in guests if guest.table.seat in wait.seats)
            view = msgspec.convert(mover.table.view, game.view)
            await mover.play(game.bots["random"].choose(view, rng), wait.id)
        for guest in guests:
            await guest.until(lambda guest=guest, step=step: guest.table.step > step)


@pytest.mark.parametrize("package", [wheel, git_url])
async def test_an_installed_package_serves_the_page_and_every_game(package, tmp_path):
    source, home = tmp_path / "source", tmp_path / "home"
    copy_sources(source)
    shipped = files_in(source / "src" / "ofrenda")
    ofrenda = install(package(source), home)
    source.rename(tmp_path / "out of reach")

    installed = next(home.glob("**/site-packages/ofrenda"))
    assert shipped - files_in(installed) == set()
    async with asyncio.timeout(300), serving(ofrenda, home) as url:
        check_pages(url, installed / "server" / "static")
        for game in GAMES.values():
            async with table_of(url, game) as guests:
                assert {guest.table.seat for guest in guests} == set(range(len(guests)))
        async with table_of(url, GAMES["fiesta"]) as guests:
            await play_out(GAMES["fiesta"], guests)
            await guests[0].until(lambda: guests[0].room.results)
            assert [result.game for result in guests[0].room.results] == ["fiesta"]
