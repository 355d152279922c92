"""Somebody who answers an interview, without a screen."""

import yaml

from authoring.editing.interview import Interview
from authoring.editing.questions import MapQuestion, Menu
from authoring.games.doom.views.scripting.building import TriggerMenu
from authoring.games.doom.views.scripting.recipes import OWN_TRIGGER, RECIPES
from authoring.games.doom.views.scripting.writer import ScriptWriter
from tests.editing.bench import findings_in

ROOMS = """\
kind: mission
id: breach
title: Breach
frag_limit: 4
tiles:
  - {tile: room, at: [0, 0]}
  - {tile: room, face: B, at: [4, 0]}
  - {tile: room, at: [8, -1], rotate: 180}
starts: [[0, 0], [1, 0], [0, 1], [1, 1]]
teleporters:
  - {at: [0, 2], active: true}
"""
CANCEL = object()


def reply(interview, answer):
    """Words choose from a menu or are typed. A space is picked, and two spaces are dragged."""
    question = interview.question
    if answer is CANCEL:
        interview.cancel()
    elif isinstance(question, MapQuestion):
        first, *last = answer if isinstance(answer, list) else [answer]
        interview.point(first)
        for corner in last:
            interview.stretch(corner[0] - first[0], corner[1] - first[1])
        interview.pick()
    elif isinstance(question, Menu):
        labels = [item.label for item in question.items]
        found = [label for label in labels if label == answer] or [x for x in labels if answer in x]
        assert found, (answer, question.heading, labels)
        interview.answer(question.items[labels.index(found[0])].value)
    else:
        interview.answer(answer)


def asked(bench, asking, *answers):
    interview = Interview(bench, "script", asking(ScriptWriter(bench)))
    for answer in answers:
        assert interview.question, f"it was over before {answer!r}"
        reply(interview, answer)
    assert interview.question is None, interview.question
    return interview.outcome


def cooks(bench, words, *answers):
    recipe = next(each for each in (*RECIPES, OWN_TRIGGER) if words in each.name)
    return asked(bench, recipe.ask, *answers)


def changes(bench, number, *answers):
    return asked(bench, lambda writer: TriggerMenu(writer, number).run(), *answers)


def mistakes(bench):
    found = findings_in(bench.session.pack)
    return [(each.rule, each.message) for each in found if each.severity != "note"]


def script(bench):
    """The triggers as they are saved, less their ids."""
    data = yaml.safe_load(bench.draft.entry.file.source.text)
    return [{k: v for k, v in each.items() if k != "id"} for each in data.get("triggers", ())]
