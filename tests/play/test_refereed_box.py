"""The referee on games with the cards from the box."""

import json
from functools import cache

import pytest

from authoring.games.doom2016.bots.games import play_game
from tests.play.box_missions import yard
from tests.play.referee import judge
from tests.play.referee_log import FoulError
from tests.play.scenarios import as_played
from tests.play.test_refereed_games import assert_refereed


@cache
def game(number, bot):
    return play_game(yard(number), number, bot, bot)


@pytest.mark.parametrize("bot", ["random", "greedy"])
@pytest.mark.parametrize("number", range(6))
def test_the_cards_from_the_box_are_played_by_the_rules(number, bot):
    assert_refereed(game(number, bot))


def test_armor_is_discarded_before_the_next_attack_of_a_barrage():
    assert_refereed(game(13, "greedy"))


def places(*wanted):
    """Wherever such lines come in a row: the set-up, a copy of the log, and the first's index."""
    for match in (game(number, bot) for number in range(30) for bot in ("random", "greedy")):
        for index in range(len(match.log) - len(wanted)):
            lines = zip(wanted, match.log[index:], strict=False)
            if all(keys.items() <= line.items() for keys, line in lines):
                yield as_played(match.scenario), json.loads(json.dumps(match.log)), index


def ability(card):
    return {"event": "ability", "card": card}


ACTIVATE, ARGENT, ATTACK = ({"event": event} for event in ("activate", "argent", "attack"))


def test_a_charged_fireball_is_not_kept_for_the_next_activation():
    setup, log, line = next(
        (setup, log, line)
        for setup, log, index in places(ability("imp/charged-fireball"), ARGENT, ACTIVATE)
        for line in log[index:]
        if line["event"] == "attack" and line["figure"] == log[index]["figure"]
    )
    line |= {"dice": [*line["dice"], "red"], "rolls": [*line["rolls"], 0]}
    with pytest.raises(FoulError, match=r"the attack rolls . dice"):
        judge(setup, log)


def test_a_declined_attack_is_not_made_after_the_figures_own():
    setup, log, index = next(
        places(ACTIVATE, ability("cyberdemon/missile-barrage"), ARGENT, ATTACK)
    )
    extra = log[index + 3]
    own = extra | {"dice": ["red", "red", "red", "black"], "rolls": [0, 0, 0, 1]}
    own["damage"] = 0 if own["shields"] else 1
    with pytest.raises(FoulError, match="no attack left"):
        judge(setup, [*log[: index + 3], own, extra])


def test_commando_must_reveal_the_next_card():
    setup, log, index = next(places(ability("class/commando"), ATTACK))
    log[index + 1]["defense"][1:] = []
    with pytest.raises(FoulError, match="the next card must be revealed"):
        judge(setup, log)


def test_an_objective_is_not_used_without_its_discard():
    setup, log, index = next(places({"event": "use"}, {"event": "discard"}))
    del log[index + 1]
    with pytest.raises(FoulError, match="expected discard"):
        judge(setup, log)


def test_an_objective_is_not_used_too_often():
    setup, log, index = next(places({"event": "use"}, {"event": "discard"}, {}, {"event": "draw"}))
    log.insert(index + 4, log[index])
    with pytest.raises(FoulError, match="too often"):
        judge(setup, log)
