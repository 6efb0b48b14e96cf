"""The little that is asked of a browser: open a page, run a function, take a picture."""

import asyncio
import base64
import json
import os
import socket
import subprocess
import urllib.request
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from urllib.error import HTTPError

from websockets.asyncio.client import connect

from tests.harness import PATIENCE

_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


async def _fetch(url, method="GET", body=None):
    data = None if body is None else json.dumps(body).encode()
    request = urllib.request.Request(url, data, {"Content-Type": "application/json"}, method=method)
    try:
        with await asyncio.to_thread(_DIRECT.open, request, timeout=2 * PATIENCE) as response:
            return json.load(response)
    except HTTPError as error:
        raise RuntimeError(error.read().decode()[:500]) from None


async def _once_listening(url):
    async with asyncio.timeout(PATIENCE):
        while True:
            try:
                if answer := await _fetch(url):
                    return answer
            except OSError:
                pass
            await asyncio.sleep(0.2)


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def _running(*command, **env):
    """On a display of its own, so that no window opens on the user's."""
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    screen = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1400x1000x24"]
    process = subprocess.Popen(
        [*screen, *command], env=os.environ | env, start_new_session=True, **quiet
    )
    try:
        yield
    finally:
        os.killpg(process.pid, 15)
        process.wait()


class WebDriver:
    def __init__(self, url, version):
        self._url = url
        self.version = version

    async def _ask(self, path, body=None):
        return (await _fetch(self._url + path, "GET" if body is None else "POST", body))["value"]

    async def goto(self, url):
        await self._ask("/url", {"url": url})

    async def run(self, function, *args):
        script = f"return ({function})(...arguments)"
        return await self._ask("/execute/sync", {"script": script, "args": args})

    async def resize(self, width, height):
        """A window has a least width, so a phone may come out wider than was asked."""
        frame = await self.run("() => [outerWidth - innerWidth, outerHeight - innerHeight]")
        await self._ask("/window/rect", {"width": width + frame[0], "height": height + frame[1]})

    async def picture(self):
        return base64.b64decode(await self._ask("/screenshot"))


class DevTools:
    """No driver is packaged for a Chromium this old, so it is spoken to directly."""

    def __init__(self, link, version):
        self._link = link
        self.version = version

    async def _ask(self, method, **params):
        await self._link.send(json.dumps({"id": 1, "method": method, "params": params}))
        while "id" not in (reply := json.loads(await self._link.recv())):
            pass
        if "result" not in reply or "exceptionDetails" in reply["result"]:
            raise RuntimeError(reply)
        return reply["result"]

    async def goto(self, url):
        await self._ask("Page.navigate", url=url)

    async def run(self, function, *args):
        expression = f"({function})(...{json.dumps(args)})"
        reply = await self._ask("Runtime.evaluate", expression=expression, returnByValue=True)
        return reply["result"].get("value")

    async def resize(self, width, height):
        size = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        await self._ask("Emulation.setDeviceMetricsOverride", **size)

    async def picture(self):
        return base64.b64decode((await self._ask("Page.captureScreenshot"))["data"])


@asynccontextmanager
async def _driven(program, capabilities):
    port = _free_port()
    url = f"http://127.0.0.1:{port}"
    with _running(program, f"--port={port}"):
        await _once_listening(f"{url}/status")
        wanted = {"capabilities": {"alwaysMatch": capabilities}}
        session = (await _fetch(f"{url}/session", "POST", wanted))["value"]
        url += f"/session/{session['sessionId']}"
        try:
            yield WebDriver(url, session["capabilities"]["browserVersion"])
        finally:
            await _fetch(url, "DELETE")


def webkit():
    return _driven("WebKitWebDriver", {})


def firefox():
    return _driven("geckodriver", {"moz:firefoxOptions": {"binary": "/usr/bin/firefox-esr"}})


@asynccontextmanager
async def old_chromium():
    port = _free_port()
    # Chromium will not start as root with its sandbox, and here it opens only our own pages.
    flags = "--disable-gpu" + " --no-sandbox" * (os.geteuid() == 0)
    window = str(Path(__file__).with_name("qt_window.py"))
    env = {"QTWEBENGINE_REMOTE_DEBUGGING": str(port), "QTWEBENGINE_CHROMIUM_FLAGS": flags}
    with _running("/usr/bin/python3", window, **env):
        page, *_ = await _once_listening(f"http://127.0.0.1:{port}/json")
        address = page["webSocketDebuggerUrl"]
        async with connect(address, max_size=None, proxy=None, ping_interval=None) as link:
            driver = DevTools(link, "")
            driver.version = await driver.run(r"() => /Chrome\/(\S+)/.exec(navigator.userAgent)[1]")
            yield driver


ENGINES = {"old-chromium": old_chromium, "webkit": webkit, "firefox": firefox}
