"""Rulings on the weapons of the base game, as pictures of the small arena.

b b B -        a1 b1 c1         doors: a1-a2  c1-c2  b2-b3
R r r y        a2 b2 c2 d2             c2-d2  c3-d3
- w w Y           b3 c3 d3

A ruling names the weapon, the shooter's square, and any squares that it aims at. It has one
picture for each effect, in which a square shows the first of these that is true:

x  can be hit                     o  another target of the same shot may be here
+  can be hit after a move        p  the target can be pushed here
d  a target is dragged from here  m  the shooter can move here
"""

import json

import pytest

import authoring
from authoring.games.adrenaline.arena import Arena
from authoring.games.adrenaline.cards import AdrenalineWeapon, AmmoTile
from authoring.games.adrenaline.targeting import ArenaScene
from authoring.printing.printer import printer_for
from authoring.workspace.opening import open_pack
from tests.games.test_adrenaline import ARENA, aim, squares
from tests.support import doomkit, write_pack

RULINGS = """
lock-rifle b2: both locks need sight, which goes through the door on your square
    ...     ...
    xxx.    xxx.
     xx.     xx.

lock-rifle b2 c3: the second lock picks its own target
    ...     ...
    ....    xxx.
     .x.     xx.

electroscythe c2: both modes hit only your square
    ...     ...
    ..x.    ..x.
     ...     ...

machine-gun d3: all three effects keep to what you see
    ...     ...     ...
    ...x    ...x    ...x
     xxx     xxx     xxx

machine-gun d3 b3: focus shot stays on the first target, and the tripod may pick another
    ...     ...     ...
    ...o    ....    ...o
     xoo     x..     xoo

tractor-beam b1: an unseen target is dragged into sight; punisher counts moves, not sight
    xxx     dxd
    dddd    d.d.
     ...     ...

tractor-beam b1 a1: only those within 2 moves can be dragged to one square
    xdd     ...
    dd..    ....
     ...     ...

thor b1: each jump uses the sight of the target before it
    xxx     xxx     xxx
    ....    xxx.    xxxx
     ...     ...     xxx

thor b1 b1: a first target with no door on its square passes the bolt on within its room
    .x.     xxx     xxx
    ....    ....    xxx.
     ...     ...     ...

thor b1 c1 b2: the third target need be seen only by the second
    ..x     ...     ...
    ....    .x..    xxx.
     ...     ...     xx.

thor b1 d3: with no first target there is no chain
    ...     ...     ...
    ....    ....    ....
     ...     ...     ...

plasma-gun b1: the glide may come first, and the charged shot follows the target
    xxx     m.m     xxx
    ++++    m.m.    ++++
     ..+     ...     ..+

plasma-gun b1 d3: to hit a square out of sight, the shooter must glide to where it is seen
    ...     m.m     ...
    ..m.    m.m.    ..m.
     ..+     ...     ..+

whisper a1: the square just behind the door is too near, and the rest of that room is not
    ..x
    .xx.
     ...

vortex-cannon b1: the vortex is not on your square, but it drags from there and from out of sight
    xdx     xdx
    d.d.    d.d.
     ...     ...

vortex-cannon a1 c2: the black hole uses the same vortex, and drags through doors only
    ..d     ..d
    .dxd    .dxd
     ...     ...

furnace c2: any other room behind a door here; cozy fire is 1 move away
    xxx     ..x
    ...x    .x.x
     ..x     ...

furnace c2 d3: the whole of one room
    ...     ...
    ...x    ....
     ..x     ...

furnace b1: with no door on your square there is no room to heat
    ...     x.x
    ....    ....
     ...     ...

heatseeker b2: only what you do not see, though it may see you
    xxx
    ...x
     ..x

hellion b3: not on your own square
    ...     ...
    xxx.    xxx.
     .x.     .x.

flamethrower b2: through a door but not a wall, and on to a square that you do not see
    ...     ...
    x.xx    x.xx
     x..     x..

flamethrower b2 c2: the second square is in the same direction
    ...     ...
    ..xo    ..xo
     ...     ...

grenade-launcher b1 c1: the push may leave your sight, but the extra grenade may not
    .px     xxx
    ..p.    ....
     ...     ...

rocket-launcher b1: a jump off your square lets you hit it; the warhead follows the rocket
    x+x     m.m     x+x
    ++++    m.m.    ++++
     pp+     ...     ..+

rocket-launcher b1 c1: the warhead hits the target's square, not the one that it is pushed to
    .px     m.m     ..x
    ..p.    m.m.    ....
     ...     ...     ...

railgun c3: four directions through walls, and your own square
    ..x     ..x
    ..x.    ..x.
     xxx     xxx

railgun c3 c1: the second target is in that direction, or on your square
    ..x     ..x
    ....    ..o.
     ...     .o.

railgun c3 c3: a first target on your square leaves the direction open
    ...     ..o
    ....    ..o.
     .x.     oxo

cyberblade b2: the step may come before either strike
    ...     ...     ...
    +x+.    m.m.    +x+.
     +..     m..     +..

zx-2 c2: the scanner's targets may be in three rooms
    xxx     xxx
    xxxx    xxxx
     ..x     ..x

shotgun c1: the push goes through doors; the long barrel is exactly 1 move
    .px     .x.
    ..p.    ..x.
     ...     ...

power-glove a2: the shooter's move is the blow itself, and adds no reach; the fist does not turn
    x..     x..
    .x..    .xx.
     ...     ...

power-glove a2 b2: the fist may fly on to one more square
    ...     ...
    .x..    .xo.
     ...     ...

shockwave c2 b2: the others are 1 move away too; the tsunami hits them all
    ..o     ..x
    .x.o    .x.x
     ...     ...

sledgehammer b2: pulverize pushes in a straight line, through doors but not walls
    ...     ...
    .x..    pxpp
     ...     p..
""".strip().split("\n\n")

SIGNS = {
    "squares": "x",
    "dragged_from": "d",
    "after_moving": "+",
    "other_targets": "o",
    "pushed_to": "p",
    "shooter_moves_to": "m",
}
PACK = open_pack(ARENA)
SMALL = ArenaScene(PACK.get(Arena, "small"), PACK)


def space(name):
    return tuple(*squares(name))


def pictures(scene, weapon, origin, *aims):
    answers = scene.targets(weapon, space(origin), aims=[space(name) for name in aims])

    def sign(data, at):
        floor = "." if at in scene.room_at else " "
        return next((sign for key, sign in SIGNS.items() if at in data[key]), floor)

    return [
        "    ".join("".join(sign(each.data, (x, y)) for x in range(4)) for each in answers).rstrip()
        for y in range(3)
    ]


@pytest.mark.parametrize("ruling", RULINGS, ids=lambda ruling: ruling.partition(":")[0])
def test_ruling(ruling):
    heading, *rows = ruling.splitlines()
    assert pictures(SMALL, *heading.partition(":")[0].split()) == [row[4:] for row in rows]


def test_all_21_weapons_have_a_ruling():
    ids = {weapon.id for weapon in PACK.all(AdrenalineWeapon) if not weapon.character}
    assert len(ids) == 21 and ids == {ruling.split()[0] for ruling in RULINGS}


def test_a_second_target_shares_the_firsts_square_only_if_the_card_allows_it():
    def others(weapon, effect):
        return SMALL.targets(weapon, space("b2"), aims=[space("c2")])[effect].data["other_targets"]

    assert others("flamethrower", 0) == others("flamethrower", 1) == [space("d2")]
    assert others("railgun", 1) == [space("b2"), space("c2"), space("d2")]
    assert others("hand-grenade", 0) == [space("c2")]


OWN = """
    {kind: arena, id: gap, title: Gap, grid: "R-BY"}
    ---
    kind: weapon
    id: drill
    name: Drill
    effects:
      - {id: bore, name: Bore, target: {where: line, through_walls: true, max_moves: 2}}
    ---
    kind: weapon
    id: hit-and-run
    name: Hit and Run
    effects:
      - {id: hit, name: Hit, target: {where: square}, move: {who: shooter, when: after}}
    ---
    kind: weapon
    id: loop
    name: Loop
    effects:
      - {id: one, name: One, target: {from_target_of: one}}
"""


def test_weapons_of_ones_own(tmp_path):
    pack = open_pack(write_pack(tmp_path, {"own.yaml": OWN}, "adrenaline"))
    gap, small = (ArenaScene(pack.get(Arena, id), pack) for id in ("gap", "small"))
    # A line through walls also crosses a gap, which counts towards its length.
    assert pictures(gap, "railgun", "a1")[0] == "x xx    x xx"
    assert pictures(gap, "drill", "a1")[0] == "x x."
    # A move that comes after the hit adds no reach.
    assert pictures(small, "hit-and-run", "b1") == ["mxm", "....", " ..."]
    result = doomkit("targets", tmp_path, "--weapon=loop", "--from=0,0")
    assert "own.yaml:20: no earlier effect has the id 'one'" in result.stderr


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ("target: {through_walls: true}", "add 'where: line'"),
        ("target: {where: room, one_direction: true}", "add 'where: line'"),
        ("target: {same_as: a, from_target_of: b}", "keep one"),
        ("move: {who: target, when: during}", "only the shooter"),
    ],
)
def test_fields_that_would_do_nothing_are_refused(tmp_path, fields, message):
    text = f"kind: weapon\nid: odd\nname: Odd\neffects:\n  - {{name: Odd, {fields}}}"
    [finding] = authoring.check(write_pack(tmp_path, {"odd.yaml": text}, "adrenaline"))
    assert (finding.severity, finding.line) == ("error", 5) and message in finding.message


def test_an_arenas_tokens_are_the_ammo_tiles_and_a_card_has_its_loaded_cubes_color():
    printer = printer_for(PACK)
    counters = list(printer.counters(PACK.all(AmmoTile), [SMALL.arena]))
    assert sum(counter.copies for counter in counters) == 36
    assert len({counter.front for counter in counters}) == 12
    colors = [
        next(printer.cards(PACK.get(AdrenalineWeapon, id))).color for id in ("zx-2", "hotrod")
    ]
    assert colors == ["yellow", "cyan"]


def test_the_command_says_each_kind_of_square():
    text = aim("tractor-beam", "b1").stdout
    assert "Tractor Beam, Punisher: can hit 1 square: 1,0." in text
    assert "Drags a target in from 4 squares: 0,0, 0,1, 2,0 and 2,1." in text
    assert "{·} dragged in" in text
    text = aim("plasma-gun", "b1", "", "--at=3,2").stdout
    assert "only after the weapon's move, 1 square: 3,2." in text
    assert "The shooter can move to 1 square: 2,1." in text
    assert "Phase glide: can move the shooter to 4 squares" in text
    assert "High voltage: cannot be aimed at 3,2." in aim("thor", "b1", "", "--at=3,2").stdout
    _, punisher = json.loads(aim("tractor-beam", "b1", "", "--format=json").stdout)["effects"]
    assert punisher["after_moving"] == punisher["dragged_from"] == squares("a1 c1 a2 c2")


def test_an_aim_that_makes_no_sense_is_refused():
    assert "no more than 1 square" in aim("whisper", "b1", "", "--at=0,0", "--at=1,1").stderr
    assert "there is no space at 3,0" in aim("whisper", "b1", "", "--at=3,0").stderr


def test_the_box_has_as_much_of_each_color():
    tiles = [tile for tile in PACK.all(AmmoTile) for _ in range(tile.count)]
    cubes = [cube for tile in tiles for cube in tile.ammo]
    assert (len(tiles), sum(tile.power_up for tile in tiles)) == (36, 18)
    assert [cubes.count(color) for color in ("red", "blue", "yellow")] == [30] * 3
    loaded = [weapon.cost.ammo[0] for weapon in PACK.all(AdrenalineWeapon) if not weapon.character]
    assert [loaded.count(color) for color in ("red", "blue", "yellow")] == [7] * 3
