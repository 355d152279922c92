from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from authoring.errors import DoomkitError
from authoring.source.file import SourceFile
from authoring.source.patching import (
    Append,
    Put,
    Remove,
    patched,
    with_document,
    without_document,
)

DOOR = {"at": [1, 2]}


def patch(text, *changes, position=0):
    return patched(SourceFile(Path("a.yaml"), text), position, changes).text


CASES = {
    "a scalar keeps its comment": ("a: 1  # one\nb: 2\n", Put(("a",), 5), "a: 5  # one\nb: 2\n"),
    "and its quotes": ("a: 'x'\n", Put(("a",), "it's"), "a: 'it''s'\n"),
    "only what differs is written": (
        "a: [ 1 ,  02 ]\n",
        Put(("a",), [7, "02"]),
        "a: [ 7 ,  02 ]\n",
    ),
    "text that reads as a number is quoted": ("a: x\n", Put(("a",), "05"), 'a: "05"\n'),
    "a comma is quoted in braces": ("{a: x}", Put(("a",), "b, c"), '{a: "b, c"}'),
    "one more line in a block list": (
        "d:\n- x  # x\n# next\ne: 1\n",
        Append(("d",), DOOR),
        "d:\n- x  # x\n- {at: [1, 2]}\n# next\ne: 1\n",
    ),
    "also after a block mapping": (
        "d:\n    -   at: [0, 0]\n        b: 1\n",
        Append(("d",), DOOR),
        "d:\n    -   at: [0, 0]\n        b: 1\n    - {at: [1, 2]}\n",
    ),
    "with no line end at the end": ("d:\r\n - x", Append(("d",), "z"), "d:\r\n - x\r\n - z"),
    "a flow list stays flow": ("d: [[0, 0]]\n", Append(("d",), [1, 2]), "d: [[0, 0], [1, 2]]\n"),
    "a flow list over lines": (
        "d: [\n  a  # one\n]\n",
        Append(("d",), "b"),
        "d: [\n  a,  # one\n  b\n]\n",
    ),
    "a field with nothing after it": (
        "d:  # none yet\ne: 1\n",
        Append(("d",), DOOR),
        "d:  # none yet\n  - {at: [1, 2]}\ne: 1\n",
    ),
    "an empty list": ("d: []\n", Append(("d",), DOOR), "d:\n  - {at: [1, 2]}\n"),
    "a new list": ("a: 1\n# end\n", Append(("d",), DOOR), "a: 1\nd:\n  - {at: [1, 2]}\n# end\n"),
    "removing keeps the comments round it": (
        "d:\n  # first\n  - a  # a\n  # second\n  - b\n",
        Remove(("d", 0)),
        "d:\n  # first\n  # second\n  - b\n",
    ),
    "removing the last entry": (
        "d:  # all\n  - a\ne: 1\n",
        Remove(("d", 0)),
        "d: []  # all\ne: 1\n",
    ),
    "removing in flow": ("d: {a: 1, b: 2}\n", Remove(("d", "a")), "d: {b: 2}\n"),
    "removing the field after a dash": (
        "d:\n- a: 1\n  b: 2\n",
        Remove(("d", 0, "a")),
        "d:\n- b: 2\n",
    ),
    "a shorter list keeps the others' comments": (
        "d:\n- a  # a\n- b  # b\n- c  # c\n",
        Put(("d",), ["a", "c"]),
        "d:\n- a  # a\n- c  # c\n",
    ),
    "a block of text keeps its indent": (
        "g: |  # map\n    ..\n\nb: 1\n",
        Put(("g",), ".#\n..\n"),
        "g: |  # map\n    .#\n    ..\n\nb: 1\n",
    ),
    "text over lines becomes a block": ("t: x\n", Put(("t",), "a\nb"), "t: |-\n  a\n  b\n"),
    "unless it would swallow a comment": (
        "t: x\n  # why\n",
        Put(("t",), "a\nb"),
        't: "a\\nb"\n  # why\n',
    ),
    "an alias is written out to be changed": (
        "a: &p [1, 2]\nb: *p\n",
        Put(("b", 0), 9),
        "a: &p [1, 2]\nb: [9, 2]\n",
    ),
    "an anchor's other users keep their value": (
        "a: &p [1, 2]\nb: *p\n",
        Put(("a", 0), 9),
        "a: &p [9, 2]\nb: [1, 2]\n",
    ),
    "a merged field is overridden": (
        "a: &p {at: [1, 2]}\nb: {<<: *p}\n",
        Put(("b", "at", 1), 5),
        "a: &p {at: [1, 2]}\nb: {<<: *p, at: [1, 5]}\n",
    ),
    "a key in another case": ("f:\n  a: {g: 1}\n", Put(("f", "A", "g"), 2), "f:\n  a: {g: 2}\n"),
    "after wide characters": ("t: Ад 😈\nb: 1\n", Put(("b",), 2), "t: Ад 😈\nb: 2\n"),
}


@pytest.mark.parametrize(("before", "change", "after"), CASES.values(), ids=CASES)
def test_a_patch(before, change, after):
    assert patch(before, change) == after


def test_other_documents_are_untouched():
    assert patch("a: 1\n---\na: 1\n...\n", Put(("a",), 2), position=1) == "a: 1\n---\na: 2\n...\n"


def test_a_file_with_a_syntax_error_is_left_alone():
    with pytest.raises(DoomkitError, match="left alone until line 3"):
        patch("a: 1\n---\na: b: c\n", Put(("a",), 2))


def test_adding_and_removing_a_document():
    source = SourceFile(Path("a.yaml"), "# top\r\na: 1\r\n")
    longer = with_document(source, "b: 2\n")
    assert longer.text == "# top\r\na: 1\r\n---\r\nb: 2\r\n"
    assert without_document(longer, 1) == source
    assert without_document(longer, 0).text == "# top\r\nb: 2\r\n"


@settings(max_examples=250, derandomize=True, deadline=None, database=None)
@given(
    st.text(" \n\t#:-,[]{}'\"\\|>&*!?%~.=<no15é\x1b\x85\u2028\ufeff😈", max_size=8),
    st.sampled_from(["t: x # c\nu: 1\n", "{t: x, u: 1}", "t: |\n  x\nu: 1", "t: >-\r\n x\r\nu: 1"]),
)
def test_any_text_reads_back_as_typed_in_another_parser(text, layout):
    assert yaml.safe_load(patch(layout, Put(("t",), text))) == {"t": text, "u": 1}
