from typing import get_args

import pytest

from ofrenda.language import Theme, load


@pytest.mark.parametrize(
    ("code", "a", "b", "rhymes"),
    [
        ("en", "day", "weigh", True),
        ("en", "night", "Moonlight", True),
        ("en", "nation", "zombification", True),
        ("en", "love", "move", False),
        ("en", "sea", "happy", False),
        ("en", "running", "singing", False),
        ("en", "day", "xqzzy", None),
        ("es", "corazón", "canción", True),
        ("es", "corazon", "AVION", True),
        ("es", "día", "alegria", True),
        ("es", "casa", "taza", True),
        ("es", "pollo", "hoyo", True),
        ("es", "nube", "tuve", True),
        ("es", "día", "familia", False),
        ("es", "cantar", "azúcar", False),
        ("es", "perro", "pero", False),
        ("es", "luna", "uña", False),
        ("es", "amor", "123", None),
    ],
)
def test_rhyme_goes_by_sound_from_the_last_stress(code, a, b, rhymes):
    assert load(code).rhymes(a, b) is rhymes


@pytest.mark.parametrize(
    ("word", "rhyme", "near_miss"),
    [
        ("quills", "hills", "hill"),
        ("chapped", "apt", "cap"),
        ("undead", "said", "bead"),
        ("stingray", "day", "dry"),
        ("dustpan", "man", "main"),
        ("flavour", "saver", "hour"),
        ("duvet", "day", "vet"),
        ("yeet", "feet", "yet"),
        ("glamping", "camping", "jumping"),
    ],
)
def test_a_word_that_the_pronouncing_dictionary_lacks_is_sounded_out(word, rhyme, near_miss):
    assert load("en").rhymes(word, rhyme) is True
    assert load("en").rhymes(word, near_miss) is False


EXAMPLES = {
    "place": ("Paris", "escuela"),
    "animal": ("otters", "gatitos"),
    "food": ("noodles", "pozole"),
    "nature": ("moss", "lluvia"),
    "body": ("teeth", "rodilla"),
    "clothing": ("socks", "rebozo"),
    "job": ("plumber", "abogada"),
    "object": ("hammer", "lapiz"),
    "feeling": ("jealousy", "tristeza"),
    "vehicle": ("canoe", "avión"),
    "action": ("swam", "bailando"),
    "quality": ("taller", "valiente"),
}


@pytest.mark.parametrize("theme", get_args(Theme))
def test_a_word_fits_its_theme_and_not_another(theme):
    other = "animal" if theme == "vehicle" else "vehicle"
    for code, word in zip(("en", "es"), EXAMPLES[theme], strict=True):
        assert load(code).fits(word, theme) is True
        assert load(code).fits(word, other) is False


def test_a_far_fetched_sense_does_not_count():
    assert load("en").fits("chair", "job") is False
    assert load("es").fits("libro", "body") is False


@pytest.mark.parametrize(
    ("code", "words"), [("en", "arab human queen redhead poster"), ("es", "mestizo hombre vieja")]
)
def test_a_word_for_a_person_is_never_an_animal(code, words):
    assert {load(code).fits(word, "animal") for word in words.split()} == {False}


def test_an_unknown_word_is_neither_on_a_theme_nor_off_it():
    assert load("en").fits("zorb", "animal") is None
