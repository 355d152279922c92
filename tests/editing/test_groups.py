"""Several pieces are selected, moved, copied, pasted and deleted as one. Scripts stay right."""

import pytest

from authoring.editing.clips import Clip
from authoring.editing.close_exits import close_exits
from authoring.editing.deleting import pruning
from authoring.editing.map_editor import MapEditor
from authoring.errors import DoomkitError
from authoring.games.doom.views.scripting.walkthrough import way_to_win
from tests.editing.author import ROOMS, mistakes, script
from tests.editing.bench import bench_on, pack_in, stamp, text_of

SCRIPTED = (
    ROOMS
    + """\
doors:
  - {at: [3, 0], side: east, sealed: true, tag: gate, label: Gate}
tokens:
  - {token: objective, at: [2, 2], tag: switch, label: Switch}
  - {token: objective, at: [6, 2], tag: cell}
  - {token: objective, at: [9, 1], tag: cell}
figures:
  - {figure: imp, at: [10, 0], tag: boss, later: true}
counters: {cells: 0}
triggers:
  - {id: pull, event: {use: switch}, do: [{open: gate}]}  # keep
  - {id: take, event: {use: cell}, repeat: true, do: [{remove: this}, {add: {cells: 1}}]}
  - {id: wake, event: {open: gate}, do: [{place: boss}, {stun: marines}]}
  - {id: won, if: {cells: 2, boss: 0}, do: [{win: marines}]}
"""
)
OTHER = ROOMS.replace("breach", "other") + "victory: Get out.\n"
GATE, SWITCH, BOSS = ("doors", 0), ("tokens", 0), ("figures", 0)
CELLS = ("tokens", 1), ("tokens", 2)


@pytest.fixture
def bench(tmp_path):
    return bench_on(pack_in(tmp_path, SCRIPTED, other=OTHER))


def other(bench):
    return MapEditor(bench.session, bench.session.maps()[1])


def select(bench, *paths):
    bench.select_group(map(bench.draft.thing, paths))


def put(bench, at):
    bench.held = bench.held.moved_to(at)
    return bench.put_down()


def test_a_box_takes_what_lies_wholly_inside_and_the_group_outlives_the_cursor(bench):
    bench.go_to((2, 0))
    bench.start_box()
    bench.step(1, 2)
    bench.put_down()
    bench.go_to((10, 0))
    assert set(bench.selection.paths) == {GATE, SWITCH}
    bench.toggle()
    bench.go_to((2, 2))
    bench.toggle()
    assert set(bench.selection.paths) == {GATE, BOSS}


def test_a_whole_map_that_is_turned_and_carried_is_won_in_the_same_way(bench):
    def fired():
        return sorted(id for step in way_to_win(bench.draft, None).steps for id in step.triggers)

    before = fired()
    bench.select_all()
    bench.lift()
    bench.rotate()
    shown = bench.held.moved_to((20, 20))
    put(bench, (20, 20))
    assert (bench.draft.ground(), mistakes(bench), fired()) == (shown.spaces, [], before)
    for _ in range(3):
        bench.rotate()
    bench.push(-20, -21)
    assert text_of(bench) == SCRIPTED


def test_the_map_is_shifted_to_0_0_with_its_sightlines(tmp_path):
    mission = SCRIPTED + "sightlines: [{from: [0, 0], to: [3, 2], expect: clear}]\n"
    bench = bench_on(pack_in(tmp_path, mission))
    bench.shift_to_origin()
    assert (bench.offset, mistakes(bench)) == ((0, 0), [])
    assert bench.draft.document.sightlines[0].to == (3, 3)
    assert len(bench.session.files.done) == 1


def test_a_copied_mechanism_gets_tags_and_triggers_of_its_own(bench):
    select(bench, GATE, SWITCH)
    bench.copy()
    assert "1 trigger came with it" in put(bench, (6, 2))
    mission = bench.draft.document
    assert [(door.at, door.label) for door in mission.doors] == [
        ((3, 0), "Gate"),
        ((7, 0), "Gate 2"),
    ]
    assert script(bench)[4:] == [{"event": {"use": "switch-2"}, "do": [{"open": "gate-2"}]}]
    assert mission.triggers[4].id == "pull-2"


def test_a_copied_part_of_a_mechanism_shares_its_tag(bench):
    select(bench, SWITCH, CELLS[0])
    bench.copy()
    put(bench, (3, 1))
    assert [token.tag for token in bench.draft.document.tokens[3:]] == ["switch", "cell"]
    assert len(script(bench)) == 4


def test_pasting_into_another_mission_brings_the_script_that_the_pieces_need(bench):
    select(bench, *CELLS, BOSS)
    clip, target = Clip.read(bench.clip().text), other(bench)
    target.paste(clip)
    put(target, (6, 0))
    assert [trigger.id for trigger in target.draft.document.triggers] == ["take", "won"]
    target.paste(clip)
    put(target, (0, 0))
    assert script(target)[3] == {"if": {"cells-2": 2, "boss-2": 0}, "do": [{"win": "marines"}]}
    assert target.draft.document.counters == {"cells": 0, "cells-2": 0}


def test_copied_tiles_bring_what_stands_on_them_and_snap_to_an_exit(tmp_path):
    lone = "kind: mission\nid: other\ntitle: O\ntiles: [{tile: room, at: [50, 50]}]\n"
    bench = bench_on(pack_in(tmp_path, SCRIPTED, other=lone))
    select(bench, ("tiles", 1), ("tiles", 2))
    target = other(bench)
    target.paste(bench.clip())
    target.put_down()
    mission = target.draft.document
    assert [tile.at for tile in mission.tiles] == [(50, 50), (54, 50), (58, 49)]
    assert ([token.at for token in mission.tokens], target.draft.open_exits()) == (
        [(56, 52), (59, 51)],
        [],
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("doomkit-game: adrenaline\ndoors: []", "another game"),
        ("doomkit-game: doom-2016\ntiles: [{tile: nope, at: [0, 0]}]", "no tile 'nope'"),
        ("doomkit-game: doom-2016\ntitle: Mine\ntokens: 7", "no piece"),
    ],
)
def test_a_clip_that_does_not_suit_the_pack_is_refused(bench, text, cause):
    with pytest.raises(DoomkitError, match=cause):
        bench.paste(Clip.read(text))


@pytest.mark.parametrize(
    "text", ["", "hello", "doomkit-game: [", "- doomkit-game", "\0doomkit-game"]
)
def test_other_text_is_no_clip(text):
    assert Clip.read(text) is None


def test_deleting_takes_out_only_what_named_the_deleted_things(bench):
    select(bench, BOSS)
    assert pruning(bench.draft, bench.selection).losses == [
        "1 effect of the trigger 'wake'",
        "1 condition of the trigger 'won'",
    ]
    bench.delete()
    assert script(bench)[2:] == [
        {"event": {"open": "gate"}, "do": [{"stun": "marines"}]},
        {"if": {"cells": 2}, "do": [{"win": "marines"}]},
    ]
    select(bench, GATE, SWITCH)
    bench.delete()
    assert [trigger.id for trigger in bench.draft.document.triggers] == ["take", "won"]


def test_a_name_that_still_stands_for_something_keeps_its_triggers(bench):
    select(bench, CELLS[0])
    bench.delete()
    assert len(script(bench)) == 4


def test_a_win_is_never_left_without_its_only_condition(tmp_path):
    bench = bench_on(pack_in(tmp_path, SCRIPTED.replace("cells: 2, boss", "boss")))
    select(bench, BOSS)
    bench.delete()
    assert [trigger.id for trigger in bench.draft.document.triggers] == ["pull", "take", "wake"]


def test_the_script_can_be_kept_for_a_piece_that_is_to_be_replaced(bench):
    select(bench, SWITCH)
    bench.delete(keep_script=True)
    assert len(script(bench)) == 4


def test_a_set_up_hides_the_pieces_of_other_numbers_but_tiles_still_carry_them(tmp_path):
    bench = bench_on(
        pack_in(tmp_path, ROOMS + "figures: [{figure: imp, at: [9, 0], marines: [4]}]\n")
    )
    bench.show_marines(2)
    bench.go_to((9, 0))
    assert (bench.selected.path, bench.setup.picture.marks_at.get((9, 0))) == (("tiles", 2), None)
    bench.push(5, 0)
    assert bench.draft.document.figures[0].at == (14, 0)


def test_a_new_tile_joins_the_nearest_exit_however_far_the_cursor_is(tmp_path):
    bench = bench_on(
        pack_in(tmp_path, ROOMS.replace("  - {tile: room, at: [8, -1], rotate: 180}\n", ""))
    )
    bench.go_to((30, 30))
    bench.take(stamp(bench, "tile room A"))
    bench.hover((40, 40))
    assert bench.held.at == (8, -1)
    bench.unsnap()
    bench.hover((40, 40))
    assert bench.put_down().endswith("It joins no exit.")


@pytest.mark.parametrize("face", "AB")
def test_exits_are_closed_with_the_face_of_the_tile_they_join(tmp_path, face):
    mission = f"kind: mission\nid: m\ntitle: M\ntiles: [{{tile: '08', face: {face}, at: [0, 0]}}]\n"
    bench = bench_on(pack_in(tmp_path, mission))
    close_exits(bench)
    assert [tile.face for tile in bench.draft.document.tiles] == [face] * 3


def test_flipping_a_portal_changes_its_tier_and_turning_it_over_its_face(tmp_path):
    bench = bench_on(pack_in(tmp_path, ROOMS + "portals: [{at: [9, 0], tier: blue}]\n"))
    bench.go_to((9, 0))
    bench.flip()
    bench.turn_over()
    assert "{at: [9, 0], tier: yellow, face_up: true}" in text_of(bench)
