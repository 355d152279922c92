"""The engine's quick answers on sight and cover are those of `field_of_view`."""

from random import Random

import pytest

from authoring.board.shadows import Shadows
from authoring.games.doom.core.pieces import PieceId
from authoring.games.doom.core.state import Figure
from authoring.games.doom2016.play.battlefield import Battlefields
from authoring.grid import rectangle
from tests.maps import Maze, scene_of
from tests.play.bench import Bench


@pytest.mark.parametrize("seed", range(8))
def test_sight_range_and_cover_agree_with_the_map(seed):
    chance = Random(seed)
    size = chance.choice([(6, 5), (9, 7), (11, 4)])
    setup = Maze(chance, "doom-2016", size).scene((seed - 4, 3 - seed), 90 * (seed % 4)).position
    field, mask = Battlefields(setup).of(setup.state), setup.mask_at
    spaces = sorted(setup.board.standable)
    for _ in range(3):
        places = chance.sample(spaces, 9)
        figures = (Figure(PieceId("crowd", n), at) for n, at in enumerate(places))
        position = setup.after(setup.state._replace(figures=frozenset(figures)))
        for origin in places[:4]:
            view = position.field_of_view(origin)
            for target in (at for at in spaces if at != origin):
                is_seen = bool(view.visible & mask(target))
                is_hit = is_seen and position.range(origin, target) <= 4
                assert bool(field.line_of_fire(mask(origin), 4) & mask(target)) == is_hit
                others = position.occupied() & ~mask(origin) & ~mask(target)
                has_cover = is_seen and field.has_cover(mask(origin), mask(target), others)
                assert has_cover == bool(view.covered & mask(target)), (origin, target)


@pytest.mark.parametrize(
    ("area", "is_clear"),
    [
        ([(2, 1)], False),
        ([(2, 0)], True),  # a line may run along its side
        ([(2, 2)], True),
        ([(4, 1)], True),
    ],
)
def test_a_shadow_is_the_inside_of_an_area(area, is_clear):
    numbering = scene_of({"grid": ".....\n" * 3}).position.numbering
    assert Shadows(numbering).is_clear((0, 1), 1, (3, 1), numbering.mask(area)) is is_clear


def test_the_seam_between_two_spaces_of_an_area_is_inside_it():
    numbering = scene_of({"grid": ".....\n" * 3}).position.numbering
    shadows, own = Shadows(numbering), [(3, 1)]
    assert shadows.is_clear((1, 1), 1, (2, 1), numbering.mask([(2, 0), *own]))
    assert not shadows.is_clear((0, 1), 1, (3, 1), numbering.mask(rectangle((1, 0), (1, 2))))


def test_a_large_attacker_aims_from_any_of_its_corners_even_out_of_range():
    bench = Bench("o.g.A ..... ..... .....", "figures: [{figure: hound, at: [0, 2]}]")
    field, mask = bench.table.field, bench.table.field.position.mask_at
    assert field.has_cover(mask((1, 0)), mask((4, 0)), mask((2, 0)))
    bench.activate("ogre#1")
    bench.attack("alpha")
    bench.finish()
    assert bench.last("attack")["cover"] is False
