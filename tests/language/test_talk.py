import pytest

from ofrenda.language import load


def found(code, word, line):
    return [line[start:end] for start, end in load(code).find(word, line)]


@pytest.mark.parametrize(
    "disguise",
    [
        "YES", "y.e.s", "y e s", "yesss", "y3s", "ye$", "ye.s", "yesyes", "ｙｅｓ", "🇾🇪🇸",
        "y\u200be\u00ads", "y\u3164es", "\u0443\u0435\u0455", "ye\u0301s", "y" + "e" * 200 + "s",
    ],
)  # fmt: skip
def test_a_disguise_hides_nothing_and_is_found_where_it_lies(disguise):
    assert found("en", "yes", f"oh 💀 {disguise}, please") == [disguise]


@pytest.mark.parametrize(
    ("code", "word", "line"),
    [
        ("en", "run", "I ran"),
        ("en", "dog", "the dog's bowl"),
        ("en", "dog", "a d o g"),
        ("en", "I", "I'm here"),
        ("en", "can", "I can't"),
        ("en", "see", "we saw it"),
        ("en", "thank you", "oh, THANK   y0u"),
        ("en", "ice cream", "two ice-creams"),
        ("en", "zorb", "zooorbs"),
        ("es", "sí", "si quieres"),
        ("es", "el", "fue él"),
        ("es", "comer", "cómetelo"),
        ("es", "comer", "yo como pan"),
        ("es", "ir", "vámonos"),
        ("es", "gato", "las gatas"),
        ("es", "año", "an\u0303os"),
    ],
)
def test_a_word_is_said_in_any_of_its_forms(code, word, line):
    assert load(code).said(word, line)


@pytest.mark.parametrize(
    ("code", "word", "line"),
    [
        ("en", "no", "nothing, I know"),
        ("en", "no", "n o t h i n g"),
        ("en", "no", "no.th.ing"),
        ("en", "god", "good"),
        ("en", "win", "I won't"),
        ("en", "see", "pass me a saw"),
        ("en", "so", "50 points"),
        ("en", "paint", "a painter"),
        ("en", "", "anything"),
        ("es", "año", "ano"),
        ("es", "no", "nos vemos"),
        ("es", "pero", "perro"),
        ("es", "ya", "y a mí qué"),
        ("es", "comer", "como quieras, la comida"),
        ("es", "salir", "pásame la sal"),
        ("es", "casa", "se casó"),
    ],
)
def test_a_word_is_not_said_by_saying_another(code, word, line):
    assert not load(code).said(word, line)


def test_each_time_that_it_is_said_is_found_once():
    assert found("en", "no", "No, no-one, n0!") == ["No", "no-one", "n0"]


@pytest.mark.parametrize(
    ("code", "line", "verbs"),
    [
        ("en", "she runs and I went", ["runs", "went"]),
        ("en", "me want to play two cards in the building", []),
        ("es", "yo juego y tú tienes dos", ["juego", "tienes"]),
        ("es", "yo querer darte el juego en la casa", []),
    ],
)
def test_conjugated_verbs_are_told_from_infinitives_and_nouns(code, line, verbs):
    assert [line[start:end] for start, end in load(code).conjugated(line)] == verbs
