"""How long a bot takes over each move, in seconds.

People wait for a bot's cards, so those take only as long as it takes to read what they did. Talk
holds up nobody.
"""

from ofrenda.games.no_hablan import moves

_A_CARD = 1.4
"""An answer takes this long too, so a bluffed pause looks like one."""


def ponder(move: moves.Move) -> float:
    match move:
        case moves.Draw() | moves.Wave(dither=False):
            return 0.3
        case moves.Say(text=text) | moves.Ask(text=text):
            return 0.7 + len(text) / 50
    return _A_CARD
