"""Stands in for cloudflared: it takes the same flags, logs alike, and is a TLS proxy on loopback.

It writes its process id to the file `pid` in the folder that $STAND_IN names. There, the file
`offline` makes it fail as it would with no internet. SIGUSR1 makes it lose the link, or regain it.
"""

import argparse
import asyncio
import os
import signal
import ssl
import sys
from contextlib import suppress
from itertools import cycle
from pathlib import Path
from urllib.parse import urlsplit

WORKS = "INF Registered tunnel connection connIndex=0 protocol=http2"
BROKE = "INF Retrying connection in up to 1s connIndex=0"


def install(folder, host):
    """The environment in which `ofrenda serve --share` finds it."""
    from ofrenda.server.hosting.certificate import certificate

    chain, key = certificate(folder / "tls", [host])
    (folder / "tls.pem").write_bytes(chain.read_bytes() + key.read_bytes())
    program = folder / "cloudflared"
    program.write_text(f'#!/bin/sh\nexec "{sys.executable}" "{__file__}" "$@"\n')
    program.chmod(0o700)
    path = f"{folder}{os.pathsep}{os.environ['PATH']}"
    ours = {"PATH": path, "STAND_IN": str(folder), "STAND_IN_HOST": host}
    return os.environ | ours | {"TUNNEL_NAME": "another of the user's"}


def log(line):
    print("2026-11-02T20:00:00Z", line, file=sys.stderr, flush=True)


async def pipe(reader, writer):
    with suppress(OSError):
        while data := await reader.read(65536):
            writer.write(data)
    writer.close()


async def serve(folder, origin):
    async def connect(reader, writer):
        far_reader, far_writer = await asyncio.open_connection(origin.hostname, origin.port)
        await asyncio.gather(pipe(reader, far_writer), pipe(far_reader, writer))

    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    tls.load_cert_chain(folder / "tls.pem")
    edge = await asyncio.start_server(connect, "127.0.0.1", 0, ssl=tls)
    news = cycle([BROKE, WORKS])
    asyncio.get_running_loop().add_signal_handler(signal.SIGUSR1, lambda: log(next(news)))
    (folder / "pid").write_text(str(os.getpid()))
    log("INF |  Your quick Tunnel has been created! Visit it at:  |")
    log(f"INF |  https://{os.environ['STAND_IN_HOST']}:{edge.sockets[0].getsockname()[1]}     |")
    log(WORKS)
    parent = os.getppid()
    while os.getppid() == parent:
        await asyncio.sleep(0.2)


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("command", choices=["tunnel"])
    parser.add_argument("--config", type=Path, required=True)
    parser.add_argument("--no-autoupdate", action="store_true", required=True)
    parser.add_argument("--protocol", choices=["http2"], required=True)
    parser.add_argument("--url", type=urlsplit, required=True)
    args, folder = parser.parse_args(), Path(os.environ["STAND_IN"])
    assert "ingress" not in args.config.read_text() and "TUNNEL_NAME" not in os.environ
    if (folder / "offline").exists():
        sys.exit('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel"')
    asyncio.run(serve(folder, args.url))


if __name__ == "__main__":
    main()
