"""What the terminal shows when the server is up."""

import time
from contextlib import suppress
from datetime import date

import segno
from rich.console import Console
from rich.markup import escape

from ofrenda.cli.tonight import Rooms
from ofrenda.server.config import Config
from ofrenda.server.hosting.tunnel import Sharing
from ofrenda.store.directory import RoomSummary

_BLOCKS = " ▀▄█"
_MOST_ROOMS, _MOST_NAMES = 8, 4
_SAME_EVENING = 12 * 3600
_OWNERS = "All rooms and decks, for you alone:"


def show(config: Config, rooms: Rooms | None, owner_link: str | None, db: str) -> None:
    """What guests need comes last, so that a short window still holds the whole QR code."""
    console = _console()
    if rooms and rooms.earlier:
        _show_earlier(console, rooms.earlier)
    console.print(f"\n{_OWNERS} {escape(owner_link or 'run `ofrenda owner` for the link')}")
    addresses = config.addresses
    link = f"{addresses[0]}#/{rooms.tonight.code}" if rooms else addresses[0]
    console.print("\n[bold dark_orange]Ofrenda[/] is ready. Scan to join:\n")
    _show_qr(console, link)
    console.print(f"  Phones   [bold]{escape(link)}[/]")
    if rooms:
        room = rooms.tonight
        path = f"{room.code}/tv" if room.guests or room.family else "tv"
        console.print(f"  TV       [bold]{escape(addresses[0])}{path}[/]")
        _show_tonight(console, room)
    if others := addresses[1:]:
        console.print(f"\nIf phones cannot reach that, try {escape(' or '.join(others))}")
    if config.speech_model and not link.startswith("https"):
        console.print("\nPhones give their microphone only to https: add --https.")
    console.print(f"\n[dim]Games are kept in {escape(db)}. Ctrl-C stops the server.[/]")


def show_sharing(sharing: Sharing) -> None:
    news = {
        "opening": "Opening a link for guests far away...",
        "open": f"For guests far away, whom the host lets in: {sharing.link}",
        "down": "The link for guests far away is down; trying again. The party here goes on.",
    }
    with suppress(OSError):  # the terminal may have closed
        print(news[sharing.state], flush=True)


def show_owner_link(link: str) -> None:
    console = _console()
    if console.is_terminal:
        _show_qr(console, link)
    console.print(f"{_OWNERS} [bold]{escape(link)}[/]")


def _console() -> Console:
    return Console(highlight=False, soft_wrap=True, emoji=False)


def _show_earlier(console: Console, rooms: list[RoomSummary]) -> None:
    console.print("\nEarlier rooms, which their codes still open:")
    # A game that waits is never the one left out.
    for room in sorted(rooms, key=lambda room: room.waiting is None)[:_MOST_ROOMS]:
        console.print(f"  [bold]{room.code}[/]  {_about(room)}")
    if len(rooms) > _MOST_ROOMS:
        console.print("  The link below lists the rest.")


def _show_tonight(console: Console, room: RoomSummary) -> None:
    about = f"  {_about(room)}" if room.guests else ""
    console.print(f"  Room     [bold]{room.code}[/]{about}")
    if room.guests and room.touched < time.time() - _SAME_EVENING:
        console.print("           For a fresh room, start with --new-room.")


def _about(room: RoomSummary) -> str:
    names = ", ".join(room.guests[:_MOST_NAMES])
    more = f" and {rest} more" if (rest := len(room.guests) - _MOST_NAMES) > 0 else ""
    waiting = f". A paused game of {room.waiting} is waiting" if room.waiting else ""
    return escape(f"{date.fromtimestamp(room.touched)}: {names}{more}{waiting}")


def _show_qr(console: Console, link: str) -> None:
    """Light on dark, which scans on any terminal's colours."""
    rows = [[not dark for dark in row] for row in segno.make_qr(link).matrix_iter(border=2)]
    if _BLOCKS.encode(console.encoding, "ignore").decode(console.encoding) == _BLOCKS:
        lines = _in_half_blocks(rows)
    else:
        light = "[on #ffffff]  [/]" if console.color_system else "##"
        lines = ["".join(light if is_light else "  " for is_light in row) for row in rows]
    for line in lines:
        console.print(f"  [#ffffff on #000000]{line}[/]")
    console.print()


def _in_half_blocks(rows: list[list[bool]]) -> list[str]:
    rows = [*rows, [False] * len(rows[0])]
    return [
        "".join(_BLOCKS[upper + 2 * lower] for upper, lower in zip(top, bottom, strict=True))
        for top, bottom in zip(rows[::2], rows[1::2], strict=False)
    ]
