"""Tables arranged at a given moment, for the rules' tests."""

import pytest
from msgspec.structs import replace

from ofrenda.engine import IllegalMove, Match, Player, Setup
from ofrenda.games.fiesta.cards import Character
from ofrenda.games.fiesta.game import FIESTA
from ofrenda.games.fiesta.moves import Discard, Place, Vote, Write
from ofrenda.games.fiesta.options import Options
from ofrenda.games.fiesta.state import Stage

FRIDA = Character("Frida Kahlo", "Mexican painter of self-portraits", ("eyebrows", "flowers"))


def start(seats=4, seed="scene", level=0, young=False, family=True, **setup):
    people = Setup((Player("Ana"),) * seats, **setup)
    return Match.start(FIESTA, Options(level, young, family), people, seed)


def with_bots(match):
    for seat in range(match.state.seats):
        match = match.reseat(seat, Player("Lupe", bot=True))
    return match


def arranged(match, **fields):
    return match._replace(state=replace(match.state, **fields))


def holding(character, **setup):
    """Seat 0 is about to write the first word for this character."""
    match = start(**setup)
    first, *others = match.state.skulls
    return arranged(match, skulls=(replace(first, character=character), *others))


def receiving(word, **setup):
    """Seat 1 has just been passed this word."""
    match = holding(FRIDA, **setup).play(0, Write(word, insist=True))
    return write_round(match)


def slates(match, seat):
    return match.view(seat).phase.slates


def nonsense(seat, tooth, slate=0):
    """A word that no dictionary has, different for every seat, tooth and slate."""
    return "zq" + "".join("bcdfghjk"[n] * 2 + "o" for n in (seat, tooth, slate)) + "x"


def write_round(match):
    tooth = match.state.round
    for seat in match.waits[0].seats:
        for n, slate in enumerate(slates(match, seat)):
            if slate.word is None:
                match = match.play(seat, Write(nonsense(seat, tooth, n), n))
    return match


def written(match):
    while match.state.stage is Stage.WRITING:
        match = write_round(match)
    return match


def circle(seats=4, **setup):
    """The words are written, and every seat holds its first card."""
    return written(start(seats, **setup))


def lay_all(match, where):
    """Play out the matching. `where(card, number of cards laid)` gives a skull, or None."""
    while match.state.stage is Stage.MATCHING:
        seat = match.waits[0].seats[0]
        skull = where(match.state.hands[seat], len(match.state.laid))
        match = match.play(seat, Discard() if skull is None else Place(skull))
    return match


def stacked(*skulls, seats=4):
    """The first cards go to these skulls, in this order, and the rest are discarded."""
    return lay_all(circle(seats), lambda card, n: skulls[n] if n < len(skulls) else None)


def homes(match):
    return {skull.character: n for n, skull in enumerate(match.state.skulls)}


def matched(right, seats=5):
    """So many skulls get their own card, and the others none."""
    match = circle(seats)
    home = {card: n for card, n in homes(match).items() if n < right}
    return lay_all(match, lambda card, n: home.get(card))


def voted(match, *votes):
    for seat, keep in enumerate(votes):
        match = match.play(seat, Vote(keep))
    return match


def skip(match):
    return match.expire(match.waits[0].id)


def finished(match):
    while match.outcome is None:
        match = skip(match)
    return match


def told(match):
    """The events from here to the end, if every wait is skipped."""
    while match.outcome is None:
        match = skip(match)
        yield from match.events


def refusal(match, seat, move):
    with pytest.raises(IllegalMove) as caught:
        match.play(seat, move)
    return caught.value
