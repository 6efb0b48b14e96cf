"""Chat as people type it. tools/language/sets holds several hundred more cases."""

import pytest
from msgspec.structs import replace

from ofrenda.engine import IllegalMove, Player
from ofrenda.games.no_hablan import referee
from ofrenda.games.no_hablan.cards import Card, Kind
from ofrenda.games.no_hablan.options import Mode
from ofrenda.games.no_hablan.pieces import House, Word


def house(language="en", *guests):
    return House(tuple(map(Player, guests)), language, Mode.TYPED, False, False, False, 0)


def card(word):
    return Word(0, 0, Card(Kind.WORD, word))


def slips(word, line, *where):
    return [line[start:end] for start, end in referee.slips(card(word), line, house(*where))]


@pytest.mark.parametrize(
    ("language", "word", "slip"),
    [
        (language, *pair.split("="))
        for language, pairs in {
            "en": """you=u okay=k thanks=thx please=pls because=cuz nothing=nothin you=youre
                have=hasnt have=I’ve not=don't not=cannot good=better good=best friend=freind""",
            "es": """qué=q porque=xq también=tmb gracias=grax quién=kien perro=perrooo bueno=mejor
                mucho=muxo saber=nose""",
        }.items()
        for pair in pairs.split()
    ],
)
def test_a_short_form_is_the_word_and_is_marked_whole(language, word, slip):
    assert slips(word, f"mmm {slip} 💀", language) == [slip]


@pytest.mark.parametrize(
    ("language", "word", "line"),
    [
        ("en", "#number", "love you <3"),
        ("en", "#number", "gr8 :3 8)"),
        ("en", "you", "a u-turn"),
        ("en", "two", "2.5 or 2,000"),
        ("es", "pero", "perrooo"),
        ("es", "de", "jaja :D xD ok:D"),
        ("es", "me", "mmm"),
        ("es", "hoy", "no te oí"),
    ],
)
def test_what_only_looks_like_the_word_is_no_slip(language, word, line):
    assert slips(word, line, language) == []


@pytest.mark.parametrize(
    ("guest", "line", "said"),
    [
        ("Sofi🌸", "hi sofiii", ["sofiii"]),
        ("Dad!", "dad's turn", ["dad's"]),
        ("mike_92", "go mike, 92 points", ["mike"]),
        ("Bob the Builder", "the card of bob the builder", ["bob the builder"]),
        ("Juan del Río", "el pan del día, dijo Juan", ["Juan"]),
        ("Red Dragon", "a red card for Dragon", ["Dragon"]),
        ("Drew", "draw, drew", ["drew"]),
        ("Will", "I'll go", []),
        ("Ana", "Anna and a banana", []),
        ("🌸", "over to 🌸", ["🌸"]),
    ],
)
def test_a_guest_is_named_as_friends_would_name_them(guest, line, said):
    assert slips("#name", line, "en", guest) == said


@pytest.mark.parametrize(
    "slip",
    [
        "pan de muerto", "Panes de muertos", "pan d muerto", "pandemuerto", "pan-de-muerto",
        "paaan de mu3rto", "p.a.n de muerto", "pan 🍞 de muerto", "pan. de. muerto",
        "pan... de muerto", "pande muerto",
    ],
)  # fmt: skip
def test_a_phrase_is_heard_inflected_and_disguised(slip):
    assert slips("pan de muerto", f"hay {slip}, ¿no?", "es") == [slip]


@pytest.mark.parametrize(
    "line", ["pan", "pan de ese muerto", "el muerto de pan", "Dame pan. De muerto, nada", "pan de"]
)
def test_a_phrase_is_not_heard_across_other_words(line):
    assert slips("pan de muerto", line, "es") == []


@pytest.mark.parametrize(
    ("phrase", "line"),
    [("rock & roll", "rock and roll"), ("do not enter", "don't enter"), ("Dr. Who?", "Dr. Who")],
)
def test_a_phrase_may_have_punctuation_and_contractions(phrase, line):
    assert slips(phrase, line) == [line]


def test_a_blank_card_may_bear_a_phrase_that_holds_a_word_in_play():
    spanish, in_play = house("es"), [card("pan"), card("día de muertos")]
    assert referee.invented(" Pan  de muerto", in_play, spanish) == "pan de muerto"
    for text in ("panes", "dia de muertos", "uno dos tres cuatro cinco"):
        with pytest.raises(IllegalMove):
            referee.invented(text, in_play, spanish)


@pytest.mark.parametrize(
    ("language", "ours", "foreign"),
    [
        ("es", "sip|okay|pozole|hot cakes|hahaha|Harry Potter|Hope", "I don't know|yes|idk|да"),
        ("en", "pozole|sip|okay|jajaja|El Santo|I love my abuela|уеѕ", "no sé|sí|gracias|merci"),
    ],
)
def test_only_an_answer_that_is_mostly_in_another_language_is_foreign(language, ours, foreign):
    lines = f"{ours}|{foreign}".split("|")
    found = [line for line in lines if referee.sounds_foreign(line, house(language, "Hope"))]
    assert found == foreign.split("|")


@pytest.mark.parametrize("line", ["<3", ":D", "xD :P", "u_u", "🇲🇽", "(y)"])
def test_an_emoticon_is_no_answer(line):
    assert not referee.has_words(line)


@pytest.mark.parametrize(
    ("language", "line", "sure"),
    [
        ("en", "im sure she played it, he went", ["im", "played", "went"]),
        ("en", "I tired, give you cards, ask Drew", []),
        ("es", "quiero, pero ya se fue", ["quiero", "fue"]),
        ("es", "yo cansado, yo querer vino como tú", []),
    ],
)
def test_the_referee_is_sure_only_of_what_can_be_nothing_but_a_verb(language, line, sure):
    spans = referee.sure_verbs(line, house(language, "Drew"))
    assert [line[start:end] for start, end in spans] == sure


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize(
    ("pair", "line", "said"),
    [
        ("dog perro", "my dogs y tu perrooo", ["dogs", "perrooo"]),
        ("dog perro", "I love your perro", ["perro"]),
        ("friend amigo", "you are my amigo", ["amigo"]),
        ("party fiesta", "what a great fiesta", ["fiesta"]),
        ("bread pan", "quiero pan", ["pan"]),
        ("bread pan", "pan", ["pan"]),
        ("bread pan", "fry it in a pan", []),
        ("red rojo", "se cayó la red", []),
        ("eat comer", "come here now", []),
        ("eat comer", "ella come mucho", ["come"]),
        ("everything todo", "go to bed", []),
        ("you tú", "uno u otro día", []),
        ("you tú", "how r u today", ["u"]),
        ("thanks gracias", "grax, thx", ["grax", "thx"]),
        ("#number", "once more please", []),
        ("#number", "tengo once, I have two", ["once", "two"]),
    ],
)
def test_at_a_bilingual_table_either_word_pays_in_its_own_language(language, pair, line, said):
    word = Word(0, 0, Card(Kind.WORD, *pair.split()[:1], twin=pair.partition(" ")[2]))
    spans = referee.slips(word, line, replace(house(language), bilingual=True))
    assert [line[start:end] for start, end in spans] == said


def test_a_bilingual_tribe_chief_conjugates_in_neither_language():
    table = replace(house(), bilingual=True)
    lines = ["yo quiero pan", "he went", "me come home with you", "yo querer pies"]
    assert [bool(referee.sure_verbs(line, table)) for line in lines] == [True, True, False, False]
