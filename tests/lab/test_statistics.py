import random
from functools import reduce

import pytest
from scipy import stats

from ofrenda.lab.statistics import Estimate, Mean, Tally


def mean_of(values):
    return reduce(Mean.plus, map(Mean.of, values), Mean())


def ends(estimate):
    return estimate.low, estimate.high


@pytest.mark.parametrize("size", [2, 3, 5, 30, 2000])
def test_a_mean_has_students_interval(size):
    values = [random.Random(n).gauss(40, 9) for n in range(size)]
    estimate = mean_of(values).estimate()
    low, high = stats.ttest_1samp(values, 0).confidence_interval()
    assert estimate.mean == pytest.approx((low + high) / 2)
    assert estimate.high - estimate.low == pytest.approx(high - low, rel=0.01)


@pytest.mark.parametrize(("won", "games"), [(0, 10), (3, 10), (10, 10), (1, 1), (250, 1000)])
def test_a_share_of_games_has_wilsons_interval(won, games):
    estimate = mean_of([True] * won + [False] * (games - won)).estimate()
    expected = stats.binomtest(won, games).proportion_ci(method="wilson")
    assert ends(estimate) == pytest.approx(tuple(expected), abs=1e-6)


def test_a_mean_of_shares_stays_between_none_and_all():
    assert ends(mean_of([0.1, 1.0]).estimate()) == (0, 1)
    assert mean_of([0.5]).estimate() == Estimate(0.5, 0, 1)


def test_one_value_has_an_interval_that_holds_its_mean_95_times_in_100():
    rng = random.Random(1)
    for mean in (0.3, 1, 3):
        estimates = [Mean.of(rng.gauss(mean, 1)).student() for _ in range(4000)]
        assert sum(each.low <= mean <= each.high for each in estimates) > 0.94 * 4000


@pytest.mark.parametrize("games", range(1, 9))
def test_games_that_all_change_alike_prove_it_when_a_sign_test_does(games):
    change = mean_of([1] * games).change(most=1)
    assert -1 <= change.low < change.mean == change.high == 1
    assert (change.low > 0) == (stats.binomtest(games, games).pvalue < 0.05)


def test_a_few_games_with_the_same_winner_do_not_show_that_nothing_changed():
    few, many = (mean_of([0] * games).change(most=1) for games in (1, 1000))
    assert few.low < -0.9 and 0 < many.high < 0.004


def test_a_huge_mean_does_not_swamp_a_small_spread():
    near, far = (mean_of([base + n for n in range(9)]).estimate() for base in (5, 10**12))
    assert far.high - far.low == pytest.approx(near.high - near.low, rel=1e-3)


def test_the_order_of_the_games_changes_not_even_the_last_digit():
    rng = random.Random(1)
    values = [rng.random() * 10 ** rng.randrange(9) for _ in range(500)]
    assert sum(values) != sum(sorted(values))
    assert mean_of(values).estimate() == mean_of(sorted(values)).estimate()


def test_adding_tallies_leaves_both_as_they_were():
    one, other = Tally(), Tally()
    one.add("stat", "turns", 2)
    other.add("stat", "turns", 4)
    other.count("moves", times=7)
    both = one.plus(other)
    assert (both.means_of("stat")["turns"].mean, both.total("moves")) == (3, 7)
    assert (one.means_of("stat")["turns"].mean, one.total("moves")) == (2, 0)
