from itertools import product

import pytest

from ofrenda.language import is_rude_code, load, same_name


@pytest.mark.parametrize(
    "names",
    [
        "O'Brien|O’Brien|o‘brien|O´Brien|O`Brien|OʼBrien|OBrien|O Brien",
        "AYDIN|Aydın|aydin|AYDİN",
        "José|jose|JOSÉ |Jose\u0301|Jo\u200bse|Ｊｏｓｅ|𝐉𝐨𝐬𝐞|Jоsе|José\u3164|\u202eJosé",
        "Toño|TOÑO|Ton\u0303o",
        "Mary-Jane|Mary Jane|mary‑jane|Mary  Jane",
        "Alex|AIex",
        "Strauß|STRAUSS",
        "Søren|SØREN|Soren",
        "ΕΛΕΝΗ|Ελένη",
        "Вера|ВЕРА|Bepa",
        "Ana❤|Ana❤\ufe0f",
    ],
)
def test_a_name_is_the_same_however_it_is_typed(names):
    first, *others = names.split("|")
    assert [other for other in others if not same_name(first, other)] == []


@pytest.mark.parametrize(
    "pair",
    [
        "Toño|Tono", "Ana|Anna", "Ian|Lan", "Ana|Ana 2", "Sofi🌸|Sofi🌺", "🌸|💀", "...|-",
        "นิด|นัด", "रीना|रैना", "कुश|केश", "ゆか|ゆが",
    ],
)  # fmt: skip
def test_names_that_read_differently_are_different(pair):
    assert not same_name(*pair.split("|"))


@pytest.mark.parametrize("code", ["en", "es"])
def test_a_real_name_is_not_rude(code):
    names = """Cummings Cumming Dickson Dick Concha Kike Hancock Cockburn Phuc Harshit Shital
        Matsushita Pornchai Slutsky Lipshitz Coons Dykes Montenegro Vergara Fagan Cagan
        Chingiz Kuntz"""
    typed = [form for name in names.split() for form in (name, name.lower(), name.upper())]
    assert list(filter(load(code).is_rude_name, [*typed, "dick van dyke", "Tía Concha"])) == []


@pytest.mark.parametrize("code", ["en", "es"])
@pytest.mark.parametrize(
    "name", ["BigDick69", "big dick", "Fuck", "Dickhead", "ElPutoAmo", "sh1t", "Pendejo", "Porno"]
)
def test_an_obscenity_is_no_name(code, name):
    assert load(code).is_rude_name(name)


def test_a_code_that_reads_badly_in_any_language_is_rude():
    codes = "CKKK HFCK JHDP FCKR SHTZ DCKS WTFX STFQ FGGT HTLR XXXL JDRT PTZH CHGD GRLZWTFDRQLZ"
    assert [code for code in codes.split() if not is_rude_code(code)] == []


def test_most_codes_are_left():
    codes = list(map("".join, product("CDFGHJKLPQRSTWXZ", repeat=4)))[::7]
    assert sum(map(is_rude_code, codes)) < 0.2 * len(codes)
