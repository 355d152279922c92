"""The walker reaches into unions, and into parts that contain themselves."""

from typing import Annotated, Literal

import pytest

from authoring.editing.forms import Form
from authoring.model.document import Document, Part
from authoring.model.fields import At, CardText, Count, Id, Many, OnMap, Refers, Translatable
from authoring.model.walk import Holds, follow, marked, walk, whole
from tests.maps import BASES

DemonId = Annotated[Id, Refers("demon")]


class Spawn(Part):
    spawn: DemonId | dict[DemonId, Count]
    at: At | Literal["this"] = "this"


class Option(Part):
    text: CardText
    do: Many["Spawn | Choose"]


class Choose(Part):
    choose: Many[Option]


class Script(Document):
    kind = "script"
    rounds: Count | Literal["none"] = "none"
    do: Many[Spawn | Choose] = ()


INNER = {"choose": [{"text": "Run", "do": [{"spawn": {"pinky": 2}, "at": "this"}]}]}
DATA = {
    "id": "s",
    "do": [
        {"spawn": "imp", "at": [3, 4]},
        {"choose": [{"text": "Fight", "do": [INNER]}]},
    ],
}
DEEP = ("do", 1, "choose", 0, "do", 0, "choose", 0)


@pytest.mark.parametrize("document", [Script.model_validate(DATA), DATA], ids=["read", "written"])
def test_it_finds_references_texts_and_places_at_any_depth(document):
    def found(marker):
        return [(use.path, use.value) for use in walk(whole(Script), document, marker)]

    assert found(Refers) == [
        (("do", 0, "spawn"), "imp"),
        ((*DEEP, "do", 0, "spawn", "pinky"), "pinky"),
    ]
    assert found(Translatable) == [((*DEEP[:4], "text"), "Fight"), ((*DEEP, "text"), "Run")]
    assert [(path, tuple(at)) for path, at in found(OnMap)] == [(("do", 0, "at"), (3, 4))]


def test_it_tells_keys_from_values_and_names_the_owner():
    first, second = marked(Script.model_validate(DATA), Refers)
    assert (first.is_key, second.is_key, second.owner.at) == (False, True, "this")


def test_written_data_with_mistakes_is_followed_as_far_as_it_goes():
    data = {"do": [7, {"spawn": "imp", "oops": 1}, {"choose": "no list"}, None]}
    assert [use.value for use in walk(whole(Script), data, Refers)] == ["imp"]
    assert follow(Script, ("do", 1, "oops"), data) == (None, 1)


@pytest.mark.parametrize(("value", "holds"), [("3", Holds.NUMBER), ("none", Holds.CHOICE)])
def test_a_value_settles_which_option_of_a_union_it_is(value, holds):
    field, _ = follow(Script, ("rounds",), {"rounds": value})
    assert (field.holds, field.key, field.is_required) == (holds, "rounds", False)


def test_a_form_shows_and_changes_what_lies_inside_a_union():
    form = Form(Script, DATA, BASES["doom-2016"])
    assert [(f.key, f.holds) for f in form.fields(("do", 0))] == [
        ("spawn", Holds.CHOICE),
        ("at", Holds.PLACE),
    ]
    assert [field.key for field in form.fields(DEEP)] == ["text", "do"]
    form.type_in(("do", 0, "at"), "5, 6")
    form.add((*DEEP, "do"))
    assert form.data["do"][0]["at"] == [5, 6]
    assert form.value((*DEEP, "do", 1)) == {"spawn": "imp"}
    assert form.problems() == {}
