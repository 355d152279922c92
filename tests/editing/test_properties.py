"""Any edits, on any layout of a file, reload as what the editor held, and undo to the bytes.

No edit leaves a trigger with a name that stands for nothing.
"""

import codecs
import json
import os
import random
import re
import tempfile
from contextlib import suppress
from itertools import count
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from authoring.editing.clips import Clip
from authoring.editing.interview import Interview
from authoring.editing.questions import MapQuestion, Menu
from authoring.errors import DoomkitError
from authoring.games.doom.views.scripting.building import TriggerMenu
from authoring.games.doom.views.scripting.recipes import OWN_TRIGGER, RECIPES
from authoring.games.doom.views.scripting.writer import ScriptWriter
from authoring.source.patching import Put
from tests.editing.bench import bench_on, pack_in
from tests.sweeps import sample

FLOW = """\
# keep: top
kind: mission
id: breach
title: 'Breach'   # keep: title
briefing: >-
  Coolant is
  venting.

tiles:
  # keep: between
  - {tile: room, at: [0, 0]}
  - { tile: "room", at: [ 4, -1 ], rotate: 180 }
doors: [{at: [3, 0], side: East, tag: gate}]
teleporters:
  - {at: [0, 2], active: yes}
tokens: [
  {token: objective, at: [1, 1]},
  {token: objective, at: [5, 0]},
]
starts: [[0, 0], [1, 0]]
figures: [{figure: imp, at: [6, 0], tag: boss, later: true}]
counters: {taken: 0}
triggers:
  - {id: take, event: {use: objective}, repeat: true, do: [{remove: this}, {add: {taken: 1}}]}
  - id: wake
    event: {open: gate}
    do: [{random: [[{place: boss}], [{place: boss}, {stun: marines}]]}]
  - {if: {taken: 2, boss: 0}, do: [{win: marines}]}
portals:
# keep: end
"""
DATA = yaml.safe_load(FLOW)
ANCHORS = """\
kind: mission
id: breach
title: Breach
tiles:
- &room {tile: room, at: &origin [0, 0]}
- {<<: *room, at: [4, -1], rotate: 180}
# keep: anchors
teleporters:
- at: *origin
  active: true
starts: [*origin]"""
NEIGHBOUR = "kind: demon\nid: hulk   # keep: demon\nname: 'Hulk'\nfigures: 1\nsize: [2, 1]\n"
LAYOUTS = (
    FLOW,
    ANCHORS,
    yaml.safe_dump(DATA, sort_keys=False),
    yaml.safe_dump(DATA, indent=4, default_flow_style=None),
    yaml.safe_dump(DATA, default_flow_style=True, width=50),
    json.dumps(DATA, indent=2),
)
REFUSALS = "nothing here|overlaps|no other side|every side|first$|start on that|different tags"
ENCODINGS = ((b"", "utf-8"), (codecs.BOM_UTF8, "utf-8"), (codecs.BOM_UTF16_LE, "utf-16-le"))

_ON_GROUPS = ("push", "rotate", "flip", "delete", "lift", "copy", "paste", "shift_to_origin")
spaces = st.tuples(st.integers(0, 6), st.integers(-1, 2))
edits = st.one_of(
    st.tuples(st.sampled_from(["rotate", "flip", "delete", "lift", "copy"]), spaces, spaces),
    st.tuples(st.just("place"), spaces, st.tuples(st.integers(0, 6), st.integers(0, 2))),
    st.tuples(st.sampled_from(["title", "briefing"]), spaces, st.text("a :#\n'[", min_size=1)),
    st.tuples(
        st.sampled_from(_ON_GROUPS).map("group {}".format), spaces, st.tuples(spaces, spaces)
    ),
    st.tuples(st.sampled_from(["recipe", "trigger"]), spaces, st.integers(0, 10**6)),
)


def answer_somehow(bench, ask, luck):
    """Takes any choice and picks any place; in the end it cancels what is still open."""
    interview = Interview(bench, "script", ask(ScriptWriter(bench)))
    for turn in count():
        question = interview.question
        if question is None:
            return
        if turn > 12:
            interview.cancel()
        elif isinstance(question, MapQuestion):
            interview.point((luck.randint(0, 7), luck.randint(-1, 2)))
            with suppress(DoomkitError):
                if luck.random() < 0.5:
                    interview.go_to_next()
                interview.pick()
        else:
            is_menu = isinstance(question, Menu)
            interview.answer(luck.choice(question.items).value if is_menu else f"No: {turn} #")


def on_a_group(bench, verb, corner, step):
    bench.start_box()
    bench.go_to(corner)
    bench.finish_box()
    if verb == "push":
        bench.push(*step)
    elif verb in ("lift", "copy", "paste"):
        bench.paste(Clip.read(bench.clip().text)) if verb == "paste" else getattr(bench, verb)()
        bench.step(*step)
        bench.rotate()
        bench.put_down()
    else:
        getattr(bench, verb)()


def nameless(bench):
    """The names in the script that stand for nothing. A demon's id means summoned ones too."""
    names = bench.draft.names
    used = (use for use in names.used if use.value not in (*use.marker.words, "invader"))
    return [
        use.value
        for use in used
        if not (names.givers(use) or bench.draft.pack.entry("demon", use.value))
    ]


def carry_out(bench, verb, at, detail):
    bench.group = None
    bench.go_to(at)
    if verb.startswith("group"):
        on_a_group(bench, verb.removeprefix("group "), *detail)
    elif verb in ("recipe", "trigger"):
        luck, triggers = random.Random(detail), bench.draft.written(("triggers",))
        if bench.draft.scene.unassembled:
            raise DoomkitError("fix the map first")
        if verb == "trigger" and triggers:
            number = luck.randrange(len(triggers))
            answer_somehow(bench, lambda writer: TriggerMenu(writer, number).run(), luck)
        else:
            answer_somehow(bench, luck.choice((*RECIPES, OWN_TRIGGER)).ask, luck)
    elif verb in ("title", "briefing"):
        bench.change(verb, [Put((verb,), detail)])
    elif verb == "place":
        stamps = bench.draft.trays[detail[0]].stamps
        bench.place(stamps[detail[1] % len(stamps)])
    elif verb in ("lift", "copy"):
        getattr(bench, verb)()
        bench.step(*detail)
        bench.put_down()
    else:
        getattr(bench, verb)()


def edited(folder, content, steps):
    bench = bench_on(pack_in(folder, content))
    for step in steps:
        try:
            carry_out(bench, *step)
        except DoomkitError as refusal:
            assert re.search(REFUSALS, str(refusal))
            bench.let_go()
        assert nameless(bench) == []
    return bench


@pytest.mark.sweep
@settings(
    max_examples=int(os.environ.get("EXAMPLES", sample(20, of=80))),
    derandomize=True,
    deadline=None,
    database=None,
)
@given(
    st.sampled_from(LAYOUTS),
    st.sampled_from(["\n", "\r\n"]),
    st.sampled_from(ENCODINGS),
    st.booleans(),
    st.lists(edits, min_size=2, max_size=8),
)
def test_edits_reload_as_held_and_undo_to_the_bytes(layout, newline, encoding, shares, steps):
    text = (f"{NEIGHBOUR}---\n{layout}" if shares else layout).replace("\n", newline)
    original = encoding[0] + text.encode(encoding[1])
    plain = json.dumps(yaml.safe_load(layout))
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch) / "a" / "breach.yaml"
        bench = edited(path.parent, original, steps)
        files = bench.session.files
        files.save()
        assert bench_on(path).draft.document == bench.draft.document
        # The layout makes no difference to what the edits mean.
        twin = f"{NEIGHBOUR}---\n{plain}" if shares else plain
        assert edited(Path(scratch) / "b", twin, steps).draft.document == bench.draft.document

        assert path.read_bytes().startswith(encoding[0])
        saved = path.read_bytes().removeprefix(encoding[0]).decode(encoding[1])
        assert re.findall("# keep: [a-z]+", saved) == re.findall("# keep: [a-z]+", text)
        assert set(re.findall(r"\r?\n", saved)) == {newline}
        assert not shares or saved.startswith(NEIGHBOUR.replace("\n", newline))

        while files.undo():
            pass
        files.save()
        assert path.read_bytes() == original
