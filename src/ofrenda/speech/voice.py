"""Whether a sound is a voice: a voice has a pitch, and knocks, hiss and shuffled cards do not."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from ofrenda.speech.spectrum import HOP, Floats
from ofrenda.speech.wire import RATE

_WINDOW = 800
_PERIODS = slice(RATE // 450, RATE // 70)
_PERIODIC = 0.22
_LEAST_FRAMES = 4


def is_voice(sound: Floats) -> bool:
    if len(sound) < _WINDOW:
        return False
    windows = sliding_window_view(sound, _WINDOW)[::HOP] * np.hanning(_WINDOW)
    spectrum = np.abs(np.fft.rfft(windows, 2 * _WINDOW))
    hertz = np.fft.rfftfreq(2 * _WINDOW, 1 / RATE)
    # Magnitudes, not powers, so that one resonance of a cup cannot pass for a row of harmonics.
    echoes = np.fft.irfft(spectrum * ((hertz > 100) & (hertz < 1500)))
    loud = echoes[:, 0] > 0.3 * echoes[:, 0].max()
    periodic = echoes[:, _PERIODS].max(axis=1) > _PERIODIC * echoes[:, 0]
    return bool(np.count_nonzero(loud & periodic) >= _LEAST_FRAMES)
