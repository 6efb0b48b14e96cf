"""Sound as power in mel bands, a hundred frames a second, as Whisper was trained on it."""

from functools import cache
from typing import TypeAlias

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from ofrenda.speech.wire import RATE

Floats: TypeAlias = NDArray[np.float32]


HOP = 160
WINDOW = 400
FRAMES_A_SECOND = RATE // HOP

_HANN = np.hanning(WINDOW + 1)[:-1].astype(np.float32)


def mel_power(sound: Floats, bands: int) -> Floats:
    """One row for each whole window in the sound."""
    windows = sliding_window_view(sound, WINDOW)[::HOP] * _HANN
    power: Floats = (np.abs(np.fft.rfft(windows)) ** 2).astype(np.float32)
    return power @ _filters(bands)


def decibels(power: Floats) -> Floats:
    return 10 * np.log10(np.maximum(power, np.float32(1e-12)))


@cache
def _filters(bands: int) -> Floats:
    """Triangles of equal area on Slaney's scale: linear below 1 kHz, logarithmic above."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2000) / step, bands + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp(step * (mels - 15)))
    low, peak, high = edges[:-2], edges[1:-1], edges[2:]
    hertz = np.fft.rfftfreq(WINDOW, 1 / RATE)[:, None]
    triangles = np.minimum((hertz - low) / (peak - low), (high - hertz) / (high - peak))
    filters: Floats = (triangles.clip(0) * 2 / (high - low)).astype(np.float32)
    return filters
