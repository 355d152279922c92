"""Whole games, each line of which the independent referee must accept."""

import json
from pathlib import Path

import pytest

from authoring.games.doom2016.bots.games import play_game
from tests.play.games import THREATS, arena, eager_game, maze
from tests.play.random_missions import scripted
from tests.play.referee import judge
from tests.play.scenarios import CINDER_DEEP, as_played, cinder_deep
from tests.sweeps import pairs, sample


def assert_refereed(match):
    """The referee must also end with the same figures in the same state."""
    books = judge(as_played(match.scenario), json.loads(json.dumps(match.log)))
    table = match.table
    assert {body.name: (body.at, body.damage) for body in books.standing()} == {
        figure.name: (tuple(table.place_of(figure)), figure.damage) for figure in table.on_map()
    }


@pytest.mark.sweep
@pytest.mark.parametrize(("threat", "marines"), pairs(THREATS, [1, 3, 4]))
def test_a_random_game_with_plain_cards_follows_the_rules(threat, marines):
    assert_refereed(eager_game(arena(threat, marines), marines))


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(sample(4, of=12)))  # four give each threat
def test_a_random_game_on_a_random_map_follows_the_rules(seed):
    assert_refereed(eager_game(maze(seed), seed))


@pytest.mark.sweep
@pytest.mark.parametrize(("threat", "bot"), pairs(THREATS[1:], ["random", "greedy", "careful"]))
def test_bots_follow_the_rules_with_plain_cards(threat, bot):
    assert_refereed(play_game(arena(threat, 2), 1, bot, bot))


@pytest.mark.parametrize("number", range(len(CINDER_DEEP)))
def test_cinder_deep_is_played_by_the_rules_and_by_its_cards(number):
    assert_refereed(play_game(cinder_deep(CINDER_DEEP[number], 4 - number % 4), number))


@pytest.mark.parametrize(("mission", "marines"), [("fire-drill", 4), ("clocking-out", 3)])
def test_cards_are_played_by_the_rules_at_random_too(mission, marines):
    assert_refereed(eager_game(cinder_deep(mission, marines), 1, rounds=10))


def test_random_scripts_run_as_they_are_written():
    events = set()
    for seed in range(100):
        if scenario := scripted(seed):
            assert_refereed(match := eager_game(scenario, seed))
            events |= {line["event"] for line in match.log}
    assert events >= {"branch", "close", "escort", "place", "summon", "use", "damage", "stun"}


def test_the_referee_imports_nothing_of_the_engine():
    sources = [path.read_text(encoding="utf-8") for path in Path(__file__).parent.glob("referee*")]
    imports = {
        line.split()[1] for text in sources for line in text.splitlines() if "import " in line
    }
    own = {name for name in imports if name.startswith("tests.play.")}
    assert all(name.startswith("tests.play.referee") for name in own)
    assert not [name for name in imports if "doom2016.play" in name or "doom.script" in name]
    assert "authoring.games.doom2016.model.cards" in imports
