"""A private PostgreSQL cluster on a socket in a temporary folder, and fixtures that use it."""

import os
import shutil
import signal
import subprocess
import tempfile
import time
from pathlib import Path

import psycopg
import pytest

from tests.harness import PATIENCE


def programs():
    on_path = [Path(found).resolve()] if (found := shutil.which("initdb")) else []
    candidates = [*sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))[::-1], *on_path]
    if not candidates:
        pytest.skip("PostgreSQL is not installed")
    return candidates[0].parent


class Cluster:
    def __init__(self, folder):
        self._folder = folder
        # PostgreSQL refuses to run as root.
        self._as = {"cwd": folder, "user": "nobody" if os.geteuid() == 0 else None}
        if self._as["user"]:
            shutil.chown(folder, "nobody")
        initdb = [programs() / "initdb", "--no-sync", "--auth=trust", "--username=ofrenda"]
        locale = ["--encoding=UTF8", "--no-locale"]
        subprocess.run([*initdb, *locale, "data"], check=True, capture_output=True, **self._as)
        self.url = f"postgresql://ofrenda@/postgres?host={folder}"
        self.start()

    def emptied(self):
        with psycopg.connect(self.url) as db:
            db.execute("DROP SCHEMA IF EXISTS ofrenda CASCADE")
        return self.url

    def start(self):
        command = [programs() / "postgres", "-D", "data", "-k", self._folder, "-h", "", "-F"]
        self._process = subprocess.Popen(command, stderr=subprocess.DEVNULL, **self._as)
        deadline = time.monotonic() + PATIENCE
        while True:
            try:
                return psycopg.connect(self.url).close()
            except psycopg.OperationalError:
                assert time.monotonic() < deadline and self._process.poll() is None
                time.sleep(0.02)

    def crash(self):
        self._process.send_signal(signal.SIGQUIT)
        self._process.wait()


@pytest.fixture(scope="session")
def cluster():
    with tempfile.TemporaryDirectory() as folder:
        running = Cluster(folder)
        yield running
        running.crash()


@pytest.fixture
def postgres(cluster):
    """The address of an empty database."""
    return cluster.emptied()


@pytest.fixture(params=["sqlite", "postgres"])
def db(request, tmp_path):
    """The address of an empty database of each kind in turn."""
    if request.param == "sqlite":
        return str(tmp_path / "ofrenda.db")
    return request.getfixturevalue("postgres")
