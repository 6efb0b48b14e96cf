"""How long a bot takes over each move, in seconds."""

from ofrenda.games.no_hablan import moves

_A_CARD = 2.6
"""An answer takes this long too, so a bluffed pause looks like one."""


def ponder(move: moves.Move) -> float:
    match move:
        case moves.Draw():
            return 1.2
        case moves.Wave(dither=False):
            return 1.0
        case moves.Say(text=text) | moves.Ask(text=text):
            return 1.5 + len(text) / 25
    return _A_CARD
