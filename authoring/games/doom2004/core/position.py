"""DOOM 2004 on the map: its steps, large moves, centre-to-centre sight, spawning and blasts."""

from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from authoring.board.footprints import BaseMove, Floor
from authoring.board.masks import Mask
from authoring.games.doom.core.movement import LAST_RESORT, Jump, Mover
from authoring.games.doom.core.pieces import DoorPiece, PropPiece, TeleporterPiece
from authoring.games.doom.core.position import Position
from authoring.games.doom.model.documents import Monster
from authoring.games.doom2004.core.map import Map2004
from authoring.games.doom2004.model.cards import Invader
from authoring.grid import DIAGONALS, DIRECTIONS, SIDES, Size, Space, rectangle

if TYPE_CHECKING:
    from authoring.board.tracing import Verdict

RESPAWN_DISTANCES = range(8, 17)


class Position2004(Position):
    map: Map2004
    door_cost = 2
    has_cover = False

    @property
    def returning_spaces(self) -> Mask:
        return self.numbering.mask(self.starts) & self.walkable

    def teleports(self) -> list[Jump]:
        ends = self.placed(TeleporterPiece)
        colors = dict.fromkeys(end.color for end in ends)
        pairs = ([end.at for end in ends if end.color == color] for color in colors)
        return [Jump(pair, pair) for pair in pairs]

    def mover(self, opens: Callable[[DoorPiece], bool], monster: Monster | None = None) -> Mover:
        jumps = []
        if monster is None:
            jumps = self.teleports()
        elif isinstance(monster, Invader) and "scuttle" in monster.abilities:
            ducts = [prop.at for prop in self.placed(PropPiece) if prop.role == "duct"]
            jumps.append(Jump(ducts, ducts, by_duct=True))
        steps, free = self.board.for_steps, self.walkable & ~self._enemies_of(monster)
        barrels = [(self.walkable & ~self.open_spaces, LAST_RESORT)]
        return Mover(steps, free, self.doors, opens, self.door_cost, barrels, jumps=jumps)

    def floor(self, closed: Iterable[DoorPiece] | None = None) -> Floor:
        return Floor(self.walkable, self.closing(self.board.for_steps, closed))

    def large_moves(self, floor: Floor, size: Size) -> Iterator[BaseMove]:
        moved, spaces = self.numbering.moved, rectangle((0, 0), size)
        is_long = len(spaces) == 2
        for dx, dy in DIAGONALS if is_long else DIRECTIONS:
            sources = moved(floor.anchors(size), -dx, -dy)
            may_step = floor.passages.stepping(dx, dy)
            for x, y in spaces:
                sources &= moved(may_step, -x, -y)
            yield BaseMove(sources, dx, dy, size)
        for head in spaces if is_long else ():
            for dx, dy in SIDES.values():
                if (ahead := (head[0] + dx, head[1] + dy)) not in spaces:
                    (x, y), turned = min(head, ahead), (2, 1) if dx else (1, 2)
                    yield BaseMove(moved(floor.anchors(turned), -x, -y), x, y, turned)

    @cached_property
    def _filled(self) -> Mask:
        """The floor under obstacles and barrels."""
        return self.ground.standable & ~self.open_spaces

    def sees(self, origin: Space) -> Mask:
        return self._sees_past(origin, self.figures.values())

    def _sees_past(self, origin: Space, figures: Collection[Mask]) -> Mask:
        sight = self.ground.sight
        filled = self._filled & ~self.numbering.mask([origin])
        (clear,) = sight.lines(origin, self.state.absent)
        return clear & sight.lines_past(origin, filled, figures)[0] if filled or figures else clear

    def trace(self, origin: Space, target: Space) -> "Verdict":
        filled = self.filler_at.keys() | self._third_figures(origin, target)
        return self._tracer.by_centres(origin, target, filled)

    def empty(self, spaces: Collection[Space]) -> Mask:
        return self.numbering.mask(spaces) & self.open_spaces & ~self.occupied()

    def hidden_from(self, marines: Collection[Space], spaces: Collection[Space]) -> Mask:
        """The empty ones of these spaces that no marine sees. Invaders hide nothing."""
        hidden, figures = self.empty(spaces), [self.numbering.mask([at]) for at in marines]
        for at in marines:
            hidden &= ~self._sees_past(at, figures)
        return hidden

    def respawn_spaces(self, fell: Space, among: Collection[Space]) -> dict[Space, int]:
        """With their distances, which count as range does, but through doors."""
        low, high, empty = RESPAWN_DISTANCES[0], RESPAWN_DISTANCES[-1], self.empty(among)
        rings = enumerate(self.with_doors_open.range_rings(fell))
        distance = {at: n for n, ring in rings for at in self.numbering.spaces(ring & empty)}
        off_by = {at: max(low - n, n - high, 0) for at, n in distance.items()}
        least = min(off_by.values(), default=0)
        return {at: distance[at] for at in sorted(distance) if off_by[at] == least}

    def blast(self, centre: Space, radius: int) -> Mask:
        """It spreads step by step, round corners, but not past an obstacle or a barrel."""
        covered = front = self.numbering.mask([centre])
        while front and radius:
            new = self.for_sight.step(front) & ~covered & (self.walkable | ~self._filled)
            covered, front, radius = covered | new, new & ~self._filled, radius - 1
        return covered
