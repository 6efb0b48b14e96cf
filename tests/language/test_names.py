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
