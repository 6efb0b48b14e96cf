"""Sentences in synthetic voices (Piper and Kokoro), and a simple room to say them in."""

import wave
from functools import cache
from pathlib import Path

import numpy as np

from ofrenda.speech import RATE, prepare

PACKET = RATE // 10


@cache
def tiny_model():
    return prepare("tiny")


def sentence(name):
    with wave.open(str(Path(__file__).parent / "fixtures" / f"{name}.wav")) as file:
        return np.frombuffer(file.readframes(file.getnframes()), "<i2").astype(np.float32)


def pcm(sound):
    return np.clip(sound, -32768, 32767).astype("<i2").tobytes()


class Room:
    """Every phone hears the same amount of echo and noise, and more of a voice the nearer it is."""

    def __init__(self, phones, seconds, noise=40):
        self._rng = np.random.default_rng(7)
        self.heard = self._rng.normal(0, noise, (phones, seconds * RATE))

    def say(self, seat, sound, at, reach=None):
        """`reach` is how much of the voice goes straight to each phone."""
        reach = reach or [1 if phone == seat else 0.35 for phone in range(len(self.heard))]
        for track, direct in zip(self.heard, reach, strict=True):
            echo = self._rng.normal(size=RATE // 3) * np.exp(-np.arange(RATE // 3) / 900)
            echo *= 0.35 / np.linalg.norm(echo)
            echo[0] += direct
            size = len(sound) + len(echo)
            wet = np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(echo, size), size)
            track[int(at * RATE) :][:size] += wet
        return self

    def packets(self, gains=None):
        """For each tenth of a second, what each phone sends. Gains are in decibels."""
        factors = 10 ** (np.array(gains or [0] * len(self.heard))[:, None] / 20)
        for chunk in np.split(self.heard * factors, self.heard.shape[1] // PACKET, axis=1):
            yield [pcm(track) for track in chunk]
