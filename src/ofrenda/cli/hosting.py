"""The flags of `serve` that a family never needs."""

import argparse
import os
from contextlib import suppress
from dataclasses import fields
from ipaddress import ip_network
from typing import Any
from urllib.parse import urlsplit

from ofrenda.cli.usage import whole_number
from ofrenda.server.config import Config, Limits
from ofrenda.server.hosting import logs

_PASSWORD = "OFRENDA_ROOM_PASSWORD"
_LIMITS = [limit.name.replace("_", "-") for limit in fields(Limits)]


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("hosting for strangers").add_argument
    add("--public-url", type=url, metavar="URL", help="where guests reach it, behind a proxy")
    add(
        "--trusted-proxy", type=_network, action="append", default=[], metavar="ADDRESS",
        help="believe X-Forwarded-For from this address or network, not from every private one",
    )  # fmt: skip
    add("--room-password", metavar="TEXT", help=f"needed to open a room (default: ${_PASSWORD})")
    add("--peer-url", type=url, metavar="URL", help="where other servers on the database reach it")
    add(
        "--keep-days", type=whole_number(0, 36_500), default=Config.keep_days, metavar="N",
        help="delete a room unused for this long (default: never)",
    )  # fmt: skip
    add(
        "--limit", type=_limit, action="append", default=[], metavar="NAME=N",
        help=f"change one of: {', '.join(_LIMITS)}",
    )  # fmt: skip
    add(
        "--log-level", choices=["info", "warning", "error"],
        help="(default: info with --public-url, or else warning)",
    )  # fmt: skip


def settings(args: argparse.Namespace) -> dict[str, Any]:
    return {
        "public": bool(args.public_url),
        "proxies": tuple(args.trusted_proxy),
        "room_password": args.room_password or os.environ.get(_PASSWORD) or None,
        # Four letters are easy to call across a room, and too easy for a stranger to guess.
        "code_letters": 6 if args.public_url else 4,
        "keep_days": args.keep_days,
        **dict(args.limit),
    }


def start_logging(args: argparse.Namespace) -> None:
    logs.start(args.log_level or ("info" if args.public_url else "warning"))


def url(text: str) -> str:
    with suppress(ValueError):
        parts = urlsplit(text)
        if parts.scheme in ("http", "https") and parts.hostname and not {"?", "#"} & set(text):
            return text.rstrip("/") + "/"
    raise argparse.ArgumentTypeError(f"expected an http or https address, not {text!r}")


def _network(text: str) -> str:
    try:
        return str(ip_network(text))
    except ValueError:
        example = "such as 127.0.0.1 or 10.0.0.0/8"
        raise argparse.ArgumentTypeError(f"expected an address, {example}, not {text!r}") from None


def _limit(text: str) -> tuple[str, int]:
    name, _, number = text.partition("=")
    if name not in _LIMITS:
        raise argparse.ArgumentTypeError(f"no limit is called {name!r}: {', '.join(_LIMITS)}")
    return name.replace("-", "_"), whole_number(1, 2**31 - 1)(number)
