import pytest

from ofrenda.language import Certainty, load


def words(**by_language):
    return [(code, word) for code, text in by_language.items() for word in text.split()]


@pytest.mark.parametrize(
    ("code", "word"),
    words(
        en="Michael john JENNIFER Einstein Batman Spider-Man Gandalf's",
        es="Juan maría MARIA jose Cantinflas Napoleon Michael",
    ),
)
def test_a_plain_name_is_certain(code, word):
    assert load(code).name_certainty(word) is Certainty.CERTAIN


@pytest.mark.parametrize(
    ("code", "word"), words(en="Bill rose Mark Washington", es="Rosa Pilar Dolores magdalena")
)
def test_a_name_that_is_also_a_word_or_a_place_is_doubtful(code, word):
    assert load(code).name_certainty(word) is Certainty.DOUBTFUL
    assert load(code).is_name(word)


@pytest.mark.parametrize(
    ("code", "word"),
    words(
        en="Paris Texas Everest Hogwarts baker King Christmas Lego zorb",
        es="París paris Oaxaca Londres sol León del plato Navidad",
    ),
)
def test_places_common_nouns_brands_and_inventions_pass(code, word):
    assert not load(code).is_name(word)


@pytest.mark.parametrize("word", ["Nachito", "Jorgito", "Inesita", "Antoñito", "Merceditas"])
def test_the_diminutive_of_a_given_name_is_a_name(word):
    assert load("es").is_name(word)


@pytest.mark.parametrize("word", ["casita", "perrito", "palomita", "solito", "bonita", "visita"])
def test_the_diminutive_of_a_plain_word_passes(word):
    assert not load("es").is_name(word)


def test_a_word_of_one_language_is_only_a_name_in_the_other():
    assert load("es").is_name("Woody")
    assert load("en").is_name("Nieves")


def test_an_accent_tells_a_proper_name_from_a_word():
    spanish = load("es")
    assert spanish.rhymes("asia", "gimnasia")
    assert not spanish.rhymes("asia", "día")
    assert spanish.rhymes("asía", "día")
    assert spanish.fits("asia", "place")
    assert not spanish.fits("asía", "place")
    assert not spanish.conjugated("Valeria en Asia")
    assert spanish.conjugated("yo asia")
    assert spanish.is_name("Valeria")
    assert not spanish.is_name("valería")
    assert spanish.lemmas("valería") == ("valer",)


def test_a_word_that_lost_its_accent_is_no_proper_name():
    assert load("es").rhymes("garantia", "día")
    assert load("es").rhymes("Eden", "tren")
