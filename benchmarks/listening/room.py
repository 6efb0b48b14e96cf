"""Six people round a table, as their six phones hear them and their Wi-Fi delivers it."""

from typing import NamedTuple

import numpy as np
import pyroomacoustics as acoustics
from pyroomacoustics.directivities import CardioidFamily, DirectionVector
from scipy.signal import fftconvolve, lfilter

from benchmarks.listening.voices import RATE, VOICES, say, script

SEATS = 6
TURNS = 48
"""In one scene. Each scene is a new room with new phones, so the referee starts cold."""
PACKET = RATE // 10


class Turn(NamedTuple):
    seat: int
    sentence: str
    start: float
    end: float


class Scene(NamedTuple):
    turns: list[Turn]
    packets: list[tuple[float, int, bytes]]
    """When each arrives at the server, from which seat, in order of arrival."""
    seconds: float


def scenes(language, split):
    seed = list(f"{language} {split}".encode())
    lines = script(language, split)
    order = np.random.default_rng(seed).permutation(len(lines))
    for first in range(0, len(lines), TURNS):
        spoken = [lines[n] for n in order[first : first + TURNS]]
        yield scene(language, VOICES[language, split], spoken, [*seed, first])


def scene(language, voices, lines, seed):
    rng = np.random.default_rng(seed)
    seat_of = dict(zip(voices, rng.permutation(SEATS).tolist(), strict=False))
    sounds = [say(language, *line) for line in lines]
    turns = _take_turns([(seat_of[voice], text) for voice, text in lines], sounds, rng)
    length = int((turns[-1].end + 2) * RATE) // PACKET * PACKET
    heard = np.zeros((SEATS, length + 2 * RATE))
    echoes, loudness = _echoes(rng), rng.uniform(-3, 3, SEATS)
    for turn, sound in zip(turns, sounds, strict=True):
        level = _amplitude(loudness[turn.seat] + rng.uniform(-3, 3))
        _add(heard, level * sound, echoes[turn.seat], turn.start)
    for at in rng.uniform(0, turns[-1].end, length // (8 * RATE)):
        knock = rng.normal(size=2400) * np.exp(-np.arange(2400) / 300)
        _add(heard, knock * rng.uniform(0.5, 3), echoes[rng.integers(SEATS)], at)
    noise = -rng.uniform(15, 25)
    packets = [
        packet
        for seat in range(SEATS)
        for packet in _deliver(seat, _phone(heard[seat, :length], noise, rng), rng)
    ]
    return Scene(turns, sorted(packets, key=lambda packet: packet[0]), length / RATE)


def _amplitude(decibels):
    return 10 ** (decibels / 20)


def _take_turns(lines, sounds, rng):
    """Lively talk: pauses of about half a second, and one turn in ten cuts in on the last."""
    turns, end = [], 1.0
    for (seat, sentence), sound in zip(lines, sounds, strict=True):
        cuts_in = turns and turns[-1].seat != seat and rng.random() < 0.1
        start = end + (-rng.uniform(0.1, 0.5) if cuts_in else rng.uniform(0.1, 1.2))
        turns.append(Turn(seat, sentence, start, start + len(sound) / RATE))
        end = max(end, turns[-1].end)
    return turns


def _echoes(rng):
    """The room's response from each mouth to each phone. One's own phone hears about 0 dB."""
    size = rng.uniform([4, 3.5, 2.4], [7, 5.5, 3])
    absorption, order = acoustics.inverse_sabine(rng.uniform(0.3, 0.55), size)
    room = acoustics.ShoeBox(
        size, fs=RATE, materials=acoustics.Material(absorption), max_order=min(order, 30)
    )
    centre, radius = size[:2] / 2 + rng.uniform(-0.4, 0.4, 2), rng.uniform(0.8, 1)
    for seat in range(SEATS):
        angle = (seat + rng.uniform(-0.12, 0.12)) * 2 * np.pi / SEATS
        outwards = np.array([np.cos(angle), np.sin(angle)])
        mouth = np.array([*(centre + radius * outwards), 1.15])
        facing = DirectionVector(angle + np.pi + rng.uniform(-0.6, 0.6), degrees=False)
        room.add_source(mouth, directivity=CardioidFamily(facing, p=0.7))
        reach = np.array([*(-outwards + rng.uniform(-0.3, 0.3, 2)), -rng.uniform(0.6, 1.4)])
        room.add_microphone(mouth + reach / np.linalg.norm(reach) * rng.uniform(0.25, 0.5))
    room.compute_rir()
    echoes = np.zeros((SEATS, SEATS, RATE))
    for mouth, phone in np.ndindex(SEATS, SEATS):
        response = room.rir[phone][mouth][:RATE]
        echoes[mouth, phone, : len(response)] = response
    echoes = lfilter([1, -1], [1, -0.97], echoes)  # the image method leaves a false rumble
    return echoes / np.mean([np.linalg.norm(echoes[seat, seat]) for seat in range(SEATS)])


def _add(heard, sound, echoes, at):
    wet, start = fftconvolve(sound[None], echoes, axes=1), int(at * RATE)
    heard[:, start : start + wet.shape[1]] += wet


def _phone(sound, noise, rng):
    """Each phone has its own share of the room's noise, and its own tone and gain."""
    hum = lfilter([1], [1, -0.9], rng.normal(size=len(sound)))
    sound = sound + hum / hum.std() * _amplitude(noise + rng.uniform(-3, 3))
    sound = lfilter([1, rng.uniform(-0.4, 0.3)], [1], sound) * _amplitude(rng.uniform(-10, 10))
    return np.clip(sound * 1000, -32768, 32767).astype("<i2")


def _deliver(seat, samples, rng):
    """A steady delay, jitter, and now and then a stall that holds up all that follows."""
    delay, arrival = rng.uniform(0.02, 0.15), 0.0
    for end in range(PACKET, len(samples) + 1, PACKET):
        stall = rng.uniform(0.2, 0.5) if rng.random() < 0.005 else 0
        arrival = max(arrival, end / RATE + delay + rng.exponential(0.02) + stall)
        yield arrival, seat, samples[end - PACKET : end].tobytes()
