"""Each ruling as a little map. See `tests.maps.drawn` for the marks."""

import pytest

from tests.maps import drawn

SIGHT_2016 = {
    "a line may graze a blocking corner": ("cover", "A . .\n\n. # .\n\n. . B"),
    "a line may not run along a barrier": ("blocked", "A # B"),
    "a line peeks round a wall's tip": ("clear", "A|B\n\n. ."),
    "a long wall does not leak at its joints": ("blocked", ".|.\n\nA|B\n\n.|."),
    "a shared corner across a wall gives no sight": ("blocked", "A|.\n\n.|B"),
    "blocking spaces that touch at a corner shut it": ("blocked", "A #\n\n# B"),
    "impassable terrain hides nothing": ("clear", ". . . .\n\nA x:. B\n\n. . . ."),
    "a closed door hides": ("blocked", "A .D. B"),
    "a figure never blocks, but covers": ("cover", ". . .\n\nA i B\n\n. . ."),
    "difficult terrain covers": ("cover", ". . .\n\nA ~ B\n\n. . ."),
    "so do the walls of a way one space wide": ("cover", "A . B"),
    "a line along difficult terrain's rim is not in it": ("clear", "A . B\n\n~ ~ ~"),
}
SIGHT_2004 = {
    "a figure blocks": ("blocked", "A i B"),
    "an obstacle blocks": ("blocked", "A o B"),
    "a line passes between obstacles that touch at a corner": ("clear", "A o\n\no B"),
    "a line may graze a wall's tip": ("clear", "A|.\n\n. B"),
    "a line does not leak through a wall's joint": ("blocked", "A|.\n\n.|B"),
    "only the line between centres counts": ("blocked", "A|B\n\n. ."),
}
STEPS_2016 = {
    "a diagonal step may round one corner": (1, "A #\n\n. B"),
    "a figure cannot squeeze between barriers that touch": (None, "A x\n\n# B"),
    "difficult terrain costs one more to enter": (3, "A ~ B"),
    "a door costs one more": (2, "ADB"),
    "a door may be passed diagonally from a space that has it": (2, "AD.\n\n.|B"),
    "but not from a space that does not": (3, "A|.\n\n.DB"),
    "an impassable edge stops a step": (None, "A:B"),
    "routes ignore figures": (2, "A i B"),
}
STEPS_2004 = {
    "a door costs two more": (3, "ADB"),
    "a figure passes between obstacles that touch at a corner": (1, "A o\n\no B"),
    "an obstacle fills its own space": (None, "A o B"),
}


def rulings(**games):
    return [
        pytest.param(game.replace("_", "-"), *case, id=f"{game}: {name}")
        for game, cases in games.items()
        for name, case in cases.items()
    ]


@pytest.mark.parametrize(
    ("game", "outcome", "picture"), rulings(doom_2016=SIGHT_2016, doom_2004=SIGHT_2004)
)
def test_sight(game, outcome, picture):
    scene, a, b = drawn(picture, game)
    assert scene.sightline(a, b).outcome == outcome
    swept = ["cover" if seen.cover else "clear" for seen in scene.sight_from(a, [b])]
    assert swept == ([] if outcome == "blocked" else [outcome])


@pytest.mark.parametrize(
    ("game", "cost", "picture"), rulings(doom_2016=STEPS_2016, doom_2004=STEPS_2004)
)
def test_steps(game, cost, picture):
    scene, a, b = drawn(picture, game)
    assert scene.route(a, b).cost == cost


def test_range_counts_across_impassable_terrain():
    scene, a, b = drawn("A x x B")
    assert scene.sightline(a, b).range == 3


def test_ones_own_difficult_space_gives_cover_unless_a_corner_is_shared():
    scene, a = drawn("A . ~\n\n~ . .")
    assert scene.sightline(a, (2, 0)).cover
    assert not scene.sightline(a, (0, 1)).cover


def test_a_large_figure_has_no_cover_and_gives_itself_none():
    scene, a = drawn("A ~ . .\n\n. ~ . .", figures=[{"figure": "mancubus", "at": (2, 0)}])
    assert not scene.sightline(a, (3, 1)).cover
    assert not any(seen.cover for seen in scene.sight_from(a) if seen.at[0] >= 2)


def test_a_teleport_ends_only_on_a_teleporter_that_is_active_at_setup():
    teleporters = [{"at": (0, 0), "active": True}, {"at": (2, 0)}]
    scene, a, b = drawn("A # B", teleporters=teleporters)
    assert scene.route(a, b).cost is None
    assert scene.route(b, a).notes == ("teleports from 2,0 to 0,0",)


def test_a_flier_crosses_impassable_terrain_but_not_blocking():
    scene, a, b = drawn("A x B # .")
    assert scene.route_as("cacodemon", a, b).cost == 2
    assert scene.route_as("imp", a, b).cost is None
    assert scene.route_as("cacodemon", a, (4, 0)).cost is None


@pytest.mark.parametrize(
    ("figure", "cost", "picture"),
    [
        pytest.param("mancubus", 3, "A . # ~ B\n\n. . # x .", id="it ignores terrain"),
        pytest.param("mancubus", None, "A .|. B\n\n. . . .", id="a wall's stub stops it"),
        pytest.param("mancubus", 2, "A . .\n\n. . .\n\n. . B", id="it moves straight only"),
        pytest.param("pinky", 3, "A|.|.\n\n.|.|.\n  - -\n. . B", id="a long base turns a corner"),
    ],
)
def test_large_figures_in_2016(figure, cost, picture):
    scene, a, b = drawn(picture)
    assert scene.route_as(figure, a, b).cost == cost


@pytest.mark.parametrize(
    ("figure", "cost", "picture"),
    [
        pytest.param("mancubus", 1, "A . .\n\n. . .\n\n. . B", id="four spaces move diagonally"),
        pytest.param("mancubus", None, "A . o B\n\n. . . .", id="they need four free spaces"),
        pytest.param("demon", 2, "A .\n\no .\n\no B", id="one half leads, the other follows"),
        pytest.param("demon", 1, "A . o\n\no . B", id="a demon sidesteps diagonally"),
    ],
)
def test_large_figures_in_2004(figure, cost, picture):
    scene, a, b = drawn(picture, "doom-2004")
    assert scene.route_as(figure, a, b).cost == cost


def test_a_large_demon_is_not_summoned_astride_a_closed_door():
    open_way, portal = drawn("A .\n\n. .")
    assert open_way.position.without_figures.summoning.poses(portal, (2, 2)) == [((0, 0), (2, 2))]
    closed, portal = drawn("AD.\n\n.D.")
    assert closed.position.without_figures.summoning.poses(portal, (2, 2)) == []


@pytest.mark.parametrize(
    ("cost", "picture"),
    [
        pytest.param(1, "A .|.\n    -\n. . B\n\n. . .", id="it turns and keeps four spaces"),
        pytest.param(
            2,
            "A .|. .\n    - -\n. . . B\n\n. . . .",
            id="it may not keep only two, so it turns and then steps",
        ),
        pytest.param(None, "A . B\n    -\n. .|.\n\n. .|.", id="it needs room for all six"),
    ],
)
def test_the_turning_of_a_six_space_base(cost, picture):
    scene, a, b = drawn(picture)
    assert scene.route_as("cyberdemon", a, b).cost == cost
