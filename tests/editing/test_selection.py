"""Moving and turning several things as one; and what flipping changes."""

from typing import Annotated

from authoring.editing import entries
from authoring.editing.selection import Selection
from authoring.model.document import Part
from authoring.model.fields import At, Flips
from authoring.model.walk import whole
from tests.editing.bench import bench_on, pack_in

MISSION = """\
kind: mission
id: test
title: Test
tiles:
  - {tile: room, at: [0, 0]}
  - {tile: room, face: B, at: [4, 0]}
doors:
  - {at: [3, 0], side: east}
tokens:
  - {token: objective, at: [1, 1]}
  - {token: objective, at: [7, 2]}
starts: [[0, 0], [20, 20]]
"""


def selected(bench, *paths):
    return Selection(tuple(map(bench.draft.thing, paths)))


def test_what_is_selected_and_also_stands_on_a_selected_tile_moves_once(tmp_path):
    bench = bench_on(pack_in(tmp_path, MISSION))
    things = selected(bench, ("tiles", 0), ("tokens", 0), ("starts", 1))
    bench.change("move", things.moved(bench.draft, 0, 5))
    mission = bench.draft.document
    assert [tile.at for tile in mission.tiles] == [(0, 5), (4, 0)]
    assert [token.at for token in mission.tokens] == [(1, 6), (7, 2)]
    assert (mission.starts, mission.doors[0].at) == (((0, 5), (20, 25)), (3, 5))


def test_two_tiles_turn_as_one_and_stay_joined(tmp_path):
    bench = bench_on(pack_in(tmp_path, MISSION))
    before = bench.draft.scene.route((1, 1), (7, 2)).cost
    bench.change("turn", selected(bench, ("tiles", 0), ("tiles", 1)).moved(bench.draft, 0, 0, 90))
    mission = bench.draft.document
    assert [(tile.at, tile.rotate) for tile in mission.tiles] == [((0, 0), 90), ((0, 4), 90)]
    assert (mission.doors[0].at, mission.doors[0].side) == ((1, 3), "south")
    assert bench.draft.scene.route(*(token.at for token in mission.tokens)).cost == before


def test_removing_every_entry_of_a_list_removes_the_list(tmp_path):
    bench = bench_on(pack_in(tmp_path, MISSION))
    things = selected(bench, ("tokens", 0), ("starts", 0), ("tokens", 1))
    bench.change("delete", things.removed(bench.draft))
    assert ("tokens" in bench.draft.data, bench.draft.document.starts) == (False, ((20, 20),))


class Lamp(Part):
    at: At
    later: bool = False


class Lever(Lamp):
    pulled: Annotated[bool, Flips()] = False


def test_flipping_changes_only_the_field_that_says_so(tmp_path):
    draft = bench_on(pack_in(tmp_path, MISSION)).draft
    assert not entries.can_flip(whole(Lamp))
    assert entries.flipped(draft, whole(Lever), {"at": [0, 0]}) == {"at": [0, 0], "pulled": True}
