import pytest

from ofrenda.engine import IllegalMove, OwnCard, OwnDeck
from ofrenda.games.fiesta import cards
from ofrenda.games.fiesta.cards import Character
from ofrenda.games.fiesta.codes import Code
from ofrenda.games.fiesta.events import Skipped, SkullsPassed, Wrote
from ofrenda.games.fiesta.moves import Place, Write
from ofrenda.games.fiesta.view import Slate, Tooth
from tests.games.fiesta.scenes import (
    FRIDA,
    arranged,
    finished,
    holding,
    nonsense,
    receiving,
    refusal,
    skip,
    slates,
    start,
    write_round,
)


def verdict(match, seat, word):
    """The referee's code, and whether the writer may insist. None if the word passes."""
    try:
        match.play(seat, Write(word))
    except IllegalMove as objection:
        return objection.code, objection.details["may_insist"]
    return None


def under(constraint, language="en"):
    return arranged(holding(FRIDA, language=language), constraints=(constraint,))


def test_all_write_at_once_and_skulls_pass_when_the_last_has_written():
    match = start()
    for seat in (2, 0, 3):
        match = match.play(seat, Write(nonsense(seat, 0)))
        assert match.events == (Wrote(seat),)
    assert match.waits[0].seats == (1,)
    assert match.play(1, Write(nonsense(1, 0))).events == (Wrote(1), SkullsPassed(1))


def test_the_seat_on_the_left_sees_the_last_word_and_nothing_else():
    match = write_round(write_round(start()))
    for seat in range(4):
        assert slates(match, (seat + 1) % 4) == (Slate(None, nonsense(seat, 1), None, False),)


def test_with_three_seats_both_skulls_pass_together():
    match = start(3).play(0, Write(nonsense(0, 0)))
    assert match.events == ()
    assert 0 in match.waits[0].seats
    received = [slate.received for slate in slates(write_round(match), 1)]
    assert received == [nonsense(0, 0, 0), nonsense(0, 0, 1)]


def test_a_word_may_be_changed_until_the_skulls_pass():
    match = holding(FRIDA).play(0, Write("parrot")).play(0, Write("easel"))
    assert write_round(match).state.skulls[0].teeth == (Tooth(0, "easel"),)


@pytest.mark.parametrize("slate", [-1, 1])
def test_nobody_writes_on_a_skull_that_is_not_in_their_hands(slate):
    assert refusal(start(), 0, Write("easel", slate)).code is Code.NO_SUCH_SKULL


def test_no_card_is_laid_while_words_are_being_written():
    assert refusal(start(), 0, Place(0)).code is Code.NOT_NOW


def test_what_a_phone_adds_to_a_word_is_dropped():
    assert slates(holding(FRIDA).play(0, Write(" Easel.\u200b ")), 0)[0].word == "Easel"


@pytest.mark.parametrize(
    ("word", "code"),
    [
        ("oil paint", Code.TWO_WORDS),
        ("oil/paint", Code.TWO_WORDS),
        ("oil_paint", Code.TWO_WORDS),
        ("  ", Code.NO_WORD),
        ("🎨", Code.NO_WORD),
        ("a" * 31, Code.WORD_TOO_LONG),
        ("Michael", Code.A_NAME),
        ("pinocchio", Code.A_NAME),
    ],
)
def test_what_is_certainly_wrong_is_refused_even_to_a_player_who_insists(word, code):
    assert verdict(holding(FRIDA), 0, word) == (code, False)
    assert refusal(holding(FRIDA), 0, Write(word, insist=True)).code is code


@pytest.mark.parametrize("word", ["self-portrait", "Paris", "blorptastic", "painter"])
def test_compounds_places_unknown_words_and_words_of_the_hint_pass(word):
    assert verdict(holding(FRIDA), 0, word) is None


@pytest.mark.parametrize("word", ["wolf", "WOLF", "bad", "wolf-pack", "wolf's"])
def test_a_first_word_is_no_word_of_the_name_on_the_card(word):
    assert verdict(holding(Character("The Big Bad Wolf")), 0, word) == (Code.ON_THE_CARD, False)


def test_a_later_word_may_be_on_the_card_since_its_writer_cannot_see_it():
    match = write_round(holding(Character("The Walrus")))
    assert verdict(match, 1, "walrus") is None


def test_a_name_gets_the_same_verdict_whether_or_not_its_card_is_in_play():
    pinocchio = next(card for card in cards.characters("en") if card.name == "Pinocchio")
    assert verdict(holding(pinocchio), 1, "pinocchio") == verdict(holding(FRIDA), 1, "pinocchio")


def test_names_are_checked_against_all_of_a_family_deck():
    names = [f"Uncle Zorbl{a}x{b}" for a in "aeiou" for b in "aeiou"]
    match = write_round(start(deck=OwnDeck(tuple(map(OwnCard, names)), mixed=True)))
    assert {verdict(match, 0, name.split()[1]) for name in names} == {(Code.A_NAME, False)}
    assert verdict(write_round(start()), 0, "Zorblaxa") is None


@pytest.mark.parametrize("word", ["paint", "PAINT", "páint", "paints", "pa-int"])
def test_the_word_received_or_its_plural_is_refused(word):
    assert verdict(receiving("paint"), 1, word) == (Code.SAME_WORD, False)


def test_a_shared_root_is_a_warning_and_the_reveal_marks_a_player_who_insists():
    match = receiving("paint")
    assert verdict(match, 1, "paint-roller") == (Code.SAME_ROOT, True)
    stories = finished(match.play(1, Write("paint-roller", insist=True))).view(None).phase.stories
    marked = [tooth for story in stories for tooth in story.teeth if tooth.doubt]
    assert marked == [Tooth(1, "paint-roller", Code.SAME_ROOT)]


@pytest.mark.parametrize(
    ("constraint", "good", "bad", "code"),
    [
        (cards.OnTheme("animal"), "parrot", "easel", Code.OFF_THEME),
        (cards.RhymesWith("day"), "weigh", "key", Code.NO_RHYME),
    ],
)
def test_a_theme_or_a_rhyme_by_sound_is_only_a_warning(constraint, good, bad, code):
    assert verdict(under(constraint), 0, good) is None
    assert verdict(under(constraint), 0, bad) == (code, True)


def test_a_name_that_is_also_a_word_is_only_a_warning():
    deck = OwnDeck((OwnCard("Biscuit"),), mixed=True)
    assert verdict(write_round(start(deck=deck)), 0, "biscuit") == (Code.MAYBE_A_NAME, True)


def test_a_derived_word_shares_a_root_and_a_look_alike_does_not():
    assert verdict(receiving("strong"), 1, "strength") == (Code.SAME_ROOT, True)
    assert verdict(receiving("car"), 1, "carpet") is None


def test_insisting_on_a_good_word_leaves_no_mark():
    match = holding(FRIDA).play(0, Write("easel", insist=True))
    assert match.state.skulls[0].teeth == (Tooth(0, "easel"),)


def test_rude_words_are_refused_in_a_young_game_or_a_clean_room():
    assert verdict(holding(FRIDA), 0, "shit") is None
    assert verdict(holding(FRIDA, young=True), 0, "shit") == (Code.RUDE_WORD, False)
    assert verdict(holding(FRIDA, young=True), 0, "$hit") == (Code.RUDE_WORD, False)
    assert verdict(holding(FRIDA, clean=True), 0, "mierda") == (Code.RUDE_WORD, False)


@pytest.mark.parametrize("level", range(4))
def test_the_level_is_the_number_of_constraints_that_everyone_sees(level):
    assert len(set(start(level=level).view(None).constraints)) == level


def test_each_constraint_binds_its_own_word_and_later_words_are_free():
    match = arranged(holding(FRIDA), constraints=(cards.FirstLetter("z"), cards.LastLetter("x")))
    verdicts = []
    for _ in range(3):
        verdicts.append(verdict(match, 0, "easel"))
        match = write_round(match)
    assert verdicts == [(Code.WRONG_FIRST_LETTER, False), (Code.WRONG_LAST_LETTER, False), None]


@pytest.mark.parametrize(
    ("constraint", "good", "bad", "code"),
    [
        (cards.FirstLetter("a"), "Árbol", "barco", Code.WRONG_FIRST_LETTER),
        (cards.FirstLetter("n"), "nube", "ñandú", Code.WRONG_FIRST_LETTER),
        (cards.LastLetter("a"), "sofá", "barco", Code.WRONG_LAST_LETTER),
        (cards.WithoutLetter("e"), "barco", "café", Code.FORBIDDEN_LETTER),
        (cards.AtLeast(5), "barco", "yo-yo", Code.TOO_FEW_LETTERS),
        (cards.AtMost(4), "yo-yo", "barco", Code.TOO_MANY_LETTERS),
    ],
)
def test_letters_are_certain_and_ignore_accents_but_not_the_tilde(constraint, good, bad, code):
    assert verdict(under(constraint, "es"), 0, good) is None
    assert verdict(under(constraint, "es"), 0, bad) == (code, False)


def test_when_time_runs_out_the_word_received_travels_on():
    teeth = skip(receiving("paint")).state.skulls[0].teeth
    assert teeth == (Tooth(0, "paint"), Tooth(1, "paint", skipped=True))


def test_a_seat_that_wrote_nothing_is_named_and_its_notes_do_not_claim_the_word():
    match = skip(holding(FRIDA).play(0, Write("easel")).play(2, Write(nonsense(2, 0))))
    assert match.events == (Skipped(1), Skipped(3), SkullsPassed(1))
    assert [match.view(seat).notes[0].skipped for seat in range(4)] == [False, True, False, True]


def test_a_word_sent_as_time_runs_out_passes_a_doubt_but_not_a_certainty():
    match = receiving("paint")
    tooth = match.play(1, Write("paint-roller", hurried=True)).state.skulls[0].teeth[1]
    assert tooth == Tooth(1, "paint-roller", Code.SAME_ROOT, hurried=True)
    assert refusal(match, 1, Write("paints", hurried=True)).code is Code.SAME_WORD


@pytest.mark.parametrize(
    ("character", "word"),
    [(FRIDA, "eyebrows"), (Character("Tía Lupe", "Her tamales"), "tamales"), (Character("X"), "?")],
)
def test_when_time_runs_out_a_first_word_comes_from_the_card(character, word):
    assert skip(holding(character)).state.skulls[0].teeth == (Tooth(0, word, skipped=True),)


@pytest.mark.parametrize(("letter", "word"), [("f", "flowers"), ("z", "eyebrows")])
def test_a_first_word_from_the_card_obeys_the_constraint_if_any_can(letter, word):
    match = arranged(holding(FRIDA), constraints=(cards.FirstLetter(letter),))
    assert skip(match).state.skulls[0].word == word
