"""One phone's last few seconds of sound, placed on the server's clock.

Time is counted in frames, a hundred a second. Nothing older than the buffer is kept anywhere.
"""

from collections import Counter, deque

import numpy as np

from ofrenda.engine import Seat
from ofrenda.speech.spectrum import FRAMES_A_SECOND, HOP, WINDOW, Floats, decibels, mel_power

_KEPT = 12 * FRAMES_A_SECOND
_BANDS, _VOICE_BANDS = 24, slice(1, 20)  # from about 150 Hz to 5 kHz
_HISS = 1e-8  # the power of the faintest noise, for phones that send digital silence
_PACKETS_TIMED = 20


class Microphone:
    def __init__(self) -> None:
        self._sound: Floats = np.zeros(WINDOW - HOP, np.float32)
        self._power: Floats = np.zeros((0, _VOICE_BANDS.stop - _VOICE_BANDS.start), np.float32)
        self._frames = 0
        self._origins: deque[float] = deque(maxlen=_PACKETS_TIMED)
        self._gain: Floats | None = None
        self._delay = 0.0
        self._lessons = 0
        self.floor: Floats = np.zeros(self._power.shape[1], np.float32)
        """The room's noise in each band, in decibels."""
        self.unshared: Counter[Seat] = Counter()
        """For each other phone, how many phrases in a row only one of the two has heard."""

    def is_apart_from(self, seat: Seat) -> bool:
        """Whether they seem to be in different rooms, like friends on a call."""
        return self.unshared[seat] >= 2

    def feed(self, pcm: bytes, at: float) -> None:
        self._sound = np.append(self._sound, np.frombuffer(pcm, "<i2") / np.float32(32768))
        fresh = self._sound[len(self._power) * HOP :]
        if len(fresh) >= WINDOW:
            power = mel_power(fresh, _BANDS)[:, _VOICE_BANDS] + np.float32(_HISS)
            self._frames += len(power)
            self._power = np.concatenate([self._power, power])
            old = max(len(self._power) - _KEPT, 0)
            self._power, self._sound = self._power[old:], self._sound[old * HOP :]
            self._find_floor()
        self._origins.append(at * FRAMES_A_SECOND - self._frames)

    def _find_floor(self) -> None:
        if beats := len(self._power) // 10:
            power = self._power[-10 * beats :].reshape(beats, 10, -1).mean(axis=1)
            self.floor = decibels(np.sort(power, axis=0)[beats // 15])

    @property
    def until(self) -> int:
        """The time that its sound reaches. Jitter only delays, so the promptest packet tells."""
        return round(min(self._origins, default=0) - self._delay) + self._frames

    @property
    def gain(self) -> Floats:
        """What it adds to each band. At first, the room's noise is the only common yardstick."""
        return self.floor if self._gain is None else self._gain

    def covers(self, start: int, end: int) -> bool:
        return self.until - len(self._power) <= start and end <= self.until

    def power(self, start: int, end: int) -> Floats:
        """Where it has no sound, its first or last frame stands in."""
        return self._power.take(np.arange(self._index(start), self._index(end)), 0, mode="clip")

    def sound(self, start: int, end: int) -> Floats:
        return self._sound[max(self._index(start), 0) * HOP : max(self._index(end), 0) * HOP]

    def correct(self, louder: Floats, later: float) -> None:
        """It heard a phrase this much louder and later than the other phones did."""
        self._lessons += 1
        trust = max(1 / (self._lessons + 0.5), 0.1)
        self._gain = self.gain + np.float32(trust) * louder
        self._delay += trust * later

    def _index(self, time: int) -> int:
        return time - self.until + len(self._power)
