"""A trigger is built and changed by picking."""

import pytest

from authoring.editing.interview import Interview
from authoring.games.doom.model.triggers import Effect, Event
from authoring.games.doom.views.scripting.building import new_trigger
from authoring.games.doom.views.scripting.listing import ScriptListing
from authoring.games.doom.views.scripting.writer import ScriptWriter
from tests.editing.author import CANCEL, ROOMS, changes, cooks, mistakes, reply, script
from tests.editing.bench import bench_on, pack_in, text_of

FURNISHED = (
    ROOMS
    + """\
  - {at: [11, 1]}
doors: [{at: [3, 0], side: east}]
portals: [{at: [9, 0], tier: blue}]
tokens: [{token: health-pack, at: [2, 2]}, {token: health-pack, at: [6, 2]}]
figures: [{figure: imp, at: [10, 0]}]
"""
)
DOOR, PACK, IMP = (3, 0), (2, 2), (10, 0)
EVENTS = [
    (["uses", PACK, "Only this"], {"event": {"use": "health-pack-1"}}),
    (["uses", PACK, "Every"], {"event": {"use": "health-pack"}}),
    (["enters a zone", [(6, 0), (7, 1)]], {"event": {"enter": "zone-1"}}),
    (["steps onto", (7, 2)], {"event": {"enter": "tile-1"}}),
    (
        ["brought", PACK, "Every", "carries", (3, 2)],
        {"event": {"bring": "health-pack", "to": "zone-1"}},
    ),
    (["One door", DOOR], {"event": {"open": "door-1"}}),
    (["One demon", IMP], {"event": {"frag": "imp-1"}}),
    (["end of one round", "4"], {"event": "round-end", "if": {"round": 4}}),
    (["start of each"], {"event": "round-start", "repeat": True}),
    (["As soon as", "piece is gone", IMP], {"if": {"imp-1": 0}}),
    (["As soon as", "frags", "at least", "2"], {"if": {"frags": {"min": 2}}}),
]
EFFECTS = [
    (["Open a door", DOOR, "seal"], {"open": "door-1"}),
    (["Place", IMP], {"place": "imp-1"}),
    (["Drop", IMP], {"place": "imp-1", "at": "this"}),
    (["Remove the thing"], {"remove": "this"}),
    (["Activate", (11, 1)], {"activate": "teleporter-1"}),
    (["Summon", (9, 0)], {"summon": "portal-1"}),
    (["Lower", "new", "Alarm Level", "3", "2"], {"add": {"alarm-level": -2}}),
    (["Set", "new", "x", "0", "7"], {"set": {"x": 7}}),
    (["Deal", "who set it off", "2"], {"damage": 2, "to": "marine"}),
    (["Heal", "One demon", IMP, "3"], {"heal": 3, "to": "imp-1"}),
    (["Draw", "invader", "1"], {"draw": 1, "to": "invader"}),
    (["Stun", "Each demon"], {"stun": "demons"}),
    (
        ["Chance", "Stun", "Each demon", "Nothing", "Nothing", "all"],
        {"random": [[{"stun": "demons"}], []]},
    ),
    (
        ["choose", "Run", "invader wins", "Nothing", "Wait", "Nothing", "all"],
        {"choose": [{"text": "Run", "do": [{"win": "invader"}]}, {"text": "Wait"}]},
    ),
    (["marines win"], {"win": "marines"}),
]


@pytest.fixture
def bench(tmp_path):
    return bench_on(pack_in(tmp_path, FURNISHED))


def errors(bench):
    return [found for found in mistakes(bench) if found[0] in ("schema", "unknown-reference")]


@pytest.mark.parametrize(("answers", "cause"), EVENTS)
def test_each_event(bench, answers, cause):
    cooks(bench, "own", *answers, "marines win", "Done")
    assert (script(bench), errors(bench)) == ([cause | {"do": [{"win": "marines"}]}], [])


@pytest.mark.parametrize(("answers", "effect"), EFFECTS)
def test_each_effect(bench, answers, effect):
    cooks(bench, "own", "uses", PACK, "Every", *answers, "Done")
    assert (script(bench)[0]["do"], errors(bench)) == ([effect], [])


def test_every_verb_can_be_picked():
    events = {verb for _, cause in EVENTS for verb in cause.get("event", ())}
    assert events >= set(Event.verbs())
    assert {verb for _, effect in EFFECTS for verb in effect} >= set(Effect.verbs())


def test_the_parts_of_a_trigger_are_changed_one_by_one(bench):
    cooks(bench, "own", "uses", PACK, "Every", "marines win", "Done")
    changes(
        bench,
        0,
        *("Add a condition", "The round", "at most", "6"),
        *("Add an effect", "Remove the thing", "Remove that", "Move it up"),
        *("Using it", "Fires", "Secret", "must happen", "2"),
        *("Numbers of marines", "1 marine", "Done"),
        *("what happens", "It hums.", CANCEL),
    )
    assert script(bench) == [
        {
            "event": {"use": "health-pack"},
            "if": {"round": {"max": 6}},
            "do": [{"remove": "this"}, {"win": "marines"}],
            "repeat": True,
            "times": 2,
            "action": "main",
            "marines": [2, 3, 4],
            "secret": True,
            "text": "It hums.",
        }
    ]
    changes(bench, 0, "A marine within", "Any door", "Done")
    assert "action" not in script(bench)[0]


def test_cancelling_a_part_takes_back_its_tags_and_keeps_the_rest(bench):
    cooks(bench, "own", "After setup", "marines win", "Secret", "Done")
    before = text_of(bench)
    changes(bench, 0, "Add an effect", "Open a door", DOOR, CANCEL, CANCEL, "Done")
    assert text_of(bench) == before


def test_a_counter_cannot_take_a_name_that_means_something(bench):
    interview = Interview(bench, "new", new_trigger(ScriptWriter(bench)))
    for answer in ("After setup", "Raise", "new", "Imp"):
        reply(interview, answer)
    assert interview.question.heading == "'imp' means something else already."


def test_triggers_are_copied_moved_and_deleted_with_their_counters(bench):
    cooks(bench, "own", "end of each", "Raise", "new", "clock", "0", "1", "Done")
    changes(bench, 0, "Copy", "Secret", "Move it", "Before", "Done")
    assert [(t.id, t.secret) for t in bench.draft.document.triggers] == [
        ("round-end-2", True),
        ("round-end", False),
    ]
    changes(bench, 0, "Delete")
    assert bench.draft.document.counters == {"clock": 0}
    changes(bench, 0, "Delete")
    assert text_of(bench) == FURNISHED


def test_a_trigger_marks_what_it_names_even_after_a_broken_entry(tmp_path):
    mission = FURNISHED.replace("tokens: [", "tokens: [{token: objective}, ") + (
        "triggers:\n  - {event: never}\n  - {event: {use: health-pack}, do: [{remove: imp}]}\n"
    )
    listing = ScriptListing(bench_on(pack_in(tmp_path, mission)).draft)
    broken, row = listing.rows
    assert (broken.trigger, broken.sentence) == (None, "This trigger has a mistake: event: never")
    assert (row.causes, row.targets) == ((("tokens", 1), ("tokens", 2)), (("figures", 0),))
    assert {at: mark.frame for at, mark in listing.overlay(row).spaces.items()} == {
        PACK: "()",
        (6, 2): "()",
        IMP: "<>",
    }
