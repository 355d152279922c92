"""What a script adds to a map in the terminal."""

from dataclasses import replace

import pytest

from authoring.games.doom.core.pieces import PieceId
from authoring.games.doom.core.state import Figure, marine_id
from authoring.games.doom.views.picture import picture_of, whole_picture
from authoring.render.compact import CompactCanvas
from authoring.render.legend import legend, legend_entries
from authoring.render.picture import Overlay
from authoring.render.terminal import Canvas, draw_whole
from authoring.workspace.opening import open_map
from tests.editing.bench import MISSION, bench_on, pack_in
from tests.support import ROOT, doomkit

MELTDOWN = ROOT / "tests/scripted/doom-2016/meltdown.yaml"
LAB, CELL, SCIENTIST = PieceId("tiles", 2), PieceId("tokens", 2), PieceId("tokens", 3)


@pytest.fixture(scope="module")
def setup():
    return open_map(MELTDOWN, None).scene.position


def paths(picture):
    return {each.path for each in (*picture.marks, *picture.doors, *picture.patches)}


def test_each_sign_is_on_the_map_and_in_the_legend():
    drawing, key = doomkit("show", MELTDOWN).output.split("━━━ wall ")
    signs = {
        ":a:": "zone lift",
        "[#]": "laid blocking terrain",
        "[~°": "laid difficult terrain, later",
        "pc^": "Power cell, to carry",
        "Bo°": "The Warden (Baron of Hell), later",
        "id°": "Idol, comes with its tile",
        "┅┅┅": "wall of a later tile",
    }
    for sign, meaning in signs.items():
        assert sign in drawing and f"{sign} {meaning}" in key
    assert "╬" in drawing and "╬╬╬ sealed door" in key
    assert "↑The Warden" in drawing and "Blast door at 13,2" in key


def test_a_later_tile_is_drawn_but_is_no_space_to_ask_about(setup):
    picture = picture_of(setup)
    assert picture.bounds.holds((19, 5)) and (19, 5) not in picture.board.terrain
    assert (19, 5) in replace(picture, patches=()).later_spaces
    assert "tile at 19,5 is not on the map" in doomkit("sight", MELTDOWN, "--from", "19,5").output


@pytest.mark.parametrize("width", [60, 100, 120])
def test_a_long_entry_keeps_the_legend_in_columns(setup, width):
    lines = legend(picture_of(setup), Overlay(), width)
    starts = {
        len("".join(text for text, _ in line[:at])) for line in lines for at in (2, 4) if line[at:]
    }
    assert starts <= {min(starts, default=0) * column for column in (1, 2)}


def test_no_two_entries_of_the_legend_share_a_symbol(tmp_path):
    imps = "{figure: imp, at: [0, 0]}, {figure: imp, at: [1, 0], marines: [3, 4]}"
    pack = pack_in(
        tmp_path, MISSION + f"figures: [{imps}, {{figure: imp, at: [2, 0], marines: [4]}}]"
    )
    entries = legend_entries(open_map(pack / "breach.yaml", None).scene.picture, Overlay())
    assert [(symbol, meaning) for symbol, _, meaning in entries[-2:]] == [
        ("Imp", "Imp"),
        ("Im*", "Imp, marines: 3/4; at 2,0: Imp, marines: 4"),
    ]


def test_only_what_exists_with_that_many_marines_is_drawn(setup):
    for_two, for_four = (paths(picture_of(setup.after(setup.map.setup_for(n)))) for n in (2, 4))
    assert (for_two - for_four, for_four - for_two) == ({("tokens", 4)}, {("figures", 1)})


def test_the_whole_picture_has_every_entry_and_tile(setup):
    picture = whole_picture(setup)
    assert paths(picture) == set(setup.map.by_id)
    assert (19, 5) in picture.board.standable & picture.later_spaces


def test_in_play_things_are_where_they_are_now_and_nothing_is_a_ghost(setup):
    marine, door = Figure(marine_id(0), (1, 1)), PieceId("doors", 2)
    state = setup.state.with_pieces(LAB).without(door).with_piece_at(SCIENTIST, (8, 4))
    picture = picture_of(setup.after(state.with_figure(marine).with_carried(CELL, marine.id)))
    assert [mark.label for mark in picture.marks_at[1, 1]] == ["Power cell, carried", "marine"]
    assert [mark.symbol for mark in picture.marks_at[8, 4]] == ["sc>"]
    assert paths(picture).isdisjoint({door, ("doors", 0), ("figures", 2), ("tiles", 4)})
    assert not any(each.is_later for each in (*picture.marks, *picture.doors, *picture.patches))


def test_a_compact_map_tells_later_things_without_color(setup):
    canvas = CompactCanvas(picture_of(setup))
    row = "".join(canvas.space((x, 2))[0] + canvas.east_edge((x, 2))[0] for x in range(3, 18))
    assert row == "# · ·°· ~°· : · · · ·╬° ° B°B°"


def test_the_editor_hits_zones_terrain_and_later_things(tmp_path):
    mission = MISSION.replace("rotate: 180", "rotate: 180, later: true, tag: room") + (
        "zones: [{tag: exit, at: [5, 0], size: [2, 1]}]\n"
        "terrain: [{kind: difficult, at: [5, 0], later: true}]\n"
        "tokens: [{token: objective, at: [5, 0]}]\n"
    )
    stack = bench_on(pack_in(tmp_path, mission)).draft.stacks[5, 0]
    assert [thing.path[0] for thing in stack] == ["tokens", "terrain", "zones", "tiles"]


def test_a_name_cannot_bend_the_map_or_command_the_terminal(tmp_path):
    label = 'tokens: [{token: objective, at: [1, 0], label: "火\\e[2J e\\u0301 x"}]\n'
    pack = pack_in(tmp_path, MISSION + label)
    assert "\x1b" not in doomkit("show", pack / "breach.yaml").output
    lines = draw_whole(Canvas(open_map(pack / "breach.yaml", None).scene.picture), 200)
    assert "↑??[2J e? x" in "\n".join("".join(text for text, _ in line) for line in lines)
