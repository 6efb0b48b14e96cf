"""Arrange a table, then play on it through the real rules. Seat 0 has the turn."""

from collections import Counter
from contextlib import contextmanager

import pytest
from msgspec.structs import replace

from ofrenda.engine import IllegalMove, Match, Player, Setup, Step
from ofrenda.games.no_hablan import moves
from ofrenda.games.no_hablan.cards import DECK_OF, Card, Kind
from ofrenda.games.no_hablan.game import NO_HABLAN
from ofrenda.games.no_hablan.options import Mode, Options
from ofrenda.games.no_hablan.pieces import Stage, Word
from ofrenda.games.no_hablan.rulebook import NoHablan

NAMES = ("Ana", "Beto", "Carmen", "Diego", "Elena", "Fito", "Gloria", "Hugo")


def card(face):
    """A kind, or the word on a word card."""
    return Card(face) if isinstance(face, Kind) else Card(Kind.WORD, face)


def players(seats, bots=()):
    return tuple(Player(name, seat in bots) for seat, name in enumerate(NAMES[:seats]))


def box(state):
    """Every card of a match, wherever it is."""
    loose = [card for cards in (*state.hands, *state.piles.values()) for card in cards]
    laid = [Card(Kind.BLANK) if w.card.kind is Kind.BLANK else w.card for w in state.words]
    spells = [Card(kind) for word in state.words for kind in word.enchantments]
    return Counter([*loose, *state.discards, *laid, *spells])


@contextmanager
def refused(code):
    with pytest.raises(IllegalMove) as refusal:
        yield
    assert refusal.value.code == code


async def start_from(party, monkeypatch, scene, bots=0, chatter=True):
    """The next game begins from this scene, with the room's own guests in its seats."""

    def arranged(rules, options, setup, rng):
        state = scene.match.state
        house = replace(state.house, players=setup.players, chatter=chatter and bots > 0)
        return Step(replace(state, house=house))

    monkeypatch.setattr(NoHablan, "start", arranged)
    await party.start("no-hablan", bots=bots, talk=scene.house.talk)


class Scene:
    """`words` are (carrier, face, enchantments...), and get the ids 1, 2, 3..."""

    def __init__(
        self,
        lives=(1, 1, 1, 1),
        hands=None,
        words=(),
        *,
        stage=Stage.PLAY,
        marked=(),
        talk=Mode.TABLE,
        expansion=True,
        bots=(),
        **settled,
    ):
        setup = Setup(players(len(lives), bots), **settled)
        match = Match.start(NO_HABLAN, Options(talk, expansion), setup, "scene")
        state = replace(
            match.state,
            turn=0,
            stage=stage,
            lives=tuple(lives),
            hands=tuple(tuple(map(card, (hands or {}).get(n, ()))) for n in range(len(lives))),
            words=tuple(
                Word(number, carrier, card(face), tuple(spells))
                for number, (carrier, face, *spells) in enumerate(words, start=1)
            ),
            serial=len(words),
            marked=tuple(marked),
        )
        self.match = match._replace(state=state)

    def __getattr__(self, field):
        return getattr(self.match.state, field)

    def arrange(self, **fields):
        self.match = self.match._replace(state=replace(self.match.state, **fields))

    def do(self, seat, move):
        return self._to(self.match.play(seat, move))

    def play(self, seat, face, *at, **extra):
        return self.do(seat, moves.Play(card(face), at, **extra))

    def draw(self, seat, *decks):
        for deck in decks:
            self.do(seat, moves.Draw(deck))
        return self

    def wave(self, *seats):
        for seat in seats:
            self.do(seat, moves.Wave())
        return self

    def say(self, seat, text):
        return self.do(seat, moves.Say(text))

    def accuse(self, seat, speaker, word=1):
        return self.do(seat, moves.Accuse(speaker, word))

    def plead(self, seat, guilty):
        return self.do(seat, moves.Plead(self.calls[0].id, guilty))

    def vote(self, seat, guilty):
        return self.do(seat, moves.Vote(self.calls[0].id, guilty))

    def hear(self, speaker, phrase, candidates=()):
        """Whether the referee made a call."""
        after = self.match.hear(speaker, phrase, candidates)
        return after is not None and bool(self._to(after))

    def run_out(self, subject):
        return self._to(self.match.expire(self.wait(subject).id))

    def excuse(self, subject):
        """As with timers off, a locked phone or the host's skip."""
        return self._to(self.match.excuse(self.wait(subject).id))

    def stand_in(self, seat):
        self.match = self.match.reseat(seat, Player(NAMES[seat], bot=True))
        return self

    def wait(self, subject):
        return next((wait for wait in self.match.waits if wait.id.startswith(subject)), None)

    def you(self, seat):
        return self.match.view(seat).you

    def offer(self, seat, face):
        return next(offer for offer in self.you(seat).hand if offer.card == card(face))

    def aims(self, seat, face):
        return list(self.offer(seat, face).aims)

    def decks(self, seat):
        return [DECK_OF[card.kind] for card in self.hands[seat]]

    def laid(self):
        return [(w.carrier, w.card.word or w.card.kind, *w.enchantments) for w in self.words]

    def events(self, kind):
        return [event for event in self.match.events if isinstance(event, kind)]

    def _to(self, match):
        assert box(match.state) == box(self.match.state)
        self.match = match
        return self
