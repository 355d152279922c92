"""Keys, findings, overlays, tiles and cards, on a mission that is there already."""

import threading

from tests.editing.bench import MISSION, pack_in
from tests.editor.user import editing, faults
from tui import checking


async def test_the_fixed_keys_each_add_one_line_and_undo_survives_saving(tmp_path):
    path = pack_in(tmp_path, MISSION + "portals:\n  - {at: [5, 0], tier: red}\n") / "breach.yaml"
    before = path.read_text()
    async with editing(path) as fan:
        assert fan.screen.bench.cursor == (0, 0)
        await fan.presses("right", "e", "down", "p", "ctrl+s")
        added = [line for line in path.read_text().splitlines() if line not in before]
        assert added == ["  - {at: [1, 0]}", "  - {at: [1, 1], tier: blue}"]
        await fan.presses("ctrl+z", "ctrl+z", "ctrl+s")
        assert path.read_text() == before
        await fan.presses("ctrl+y")
        assert len(fan.map.teleporters) == 2
        assert fan.sees("● unsaved")


async def test_letter_keys_work_on_a_russian_layout(tmp_path):
    async with editing(pack_in(tmp_path)) as fan:
        await fan.presses("з")
        assert len(fan.map.portals) == 1


async def test_choosing_a_finding_jumps_to_its_place(tmp_path):
    pack = pack_in(tmp_path, MISSION + "tokens:\n  - {token: objective, at: [9, 9]}\n")
    async with editing(pack) as fan:
        await fan.waits_for("1 error")
        await fan.presses("j", "enter")
        assert fan.screen.bench.cursor == (9, 9)
        await fan.presses("delete")
        await fan.waits_for("√ no problems")


async def test_keys_are_heard_while_a_check_is_running(tmp_path, monkeypatch):
    started, may_finish = threading.Event(), threading.Event()

    def slow_check(snapshot, path):
        started.set()
        may_finish.wait(60)
        return []

    monkeypatch.setattr(checking, "check_file", slow_check)
    async with editing(pack_in(tmp_path)) as fan:
        await fan.waits_until(started.is_set)
        await fan.presses("right", "p")
        assert fan.sees("checking…")
        may_finish.set()
        assert fan.map.portals[0].at == (1, 0)


async def test_a_sightline_is_explained_and_kept(tmp_path):
    async with editing(pack_in(tmp_path)) as fan:
        await fan.presses("d", "left", "1", "space", *["right"] * 3)
        assert fan.sees("door")
        await fan.presses("k")
        assert [line.expect for line in fan.map.sightlines] == ["blocked"]


async def test_the_report_opens_in_a_panel(tmp_path):
    async with editing(pack_in(tmp_path)) as fan:
        await fan.presses("v")
        await fan.waits_for("Longest sightline")


async def test_a_box_tile_is_traced_into_the_pack(tmp_path):
    mission = "kind: mission\nid: m\ntitle: M\ntiles:\n  - {tile: '08', at: [0, 0]}\n"
    async with editing(pack_in(tmp_path, mission)) as fan:
        await fan.presses("u", "right", "2", "down", "3", "t", "escape", "ctrl+s")
        face = fan.screen.session.pack.own["tile", "08"].document.faces["A"]
    assert face.grid.split()[:2] == [".~..", ".#.."]
    assert "terrain" not in face.unverified
    assert "replaces: true" in (tmp_path / "08.yaml").read_text()


async def test_a_form_shows_the_error_beside_its_field_and_keeps_it_out(tmp_path):
    async with editing(pack_in(tmp_path)) as fan:
        await fan.picks("l", "new demon")
        await fan.presses(*"Hulk", "enter", "tab", *"many", "enter")
        row = next(n for n, line in enumerate(fan.lines()) if "Speed" in line)
        assert "whole number" in fan.lines()[row + 1]
        await fan.presses("ctrl+u", "2", "ctrl+s")
    assert "name: Hulk\nfigures: 1\nspeed: 2\n" in (tmp_path / "cards" / "hulk.yaml").read_text()
    assert faults(tmp_path) == []


async def test_a_title_is_shown_as_typed(tmp_path):
    pack = pack_in(tmp_path, MISSION.replace("Breach ", '"[/red] [b]\\e[2J"'))
    async with editing(pack, light=True) as fan:
        assert "[/red] [b]�[2J" in fan.lines()[0]
        await fan.presses("i")
        assert fan.sees("Mission: [/red] [b]")


async def test_printing_asks_for_a_save_and_then_writes_the_sheet(tmp_path):
    async with editing(pack_in(tmp_path)) as fan:
        await fan.presses("p", "P")
        assert fan.sees("Only saved work can be printed")
        await fan.presses("enter")
        assert not fan.screen.app.session.files.unsaved
        await fan.presses("enter", "enter")
        await fan.waits_for("Wrote")
    assert (tmp_path / "breach.pdf").read_bytes().startswith(b"%PDF")


async def test_a_face_gets_its_picture_in_the_tile_editor(tmp_path):
    async with editing(pack_in(tmp_path), size=(80, 24)) as fan:
        await fan.presses("u", "p", *"a.png", "ctrl+s")
        await fan.waits_for("Saved")
        faces = fan.screen.session.pack.own["tile", "room"].document.faces
    assert [(face.picture, len(face.exits)) for face in faces.values()] == [("a.png", 1), ("", 2)]
