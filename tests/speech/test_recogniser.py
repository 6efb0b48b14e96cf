import io
from types import SimpleNamespace

import numpy as np
import pytest

from ofrenda.speech import RATE
from ofrenda.speech.backlog import Job
from ofrenda.speech.quoting import Word, guess, quote
from ofrenda.speech.recogniser import Recogniser
from ofrenda.speech.wire import Heard, Seating, pack
from ofrenda.speech.worker import Worker
from tests.speech.sounds import sentence, tiny_model


@pytest.fixture(scope="module")
def recogniser():
    return Recogniser(tiny_model())


@pytest.mark.parametrize(
    ("language", "words"), [("en", "like some chocolate"), ("es", "más chocolate")]
)
def test_it_hears_both_languages(recogniser, language, words):
    assert words in quote(recogniser.words(sentence(f"chocolate-{language}"), language))


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("loudness", [0, 0.1])
def test_it_makes_no_words_of_silence_or_noise(recogniser, language, loudness):
    noise = np.random.default_rng(0).normal(0, loudness, RATE).astype(np.float32)
    assert quote(recogniser.words(noise, language)) == ""


def test_a_doubtful_word_is_left_out_and_so_are_its_less_than_certain_neighbours():
    words = [Word("Oh", 0.9), Word("no", 0.2), Word("yes", 0.6), Word("please.", 0.6)]
    assert quote(words) == "Oh … please."
    assert quote(words[1:3]) == ""


@pytest.mark.parametrize(
    ("heard", "quoted"),
    [
        ("Stop it. Go. Stop it. Go. Sto", "Stop it. Go."),
        ("No. No way.", "No. No way."),
        ("very very", "very very"),
    ],
)
def test_a_phrase_that_only_starts_over_is_quoted_once(heard, quoted):
    assert quote([Word(text, 1) for text in heard.split()]) == quoted


def test_a_doubtful_word_is_not_quoted_but_is_asked_about_with_nobody_accused():
    words = [Word("quiero", 0.9), Word("pan", 0.3), Word("xq", 0.1)]
    assert (quote(words), guess(words)) == ("quiero …", "quiero pan …")
    reports = io.BytesIO()
    worker = Worker(SimpleNamespace(words=lambda sound, language: words), reports)
    worker.hear(Job(Seating("ROOM"), SimpleNamespace(sound=None, candidates=(2,))))
    sure, doubtful = Heard("ROOM", "quiero …", (2,)), Heard("ROOM", "quiero pan …", (2,), True)
    assert reports.getvalue() == pack(sure) + pack(doubtful)
    assert (sure.speaker, doubtful.speaker) == (2, None)
