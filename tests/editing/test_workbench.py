import pytest

from authoring.editing.active_overlay import ActiveOverlay
from authoring.errors import DoomkitError
from tests.editing.bench import MISSION, bench_on, findings_in, pack_in, stamp, text_of

LONE = "kind: mission\nid: breach\ntitle: Breach\ntiles:\n  - {tile: room, at: [0, 0]}\n"
FURNISHED = (
    MISSION
    + """\
doors:
  - {at: [3, 0], side: east}
figures:
  - {figure: hulk, at: [1, 1]}
starts: [[0, 0], [5, 0]]
sightlines:
  - {from: [0, 0], to: [5, 1], expect: blocked}
"""
)
HULK = "kind: demon\nid: hulk\nname: Hulk\nfigures: 1\nsize: [2, 1]\n"


def test_a_tile_snaps_to_the_open_exit_turned_the_right_way(tmp_path):
    bench = bench_on(pack_in(tmp_path, LONE))
    bench.take(stamp(bench, "tile room A"))
    bench.put_down()
    assert text_of(bench) == LONE + "  - {tile: room, at: [4, -1], rotate: 180}\n"


def test_snapping_goes_round_every_fit(tmp_path):
    bench = bench_on(pack_in(tmp_path, LONE))
    bench.take(stamp(bench, "tile room B"))
    seen = []
    for _ in range(3):
        seen.append((bench.held.at, bench.held.entry.rotate))
        bench.next_fit()
    assert seen == [((4, 0), 0), ((4, -1), 180), ((4, 0), 0)]


def test_a_ghost_shows_where_it_overlaps_and_cannot_go_down_there(tmp_path):
    bench = bench_on(pack_in(tmp_path, LONE))
    bench.take(stamp(bench, "tile room A"))
    bench.step(-1, 0)
    assert bench.held.ghost.clashes == {(3, 0), (3, 1)}
    with pytest.raises(DoomkitError, match="overlaps"):
        bench.put_down()


def test_a_door_snaps_to_the_doorway(tmp_path):
    bench = bench_on(pack_in(tmp_path))
    bench.place(stamp(bench, "door"))
    assert text_of(bench) == MISSION + "doors:\n  - {at: [3, 0], side: east}\n"


def test_a_moved_tile_takes_along_only_what_is_on_it(tmp_path):
    bench = bench_on(pack_in(tmp_path, FURNISHED, hulk=HULK))
    bench.go_to((1, 0))
    bench.lift()
    bench.step(-20, 3)
    bench.put_down()
    mission = bench.draft.document
    assert mission.starts == ((-20, 3), (5, 0))
    assert (mission.teleporters[0].at, mission.doors[0].at) == ((-20, 5), (-17, 3))
    assert (mission.sightlines[0].origin, mission.sightlines[0].to) == ((-20, 3), (5, 1))
    assert len(bench.session.files.done) == 1


def test_a_turned_tile_turns_its_doors_and_large_figures(tmp_path):
    bench = bench_on(pack_in(tmp_path, FURNISHED, hulk=HULK))
    bench.go_to((1, 0))
    bench.rotate()
    mission = bench.draft.document
    assert (mission.doors[0].at, mission.doors[0].side) == ((1, 3), "south")
    assert (mission.figures[0].at, mission.figures[0].rotate) == ((1, 1), 90)
    assert mission.teleporters[0].at == (0, 0)
    for _ in range(3):
        bench.rotate()
    assert text_of(bench) == FURNISHED


def test_flipping_copying_and_deleting(tmp_path):
    bench = bench_on(pack_in(tmp_path))
    bench.flip()
    assert "{tile: room, face: B, at: [0, 0]}" in text_of(bench)
    bench.go_to((0, 2))
    bench.copy()
    bench.step(1, 0)
    bench.put_down()
    bench.flip()
    assert text_of(bench).endswith("  - {at: [0, 2], active: true}\n  - {at: [1, 2]}\n")
    bench.delete()
    bench.go_to((0, 2))
    bench.delete()
    assert "teleporters" not in text_of(bench)


def test_the_palette_counts_what_is_left_in_the_box(tmp_path):
    bench = bench_on(pack_in(tmp_path))
    labels = "tile room A", "tile room B", "active teleporter", "door"
    assert [stamp(bench, label).left for label in labels] == [7, 7, 5, 8]


def test_a_mission_with_mistakes_is_drawn_and_its_sound_entries_can_be_edited(tmp_path):
    broken = MISSION.replace("180", "45") + "titel: x\nportals:\n  - {tier: blue}\n"
    bench = bench_on(pack_in(tmp_path, broken + "  - {at: [1, 1], tier: red}\n"))
    assert len(bench.draft.picture.patches) == 2
    bench.go_to((1, 1))
    bench.delete()
    assert text_of(bench) == broken


def overlay_tool(bench, name):
    return ActiveOverlay(next(each for each in bench.draft.tools.overlays if each.name == name))


def test_sight_says_why_a_space_is_blocked_and_the_line_can_be_kept(tmp_path):
    bench = bench_on(pack_in(tmp_path, MISSION + "doors:\n  - {at: [3, 0], side: east}\n"))
    sight = overlay_tool(bench, "Sight")
    sight.pin((0, 0))
    assert "the closed door between 3,0 and 4,0" in sight.draw(bench.draft, (5, 0)).caption[0]
    for _ in range(2):
        bench.change("keep", [sight.tool.keep(sight.query(bench.draft.scene, (5, 0)))])
    assert text_of(bench).endswith("sightlines:\n  - {from: [0, 0], to: [5, 0], expect: blocked}\n")
    assert findings_in(bench.session.pack) == []


def test_summoning_stands_a_group_up_or_says_why_not(tmp_path):
    extra = "invasion: [first-strike]\nportals:\n  - {at: [0, 0], tier: red}\n"
    bench = bench_on(pack_in(tmp_path, MISSION + extra))
    summoning = overlay_tool(bench, "Summoning")
    summoning.variant = 1
    assert "7 figures, but only 4 landing" in summoning.draw(bench.draft, (0, 0)).caption[0]
    summoning.variant = 0
    standing = summoning.draw(bench.draft, (1, 1)).spaces.values()
    assert [mark.text for mark in standing].count("Imp") == 3


def test_reach_says_what_stops_marines(tmp_path):
    bench = bench_on(pack_in(tmp_path, MISSION.replace("rotate: 180", "rotate: 0")))
    caption = overlay_tool(bench, "Reach").draw(bench.draft, (5, 0)).caption[0]
    assert caption.startswith("Marines reach 12 of 24 spaces. Not this one: the wall")


ARENA = "kind: arena\nid: a\ntitle: A\ngrid: |\n  Rb\ndoors:\n  - {at: [0, 0], side: east}\n"


def test_an_arena_grows_to_the_north_west_and_its_doors_keep_their_place(tmp_path):
    bench = bench_on(pack_in(tmp_path, ARENA, "adrenaline"))
    bench.go_to((-1, -1))
    bench.paint("y")
    assert text_of(bench) == ARENA.replace("  Rb", "  y--\n  -Rb").replace("0, 0", "1, 1")
    bench.delete()
    assert text_of(bench) == ARENA
