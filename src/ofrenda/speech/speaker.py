"""Which phone a voice was nearest to, whatever each phone's gain.

Echo fills a room evenly, so what a phone hears in the gaps between syllables shows its gain.
Only the speaker's own phone hears the syllables themselves far above that.
"""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from ofrenda.engine import Seat
from ofrenda.speech.microphone import Microphone
from ofrenda.speech.spectrum import Floats, decibels

_LAG = 25  # frames by which two phones' clocks may disagree
_ALIKE = 0.4  # the correlation from which two phones hear one sound
_ALIKE_APART = 0.7  # more, for phones that have seemed to be in different rooms
_CLEAR = 1.5  # decibels by which a phone must lead the next
_CLEAR_OF_ABSENTEES = 3.5  # more, as the speaker's own phone may be missing from the contest
_DRY = 14.5  # decibels by which a sound with next to no echo dies away in 50 ms


class Verdict(NamedTuple):
    near: tuple[Seat, ...]
    """The phones that are too close to tell apart, the nearest first."""
    candidates: tuple[Seat, ...]
    """Everyone who may have spoken."""


class Comparison:
    """One stretch of sound, in all the phones that heard what one phone did."""

    def __init__(self, phones: Mapping[Seat, Microphone], seat: Seat, start: int, end: int) -> None:
        self._phones, self._seat = phones, seat
        self._live = {seat} | {other for other in phones if phones[other].covers(start, end)}
        self._own = decibels(phones[seat].power(start, end))
        self._lags: dict[Seat, int] = {}
        for other in sorted(self._live):
            likeness = _likeness(self._own, decibels(phones[other].power(start - _LAG, end + _LAG)))
            enough = _ALIKE_APART if phones[seat].is_apart_from(other) else _ALIKE
            if other == seat or likeness.max() >= enough:
                self._lags[other] = 0 if other == seat else int(likeness.argmax()) - _LAG
        heard = [
            (phones[other], decibels(phones[other].power(start + lag, end + lag)))
            for other, lag in self._lags.items()
        ]
        levels = np.array([level - phone.gain for phone, level in heard])
        self._excess = levels - np.median(levels, axis=0)
        self._peaks, self._gaps = _peaks_and_gaps(
            np.mean([level - phone.floor for phone, level in heard], axis=0)
        )

    def verdict(self, people: frozenset[Seat]) -> Verdict:
        nearness = dict(zip(self._lags, self._nearness(), strict=True))
        first, *rest = sorted(nearness, key=lambda seat: -nearness[seat])
        near = (first, *(seat for seat in rest if nearness[first] - nearness[seat] < _CLEAR))
        if rest:
            certain = nearness[first] - nearness[rest[0]] >= _CLEAR_OF_ABSENTEES
        else:
            certain = _decay(self._own) >= _DRY
        return Verdict(near, near if certain else (*near, *sorted(people - self._live)))

    def teach(self) -> None:
        """Note which phones share a room, and bring their gains and clocks closer together."""
        own = self._phones[self._seat]
        for other in self._live:
            count = 0 if other in self._lags else own.unshared[other] + 1
            own.unshared[other] = self._phones[other].unshared[self._seat] = count
        if len(self._lags) < 2:
            return
        # A band with few gaps says little, and so is pulled towards no change.
        louder = (self._excess * self._gaps).sum(axis=1) / (self._gaps.sum(axis=0) + 3)
        usual = float(np.median(list(self._lags.values())))
        for (seat, lag), by in zip(self._lags.items(), louder, strict=True):
            self._phones[seat].correct(by.astype(np.float32), lag - usual)

    def _nearness(self) -> Floats:
        peaks, gaps = (
            (self._excess * cells).sum(axis=(1, 2)) / (cells.sum() + 1)
            for cells in (self._peaks, self._gaps)
        )
        # The gains come half from earlier phrases and half from this one.
        nearness: Floats = peaks - gaps / 2
        return nearness


def _likeness(own: Floats, wider: Floats) -> Floats:
    """The correlation of two spectrograms at each lag."""
    shape = own - own.mean(axis=0)
    shifted = sliding_window_view(wider, len(own), axis=0)
    shifted = shifted - shifted.mean(axis=2, keepdims=True)
    size = np.linalg.norm(shifted, axis=(1, 2)) * np.linalg.norm(shape) + 1e-3
    likeness: Floats = np.einsum("lbt,tb->l", shifted, shape) / size
    return likeness


def _peaks_and_gaps(above_noise: Floats) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
    """Where a band is at its loudest for 80 ms, and where only the echo of that is left."""
    padded = np.pad(above_noise, ((8, 0), (0, 0)), mode="edge")
    fall = sliding_window_view(padded, 9, axis=0).max(axis=2) - above_noise
    return (fall < 1) & (above_noise > 8), (fall > 6) & (above_noise > 4)


def _decay(levels: Floats) -> float:
    loud = np.maximum(levels, levels.max(axis=0) - 25)
    return float(np.percentile(loud[:-5] - loud[5:], 97))
