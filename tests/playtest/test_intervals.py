"""The statistics, against their definitions."""

import statistics
from collections import Counter
from math import comb, sqrt

import pytest
from hypothesis import given
from hypothesis import strategies as st

from authoring.games.doom2016.playtest.intervals import PairedWins, WinRate, mean, median


def test_the_interval_of_96_wins_in_200_games():
    assert WinRate(96, 200).interval == pytest.approx((0.4118, 0.5490), abs=1e-4)


@given(st.integers(1, 500), st.integers(1, 500))
def test_the_wins_are_196_deviations_from_each_end_of_the_interval(wins, losses):
    rate = WinRate(wins, wins + losses)
    for end in rate.interval:
        deviation = sqrt(end * (1 - end) / rate.games)
        assert abs(rate.rate - end) / deviation == pytest.approx(1.96, abs=1e-3)


@given(st.integers(1, 5000))
def test_no_wins_and_no_losses_reach_exactly_to_the_end(games):
    assert (WinRate(0, games).interval[0], WinRate(games, games).interval[1]) == (0, 1)


@given(st.integers(0, 40), st.integers(0, 40))
def test_the_p_value_is_the_chance_of_so_uneven_a_split(gained, lost):
    n = gained + lost
    ways = sum(comb(n, k) for k in range(n + 1) if abs(2 * k - n) >= abs(gained - lost))
    assert PairedWins(7, gained, lost, 3).p_value == pytest.approx(ways / 2**n)


def test_six_changes_one_way_are_the_fewest_that_beat_chance():
    assert [PairedWins(50, n, 0, 50).is_more_than_chance for n in (0, 5, 6)] == [False, False, True]


def test_thousands_of_changed_games_do_not_overflow():
    assert 0.15 < PairedWins(0, 2550, 2450, 0).p_value < 0.17


@pytest.mark.parametrize(("gain", "loss"), [(0.2, 0.2), (0.3, 0.05), (0.02, 0.1)])
def test_the_interval_of_a_difference_holds_the_truth_19_times_in_20(gain, loss):
    games, held = 40, 0
    for new in range(games + 1):
        for old in range(games + 1 - new):
            low, high = PairedWins(0, new, old, same := games - new - old).interval
            ways = comb(games, new) * comb(games - new, old)
            chance = ways * gain**new * loss**old * (1 - gain - loss) ** same
            held += chance * (low <= gain - loss <= high)
    assert 0.94 < held < 0.99


@given(st.lists(st.integers(0, 40), min_size=1))
def test_median_and_mean_of_counted_values(values):
    assert median(Counter(values)) == statistics.median(values)
    assert mean(Counter(values)) == pytest.approx(statistics.mean(values))
