import pytest

from ofrenda.language import is_rude, load


@pytest.mark.parametrize("code", ["en", "es"])
@pytest.mark.parametrize(
    "text",
    [
        "FUCK off", "f.u.c.k", "fuuuck", "sh1t", "a$$hole", "b!tch", "phuck", "xXfuckerXx",
        "BigDick69", "f*ck", "p*ta", "putaaa", "m13rd4", "cabrón", "ElPutoAmo", "hijo de perra",
    ],
)  # fmt: skip
def test_an_obscenity_in_either_language_is_rude_through_its_disguise(code, text):
    assert load(code).is_rude(text)
    assert is_rude(text)


@pytest.mark.parametrize("code", ["en", "es"])
@pytest.mark.parametrize(
    "text",
    [
        "Scunthorpe", "Dick Whittington", "moby dick", "Dick", "assassin", "cocktail", "shiitake",
        "a chink of light", "spices", "Nigeria", "computadora", "diputado", "cono", "Vergara",
        "mamá", "artículo", "5 * 3", "",
    ],
)  # fmt: skip
def test_an_accident_of_spelling_is_innocent(code, text):
    assert not load(code).is_rude(text)


@pytest.mark.parametrize("code", ["en", "es"])
def test_an_ending_does_not_clean_a_rude_word_nor_soil_a_clean_one(code):
    for word in ("putísima", "PUTISIMOS", "jodidísimo", "boludito", "culazo", "sluttiest"):
        assert load(code).is_rude(word), word
    for word in ("pollito", "ojito", "pinchazo", "culote", "reputación"):
        assert not load(code).is_rude(word), word


@pytest.mark.parametrize("word", ["negro", "kike"])
def test_a_plain_word_is_not_refused_for_being_rude_in_the_other_language(word):
    assert load("en").is_rude(word)
    assert not load("es").is_rude(word)
    assert not is_rude(word)


def test_a_name_turns_rude_when_used_as_an_insult():
    assert load("en").is_rude("you are a Dick")
