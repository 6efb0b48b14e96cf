import pytest

from ofrenda.games.no_hablan import events
from ofrenda.games.no_hablan.cards import INTERRUPTIONS, Card, Kind
from ofrenda.games.no_hablan.codes import Code
from ofrenda.games.no_hablan.view import Obstacle, Target
from tests.games.no_hablan.scenes import Scene, card, refused

CHIEF, MEMORIES = Kind.TRIBE_CHIEF, Kind.MEMORIES
SPELLS = [(), (Kind.MIRROR,), (Kind.WORD_MIRROR,), (MEMORIES,), (Kind.WORD_MIRROR, MEMORIES)]


def facing(kind, *words):
    """A scene, and a seat that may play the card in it."""
    seat = int(kind in (Kind.MIRROR, Kind.REMEMBER, Kind.NECROGRAPHIC_ERROR))
    return Scene(hands={seat: [kind]}, words=words), seat


@pytest.mark.parametrize("carrier", [0, 2])
def test_a_word_goes_in_front_of_you_or_an_opponent(carrier):
    scene = Scene(hands={0: ["yes"]}).play(0, "yes", carrier)
    assert scene.laid() == [(carrier, "yes")]
    assert [seat for seat in range(4) if not scene.you(seat).avoid] == [carrier]


def test_a_seat_carries_three_words_at_most_and_enchantments_take_no_slot():
    full = [(1, "a"), (1, "b"), (1, CHIEF)]
    enchanted = [(2, "c", Kind.WORD_MIRROR, MEMORIES), (2, "d", Kind.MIRROR)]
    scene = Scene(hands={0: ["yes"]}, words=full + enchanted)
    assert scene.aims(0, "yes") == [(0,), (2,), (3,)]


def test_with_every_slot_taken_no_word_can_be_laid():
    scene = Scene((1, 1, 1), {0: ["yes"]}, [(seat, "a") for seat in range(3)] * 3)
    assert scene.offer(0, "yes").why is Code.SLOTS_FULL


def blank(word, sketch=(), **rest):
    scene = Scene(hands={0: [Kind.BLANK], 2: [Kind.REMEMBER]}, **rest)
    return scene.play(0, Kind.BLANK, 0, word=word, sketch=sketch)


def test_a_blank_card_bears_an_invented_word_and_its_sketch():
    scene = blank(" Jalapeño ", sketch=((0, 0, 99, 99), (5, 5)))
    assert scene.laid() == [(0, "jalapeño")]
    assert scene.match.view(None).words[0].sketch == ((0, 0, 99, 99), (5, 5))


@pytest.mark.parametrize(
    ("kind", "target", "obstacle"),
    [
        (Kind.GAIN_LIFE, Target.NOTHING, None),
        (Kind.STEAL_LIFE, Target.SEATS, Obstacle.CANNOT_LOSE),
        (Kind.BLANK, Target.SEATS, Obstacle.NO_FREE_SLOT),
        (Kind.MAZAZO, Target.SEATS, Obstacle.MARKED),
        (Kind.MIRROR, Target.WORDS, None),
        (Kind.NECROGRAPHIC_ERROR, Target.WORDS, None),
        (Kind.REMEMBER, Target.LAYERS, None),
    ],
)
def test_an_offer_says_what_its_aims_stand_for(kind, target, obstacle):
    scene = Scene(hands={0: [kind], 1: [kind]}, words=[(1, "yes"), (2, "no")])
    offer = scene.offer(int(kind in INTERRUPTIONS), kind)
    assert (offer.target, offer.obstacle) == (target, obstacle)
    assert offer.any_order == (kind is Kind.NECROGRAPHIC_ERROR)


def test_a_discarded_blank_card_is_blank_again():
    assert Card(Kind.BLANK) in blank("taco").play(2, Kind.REMEMBER, 1, 0).discards


@pytest.mark.parametrize(
    ("word", "code"),
    [
        ("", Code.NOT_ONE_WORD),
        ("far too many words here", Code.NOT_ONE_WORD),
        ("#number", Code.NOT_ONE_WORD),
        ("<b>", Code.NOT_ONE_WORD),
        ("💀", Code.NOT_ONE_WORD),
        ("a" * 10_000, Code.TOO_LONG),
        ("CATS", Code.WORD_IN_PLAY),
        ("green", Code.WORD_IN_PLAY),
        ("shit", Code.RUDE_WORD),
    ],
    ids=lambda value: value[:12],
)
def test_an_invented_word_is_one_new_word(word, code):
    with refused(code):
        blank(word, words=[(1, "cat"), (1, "#colour")], clean=True)


@pytest.mark.parametrize(
    "sketch", [((1, 1),) * 25, ((1, 1) * 241,), ((1, 100),), ((-1, 1),), ((1, 2, 3),), ((),)]
)
def test_a_sketch_is_small_and_stays_on_its_card(sketch):
    with refused(Code.BAD_SKETCH):
        blank("taco", sketch)


@pytest.mark.parametrize("kind", [Kind.MIRROR, Kind.WORD_MIRROR])
def test_a_mirror_goes_only_on_a_bare_word_and_never_on_a_tribe_chief(kind):
    scene, seat = facing(kind, *[(n % 3, "yes", *on) for n, on in enumerate(SPELLS)], (3, CHIEF))
    assert scene.aims(seat, kind) == [(1,)]
    scene.play(seat, kind, 1)
    assert scene.laid()[0] == (0, "yes", kind)
    assert [other for other in range(4) if 1 in scene.you(other).avoid] == [0]


def test_memories_go_on_a_bare_word_a_word_deck_mirror_or_a_tribe_chief():
    scene, _ = facing(MEMORIES, *[(n % 3, "yes", *on) for n, on in enumerate(SPELLS)], (3, CHIEF))
    assert scene.aims(0, MEMORIES) == [(1,), (3,), (6,)]
    assert scene.play(0, MEMORIES, 3).laid()[2] == (2, "yes", Kind.WORD_MIRROR, MEMORIES)


@pytest.mark.parametrize("kind", [Kind.REMEMBER, Kind.WORD_REMEMBER])
@pytest.mark.parametrize(
    ("spells", "layers"), list(zip(SPELLS, [[0], [0], [0, 1], [1], [2]], strict=True))
)
def test_what_i_remember_now_can_discard(kind, spells, layers):
    scene, seat = facing(kind, (2, "yes", *spells))
    assert scene.aims(seat, kind) == [(1, layer) for layer in layers]


@pytest.mark.parametrize("mirror", [Kind.MIRROR, Kind.WORD_MIRROR])
def test_a_discarded_word_takes_its_enchantment_with_it(mirror):
    scene, seat = facing(Kind.REMEMBER, (2, "yes", mirror))
    scene.play(seat, Kind.REMEMBER, 1, 0)
    assert scene.laid() == []
    assert set(scene.discards) == {card(Kind.REMEMBER), card("yes"), card(mirror)}


def test_memories_on_a_mirror_come_off_first_then_the_mirror_then_the_word():
    scene = Scene(hands={1: [Kind.REMEMBER] * 3}, words=[(2, "yes", Kind.WORD_MIRROR, MEMORIES)])
    assert scene.play(1, Kind.REMEMBER, 1, 2).laid() == [(2, "yes", Kind.WORD_MIRROR)]
    assert scene.events(events.Played)[0].words == (card(MEMORIES), card("yes"))
    assert scene.play(1, Kind.REMEMBER, 1, 1).laid() == [(2, "yes")]
    assert scene.play(1, Kind.REMEMBER, 1, 0).laid() == []


def test_a_tribe_chief_is_discarded_like_a_word():
    scene, seat = facing(Kind.REMEMBER, (1, CHIEF), (2, CHIEF, MEMORIES))
    assert scene.aims(seat, Kind.REMEMBER) == [(1, 0), (2, 1)]


@pytest.mark.parametrize("spells", SPELLS)
def test_a_necrographic_error_swaps_two_words_with_their_enchantments(spells):
    scene, seat = facing(Kind.NECROGRAPHIC_ERROR, (0, "yes", *spells), (1, "no"))
    scene.play(seat, Kind.NECROGRAPHIC_ERROR, 1, 2)
    assert scene.laid() == [(1, "yes", *spells), (0, "no")]


def test_a_necrographic_error_is_between_two_seats_and_a_chief_swaps_only_with_a_chief():
    laid = [(0, "a"), (0, "b"), (1, Kind.BLANK), (2, CHIEF), (3, CHIEF)]
    scene, seat = facing(Kind.NECROGRAPHIC_ERROR, *laid)
    assert scene.aims(seat, Kind.NECROGRAPHIC_ERROR) == [(1, 3), (2, 3), (4, 5)]
