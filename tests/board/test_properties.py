"""What must hold on any map, tried on seeded random mazes."""

import random
from itertools import combinations, product

import pytest

from authoring import limits
from authoring.board.fitting import SMALL, fit
from authoring.budget import Budget
from authoring.errors import SearchTooLongError
from authoring.grid import rectangle
from tests.maps import Maze, drawn, open_spaces
from tests.sweeps import sample

# Four seeds give each rotation.
pytestmark = [pytest.mark.sweep, pytest.mark.parametrize("seed", range(sample(4, of=8)))]
both_games = pytest.mark.parametrize("game", ["doom-2016", "doom-2004"])


def all_sight(scene):
    return {
        (origin, seen.at): (seen.range, seen.cover)
        for origin in open_spaces(scene)
        for seen in scene.sight_from(origin)
    }


@both_games
def test_sight_and_range_are_symmetric(seed, game):
    sight = all_sight(Maze(random.Random(seed), game).scene())
    assert sight
    assert {(b, a): r for (a, b), (r, _) in sight.items()} == {k: r for k, (r, _) in sight.items()}


@both_games
def test_turning_or_moving_a_map_changes_no_answer(seed, game):
    chance = random.Random(seed)
    maze = Maze(chance, game)
    at, rotate = (chance.randint(-40, 40), chance.randint(-40, 40)), 90 * (seed % 4)
    before, after = maze.scene(), maze.scene(at, rotate)
    new = {space: maze.place(space, at, rotate) for space in maze.spaces}
    assert {(new[a], new[b]): v for (a, b), v in all_sight(before).items()} == all_sight(after)
    for origin in open_spaces(before):
        costs = {new[space]: cost for space, cost in before.costs_from(origin).items()}
        assert costs == after.costs_from(new[origin])


@both_games
@pytest.mark.parametrize("barrier", ["walls", "blocking", "doors"])
def test_adding_a_barrier_never_adds_sight_or_removes_cover(seed, game, barrier):
    maze = Maze(random.Random(seed), game)
    before = all_sight(maze.scene())
    maze.edges[barrier] += maze.spare_edges[:2]
    for pair, (distance, cover) in all_sight(maze.scene()).items():
        assert distance >= before[pair][0]
        assert cover or not before[pair][1]


@both_games
def test_the_ray_casting_and_shapely_agree(seed, game):
    chance = random.Random(seed)
    scene = Maze(chance, game).scene()
    for origin in chance.sample(sorted(open_spaces(scene)), 3):
        swept = {s.at: "cover" if s.cover else "clear" for s in scene.sight_from(origin)}
        for target in open_spaces(scene) - {origin}:
            assert scene.sightline(origin, target).outcome == swept.get(target, "blocked")


@both_games
def test_reach_is_where_routes_lead_and_the_rest_is_explained(seed, game):
    scene = Maze(random.Random(seed), game).scene()
    origin = min(open_spaces(scene))
    numbering, marine = scene.position.numbering, scene.position.without_figures.marine
    reached = set(numbering.spaces(marine.reach(numbering.mask([origin])).spaces))
    assert reached == scene.costs_from(origin).keys()
    for target in open_spaces(scene) - reached:
        assert "nothing" not in scene.route(origin, target).notes[0]


def test_fitting_agrees_with_trying_every_arrangement(seed):
    chance = random.Random(seed)
    scene = Maze(chance, "doom-2016").scene()
    for portal in chance.sample(sorted(open_spaces(scene)), 6):
        landing = scene.position.without_figures.summoning.landing(portal)
        sizes = chance.choices([SMALL, SMALL, (1, 2), (2, 2), (2, 3)], k=chance.randint(2, 4))
        poses = {
            size: scene.position.without_figures.summoning.poses(portal, size) for size in {*sizes}
        }
        bases = [[set(rectangle(*pose)) for pose in poses[size]] for size in sizes]
        possible = any(
            all(one.isdisjoint(other) for one, other in combinations(choice, 2))
            for choice in product(*bases)
        )
        found = fit(sizes, poses, landing)
        assert (found is not None) == possible
        assert scene.position.without_figures.summoning.fits(portal, tuple(sizes)) == possible
        if found:
            spaces = [space for pose in found for space in rectangle(*pose)]
            assert len(spaces) == len(set(spaces))
            assert all(pose in poses[size] for pose, size in zip(found, sizes, strict=True))


def test_a_hopeless_search_ends(seed):
    scene, *_ = drawn("\n\n".join([" ".join("." * 15)] * 15))
    sizes = [(2, 2 + (index + seed) % 5) for index in range(9)]
    poses = {size: scene.position.without_figures.summoning.poses((7, 7), size) for size in sizes}
    landing = scene.position.without_figures.summoning.landing((7, 7))
    # Nine bases two wide cannot each have one of nine landing spaces.
    assert fit(sizes, poses, landing) is None
    nearly_spent = Budget(limits.FITTING_STEPS)
    nearly_spent.spend(limits.FITTING_STEPS - 3)
    with pytest.raises(SearchTooLongError):
        fit(sizes, poses, landing, nearly_spent)


def test_asking_about_a_few_targets_gives_what_a_full_look_does(seed):
    position = Maze(random.Random(seed), "doom-2016").scene().position
    for origin, target in combinations(position.board.terrain, 2):
        is_seen = bool(position.sees(origin) & position.numbering.mask([target]))
        assert position.sees_any(origin, [target]) == is_seen
