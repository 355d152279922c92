"""Marines find the way to win any script, with no code for it in the bots."""

import pytest

from authoring.games.doom.search import guide
from authoring.games.doom2016.bots.games import new_bot
from authoring.games.doom2016.play.actions import STOP
from authoring.games.doom2016.play.match import Match
from tests.play.referee import judge
from tests.play.scenarios import drawn_scenario

WIN, LOSE = "{win: marines}", "{win: invader}"
HALL = "TA..........\n............\n............"
DOOR = "{at: [5, 0], side: east, length: 3"
EXIT = "zones: [{tag: exit, at: [11, 0], size: [1, 3]}]"
SCRIPTS = {
    "a switch opens the way": f"""
        {EXIT}
        doors: [{DOOR}, tag: gate, sealed: true}}]
        tokens: [{{token: objective, at: [0, 2]}}]
        triggers:
          - {{event: {{use: objective}}, action: main, do: [{{open: gate}}]}}
          - {{event: {{enter: exit}}, do: [{WIN}]}}""",
    "switches in an order": f"""
        counters: {{stage: 0}}
        tokens:
          - {{token: objective, at: [11, 0], tag: far}}
          - {{token: objective, at: [3, 0], tag: near}}
        triggers:
          - {{event: {{use: near}}, if: {{stage: 0}}, do: [{LOSE}]}}
          - {{event: {{use: far}}, do: [{{set: {{stage: 1}}}}]}}
          - {{event: {{use: near}}, if: {{stage: 1}}, do: [{WIN}]}}""",
    "a trap on the way": f"""
        zones: [{{tag: exit, at: [11, 0]}}, {{tag: trap, at: [5, 0], size: [2, 2]}}]
        triggers:
          - {{event: {{enter: trap}}, do: [{LOSE}]}}
          - {{event: {{enter: exit}}, do: [{WIN}]}}""",
    "a door that must stay shut": f"""
        {EXIT}
        doors: [{{at: [5, 0], side: east, tag: wrong}}, {{at: [5, 2], side: east, length: 1}}]
        triggers:
          - {{event: {{open: wrong}}, do: [{LOSE}]}}
          - {{event: {{enter: exit}}, do: [{WIN}]}}""",
    "a hostage": f"""
        {EXIT}
        figures: [{{figure: grunt, at: [3, 1], tag: hostage, health: 1}}]
        triggers:
          - {{event: {{frag: hostage}}, do: [{LOSE}]}}
          - {{event: {{enter: exit}}, do: [{WIN}]}}""",
    "a zone to enter twice": f"""
        {EXIT}
        triggers: [{{event: {{enter: exit}}, times: 2, do: [{WIN}]}}]""",
    "a token to carry": f"""
        zones: [{{tag: home, at: [0, 2]}}]
        tokens: [{{token: objective, at: [11, 1], carry: true}}]
        triggers: [{{event: {{bring: objective, to: home}}, do: [{WIN}]}}]""",
    "an escort through a door": f"""
        {EXIT}
        doors: [{DOOR}}}]
        tokens: [{{token: objective, at: [2, 1], escort: 2}}]
        triggers: [{{event: {{bring: objective, to: exit}}, do: [{WIN}]}}]""",
    "an escort out of its zone and back": f"""
        {EXIT}
        tokens: [{{token: objective, at: [11, 1], escort: 2}}]
        triggers: [{{event: {{bring: objective, to: exit}}, do: [{WIN}]}}]""",
    "a boss that comes later": f"""
        tokens: [{{token: objective, at: [11, 0]}}]
        portals: [{{at: [9, 2], tier: blue}}]
        figures: [{{figure: whale, at: [5, 0], later: true, health: 3, stagger: none}}]
        triggers:
          - {{event: {{use: objective}}, do: [{{place: whale}}]}}
          - {{event: {{frag: whale}}, do: [{WIN}]}}""",
    "summoned demons to clear": f"""
        doors: [{DOOR}}}]
        portals: [{{at: [10, 1], tier: blue, tag: rift}}]
        triggers:
          - {{event: {{open: any}}, do: [{{summon: rift}}]}}
          - {{if: {{rift: 0, demons: 0}}, do: [{WIN}]}}""",
    "a count of frags": f"""
        threat: horde
        counters: {{kills: 0}}
        portals: [{{at: [10, 1], tier: blue}}]
        triggers:
          - {{event: {{frag: demon}}, repeat: true, do: [{{add: {{kills: 1}}}}]}}
          - {{if: {{kills: 1}}, do: [{WIN}]}}""",
    "the right wire": f"""
        {EXIT}
        counters: {{safe: 0}}
        triggers:
          - event: setup
            do: [{{choose: [{{do: [{LOSE}]}}, {{do: []}}, {{do: [{{set: {{safe: 1}}}}]}}]}}]
          - {{event: {{enter: exit}}, if: {{safe: 1}}, do: [{WIN}]}}""",
    "a key that is laid under a marine": f"""
        zones: [{{tag: exit, at: [11, 0]}}, {{tag: plate, at: [3, 2]}}]
        doors: [{DOOR}, lock: red}}]
        tokens: [{{token: red-key, at: [0, 2], later: true}}]
        triggers:
          - {{event: {{enter: plate}}, do: [{{place: red-key, at: this}}]}}
          - {{event: {{enter: exit}}, do: [{WIN}]}}""",
    "holding out": f"triggers: [{{event: round-end, if: {{round: 3}}, do: [{WIN}]}}]",
}
KEY = {"kind": "token", "id": "red-key", "name": "Key"}


def unopposed(script, name="greedy"):
    """The invader only passes, so that the marines can fail only by their own fault."""
    scenario = drawn_scenario(HALL, script, [KEY])
    match, bot = Match(scenario, 1), new_bot(name, "marines", scenario, 1)
    while not match.is_over:
        if match.turn == "marines":
            match.apply(bot.choose(match))
        else:
            match.apply(STOP if match.allows(STOP) else match.legal_actions()[0])
    judge(scenario.setup, match.log)
    return match


@pytest.mark.parametrize("name", ["greedy", "careful"])
@pytest.mark.parametrize("script", SCRIPTS)
def test_unopposed_marines_win(script, name):
    match = unopposed(SCRIPTS[script], name)
    assert match.winner == "marines"
    assert match.log[-1]["rounds"] <= 12


@pytest.mark.parametrize("script", SCRIPTS)
def test_they_also_win_where_the_script_is_too_large_to_search_whole(script, monkeypatch):
    monkeypatch.setattr(guide, "_WHOLE_NODES", 0)
    assert unopposed(SCRIPTS[script]).winner == "marines"


def test_advice_stays_the_same_when_the_guide_forgets_its_search(monkeypatch):
    before = unopposed(SCRIPTS["a token to carry"]).log
    monkeypatch.setattr(guide, "_KEPT_MOVES", 0)
    assert unopposed(SCRIPTS["a token to carry"]).log == before
