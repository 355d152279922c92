"""The rulebook's worked examples. Its pictures are redrawn, and stand-ins fill its gaps."""

from tests.play.bench import Bench

CARDS = """
kind: demon
id: fireballer
name: Stand-in for an Imp
figures: 9
speed: 4
health: 3
stagger: 1
attack: {range: 4, dice: [red, red]}
special_defense: dodge
---
kind: invasion
id: first
name: Stand-in for the tutorial's card
groups:
  - {tier: blue, demons: {grunt: 2}}
  - {tier: blue, demons: {fireballer: 3}}
  - {tier: yellow, demons: {ogre: 1}}
  - {tier: yellow, demons: {fireballer: 2, bat: 2}}
"""


def test_three_damage_against_one_shield_leaves_two():
    bench = Bench("...A.", "figures: [{figure: fireballer, at: [0, 0]}]", [CARDS])
    bench.stack("alpha", "kit/jab")
    bench.roll(2, 1)
    bench.activate("fireballer#1")
    bench.attack("alpha")
    line = bench.last("attack")
    assert (line["rolls"], line["defense"], line["damage"]) == ([2, 1], ["kit/jab"], 2)
    assert bench["alpha"].damage == 2
    assert [card.id for card in bench.piles("alpha").discards] == ["kit/jab"]


def test_four_points_buy_a_diagonal_step_a_demons_space_and_the_step_off_it():
    bench = Bench("A... ..g. ....")
    bench.activate("alpha", "kit/walk")
    bench.step((1, 1), (2, 1))
    assert {action.kind for action in bench.match.legal_actions()} == {"step"}
    bench.step((3, 1))
    assert bench.told()[2:] == ["step alpha 1", "step alpha 2", "step alpha 1"]
    assert not bench.offered("step")


def test_a_figure_and_blocking_terrain_give_cover_and_open_floor_gives_none():
    picture = """
        ....b.
        ......
        A.....
        ......
        .#g...
        ......
        ....g.
    """
    covered = {}
    for name in ("bat#1", "grunt#2", "grunt#3"):
        bench = Bench(picture, "loadouts: [{marine: alpha, weapons: [rifle, pistol]}]")
        bench.activate("alpha", "rifle/snipe")
        assert bench.offered("attack") == {"bat#1", "grunt#2", "grunt#3"}
        bench.attack(name)
        bench.finish()
        covered[name] = bench.last("attack")["cover"]
    assert covered == {"bat#1": False, "grunt#2": True, "grunt#3": True}


def test_an_opened_door_summons_a_group_at_each_portal_which_is_then_gone():
    picture = """
        .A.......
        ...1...2.
        .........
    """
    fields = "{threat: infestation, invasion: [first], doors: [{at: [1, 0], side: east}]}"
    face = {"walls": [{"at": [1, 2], "side": "east"}]}
    bench = Bench(picture, fields, [CARDS], face=face)
    bench.activate("alpha", "kit/walk")
    bench.do("open", 0)
    for group, (x, y), kinds in (
        (0, (3, 1), ["grunt"] * 2),
        (1, (7, 1), ["fireballer"] * 2 + ["bat"] * 2),
    ):
        bench.do("group", group)
        assert bench.offered("place") == {(x + a, y + b) for a in (-1, 0, 1) for b in (-1, 0, 1)}
        while bench.topic == "place":
            bench.do("place", at=min(bench.offered("place")))
        assert [name.partition("#")[0] for name in bench.last("summon")["figures"]] == kinds
    assert not bench.table.things.portals


def test_a_long_base_turns_only_if_it_keeps_half_of_its_spaces():
    bench = Bench("A..... ...... ..h... ...... ......")
    bench.activate("hound#1")
    turned = {spot[:2] for spot in bench.offered("step") if spot[2:] == (2, 1)}
    assert turned == {(1, 2), (2, 2), (1, 3), (2, 3)}
    bench = Bench("A..... ...... ..w... ...... ...... ......")
    bench.activate("whale#1")
    turned = {spot[:2] for spot in bench.offered("step") if spot[2:] == (3, 2)}
    assert turned == {(1, 2), (2, 2), (1, 3), (2, 3)}
