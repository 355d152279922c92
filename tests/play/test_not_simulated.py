"""A rule from the box that a game leaves out is named."""

import pytest

from tests.play.box_missions import yard


def not_simulated():
    return {key.rpartition(".")[2] for number in range(6) for key in yard(number).not_simulated}


def test_a_rule_that_is_only_words_is_not_simulated():
    assert not_simulated() >= {"homing-missiles", "ambush", "darkness", "execution", "magnum-shot"}


def test_nor_is_a_rule_that_nobody_knows():
    assert not_simulated() >= {"stun-bomb", "charge", "iron-skin", "combat-veteran", "guard-duty"}
    assert not_simulated().isdisjoint({"armor", "reposition", "stand-in-3", "hellish-power"})


@pytest.mark.parametrize(("number", "is_overruled"), [(1, True), (6, False)])
def test_nor_is_an_objective_whose_script_does_not_run(number, is_overruled):
    scenario = yard(number)
    assert scenario.objective.id == "sample-collection"
    assert ("objective.sample-collection" in scenario.not_simulated) == is_overruled
