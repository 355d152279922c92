"""Which files make a pack, what it sees, and what a broken part does to the rest."""

import os

import pytest

import authoring
from tests.support import CASES, doomkit, header, write_pack

TILES = (CASES / "doom-2016/tiles.yaml").read_text()
MISSION = """\
kind: mission
id: test
title: Test
tiles: [{tile: vault, at: [0, 0]}]
teleporters: [{at: [0, 0], active: true}]
victory: Get out alive.
"""
LOST_TOKEN = MISSION + "tokens: [{token: objective, at: [9, 9]}]\n"


def found(*paths):
    return [(f.file.name, f.line, f.rule) for f in authoring.check(*paths)]


def test_a_pack_sees_what_it_requires_and_what_that_requires(tmp_path):
    write_pack(tmp_path / "tiles", {"t.yaml": TILES})
    write_pack(tmp_path / "middle", {}, requires="['..\\tiles']")
    top = write_pack(tmp_path / "top", {"m.yaml": MISSION}, requires="[../middle, cinder-deep]")
    assert found(top) == []


def test_a_missing_pack_is_one_finding(tmp_path):
    pack = write_pack(tmp_path, {"m.yaml": MISSION}, requires="[../nowhere]")
    assert found(pack) == [("pack.yaml", 6, "unknown-reference")]


def test_a_cycle_is_named(tmp_path):
    write_pack(tmp_path / "a", {}, requires="[../b]")
    write_pack(tmp_path / "b", {}, requires="[../a]")
    (finding,) = authoring.check(tmp_path / "a")
    assert "cycle" in finding.message
    assert len(authoring.check(tmp_path)) == 1


def test_a_pack_for_another_game_cannot_be_required(tmp_path):
    assert found(write_pack(tmp_path, {}, requires="[adrenaline]")) == [
        ("pack.yaml", 6, "bad-requires")
    ]


def test_a_newer_format_says_to_upgrade(tmp_path):
    write_pack(tmp_path, {"pack.yaml": header().replace("format: 1", "format: 2"), "m.yaml": "?"})
    (finding,) = authoring.check(tmp_path)
    assert finding.line == 2
    assert "upgrade" in finding.help


@pytest.mark.parametrize("slip", ["boxs: 2\n", "boxes: many\n", "version: a: b\n"])
def test_a_broken_header_hides_nothing_in_other_files(tmp_path, slip):
    write_pack(tmp_path, {"pack.yaml": header() + slip, "t.yaml": TILES, "m.yaml": LOST_TOKEN})
    assert [place for *place, _ in found(tmp_path)] == [["m.yaml", 7], ["pack.yaml", 6]]


def test_a_broken_tile_gets_the_only_finding(tmp_path):
    write_pack(
        tmp_path,
        {"t.yaml": TILES.replace("id: vault", "id: vault\ncolour: red"), "m.yaml": LOST_TOKEN},
    )
    assert [(name, rule) for name, _, rule in found(tmp_path)] == [("t.yaml", "schema")]
    assert found(tmp_path / "m.yaml") == [("m.yaml", 4, "not-checked")]


def test_a_broken_tile_in_a_required_pack_is_not_taken_for_a_pass(tmp_path):
    write_pack(tmp_path / "tiles", {"t.yaml": TILES.replace("id: vault", "id: vault\ncolour: red")})
    top = write_pack(tmp_path / "top", {"m.yaml": MISSION}, requires="[../tiles]")
    assert doomkit("check", "--strict", top).exit_code == 1


def test_an_id_is_unknown_only_if_no_unreadable_file_has_it(tmp_path):
    broken = "name: a: b\nkind: tile\nid: vault\n"
    write_pack(tmp_path, {"t.yaml": broken, "m.yaml": MISSION + "objective: nope\n"})
    assert found(tmp_path) == [("m.yaml", 7, "unknown-reference"), ("t.yaml", 1, "yaml-syntax")]


@pytest.mark.parametrize(("replaces", "rules"), [("false", ["shadowed-id"]), ("true", [])])
def test_a_packs_own_document_wins(tmp_path, replaces, rules):
    tile = f'kind: tile\nid: "05"\nreplaces: {replaces}\nfaces: {{a: {{grid: ..}}}}\n'
    write_pack(tmp_path, {"t.yaml": tile, "m.yaml": MISSION.replace("vault", "05")})
    assert [rule for *_, rule in found(tmp_path)] == rules


def test_boxes_multiply_only_the_base_packs_supplies(tmp_path):
    mission = MISSION.replace(
        "[{tile: vault, at: [0, 0]}]",
        "\n" + "".join(f"  - {{tile: vault, at: [{x}, 0]}}\n" for x in (0, 2, 4)),
    )
    mission += "tokens: [{token: chainsaw, at: [0, 0]}, {token: chainsaw, at: [0, 1]}]\n"
    write_pack(tmp_path, {"t.yaml": TILES, "m.yaml": mission}, boxes=2)
    assert [line for _, line, rule in found(tmp_path) if rule == "supply"] == [7]


@pytest.mark.parametrize(
    "pattern", ["drafts", "drafts/", "./drafts/*", "**/*.old.yaml", "*.OLD.yaml"]
)
def test_hidden_and_excluded_files_are_left_out(tmp_path, pattern):
    files = {"drafts/a.old.yaml": "[", ".git/b.yaml": "[", ".c.yaml": "[", "notes.txt": "["}
    assert found(write_pack(tmp_path, files, exclude=f"['{pattern}']")) == []


def test_nested_packs_are_checked_on_their_own(tmp_path):
    write_pack(tmp_path, {"t.yaml": TILES, "post.yaml": f"{header()}---\n{MISSION}"})
    write_pack(tmp_path / "inner", {"m.yaml": MISSION})
    assert found(tmp_path) == [
        ("m.yaml", 4, "unknown-reference"),
        ("post.yaml", 10, "unknown-reference"),
    ]


def test_a_folder_of_packs_reports_stray_documents_but_not_other_yaml(tmp_path):
    write_pack(tmp_path / "a", {})
    (tmp_path / "mkdocs.yml").write_text("site_name: Ours\n")
    (tmp_path / "stray.yaml").write_text(MISSION)
    assert found(tmp_path) == [("stray.yaml", 1, "no-pack")]


def test_a_subfolder_shows_only_its_own_findings(tmp_path):
    write_pack(tmp_path, {"t.yaml": TILES, "a/m.yaml": LOST_TOKEN, "b/x.yaml": "["})
    assert found(tmp_path / "a") == [("m.yaml", 7, "bad-space")]


@pytest.mark.skipif(os.name == "nt", reason="needs links and pipes")
def test_links_that_lead_nowhere_and_pipes_are_findings(tmp_path):
    write_pack(tmp_path, {"sub/t.yaml": TILES})
    (tmp_path / "self.yaml").symlink_to("self.yaml")
    (tmp_path / "gone.yaml").symlink_to("nothing")
    (tmp_path / "sub/up").symlink_to("..")
    os.mkfifo(tmp_path / "pipe.yaml")
    names = ("gone.yaml", "pipe.yaml", "self.yaml", "up")
    assert found(tmp_path) == [(name, 1, "unreadable-file") for name in names]


def test_a_check_of_nothing_is_not_a_pass(tmp_path):
    (tmp_path / "empty").mkdir()
    (tmp_path / "m.yaml").write_text(MISSION)
    assert (
        doomkit("check", write_pack(tmp_path / "p", {"e.yaml": "# empty"}) / "e.yaml").exit_code
        == 2
    )
    for name, cause in (
        ("empty", "nothing to check"),
        ("m.yaml", "outside any pack"),
        ("x", "not exist"),
    ):
        result = doomkit("check", tmp_path / name)
        assert result.exit_code == 2
        assert cause in result.output
    with pytest.raises(authoring.DoomkitError):
        authoring.check(tmp_path / "empty")
