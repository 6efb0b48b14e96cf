import pytest

from ofrenda.language import Certainty, kinship_across, languages_of, load, translate
from ofrenda.language.associations import lists


@pytest.mark.parametrize(
    ("text", "into", "gloss"),
    [
        ("perro", "en", "dog"),
        ("PERROS", "en", "dog"),
        ("jirafitas", "en", "giraffe"),
        ("perrooo", "en", "dog"),
        ("comieron", "en", "eat"),
        ("arbol", "en", "tree"),
        ("papá", "en", "dad"),
        ("papa", "en", "potato"),
        ("cempasúchil", "en", "marigold"),
        ("pan de  muerto", "en", "bread of the dead"),
        ("Skulls", "es", "calavera"),
        ("ice cream", "es", "helado"),
        ("went", "es", "ir"),
    ],
)
def test_a_word_is_glossed_however_it_is_typed(text, into, gloss):
    assert translate(text, into)[0] == gloss


@pytest.mark.parametrize("text", ["", "asdfgh", "<b>", "ab" * 9 + "x" * 10_000, "\ud800", "a\tb\n"])
def test_what_is_no_word_has_no_gloss(text):
    assert translate(text, "es") == ()


@pytest.mark.parametrize(("code", "into"), [("en", "es"), ("es", "en")])
def test_nearly_every_common_word_has_a_gloss(code, into):
    common = lists(code).popular[:1000]
    assert sum(bool(load(code).glosses(word, into)) for word in common) > 950


def test_a_word_belongs_to_the_languages_whose_speakers_use_it():
    found = [languages_of(word) for word in ("dog", "perro", "pan", "agua", "water", "asdfgh")]
    assert found == [("en",), ("es",), ("en", "es"), ("es",), ("en",), ()]


@pytest.mark.parametrize(
    ("word", "earlier", "kinship"),
    [
        ("perro", "dog", Certainty.CERTAIN),
        ("dogs", "perro", Certainty.CERTAIN),
        ("water", "agua", Certainty.CERTAIN),
        ("perrito", "dog", Certainty.DOUBTFUL),
        ("pan", "bread", Certainty.DOUBTFUL),
        ("panadero", "bread", Certainty.DOUBTFUL),
        ("baker", "pan", Certainty.NO),
        ("hueso", "dog", Certainty.NO),
        ("car", "automobile", Certainty.NO),
    ],
)
def test_a_translation_is_no_new_word(word, earlier, kinship):
    assert kinship_across(word, earlier) is kinship


@pytest.mark.parametrize(
    ("code", "typed", "meant"),
    [
        ("en", "elefant", "elephant"),
        ("en", "freind", "friend"),
        ("en", "skeliton", "skeleton"),
        ("es", "corason", "corazón"),
        ("es", "kalabera", "calavera"),
        ("en", "asdfgh", None),
    ],
)
def test_an_unknown_word_has_a_likely_spelling(code, typed, meant):
    assert not load(code).recognises(typed)
    assert load(code).likely_spelling(typed) == meant


@pytest.mark.parametrize(
    ("code", "words"),
    [("en", "Paris dog-like zombies pozole 1492"), ("es", "jirafita Oaxaca wifi")],
)
def test_a_name_or_a_word_made_from_words_is_recognised(code, words):
    assert [word for word in words.split() if not load(code).recognises(word)] == []
