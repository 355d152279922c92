"""The core answers for any state of a game, as it would for a mission that was set up so."""

import random

import networkx
import pytest

from authoring.analysis.report import design_report
from authoring.games.doom.core.movement import LAST_RESORT
from authoring.games.doom.core.pieces import PieceId, TeleporterPiece, TokenPiece
from authoring.games.doom.core.state import Figure
from authoring.grid import Terrain, rectangle
from authoring.workspace.opening import open_map
from tests.maps import Maze, drawn, open_spaces
from tests.support import CASES
from tests.sweeps import sample

seeds = pytest.mark.parametrize("seed", range(sample(3, of=12)))
both_games = pytest.mark.parametrize("game", ["doom-2016", "doom-2004"])
MARINE = PieceId("marines", 0)


def in_state(scene, state):
    return type(scene)(scene.position.after(state))


def answers(scene):
    return {
        origin: (scene.sight_from(origin), scene.costs_from(origin))
        for origin in sorted(open_spaces(scene))
    }


def shuffled(maze, chance):
    """Opens some doors, moves the figures and clears an obstacle: in a state, and in the maze."""
    scene = maze.scene()
    opened = chance.sample(range(len(maze.edges["doors"])), chance.randint(1, 2))
    state = scene.position.state.without(*(PieceId("doors", n) for n in opened))
    maze.edges["doors"] = [door for n, door in enumerate(maze.edges["doors"]) if n not in opened]
    state, maze.obstacles = state.without(PieceId("tokens", 0)), maze.obstacles[1:]
    floor = [at for at in maze.spaces if maze.marks[at] == "." and at not in maze.obstacles]
    maze.figures = chance.sample(floor, 4)
    for n, at in enumerate(maze.figures):
        state = state.with_figure(Figure(PieceId("figures", n), at, monster_id="imp"))
    return scene, state


@pytest.mark.sweep
@seeds
@both_games
def test_a_state_answers_as_a_mission_that_was_written_so(seed, game):
    chance = random.Random(seed)
    maze = Maze(chance, game, (8, 6))
    scene, state = shuffled(maze, chance)
    before = answers(scene)
    assert answers(in_state(scene, state)) == answers(maze.scene())
    assert answers(scene) == before


@pytest.mark.sweep
@seeds
@both_games
def test_sight_in_any_state_agrees_with_shapely(seed, game):
    chance = random.Random(seed)
    scene = in_state(*shuffled(Maze(chance, game, (11, 7)), chance))
    for origin in (*chance.sample(sorted(open_spaces(scene)), 2), min(scene.position.figure_at)):
        swept = {s.at: "cover" if s.cover else "clear" for s in scene.sight_from(origin)}
        for target in open_spaces(scene) - {origin}:
            assert scene.position.trace(origin, target).outcome == swept.get(target, "blocked")


@pytest.mark.sweep
@seeds
@both_games
def test_costs_in_any_state_agree_with_networkx(seed, game):
    chance = random.Random(seed)
    scene = in_state(*shuffled(Maze(chance, game, (8, 6)), chance))
    marine, graph = scene.position.marine, networkx.DiGraph()
    graph.add_weighted_edges_from(marine.steps)
    for origin in chance.sample(sorted(graph), 5):
        costs = networkx.single_source_dijkstra_path_length(graph, origin)
        assert marine.costs_from(origin) == {at: n % LAST_RESORT for at, n in costs.items()}


def test_states_are_equal_whatever_the_order_of_moves():
    scene, a = drawn("AD.D.")
    start, one, other = scene.position.state, PieceId("doors", 0), PieceId("doors", 1)
    first = start.without(one).with_figure(Figure(MARINE, a)).without(other)
    second = start.with_figure(Figure(MARINE, (2, 0))).without(other, one)
    assert {first, second.with_figure(Figure(MARINE, a))} == {first}
    assert first.with_pieces(one, other).without(MARINE).figures == start.figures


@pytest.mark.parametrize(("opened", "visible"), [((), False), ((0,), True), ((1,), True)])
def test_a_line_passes_the_tip_of_one_door_but_not_between_two(opened, visible):
    scene, a, b = drawn("AD.\nD\n. B", "doom-2004")
    state = scene.position.state.without(*(PieceId("doors", n) for n in opened))
    assert bool(in_state(scene, state).sight_from(a, [b])) == visible


def test_an_absent_tile_takes_its_pieces_along_and_its_exits_are_wall():
    scene = open_map(CASES / "doom-2016/missions/hulk-astride-a-door.yaml").scene
    setup, hall, far_bay = scene.position, PieceId("tiles", 1), PieceId("tiles", 2)
    cut = in_state(scene, setup.state.without(hall, PieceId("doors", 0)))
    assert cut.costs_from((0, 0)).keys() == set(rectangle((0, 0), (4, 4)))
    assert len(cut.sight_from((3, 1))) == 15
    assert [patch.label for patch in cut.picture.patches] == ["bay", "bay"]
    assert setup.placed(TokenPiece) and not setup.after(setup.state.without(far_bay)).placed(
        TokenPiece
    )
    assert setup.after(setup.state.without(hall)).doors
    assert not setup.after(setup.state.without(hall, PieceId("tiles", 0))).doors
    assert (11, 3) in in_state(scene, cut.position.state.with_pieces(hall)).costs_from((0, 0))


@pytest.mark.parametrize(
    ("terrain", "cost", "outcome"),
    [
        (Terrain.DIFFICULT, 3, "cover"),
        (Terrain.IMPASSABLE, None, "clear"),
        (Terrain.BLOCKING, None, "blocked"),
    ],
)
def test_laid_terrain_counts_while_it_is_there(terrain, cost, outcome):
    plain, a, b = drawn(". . .\n\nA . B\n\n. . .")
    rubble = {"kind": terrain, "at": (1, 0), "size": (1, 3)}
    scene, *_ = drawn(". . .\n\nA . B\n\n. . .", terrain=[rubble])
    assert (scene.costs_from(a).get(b), scene.sightline(a, b).outcome) == (cost, outcome)
    assert [seen.cover for seen in scene.sight_from(a, [b])] == {
        "cover": [True],
        "clear": [False],
    }.get(outcome, [])
    cleared = scene.position.state.without(PieceId("terrain", 0))
    assert answers(in_state(scene, cleared)) == answers(plain)


def test_a_teleporter_that_became_active_is_a_step_away():
    teleporters = [{"at": (0, 0), "active": True}, {"at": (2, 0)}]
    scene, a, b = drawn("A # B", teleporters=teleporters)
    far = scene.position.placed(TeleporterPiece)[1]
    later = in_state(scene, scene.position.state.with_active(far.id))
    assert (scene.costs_from(a).get(b), later.costs_from(a).get(b)) == (None, 1)
    assert [mark.symbol for mark in later.picture.marks] == ["[T]", "[T]"]


@pytest.mark.parametrize(("game", "cost"), [("doom-2016", 3), ("doom-2004", None)])
def test_an_enemy_slows_a_marine_in_2016_and_stops_one_in_2004(game, cost):
    scene, a, b = drawn("A i B", game)
    setup = scene.position
    assert setup.marine.costs_from(a).get(b) == cost
    friend = setup.state.without(PieceId("figures", 0)).with_figure(Figure(MARINE, (1, 0)))
    assert setup.after(friend).marine.costs_from(a)[b] == 2


def test_a_locked_door_opens_once_its_key_is_won():
    scene = open_map(CASES / "doom-2004/missions/key-chain.yaml").scene
    setup, start = scene.position.without_figures, scene.position.starts[0]
    first, second = setup.winnable_keys
    reached = [
        len(setup.after(setup.state._replace(keys=frozenset(keys))).marine.costs_from(start))
        for keys in ([], [first], [first, second])
    ]
    assert reached[0] < reached[1] < reached[2] == len(scene.costs_from(start))


def test_figures_take_up_room_at_a_portal_and_an_open_door_adds_some():
    scene, portal = drawn("A .D.\n\n. .D.")
    setup = scene.position
    crowded = setup.after(setup.state.with_figure(Figure(MARINE, (0, 1))))
    assert setup.summoning.arrange(portal, ((2, 2),)) == [((0, 0), (2, 2))]
    assert crowded.summoning.arrange(portal, ((2, 2),)) is None
    assert crowded.summoning.arrange(portal, ((1, 1),) * 4) is None
    assert crowded.with_doors_open.summoning.arrange(portal, ((2, 2),)) == [((1, 0), (2, 2))]


def test_the_picture_shows_figures_where_they_are_now():
    scene, a, b = drawn("A i B")
    (imp,) = scene.position.figures
    state = scene.position.state.with_figure(imp._replace(at=b)).with_figure(Figure(MARINE, a))
    marks = in_state(scene, state).picture.marks
    assert [(mark.label, mark.spaces) for mark in marks] == [("Imp", (b,)), ("marine", (a,))]


def test_opening_the_doors_does_not_bring_back_a_misplaced_obstacle():
    scene, a, b = drawn("A .D. B", "doom-2004", tokens=[{"token": "obstacle-2", "at": (1, 0)}])
    exposure = design_report(scene, scene.pack).exposure
    assert (exposure.seen_from[a], exposure.longest) == (3, (a, b, 3))
