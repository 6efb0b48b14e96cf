"""Real servers on loopback, for tests."""

import asyncio
import itertools
import json
import socket
import subprocess
import sys
import threading
import time
from pathlib import Path

from ofrenda.server import running
from ofrenda.server.app import create_app
from ofrenda.server.config import Config
from ofrenda.server.rooms import reading
from ofrenda.store import open_store

ROOT = Path(__file__).parent.parent
PATIENCE = 60
"""Seconds. Only a test that is failing waits this long."""

QUICK = {"bot_tempo": 0.01, "messages_a_second": 5000, "message_burst": 5000}


def known_seeds():
    """In place of secret ones, so that a test is dealt the same cards every time."""
    return (f"known-seed-{number}" for number in itertools.count()).__next__


def _hold_port():
    """Bound but not listening: no other test is given this port while its server is down."""
    holder = socket.socket()
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    holder.bind(("127.0.0.1", 0))
    return holder


class _Server:
    def __init__(self, db, **config):
        self.db = db
        self.config = QUICK | config
        self._holder = _hold_port()
        self.port = self._holder.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        if sys.platform != "linux":
            self._holder.close()
        self.start()

    def restart(self):
        self.stop()
        self.start()

    def close(self):
        self.stop()
        self._holder.close()


class ThreadServer(_Server):
    """In this process, so that a test can look at its rooms and patch its code."""

    def start(self):
        self.app = create_app(open_store(str(self.db)), Config(peer_url=self.url, **self.config))
        self._web = running.web_server(self.app)
        listener = running.bind("127.0.0.1", self.port)
        self._thread = threading.Thread(target=running.run, args=(self._web, listener), daemon=True)
        self._thread.start()

    def stop(self):
        self._web.should_exit = True
        self._thread.join(PATIENCE)

    def room(self, code):
        return self.app.state.registry.rooms[code]


class ProcessServer(_Server):
    """In a process of its own. Stopping it is `kill -9`."""

    def start(self):
        arguments = [str(self.db), str(self.port), json.dumps(self.config)]
        command = [sys.executable, "-m", "tests.harness", *arguments]
        self._process = subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE)
        assert self._process.stdout.readline().strip() == b"listening"
        self.pid = self._process.pid

    def stop(self):
        self._process.kill()
        self._process.wait()
        self._process.stdout.close()


async def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "the condition never held"
        await asyncio.sleep(0.01)
    return result


if __name__ == "__main__":
    db, port, config = sys.argv[1:]
    reading.secret_seed = known_seeds()
    app = create_app(open_store(db), Config(**json.loads(config)))
    listener = running.bind("127.0.0.1", int(port))
    print("listening", flush=True)
    running.run(running.web_server(app), listener)
