import random
from collections import Counter
from itertools import permutations

import pytest

from ofrenda.engine import Rng, freshest_first


def draws(rng):
    return [rng.below(1000) for _ in range(8)]


def test_the_same_key_gives_the_same_draws_and_any_other_key_does_not():
    assert draws(Rng("seed", 1)) == draws(Rng("seed", 1))
    keys = [("seed", 1), ("seed", 2), ("seed", "1"), ("seed1",), ("seed",)]
    assert len({tuple(draws(Rng(*key))) for key in keys}) == len(keys)


def test_draws_are_those_of_the_standard_generator():
    ours, theirs = Rng("seed", 7), random.Random(repr(("seed", 7)))
    for size in range(1, 70):
        pile = list(range(size))
        assert ours.below(size) == theirs.randrange(size)
        assert ours.between(-3, size) == theirs.randint(-3, size)
        assert ours.choice(pile) == theirs.choice(pile)
        shuffled = ours.shuffled(pile)
        theirs.shuffle(pile)
        assert shuffled == tuple(pile)


def test_every_order_of_a_shuffle_is_as_likely():
    rng = Rng("shuffle")
    orders = Counter(rng.shuffled("abc") for _ in range(6000))
    assert set(orders) == set(permutations("abc"))
    assert all(900 < times < 1100 for times in orders.values())


def test_the_global_generator_is_left_alone():
    before = random.getstate()
    Rng(1).shuffled(range(9))
    assert random.getstate() == before


@pytest.mark.parametrize(
    "draw", [lambda r: r.below(0), lambda r: r.choice([]), lambda r: r.between(2, 1)]
)
def test_a_draw_from_nothing_is_an_error(draw):
    with pytest.raises((ValueError, IndexError), match="empty"):
        draw(Rng(0))


def test_a_weight_of_zero_is_never_drawn():
    rng = Rng("weights")
    assert {rng.weighted("abc", [1, 0, 3]) for _ in range(200)} == {"a", "c"}


def test_unseen_cards_come_first_and_then_the_longest_ago():
    pile = freshest_first("abcde", str, ["d", "b"], Rng(0))
    assert (set(pile[:3]), pile[3:]) == (set("ace"), ("d", "b"))
