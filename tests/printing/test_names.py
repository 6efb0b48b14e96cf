"""Any name that a deck accepts fits its card."""

import io

import pypdfium2
import pytest

from ofrenda.decks.limits import MAX_HINT, MAX_NAME
from ofrenda.printing import lines
from ofrenda.printing.box import Box
from ofrenda.printing.fonts import Face
from ofrenda.printing.page import Page, Style, fit
from tests.printing.pages import deck_of, ink, part_of, printed, text_of

NAMES = [
    "María de los Ángeles Guadalupe Núñez-Villaseñor y Güemes de la Santísima Trinidad",
    "W" * MAX_NAME,
    "Ñ " * (MAX_HINT // 2),
    "Nguyễn Thị Łucja Dvořák",
    "Бабушка Γιαγιά",
    "סבתא שרה (1931)",
    "جدتي فاطمة",
    "दादी माँ",
    "คุณยายสมศรี দিদিমা Տատիկ Անահիտ",
    "👵🏽" * 40,
    "👨‍👩‍👧 <b>Tío</b> (Pepe) \\ %PDF",
    "ᚠᚢᚦ",
]


@pytest.mark.parametrize("face", Face)
@pytest.mark.parametrize("name", NAMES, ids=range(len(NAMES)))
def test_a_name_leaves_ink_inside_its_box_and_none_outside(name, face):
    file, box = io.BytesIO(), Box(20, 20, 36, 20)
    page = Page(file, Box(0, 0, 76, 60), "", "en")
    with page.new():
        page.text(name, box, Style(16, face, leading=1.05))
    page.save()
    left, top, right, bottom = ink(pypdfium2.PdfDocument(file.getvalue())[0]).getbbox()
    assert min(left, top) >= 2 * 19
    assert right <= 2 * (box.right + 1)
    assert bottom <= 2 * (box.bottom + 1)


def test_accents_and_markup_print_as_they_were_typed():
    names = ("Tío Ñoño Güemes", "Łucja Dvořák", "<b>(Pepe)\\", "奶奶")
    text = text_of(*part_of(printed("fiesta", deck=deck_of(*names, "جدتي 👵")), "Characters"))
    for name in names:
        assert name in text


def test_right_to_left_words_run_leftwards_and_their_numbers_do_not():
    runs = lines.runs("סבתא שרה (1931)", Face.PLAIN)
    assert [run.text for run in runs] == ["(1931) ", "שרה", " ", "סבתא"]
    runs = lines.runs("Ana סבתא שרה y Lu", Face.PLAIN)
    assert [run.text for run in runs] == ["Ana ", "שרה", " ", "סבתא", " y Lu"]


def test_arabic_letters_join():
    (alone,), (joined,) = (lines.runs(text, Face.PLAIN) for text in ("ع", "ععع"))
    assert len({glyph.id for glyph in (*alone.glyphs, *joined.glyphs)}) == 4


def test_an_emoji_of_several_parts_is_one_picture():
    for line in ("{}", "שרה {} שרה"):
        family, one = (lines.width(line.format(emoji), Face.PLAIN) for emoji in ("👨‍👩‍👧", "👨"))
        assert family == one


def test_only_letters_that_no_font_has_are_unprintable():
    assert [name for name in [*NAMES, "奶奶 할머니"] if lines.unprintable(name)] == ["ᚠᚢᚦ"]


def test_a_long_word_shrinks_rather_than_breaks():
    word = "electroencefalografista"
    assert fit(word, Box(0, 0, 50, 30), Style(30, Face.DISPLAY))[1] == [word]
