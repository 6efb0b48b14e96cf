from datetime import date

import msgspec
import pytest

from ofrenda.engine import IllegalMove
from ofrenda.family import Author, Family, FamilyCode, Life, Visitor, changes, limits
from ofrenda.family.cards import cards
from ofrenda.family.model import Played
from ofrenda.family.view import view
from tests.family.samples import BETO, CARO, HOST, ROSA, TV, whole

EMPTY = Family("family")
ONE = changes.add_person(EMPTY, BETO, "rosa", ROSA)
STRICT = changes.arrange(ONE, HOST, None, approving=True)


def refused(code, change, *arguments, **fields):
    with pytest.raises(IllegalMove) as refusal:
        change(*arguments, **fields)
    assert refusal.value.code == code
    return refusal.value.details


def names(family, visitor=TV):
    return [person.name for person in view(family, visitor).people]


def undo(family, visitor, entry="rosa"):
    return changes.undo(family, visitor, entry, family.entry(entry).revision)


def test_only_the_name_is_needed():
    assert names(changes.add_person(EMPTY, BETO, "a", Life("Inés"))) == ["Inés"]
    for blank in ("", "  ", "\u200b\u3164"):
        refused(FamilyCode.NOBODY_NAMED, changes.add_person, EMPTY, BETO, "a", Life(blank))


def test_a_story_keeps_its_paragraphs_and_loses_what_hides_or_turns_text():
    life = Life(
        " Tía \u202eLu\0z ",
        story="One.\r\n\r\n\r\n\r\nTwo,\nthree.\n",
        traits=("Café", "cafe", " "),
    )
    told = changes.add_person(EMPTY, BETO, "a", life).entry("a").life
    assert told == Life("Tía Luz", story="One.\n\nTwo,\nthree.", traits=("Café",))


@pytest.mark.parametrize(
    ("field", "most"), [("name", 80), ("years", 40), ("hint", 200), ("story", 5000)]
)
def test_a_long_text_is_refused_by_its_field_and_never_cut(field, most):
    fits = changes.edit(ONE, BETO, "rosa", **{field: "ñ" * most})
    assert getattr(fits.entry("rosa").life, field) == "ñ" * most
    details = refused(
        "field_too_long", changes.edit, ONE, BETO, "rosa", **{field: "a" * (most + 1)}
    )
    assert details == {"field": field, "most": most}


def test_a_full_altar_says_so():
    family = EMPTY
    for number in range(limits.MOST_PEOPLE):
        family = changes.add_person(family, BETO, str(number), Life("Luz", story="a" * 4990))
    assert refused("altar_full", changes.add_person, family, BETO, "x", ROSA) == {"most": 200}
    refused("too_much_text", changes.add_memory, family, CARO, "x", "0", "a" * 2000)
    refused("too_many_loves", changes.edit, ONE, BETO, "rosa", traits=tuple(map(str, range(25))))


def test_the_same_addition_counts_once():
    assert changes.add_person(ONE, BETO, "rosa", ROSA) == ONE


def test_anyone_adds_a_memory_but_only_its_author_and_the_host_change_it():
    family = changes.add_memory(ONE, CARO, "m", "rosa", "She hid coins in the bread.")
    [memory] = view(family, TV).people[0].memories
    assert (memory.by, memory.story) == ("Caro", "She hid coins in the bread.")
    for stranger, entry in ((BETO, "m"), (CARO, "rosa"), (TV, "rosa")):
        refused("not_yours", changes.edit, family, stranger, entry, story="No")
        refused("not_yours", changes.remove, family, stranger, entry)
        refused("not_yours", changes.erase, family, stranger, entry)
    assert changes.edit(family, HOST, "m", story="Yes").entry("m").life.story == "Yes"
    refused("empty_memory", changes.edit, family, CARO, "m", story=" \n")
    refused("not_on_altar", changes.add_memory, family, CARO, "n", "m", "Of a memory")


def test_an_author_is_known_by_their_key_and_never_by_their_name():
    assert view(ONE, Visitor(Author("Betito", "beto's key"))).people[0].may.change
    assert not view(ONE, Visitor(Author("Beto", "another key"))).people[0].may.change


def test_an_edit_is_undone_and_done_again():
    refused("nothing_to_undo", undo, ONE, BETO)
    edited = changes.edit(ONE, BETO, "rosa", story="Short.")
    edited = changes.edit(edited, BETO, "rosa", picture="new", amend=True)
    undone = undo(edited, BETO)
    assert undone.entry("rosa").life == ROSA
    assert undone.pictures == {"new"}
    assert undo(undone, BETO).entry("rosa").life == edited.entry("rosa").life
    refused("changed_meanwhile", changes.undo, undone, BETO, "rosa", edited.entry("rosa").revision)


def test_someone_removed_comes_back_with_their_memories():
    family = changes.add_memory(ONE, CARO, "m", "rosa", "A memory.")
    removed = changes.remove(family, BETO, "rosa")
    assert names(removed) == names(removed, CARO) == []
    assert cards(removed) == ()
    assert view(removed, BETO).people[0].removed
    refused("not_on_altar", changes.edit, removed, BETO, "rosa", story="More")
    assert len(view(undo(removed, BETO), TV).people[0].memories) == 1


def test_an_author_cannot_undo_the_host():
    removed = changes.remove(ONE, HOST, "rosa")
    refused("not_yours", undo, changes.remove(removed, BETO, "rosa"), BETO)
    refused("not_yours", undo, changes.edit(ONE, HOST, "rosa", story="Kinder."), BETO)
    assert names(undo(removed, HOST)) == [ROSA.name]


def test_erasing_takes_memories_pictures_and_chains():
    family = changes.erase(whole().family, HOST, "p0")
    stored = msgspec.json.encode(family).decode()
    assert not any(trace in stored for trace in ("Rosa", "picture0", "concha", "oven"))
    assert len(family.people) == 5


def test_only_the_keeper_erases_what_others_wrote():
    assert changes.erase(ONE, BETO, "rosa") == EMPTY
    family = changes.add_memory(ONE, CARO, "m", "rosa", "A memory.")
    for visitor in (BETO, HOST._replace(is_keeper=False)):
        refused("keeper_only", changes.erase, family, visitor, "rosa")
        assert not view(family, visitor).people[0].may.erase


def test_with_approval_on_only_the_author_and_the_host_see_a_newcomer():
    family = changes.add_person(STRICT, CARO, "luz", Life("Luz"))
    family = changes.add_memory(family, CARO, "m", "rosa", "A memory.")
    assert (
        names(family) == names(family, BETO) == [card.name for card in cards(family)] == [ROSA.name]
    )
    assert view(family, BETO).people[0].memories == ()
    assert names(family, CARO) == names(family, HOST) == [ROSA.name, "Luz"]
    refused("not_on_altar", changes.add_memory, family, BETO, "n", "luz", "Unseen")
    refused("not_yours", changes.approve, family, CARO, "luz", 0)
    refused("not_yours", changes.arrange, family, CARO, None, False)
    assert names(changes.approve(family, HOST, "luz", 0)) == [ROSA.name, "Luz"]
    assert names(changes.add_person(STRICT, HOST, "luz", Life("Luz"))) == [ROSA.name, "Luz"]


def test_nothing_slips_past_the_host_by_an_edit_or_an_undo():
    for change in ({"story": "Rude"}, {"picture": "rude"}):
        edited = changes.edit(STRICT, BETO, "rosa", **change)
        assert names(edited) == []
        refused("changed_meanwhile", changes.approve, edited, HOST, "rosa", 0)
    mended = changes.edit(edited, BETO, "rosa", picture=None)
    assert names(undo(changes.approve(mended, HOST, "rosa", 2), BETO)) == []
    assert names(changes.edit(STRICT, BETO, "rosa", plays=False)) == [ROSA.name]


def test_a_view_holds_no_key():
    assert b"key" not in msgspec.json.encode(view(whole().family, HOST))


def test_cards_tell_namesakes_apart_and_leave_out_those_who_do_not_play():
    family = EMPTY
    lives = (Life("José", "1900–1970"), Life("jose"), Life("José"), Life("Luz", plays=False))
    for number, life in enumerate(lives):
        family = changes.add_person(family, BETO, str(number), life)
    told = [(card.person, card.name) for card in cards(family)]
    assert told == [("0", "José (1900–1970)"), ("1", "jose"), ("2", "José (2)")]


def test_a_card_without_a_hint_takes_one_from_the_story_or_the_loves():
    hints = [card.hint for card in cards(whole().family)]
    assert hints[:2] == [ROSA.hint, "He could mend anything with wire."]
    assert (hints[3], hints[5]) == ("tennis balls, the sofa", "")


def test_a_game_is_recorded_once_and_its_chains_leave_with_their_person():
    family = whole().family
    assert changes.record(family, Played("g1", "Again", date(2026, 1, 1), ())) == family
    assert [chain.words for chain in view(family, TV).chains] == [
        ("oven", "warm", "blanket", "nap")
    ]
    assert view(changes.remove(family, HOST, "p0"), TV).chains == ()
    refused("not_yours", changes.erase, family, BETO, "c1")
    assert view(changes.erase(family, HOST, "c1"), TV).chains == ()
