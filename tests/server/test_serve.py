"""What the host sees in the terminal."""

import asyncio
import os
import re
import socket
import sys

import segno

from ofrenda.cli import main
from ofrenda.client import Client


def test_a_taken_port_gets_one_line_with_the_way_out(tmp_path, capsys):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        assert main(["serve", "--host=127.0.0.1", f"--port={port}", f"--db={tmp_path}/o.db"]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert f"port {port} is taken" in line
    assert "--port" in line


def dark_modules(printed):
    lines = [line[2:] for line in printed.splitlines() if re.search("[▀█]", line)]
    return [[block not in light for block in line] for line in lines for light in ("▀█", "▄█")]


async def test_the_qr_code_leads_to_tonights_room_and_still_does_after_a_kill(tmp_path):
    command = (sys.executable, "-m", "ofrenda", "serve", "--host=127.0.0.1", "--port=0")
    home = {"HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path), "PYTHONUTF8": "1"}
    guests = []
    for name in ("Ana", "Beto"):
        serving = await asyncio.create_subprocess_exec(
            *command, env=os.environ | home, stdout=asyncio.subprocess.PIPE
        )
        try:
            printed = (await serving.stdout.readuntil(b"Ctrl-C")).decode()
            link, url, code = re.search(r"Phones +((\S+)#/(\w+))", printed).groups()
            modules = [list(map(bool, row)) for row in segno.make_qr(link).matrix_iter(border=2)]
            assert dark_modules(printed)[: len(modules)] == modules
            async with Client(url, code) as client:
                await client.join(name)
                guests = [guest.name for guest in client.room.guests]
        finally:
            serving.kill()
            await serving.wait()
    assert guests == ["Ana", "Beto"]
    assert list(tmp_path.rglob("ofrenda.db"))
