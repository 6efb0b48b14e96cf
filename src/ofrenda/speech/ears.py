"""One room's microphones, cut into phrases: each phrase once, from the phone nearest to it.

Pure: it is told the time, so recorded talk can run through it at any speed.
"""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ofrenda.engine import Seat
from ofrenda.speech.microphone import Microphone
from ofrenda.speech.speaker import Comparison
from ofrenda.speech.spectrum import FRAMES_A_SECOND, Floats, decibels
from ofrenda.speech.voice import is_voice

# In frames
_BEAT = 10
_PATIENCE = 50  # for a phone whose packets are late
_LONGEST = 700
# From each length on, the pause that ends a phrase. A first word needs those after it to be
# understood, but a whole sentence must not wait for its speaker's next.
_PAUSES = {0: 40, 150: 20, 450: _BEAT, _LONGEST: 0}
_LEAD_IN, _LEAD_OUT = 20, 20

# In decibels
_AUDIBLE = 6  # over the room's noise
_STANDS_OUT = 4  # over the middling phone: this one has a speaker, even if another has too
_KEEPS_UP = 1.5  # under the loudest phone


class Phrase(NamedTuple):
    sound: Floats
    candidates: tuple[Seat, ...]
    """The speaker or, if that is unsure, those who may be."""
    start: float
    end: float


@dataclass
class _Span:
    seat: Seat
    start: int
    end: int

    def shares(self, other: "_Span") -> float:
        """How much of this lies within the other."""
        return (min(self.end, other.end) - max(self.start, other.start)) / (self.end - self.start)


class Ears:
    def __init__(self) -> None:
        self._people: frozenset[Seat] = frozenset()
        self._phones: dict[Seat, Microphone] = {}
        self._speaking: dict[Seat, _Span] = {}
        self._spoken: deque[_Span] = deque(maxlen=16)
        self._time = 0

    def arrange(self, people: Iterable[Seat], live: Iterable[Seat]) -> None:
        """Who might speak, and whose microphones are on. Any other's sound is forgotten."""
        self._people = frozenset(people)
        self._phones = {seat: self._phones.get(seat) or Microphone() for seat in live}
        self._speaking = {s: span for s, span in self._speaking.items() if s in self._phones}

    def feed(self, seat: Seat, pcm: bytes, at: float) -> None:
        if seat in self._phones:
            self._phones[seat].feed(pcm, at)

    def advance(self, now: float) -> list[Phrase]:
        """The phrases that have ended since the last call."""
        frame = int(now * FRAMES_A_SECOND)
        slowest = min((phone.until for phone in self._phones.values()), default=frame)
        horizon = min(max(slowest, frame - _PATIENCE), frame)
        self._time = max(self._time, horizon - _LONGEST)
        phrases: list[Phrase] = []
        while self._time + _BEAT <= horizon:
            self._time += _BEAT
            for seat in self._speakers():
                span = _Span(seat, self._time - _BEAT, self._time)
                self._speaking.setdefault(seat, span).end = self._time
            for span in [span for span in self._speaking.values() if self._is_over(span)]:
                phrases.extend(self._close(self._speaking.pop(span.seat)))
        return phrases

    def _speakers(self) -> Iterator[Seat]:
        """The phones that seem to have a speaker in the latest beat."""
        start, levels, audible = self._time - _BEAT, {}, []
        for seat, phone in self._phones.items():
            if phone.covers(start, self._time):
                bands = decibels(phone.power(start, self._time).mean(axis=0))
                levels[seat] = float((bands - phone.gain).mean())
                if np.sort(bands - phone.floor)[-8:].mean() > _AUDIBLE:
                    audible.append(seat)
        for seat in audible:
            rivals = [other for other in levels if not self._phones[seat].is_apart_from(other)]
            loudest = max(levels[other] for other in rivals if other in audible)
            middling = np.median([levels[other] for other in rivals])
            slack = _KEEPS_UP if seat in self._speaking else 0
            if levels[seat] >= min(loudest - slack, middling + _STANDS_OUT):
                yield seat

    def _is_over(self, span: _Span) -> bool:
        pause, length = self._time - span.end, span.end - span.start
        return any(length >= least and pause >= enough for least, enough in _PAUSES.items())

    def _close(self, span: _Span) -> Iterator[Phrase]:
        if span.end - span.start <= _BEAT:
            return
        end = min(span.end + _BEAT, self._time)
        comparison = Comparison(self._phones, span.seat, span.start - 5, end)
        near, candidates = comparison.verdict(self._people)
        if self._is_bleed(span, near):
            return
        span.seat = near[0]
        sound = self._phones[span.seat].sound(span.start - _LEAD_IN, span.end + _LEAD_OUT)
        if is_voice(sound):
            comparison.teach()
            self._spoken.append(span)
            yield Phrase(
                sound, candidates, span.start / FRAMES_A_SECOND, span.end / FRAMES_A_SECOND
            )

    def _is_bleed(self, span: _Span, near: tuple[Seat, ...]) -> bool:
        """Whether the span is part of a nearer phone's phrase, which then takes it in."""
        for seat in near:
            other = self._speaking.get(seat)
            if other and other.start <= span.end + _BEAT:
                other.start, other.end = min(other.start, span.start), max(other.end, span.end)
                return True
        return any(other.seat in near and span.shares(other) >= 0.5 for other in self._spoken)
