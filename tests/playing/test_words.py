"""Random games, answered only through the options that a player is offered."""

import re
from functools import cache
from random import Random
from typing import get_args

import pytest

from authoring.games.doom2016.play.actions import Topic
from authoring.games.doom2016.views.playing import sheet, standing, viewpoint
from authoring.games.doom2016.views.playing.picture import TablePictures
from authoring.games.doom2016.views.playing.sentences import LogSentences
from authoring.games.doom2016.views.playing.sitting import Seating, Sitting
from authoring.games.doom2016.views.playing.viewpoint import CardWords
from authoring.workspace.starting import start_pack
from tests.play.games import arena
from tests.play.random_missions import scripted, with_random_effects
from tests.play.scenarios import drawn_scenario
from tests.playing.table import EXAMPLE, playable
from tests.support import ROOT

_ZEAL = {"stop": 6, "attack": 90, "open": 40, "pick-up": 90, "use": 40, "card": 20}
_RAW = re.compile(r"#\d|(?<!Card )\bNone\b|[{}]|PieceId|\w/\w|\.\.|  | [,.]")
"""What no sentence holds: an id, Python's own words, or a gap where a word was meant."""
_ERRANDS = """
    frag_limit: 9
    tokens:
      - {token: objective, at: [0, 0], carry: true}
      - {token: objective, at: [1, 1], escort: 2}
    triggers:
      - {event: round-start, repeat: true, do: [{add: {argent: 3}}, {add: {argent: -1}}]}
      - event: round-end
        repeat: true
        do: [{choose: [{text: Burn, do: [{damage: 20, to: marines}]}, {do: [{stun: marines}]}]}]
      - {event: round-end, if: {round: 6}, do: [{win: invader}]}
"""
_CAVE_IN = """
    tokens: [{token: objective, at: [0, 0], carry: true}]
    terrain: [{kind: blocking, at: [0, 0], size: [2, 2], tag: rubble, later: true}]
    triggers: [{event: round-end, do: [{place: rubble}]}]
"""


@cache
def scenarios():
    some = [arena("assault", 2), arena("infestation", 3), *map(with_random_effects, range(4))]
    some += filter(None, map(scripted, range(16)))
    some += [drawn_scenario("A..", _CAVE_IN)] * 3
    return [*some, *[drawn_scenario("AT.g..\nB..b.T", _ERRANDS)] * 2]


def leaves(question):
    for option in question.options:
        yield from leaves(option.then) if option.then else [option] * option.is_open


def assert_answerable(question, match):
    options, legal = list(leaves(question)), match.legal_actions()
    firsts = {option.actions[0] for option in options}
    assert firsts <= set(legal)
    # A step onto another figure is made only on the way to somewhere else.
    assert {each for each in legal if each.kind != "step"} <= firsts
    assert all(each.is_listed or each.spaces for each in options)
    keys = [each.key for each in question.options if each.key]
    assert len(keys) == len(set(keys))


def assert_worded(*texts):
    assert [text for text in texts if _RAW.search(text)] == []


def test_every_decision_has_words_and_every_legal_action_an_option(monkeypatch):
    # One of the plain cards is called None.
    monkeypatch.setattr(
        viewpoint, "CardWords", lambda name, text="": CardWords(f"Card {name}", text)
    )
    topics = set()
    for seed, scenario in enumerate(scenarios()):
        sitting, chance = Sitting(scenario, seed, Seating("both", scenario.marines)), Random(seed)
        while (question := sitting.question) and len(sitting.gestures) < 220:
            topics.add(sitting.match.decision.topic)
            assert_answerable(question, sitting.match)
            assert question.prompt and all(each.label for each in question.options)
            assert_worded(question.prompt, question.context)
            for each in question.options:
                assert_worded(each.label, each.note, each.brief, each.text, each.aside)
            options = list(leaves(question))
            zeal = [_ZEAL.get(each.actions[-1].kind, 2) for each in options]
            sitting.take(chance.choices(options, zeal)[0])
        view, table = sitting.view, sitting.match.table
        assert_worded(*(each.text for each in sitting.story.passages))
        assert_worded(*standing.progress(view, table), standing.victory(view))
        assert sheet.sheet(view, table)["Marines"]
        figures = {mark.spaces[0] for mark in TablePictures(view).of(table).marks if not mark.path}
        assert figures == {tuple(table.place_of(each)) for each in table.on_map()}
        # Looking ahead has left no trace on the table.
        assert sitting.match.copy().log == sitting.match.log
    assert topics == set(get_args(Topic))


def documented_events():
    table = (ROOT / "docs/play-rules.md").read_text("utf-8").partition("| `event` | keys")[2]
    return re.findall(r"`([\w-]+)`", " ".join(re.findall(r"^\| (.*?) \|", table, re.MULTILINE)))


def test_every_event_of_the_log_has_a_sentence():
    events = documented_events()
    assert len(events) > 25
    assert [e for e in events if not hasattr(LogSentences, f"_{e.replace('-', '_')}")] == []


@pytest.mark.parametrize(
    ("fields", "progress"),
    [
        ("triggers: [{if: {objective: 0}, do: [{win: marines}]}]", ["Objective: 1 left"]),
        ("triggers: [{event: {frag: grunt}, do: [{win: marines}]}]", ["Grunt 1: 4 of 4 health"]),
        (
            "figures: [{figure: bat, at: [1, 1], later: true}]\ntriggers: [{event: {frag: bat}, "
            "do: [{win: marines}]}, {if: {objective: 0}, do: [{place: bat}]}]",
            ["Objective: 1 left"],
        ),
        (
            "counters: {saved: 1, alarm: 2}\ntriggers: [{if: {saved: 3}, do: [{win: marines}]},"
            " {event: round-end, if: {round: 8}, do: [{win: invader}]}]",
            ["saved: 1 of 3", "the invader wins in round 8", "alarm: 2"],
        ),
    ],
)
def test_the_objective_says_how_it_stands(fields, progress):
    sitting = Sitting(drawn_scenario("A.*..g", fields), 1, Seating("marines", 1))
    assert standing.progress(sitting.view, sitting.match.table) == progress


def test_what_has_still_to_come_does_not_look_like_a_task_that_is_done():
    sitting = playable(EXAMPLE, id="clocking-out").new_game(Seating("marines", 2), 1)
    assert standing.progress(sitting.view, sitting.match.table)[:3] == [
        f"{name}: not on the map" for name in ("Shelter", "Varga", "The Foreman")
    ]


def test_stand_ins_and_cards_that_are_only_words_are_named(tmp_path):
    start_pack(tmp_path, "doom-2016", with_starter=True)
    sitting = playable(tmp_path).new_game(Seating("marines", 4), 1)
    view, scenario = sitting.view, sitting.match.scenario
    lines = (line for lines in sheet.sheet(view, sitting.match.table).values() for line in lines)
    shown = "\n".join("".join(text for text, _ in line) for line in lines)
    assert scenario.stand_ins and all(each.guess in shown for each in scenario.stand_ins)
    assert view.idle_cards and not any(key in shown for key in scenario.not_simulated)
    for name, text in map(view.card, view.idle_cards):
        assert name in shown and text.endswith("no effect in this game.")
