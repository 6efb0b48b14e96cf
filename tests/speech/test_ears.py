"""Finding phrases, and whose they are."""

import numpy as np
import pytest

from ofrenda.speech import RATE
from ofrenda.speech.ears import Ears
from tests.speech.sounds import Room, pcm, sentence

OFFER, ORDER = sentence("chocolate-en"), sentence("window-en")


def listen(room, gains=None, live=None, delays=None, jitter=0):
    seats = range(len(room.heard))
    ears, rng = Ears(), np.random.default_rng(1)
    ears.arrange(seats, live or seats)
    arrivals, last = [], [0] * len(seats)
    for number, packets in enumerate(room.packets(gains), start=1):
        for seat, packet in enumerate(packets):
            late = (delays[seat] if delays else 0) + rng.uniform(0, jitter)
            last[seat] = max(last[seat], number / 10 + late)
            arrivals.append((last[seat], seat, packet))
    phrases = []
    for at, seat, packet in sorted(arrivals, key=lambda arrival: arrival[0]):
        ears.feed(seat, packet, at)
        phrases += ears.advance(at)
    return phrases


def speakers(room, **conditions):
    return [phrase.candidates for phrase in listen(room, **conditions)]


@pytest.mark.parametrize("gains", [None, [-12, 12, 0, 6], [12, -12, 12, 12]])
@pytest.mark.parametrize("seat", [0, 1])
def test_a_voice_in_every_phone_is_one_phrase_and_its_speakers_whatever_the_gains(seat, gains):
    assert speakers(Room(4, 5).say(seat, OFFER, 1), gains=gains) == [(seat,)]


def test_a_phrase_holds_the_whole_sentence():
    [phrase] = listen(Room(3, 5).say(0, OFFER, 1))
    assert len(OFFER) < len(phrase.sound) < len(OFFER) + RATE
    assert phrase.start == pytest.approx(1, abs=0.2)


def test_late_and_uneven_packets_change_nothing():
    room = Room(4, 8).say(2, OFFER, 1).say(0, ORDER, 4)
    assert speakers(room, delays=[0, 0.05, 0.18, 0.1], jitter=0.25) == [(2,), (0,)]


def test_an_answer_without_a_pause_is_a_phrase_of_its_own():
    room = Room(3, 7).say(0, OFFER, 1).say(1, ORDER, 1 + len(OFFER) / RATE)
    assert speakers(room) == [(0,), (1,)]


def test_a_voice_between_two_phones_is_unsure():
    [candidates] = speakers(Room(4, 5).say(0, OFFER, 1, reach=[1, 1, 0.3, 0.3]))
    assert sorted(candidates) == [0, 1]


def test_a_muted_speaker_is_not_taken_for_a_neighbour():
    room = Room(4, 5).say(0, OFFER, 1, reach=[1, 0.45, 0.3, 0.3])
    [candidates] = speakers(room, live=[1, 2, 3])
    assert 0 in candidates
    assert len(candidates) > 1


@pytest.mark.parametrize("speaker", [0, 1])
def test_one_microphone_alone_is_unsure_of_a_voice_with_an_echo(speaker):
    room = Room(3, 5).say(speaker, OFFER, 1, reach=[0.6 if speaker == 0 else 0.3] * 3)
    assert speakers(room, live=[0]) == [(0, 1, 2)]


def test_friends_in_different_rooms_may_speak_at_once():
    room = Room(2, 11)
    for seat, sound, second in [(0, ORDER, 1), (1, OFFER, 4), (0, OFFER, 7), (1, ORDER / 4, 7)]:
        room.heard[seat, second * RATE :][: len(sound)] += sound
    assert sorted(speakers(room)) == [(0,), (0,), (1,), (1,)]


def test_a_sentence_does_not_wait_for_its_speakers_next():
    room = Room(3, 8).say(0, OFFER, 1).say(0, ORDER, 1 + len(OFFER) / RATE + 0.3)
    first, second = listen(room)
    assert first.end == pytest.approx(1 + len(OFFER) / RATE, abs=0.2)
    assert first.candidates == second.candidates == (0,)


def test_a_hesitation_after_the_first_words_does_not_end_the_phrase():
    room = Room(3, 6).say(0, OFFER[:RATE], 1).say(0, OFFER[RATE:], 2.3)
    assert speakers(room) == [(0,)]


def test_a_monologue_is_heard_in_parts_without_waiting_for_its_end():
    phrases = listen(Room(3, 20).say(1, np.tile(OFFER, 8), 1))
    assert len(phrases) >= 2
    assert all(phrase.end - phrase.start <= 7.5 for phrase in phrases)
    assert {phrase.candidates for phrase in phrases} == {(1,)}


@pytest.mark.parametrize("noise", [0, 40, 4000])
def test_silence_and_steady_noise_are_not_phrases(noise):
    assert listen(Room(3, 6, noise)) == []


def test_knocks_and_hiss_are_not_phrases():
    hiss = np.random.default_rng(3).normal(0, 4000, RATE)
    knock = hiss[:3000] * np.exp(-np.arange(3000) / 400)
    assert listen(Room(3, 7).say(0, knock, 1).say(1, hiss, 3)) == []


def test_a_phone_that_stops_sending_holds_nobody_up():
    ears, phrases = Ears(), []
    ears.arrange(range(3), range(3))
    for number, packets in enumerate(Room(3, 5).say(0, OFFER, 1).packets(), start=1):
        for seat, packet in enumerate(packets[: 3 if number < 5 else 2]):
            ears.feed(seat, packet, number / 10)
        phrases += ears.advance(number / 10)
    assert [phrase.candidates[0] for phrase in phrases] == [0]


def test_packets_of_any_size_are_taken():
    ears, sound = Ears(), pcm(Room(1, 5).say(0, OFFER, 1).heard[0])
    ears.arrange([0], [0])
    sizes, sent, phrases = np.random.default_rng(2), 0, []
    while sent < len(sound):
        packet = sound[sent:][: 2 * int(sizes.choice([1, 7, 333, 5000]))]
        sent += len(packet)
        ears.feed(0, packet, sent / 2 / RATE)
        phrases += ears.advance(sent / 2 / RATE)
    assert [phrase.candidates for phrase in phrases] == [(0,)]
