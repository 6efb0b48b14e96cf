import numpy as np
import pytest

from ofrenda.speech import RATE
from ofrenda.speech.quoting import Word, quote
from ofrenda.speech.recogniser import Recogniser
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
