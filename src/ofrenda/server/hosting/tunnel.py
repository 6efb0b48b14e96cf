"""Keeps a quick tunnel open, with Cloudflare's own program."""

import asyncio
import logging
import os
import re
import secrets
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Literal

from ofrenda.engine import Record

log = logging.getLogger(__name__)

_ADDRESS = re.compile(r"\|\s+(https://[^\s/]+)/?\s+\|")
_WORKS = "Registered tunnel connection"
_BROKE = re.compile(
    "Unregistered tunnel connection|Retrying connection|Connection terminated|Lost connection"
)
_PATIENCE = 90
"""Seconds out of touch, after which a new tunnel is asked for. An old one may never return."""
_FIRST_PAUSE, _LONGEST_PAUSE = 2, 120


class Sharing(Record, frozen=True):
    state: Literal["off", "opening", "open", "down"]
    link: str | None = None


class Tunnel:
    def __init__(self, program: str, local: str, tell: Callable[[Sharing], None]) -> None:
        """`local` is a port of this server's that nothing else calls."""
        self.program, self.local = program, local
        self.room = ""
        self.secret = secrets.token_hex(16)
        """Begins every path. A tunnel's host name is no secret: name servers see it."""
        self.sharing = Sharing("opening")
        self._tell = tell

    async def keep_open(self) -> None:
        pause = _FIRST_PAUSE
        while True:
            try:
                worked, last_words = await self._run()
            except OSError as error:
                worked, last_words = False, str(error)
            if self.sharing.state != "down":
                log.warning("cloudflared stopped: %s", last_words)
            self._become(Sharing("down"))
            pause = _FIRST_PAUSE if worked else min(2 * pause, _LONGEST_PAUSE)
            await asyncio.sleep(pause)

    async def _run(self) -> tuple[bool, str]:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            # The user's own settings would override --url, and publish some other service.
            (config := Path(folder, "config.yml")).write_text("no-autoupdate: true\n")
            env = {k: v for k, v in os.environ.items() if not k.startswith("TUNNEL_")}
            process = await asyncio.create_subprocess_exec(
                self.program, "tunnel", "--config", config, "--no-autoupdate",
                "--protocol", "http2",  # its default is UDP, which many networks block
                *(["--no-tls-verify"] if self.local.startswith("https") else []),
                "--url", self.local,
                env=env, stdin=asyncio.subprocess.DEVNULL,
                stdout=asyncio.subprocess.PIPE, stderr=asyncio.subprocess.STDOUT,
            )  # fmt: skip
            try:
                assert process.stdout
                return await self._follow(process.stdout)
            finally:
                with suppress(ProcessLookupError):
                    process.kill()
                await process.wait()

    async def _follow(self, output: asyncio.StreamReader) -> tuple[bool, str]:
        """Until it ends or is out of touch too long. It prints its address before that works."""
        address, worked, line = None, False, ""
        with suppress(TimeoutError, ValueError):  # the second is for an endless line
            async with asyncio.timeout(_PATIENCE) as deadline:
                async for printed in output:
                    line = printed.decode(errors="replace").strip()
                    if found := _ADDRESS.search(line):
                        address = found[1]
                    elif address and _WORKS in line:
                        worked = True
                        deadline.reschedule(None)
                        self._become(Sharing("open", f"{address}/{self.secret}/#/{self.room}"))
                    elif _BROKE.search(line) and self.sharing.state == "open":
                        deadline.reschedule(asyncio.get_running_loop().time() + _PATIENCE)
                        self._become(Sharing("down"))
        return worked, line[:300]

    def _become(self, sharing: Sharing) -> None:
        if sharing != self.sharing:
            self.sharing = sharing
            self._tell(sharing)
