"""What the terminal shows when the server is up."""

import segno
from rich.console import Console
from rich.markup import escape

from ofrenda.server.config import Config

_BLOCKS = " ▀▄█"


def show(config: Config, code: str | None, db: str) -> None:
    console = Console(highlight=False, soft_wrap=True)
    addresses = config.addresses
    link = f"{addresses[0]}#/{code}" if code else addresses[0]
    console.print("\n[bold dark_orange]Ofrenda[/] is ready. Scan to join:\n")
    if console.encoding.startswith("utf"):
        for line in _qr_lines(link):
            console.print(f"  [#ffffff on #000000]{line}[/]")
    console.print(f"\n  Phones   [bold]{escape(link)}[/]")
    if code:
        console.print(f"  TV       [bold]{escape(link)}/tv[/]")
        console.print(f"  Room     [bold]{code}[/]")
    if others := addresses[1:]:
        console.print(f"\nIf phones cannot reach that, try {escape(' or '.join(others))}")
    if config.speech_model and not link.startswith("https"):
        console.print("\nPhones give their microphone only to https: add --https.")
    console.print(f"\n[dim]Games are kept in {escape(db)}. Ctrl-C stops the server.[/]")


def _qr_lines(link: str) -> list[str]:
    """Two rows of modules a line, light on dark, which scans on any terminal's colours."""
    rows = [[not dark for dark in row] for row in segno.make_qr(link).matrix_iter(border=2)]
    rows.append([False] * len(rows[0]))
    return [
        "".join(_BLOCKS[upper + 2 * lower] for upper, lower in zip(top, bottom, strict=True))
        for top, bottom in zip(rows[::2], rows[1::2], strict=False)
    ]
