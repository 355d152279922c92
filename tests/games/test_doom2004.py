"""Spawning, respawning, blasts, ducts, barrels and locks in DOOM 2004."""

import json

from authoring.model.tile import Tile
from authoring.workspace.opening import open_pack
from tests.maps import drawn
from tests.support import CASES, CONTENT, doomkit

MISSIONS = CASES / "doom-2004/missions"
EXAMPLE = CONTENT / "dead-air"


def table(picture, **mission):
    return drawn(picture, "doom-2004", **mission)


def room_by_size(answer):
    return {entry["size"]: entry["spaces"] for entry in answer.data["sizes"]}


def test_the_box_has_what_the_rulebook_lists():
    pack = open_pack(CONTENT / "doom-2004")
    assert sum(tile.copies for tile in pack.all(Tile)) == 59
    assert (len(pack.ids("invader")), len(pack.ids("weapon"))) == (8, 10)


def test_an_obstacle_hides_a_spawn_but_an_invader_does_not():
    scene, a = table("A i . o . .")
    assert room_by_size(scene.spawns([a])) == {
        (1, 1): [(4, 0), (5, 0)],
        (1, 2): [(4, 0), (5, 0)],
        (2, 2): [],
    }


def test_a_group_fits_only_if_all_of_it_is_hidden():
    scene, a = table("A o . .")
    assert [group["fits"] for group in scene.spawns([a], "demon-or-pair").data["groups"]] == [
        True,
        True,
    ]
    assert [group["fits"] for group in scene.spawns([a], "three-zombies").data["groups"]] == [False]


def test_spawns_are_in_revealed_areas_only():
    scene, a = table("A .D. .", starts=[(0, 0)], areas=[{"id": "far", "at": (3, 0)}])
    assert room_by_size(scene.spawns([a]))[1, 1] == []
    assert room_by_size(scene.spawns([a], areas=["far"]))[1, 1] == [(2, 0), (3, 0)]
    assert room_by_size(scene.spawns([(3, 0)]))[1, 1] == [(0, 0), (1, 0)]


def test_a_marine_respawns_8_to_16_spaces_away_or_as_near_as_can_be():
    def ranges(length):
        scene, a = table("A" + " ." * length)
        return [space["range"] for space in scene.respawns(a).data["spaces"]]

    assert ranges(20) == list(range(8, 17))
    assert ranges(5) == [5]


def test_a_blast_stops_at_doors_and_obstacles():
    scene, a = table(". o . A .D. .")
    assert scene.blast(a, 3).data["spaces"] == [(2, 0), (3, 0), (4, 0)]


def test_only_scuttlers_use_ducts_and_no_invader_unlocks_a_door():
    def cost(figure):
        arguments = "--from=6,-2", "--to=19,-2", "--as", figure, "--format=json"
        return json.loads(doomkit("route", EXAMPLE, *arguments).stdout)["cost"]

    assert (cost("trite"), cost("imp"), cost("demon")) == (1, None, None)


def test_a_route_takes_a_barrel_only_if_it_must_and_says_so():
    result = doomkit("route", MISSIONS / "shoot-the-barrels.yaml", "--from=4,1", "--to=6,1")
    assert "costs 2 movement points" in result.stdout
    assert "barrel at 5," in result.stdout
    barrels = [{"token": "barrel", "at": (1, y)} for y in (0, 1)]
    scene, a, b = table("A . B\n\n. . .\n\n. . .", tokens=barrels)
    assert (scene.route(a, b).cost, scene.route(a, b).notes) == (4, ())


def test_a_route_opens_a_lock_only_if_its_key_can_be_won():
    for name, status in (("key-chain", 0), ("key-behind-its-door", 1), ("no-key", 1)):
        assert (
            doomkit("route", MISSIONS / f"{name}.yaml", "--from=0,0", "--to=11,3").exit_code
            == status
        )


def test_show_gives_the_order_of_the_locks():
    chain = doomkit("show", MISSIONS / "key-chain.yaml").stdout
    assert "1. The red lock opens once marines reach the red-key token at 2,3." in chain
    assert "2. The blue lock opens once marines reach the encounter at 6,2." in chain
    assert (
        "The red lock never opens." in doomkit("show", MISSIONS / "key-behind-its-door.yaml").stdout
    )


def test_the_commands_draw_their_answers():
    assert "1 Wailer: fits." in doomkit("spawn", EXAMPLE, "--marine=9,0", "--card=feedback").stdout
    assert "may respawn on" in doomkit("respawn", EXAMPLE, "--at=14,9").stdout
    assert "the barrel at 11,8" in doomkit("blast", EXAMPLE, "--at=12,8").stdout
