import unicodedata

import pytest

from ofrenda.language import Certainty, load


def pairs(**by_language):
    return [(code, *pair.split("/")) for code, text in by_language.items() for pair in text.split()]


@pytest.mark.parametrize(
    ("code", "a", "b"),
    pairs(
        en="dog/DOG dog/dogs city/cities mouse/mice wolf/wolves tooth/teeth zorb/zorbs",
        es="gato/gatos luz/luces canción/canciones cancion/CANCIONES café/cafe",
    ),
)
def test_the_same_word_or_its_plural_is_certain(code, a, b):
    assert load(code).kinship(a, b) is load(code).kinship(b, a) is Certainty.CERTAIN


@pytest.mark.parametrize(
    ("code", "a", "b"),
    pairs(
        en="ran/run strength/strong unhappy/happiness snowman/snow seafood/sea die/dice "
        "supremacy/supreme zombified/zombie dragonslayer/dragon dog-like/dog Mexican/Mexico",
        es="pan/panadero fue/ir gato/gata noche/nocturno puerta/portero rollo/enrollar "
        "sacacorchos/corcho ajolotito/ajolote panaderia/PAN dámelo/dar",
    ),
)
def test_any_other_shared_root_is_doubtful(code, a, b):
    assert load(code).kinship(a, b) is load(code).kinship(b, a) is Certainty.DOUBTFUL
    assert load(code).same_root(a, b)


@pytest.mark.parametrize(
    ("code", "a", "b"),
    pairs(
        en="car/carpet new/news numb/number be/bed his/hi bee/honey moon/lunar Andre/Andres",
        es="pan/pantalla casa/caso sal/salir mes/mesa no/nos ano/año abeja/miel pato/pata",
    ),
)
def test_look_alikes_and_associations_are_not_kin(code, a, b):
    assert not load(code).same_root(a, b)


@pytest.mark.parametrize(
    ("code", "a", "b"), pairs(es="arreglar/arreglo manejar/manejo apostar/apuesta restar/resta")
)
def test_a_word_that_only_looks_derived_keeps_its_own_verb_or_noun(code, a, b):
    assert load(code).same_root(a, b)


def test_both_unicode_forms_of_an_accent_are_one_word():
    apart = unicodedata.normalize("NFD", "cafés")
    assert load("es").kinship(apart, "café") is Certainty.CERTAIN
    assert not load("es").same_root(unicodedata.normalize("NFD", "año"), "ano")


def test_lemmas_come_with_their_accents_whatever_was_typed():
    assert load("es").lemmas("CORAZONES") == ("corazón",)
    assert load("es").lemmas("comiendolo") == ("comer",)
    assert load("en").lemmas("geese") == ("goose",)


def test_a_noun_is_not_filed_under_a_verb_that_is_spelt_the_same():
    assert load("es").lemmas("sal") == ("sal",)


@pytest.mark.parametrize(
    ("word", "is_known"),
    [("Monday", True), ("selfies", True), ("Paris", False), ("John", False), ("zorb", False)],
)
def test_proper_names_and_inventions_are_not_words_of_the_language(word, is_known):
    assert load("en").knows(word) is is_known
