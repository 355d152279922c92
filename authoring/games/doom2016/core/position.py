"""DOOM 2016 on the map: its steps, large moves, corner-to-corner sight and cover."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import replace
from functools import cache, cached_property, reduce
from operator import and_, or_
from typing import TYPE_CHECKING

from authoring.board.footprints import BaseMove, Floor
from authoring.board.masks import Mask
from authoring.board.rays import Rays
from authoring.games.doom.core.movement import Jump, Mover
from authoring.games.doom.core.pieces import DoorPiece, TeleporterPiece
from authoring.games.doom.core.position import FieldOfView, Position
from authoring.games.doom.model.documents import Monster
from authoring.games.doom2016.core.map import Map2016
from authoring.games.doom2016.core.summoning import Summoning
from authoring.games.doom2016.model.cards import Demon
from authoring.grid import Box, Size, Space, Terrain, corners_of, rectangle

if TYPE_CHECKING:
    from authoring.board.tracing import Verdict

_CORNERS = corners_of((0, 0))


class Position2016(Position):
    map: Map2016
    door_cost = 1
    has_cover = True

    @cached_property
    def respawn_points(self) -> list[Space]:
        """The active teleporters."""
        return [each.at for each in self.placed(TeleporterPiece) if each.id in self.state.active]

    @property
    def starts(self) -> list[Space]:
        return super().starts if self.map.mission.starts else self.respawn_points

    @property
    def returning_spaces(self) -> Mask:
        return self.numbering.mask(self.respawn_points) & self.walkable

    def teleports(self) -> list[Jump]:
        return [Jump([end.at for end in self.placed(TeleporterPiece)], self.respawn_points)]

    def mover(self, opens: Callable[[DoorPiece], bool], monster: Monster | None = None) -> Mover:
        board, jumps = self.board, []
        passages, free, crowd = board.for_steps, self.walkable, self._enemies_of(monster)
        if monster is None:
            jumps = self.teleports()
        elif isinstance(monster, Demon) and monster.flying:
            passages, free, crowd = board.for_sight, free | board.masks[Terrain.IMPASSABLE], 0
        tolls = [(board.masks[Terrain.DIFFICULT], 1)]
        return Mover(passages, free, self.doors, opens, self.door_cost, tolls, crowd, jumps)

    def floor(self, closed: Iterable[DoorPiece] | None = None) -> Floor:
        return Floor(self.ground.spaces, self.closing(self.board.ignoring_terrain, closed))

    def large_moves(self, floor: Floor, size: Size) -> Iterator[BaseMove]:
        moved, (width, height) = self.numbering.moved, size
        # A step crosses no wall exactly if a base that covers both places would fit.
        for dx, dy in ((1, 0), (0, 1)):
            both = floor.anchors((width + dx, height + dy))
            yield BaseMove(both, dx, dy, size)
            yield BaseMove(moved(both, dx, dy), -dx, -dy, size)
        for dx, dy in _turns(size):
            yield BaseMove(moved(floor.anchors((height, width)), -dx, -dy), dx, dy, (height, width))

    @cached_property
    def summoning(self) -> Summoning:
        return Summoning(self.for_steps, self.floor(), self.occupied())

    def sees(self, origin: Space) -> Mask:
        return reduce(or_, self.ground.sight.lines(origin, self.state.absent))

    def sees_any(self, origin: Space, targets: Collection[Space]) -> bool:
        """Quicker than `sees`, for a question that is asked only once."""
        near = self.numbering.rectangle(Box.around((origin, *targets)).grown(1, 1))
        lines = Rays(self.for_sight.among(near)).by_corners(origin)
        return bool(reduce(or_, lines) & self.numbering.mask(targets))

    def field_of_view(self, origin: Space) -> FieldOfView:
        sight, numbering = self.ground.sight, self.numbering
        clear = sight.lines(origin, self.state.absent)
        unshaded = sight.lines_past(
            origin, self.board.masks[Terrain.DIFFICULT], self.figures.values()
        )
        exposed = self.occupied(lambda figure: figure.size != (1, 1))
        here = numbering.mask([origin])
        for start, (x, y) in enumerate(_CORNERS):
            four = slice(4 * start, 4 * start + 4)
            exposed |= reduce(and_, clear[four] + unshaded[four])
            for line, (end_x, end_y) in zip(clear[four], _CORNERS, strict=True):
                exposed |= line & numbering.moved(here, x - end_x, y - end_y)  # a shared corner
        visible = reduce(or_, clear)
        return FieldOfView(visible, visible & ~exposed)

    def trace(self, origin: Space, target: Space) -> "Verdict":
        shade = self.board.spaces_of(Terrain.DIFFICULT) | self._third_figures(origin, target)
        verdict, figure = self._tracer.by_corners(origin, target, shade), self.figure_at.get(target)
        if verdict.cover and figure and figure.size != (1, 1):
            return replace(verdict, cover=False, trace=replace(verdict.trace, blocker=None))
        return verdict


@cache
def _turns(size: Size) -> tuple[tuple[int, int], ...]:
    """Where a 2- or 6-space base may have its top left after turning: it keeps half its spaces."""
    before = set(rectangle((0, 0), size))
    if len(before) not in (2, 6):
        return ()
    reach = max(size)
    return tuple(
        offset
        for offset in rectangle((-reach, -reach), (2 * reach, 2 * reach))
        if 2 * len(before.intersection(rectangle(offset, (size[1], size[0])))) >= len(before)
    )
