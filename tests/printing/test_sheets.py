"""What every game's PDF must be."""

import tomllib
from collections import Counter
from importlib.resources import files

import pypdfium2
import pytest
from PIL import ImageStat

from ofrenda import art
from ofrenda.catalog import GAMES
from ofrenda.engine import OwnCard, OwnDeck
from ofrenda.family import Altar, Portrayed, limits
from ofrenda.games.fiesta import cards
from ofrenda.games.no_hablan import tuning
from ofrenda.games.no_hablan.cards import DECK_OF, Deck, Kind
from ofrenda.printing import altar_pdf
from ofrenda.printing.sheets import LARGE_CARDS
from tests.printing.pages import POINTS_A_MM, deck_of, ink, middles, part_of, printed, text_of

SIZES = {"a4": (210, 297), "letter": (215.9, 279.4)}
EDITIONS = [(game, *edition) for game in GAMES for edition in (("en", "a4"), ("es", "letter"))]
RULES = {"en": "How to play", "es": "Cómo se juega"}


def texts(language, name):
    path = files("ofrenda.printing") / "texts" / language / f"{name}.toml"
    return tomllib.loads(path.read_text("utf-8"))


@pytest.mark.parametrize(("game", "language", "paper"), EDITIONS)
def test_every_page_is_of_the_paper_asked_for_and_has_a_back(game, language, paper):
    pdf = printed(game, language, paper)
    assert len(pdf) % 2 == 0
    assert {tuple(round(side / POINTS_A_MM, 1) for side in page.get_size()) for page in pdf} == {
        SIZES[paper]
    }


@pytest.mark.parametrize(("game", "language", "paper"), EDITIONS)
def test_the_rules_take_one_page_in_type_that_can_be_read(game, language, paper):
    (page,) = part_of(printed(game, language, paper), RULES[language])
    for rule in texts(language, game)["rules"]:
        assert rule["title"] in text_of(page)
    assert "{" not in text_of(page)
    letters = page.get_textpage()
    boxes = [letters.get_charbox(at) for at, c in enumerate(letters.get_text_range()) if c == "l"]
    assert min(top - bottom for _, bottom, _, top in boxes) > 6  # an l of 9-point type


@pytest.mark.parametrize("game", GAMES)
def test_pages_spare_the_ink_and_keep_off_the_edge_that_printers_cannot_reach(game):
    pdf = printed(game, "es", "letter")
    firsts = [mark.get_dest().get_index() for mark in pdf.get_toc()]
    for index in {first + side for first in firsts for side in (0, 1)}:
        picture = ink(pdf[index])
        left, top, right, bottom = picture.point(lambda dot: dot > 8).getbbox()
        assert min(left, top, picture.width - right, picture.height - bottom) >= 2 * 5, index
        assert ImageStat.Stat(picture).mean[0] < 0.2 * 255, index


@pytest.mark.parametrize("name", ["common", "altar", *GAMES])
def test_both_languages_say_the_same_things(name):
    def shape(value):
        if isinstance(value, dict):
            return {key: shape(each) for key, each in value.items()}
        return list(map(shape, value)) if isinstance(value, list) else None

    assert shape(texts("en", name)) == shape(texts("es", name))


@pytest.mark.parametrize(("language", "paper"), [("en", "a4"), ("es", "letter")])
def test_each_back_lands_behind_its_own_front(language, paper):
    pdf = printed("no-hablan", language, paper)
    pages = part_of(pdf, texts(language, "no-hablan")["cards"])
    names = {deck: art.data("no-hablan")["decks"][deck]["name"][language] for deck in Deck}
    width, height = SIZES[paper]
    left, top = (width - 3 * LARGE_CARDS.width) / 2, (height - 3 * LARGE_CARDS.height) / 2

    def card_at(x, y):
        return (x - left) // LARGE_CARDS.width, (y - top) // LARGE_CARDS.height

    counts = Counter()
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        for deck, name in names.items():
            faces = {card_at(x, y) for x, y in middles(front, name.upper())}
            through = [(width - x, y) for x, y in middles(back, name)]
            assert {card_at(x, y) for x, y in through} == faces
            for x, _ in through:
                assert (x - left) % LARGE_CARDS.width == pytest.approx(30, abs=0.5)
            counts[deck] += len(faces)
    kinds = tuning.shipped().kinds(expansion=False)
    assert counts == Counter(DECK_OF[kind] for kind in kinds if kind is not Kind.WORD)


def test_fiesta_has_every_character_and_eight_slates():
    pdf = printed("fiesta", "es", "letter")
    text = text_of(*part_of(pdf, "Personajes")).replace(" ", "")
    for character in cards.characters("es"):
        assert character.name.replace(" ", "").replace("-", "") in text.translate(
            {45: "", 0xFFFE: ""}
        )
    assert text_of(*part_of(pdf, "Calaveras")).count("¿QUIÉN ES?") == 8


def test_a_family_s_deck_prints_alone_or_ahead_of_ours():
    alone = part_of(printed("no-hablan", deck=deck_of("ahorita", "yes")), "Forbidden words")
    assert len(alone) == 2
    assert text_of(alone[0]).count("WORD") == 2
    both = deck_of("ahorita", "yes", mixed=True)
    mixed = part_of(printed("no-hablan", deck=both), "Forbidden words")
    assert "ahorita" in text_of(mixed[0])
    assert len(mixed) > 20
    assert text_of(*mixed).split().count("yes") == 1


@pytest.mark.parametrize(("flowered", "names"), [("Rosa", "Rosa"), ("", "Rosa Pepe")])
def test_for_children_the_flowered_cards_print_or_all_if_none_is(flowered, names):
    deck = OwnDeck(tuple(OwnCard(name, young=name == flowered) for name in ("Rosa", "Pepe")))
    options = GAMES["fiesta"].options(young=True)
    pdf = printed("fiesta", deck=deck, options=options, only=("characters",))
    assert text_of(pdf[0]).startswith(f"{names} Fiesta")


@pytest.mark.parametrize(("count", "sheets"), [(1, 1), (3, 1), (10, 1), (11, 2)])
def test_everyone_stands_on_the_printed_altar_however_much_is_told_of_them(count, sheets):
    traits = ("pan de muerto " * 4,) * limits.MOST_TRAITS
    story = ("She sang. " * 500)[: limits.LONGEST_STORY]
    names = [f"Tía{number} {'María ' * 12}".strip() for number in range(count)]
    people = tuple(
        Portrayed("", name, "1931–2019", story, "", traits, None, True) for name in names
    )
    pdf = pypdfium2.PdfDocument(altar_pdf(Altar("", people), "es", "letter"))
    assert len(pdf) == sheets
    assert all(f"Tía{number} " in text_of(*pdf) for number in range(count))
    picture = ink(pdf[0])
    left, top, right, bottom = picture.point(lambda dot: dot > 8).getbbox()
    assert min(left, top, picture.width - right, picture.height - bottom) >= 2 * 5
