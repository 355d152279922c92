"""Each personal weapon, worked out from the rulebook on the small arena.

b b B -        a1 b1 c1         doors: a1-a2  c1-c2  b2-b3
R r r y        a2 b2 c2 d2             c2-d2  c3-d3
- w w Y           b3 c3 d3
"""

import json

import pytest

from authoring.games.adrenaline.cards import AdrenalineWeapon, Character
from authoring.workspace.opening import open_pack
from tests.support import CONTENT, doomkit

ARENA = CONTENT / "adrenaline/arenas/small.yaml"
BLUE, RED, WHITE, YELLOW = "a1 b1 c1", "a2 b2 c2", "b3 c3", "d2 d3"
ALL = f"{BLUE} {RED} {WHITE} {YELLOW}"

# Weapon, the shooter's square, the given squares, and what each effect can hit; after a
# bar, what it can hit only with the weapon's own move.
AIMS = [
    ("putrifier", "c2", "", ["b2 c1 d2", f"{BLUE} {YELLOW}"]),
    ("wristblades", "b1", "", ["b1 | a1 c1"] * 3),
    ("mastermind", "a2", "d3 c3", [f"{BLUE} b2 c2", "b2 c2"]),
    ("possessor", "a1", "d3", [f"{YELLOW} {WHITE} | {RED}", "d3", f"{YELLOW} {WHITE} | {RED}"]),
    ("hotrod", "b2", "", ["b2", "b2"]),
    ("scrapshot", "b2", "", ["a2 c2 b3", f"{RED} {WHITE}", f"{RED} {WHITE}"]),
    ("dual-magnums", "b1", "c3", ["a1 c1", WHITE, WHITE]),
    ("shadowblade", "a1", "d2", ["a1 | d2", "d2"]),
    ("hand-grenade", "c2", "", [f"{BLUE} a2 b2 {YELLOW}", "c1 a2 b2 c2 d2"]),
    ("wrecking-ball", "a1", "", ["b1 a2", "c1 b2", "c2 b3"]),
    ("tracking-bot", "d3", "", [f"{YELLOW} {WHITE}", ALL]),
    ("nanomark", "b1", "d3", [BLUE, "d3"]),
]


def squares(names):
    return sorted([ord(name[0]) - ord("a"), int(name[1]) - 1] for name in names.split())


def aim(weapon, origin, given="", *flags):
    places = [f"--from={x},{y}" for x, y in squares(origin)]
    places += [f"--given={x},{y}" for x, y in squares(given)]
    return doomkit("targets", ARENA, "--weapon", weapon, *places, *flags)


@pytest.mark.parametrize(("weapon", "origin", "given", "hits"), AIMS, ids=[a[0] for a in AIMS])
def test_weapon_hits(weapon, origin, given, hits):
    effects = json.loads(aim(weapon, origin, given, "--format=json").stdout)["effects"]
    expected = [[squares(part) for part in hit.partition("|")[::2]] for hit in hits]
    assert [[effect["squares"], effect["after_moving"]] for effect in effects] == expected


def test_every_weapon_of_the_six_characters_is_tested():
    pack = open_pack(ARENA)
    assert len(pack.all(Character)) == 6
    personal = [weapon.id for weapon in pack.all(AdrenalineWeapon) if weapon.character]
    assert sorted(personal) == sorted(weapon for weapon, *_ in AIMS)


def test_an_effect_that_depends_on_play_asks_for_the_square():
    assert "--given" in aim("possessor", "a1").stdout
    assert "no ammo tile" in aim("shadowblade", "a1", "c1").stderr


def test_sight_is_not_symmetric():
    def seen_from(origin):
        result = doomkit("sight", ARENA, "--from", origin, "--format=json")
        return json.loads(result.stdout)["visible"]

    assert {"at": [1, 1], "range": 2} in seen_from("0,0")
    assert [0, 0] not in [seen["at"] for seen in seen_from("1,1")]


def test_steps_are_straight_and_through_doors():
    route = json.loads(doomkit("route", ARENA, "--from=1,0", "--to=1,1", "--format=json").stdout)
    assert route["cost"] == 3
