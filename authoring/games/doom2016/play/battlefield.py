"""The map with one set of tiles, terrain and closed doors. Many games share its answers."""

from collections.abc import Iterator
from functools import cache, lru_cache, partial, reduce
from operator import and_
from typing import NamedTuple

from authoring.board.masks import Mask, Numbering, singles, union
from authoring.board.passages import Passages
from authoring.board.rays import CACHE_BITS
from authoring.board.shadows import Shadows
from authoring.games.doom.core.pieces import DoorPiece, PieceId
from authoring.games.doom.core.state import State
from authoring.games.doom2016.core.position import Position2016
from authoring.games.doom2016.play.gait import Gait, LargeGait
from authoring.grid import Box, Size, Terrain, corners_of

_KEPT_FIELDS = 128
_KEPT_ANSWERS = 4096
_CORNERS = corners_of((0, 0))


class _Outlook(NamedTuple):
    """What one space sees, with no figures about."""

    visible: Mask
    touching: Mask
    """The spaces that share a corner with it, and are joined there."""
    whole: tuple[Mask, ...]
    """For each of its corners, the spaces to which all four lines are clear."""


class _Answers:
    """The latest ones of all the battlefields of a map. With a limit for each battlefield, rare
    ones would go on filling for thousands of games."""

    def __init__(self, numbering: Numbering) -> None:
        keep = lru_cache(min(max(CACHE_BITS // numbering.size // 4, 256), _KEPT_ANSWERS))
        self.outlook, self.line_of_fire = keep(Battlefield._look), keep(Battlefield._line_of_fire)
        self.discs = keep(lambda _field, spaces: [spaces])
        self.shadows = Shadows(numbering)


class Battlefield:
    def __init__(self, position: Position2016, answers: _Answers) -> None:
        self.position, self._shadows = position, answers.shadows
        self.numbering = position.numbering
        self.for_sight, self.walkable = position.for_sight, position.walkable
        self.difficult = position.board.masks[Terrain.DIFFICULT]
        self.doors: dict[DoorPiece, Mask] = {
            door: position.mask([door]) for door in position.doors if door.has_handle
        }
        """The closed doors that a figure may open, with the spaces from which it can."""
        self.doorways = union(self.doors.values())
        self._outlook, self._discs = partial(answers.outlook, self), partial(answers.discs, self)
        self.line_of_fire, self.gait = partial(answers.line_of_fire, self), cache(self._gait)

    def _gait(self, size: Size, is_flying: bool, is_sure_footed: bool) -> Gait:
        position = self.position
        if size != (1, 1):
            floor = position.floor()
            moves = ((s, m) for s in (size, size[::-1]) for m in position.large_moves(floor, s))
            return LargeGait(floor, size, moves)
        if is_flying:
            free = self.walkable | position.board.masks[Terrain.IMPASSABLE]
            return Gait(self.for_sight, free, 0, minds_enemies=False)
        return Gait(position.for_steps, self.walkable, 0 if is_sure_footed else self.difficult)

    # Range and sight

    def within(self, spaces: Mask, range_: int) -> Mask:
        """The spaces at this range or less."""
        discs: list[Mask] = self._discs(spaces)  # one for each range, as far as has been asked
        while len(discs) <= range_:
            if (wider := discs[-1] | self.for_sight.step(discs[-1])) == discs[-1]:
                return wider
            discs.append(wider)
        return discs[range_]

    def range(self, one: Mask, other: Mask) -> int | None:
        range_, before = 0, 0
        while not (disc := self.within(one, range_)) & other:
            if disc == before:
                return None
            range_, before = range_ + 1, disc
        return range_

    def _line_of_fire(self, base: Mask, range_: int) -> Mask:
        """The spaces in range and in sight of a base. It is the same in both directions."""
        if not base & base - 1:
            return self._outlook(base).visible & self.within(base, range_)
        return union(self.line_of_fire(at, range_) for at in singles(base))

    def has_cover(self, attacker: Mask, defender: Mask, others: Mask) -> bool:
        """Whether a small defender has it against every one of the attacker's spaces."""
        area, space = self.difficult | others, self.numbering.space
        for origin in singles(attacker):
            _, touching, whole = self._outlook(origin)
            if touching & defender:
                return False
            for corner, clear in enumerate(whole):
                if clear & defender and self._shadows.is_clear(
                    space(origin), corner, space(defender), area
                ):
                    return False
        return True

    def _look(self, origin: Mask) -> _Outlook:
        position, moved = self.position, self.numbering.moved
        lines = position.ground.sight.lines(self.numbering.space(origin), position.state.absent)
        fans, touching = [lines[start : start + 4] for start in range(0, 16, 4)], 0
        for fan, (x, y) in zip(fans, _CORNERS, strict=True):
            for line, (end_x, end_y) in zip(fan, _CORNERS, strict=True):
                touching |= line & moved(origin, x - end_x, y - end_y)
        return _Outlook(union(lines), touching, tuple(reduce(and_, fan) for fan in fans))

    def nearest(self, origin: Mask, gait: Gait, poses: Mask) -> Mask:
        """Those of some poses that are at the least range; if walls shut all of them off, those
        that would be nearest with no walls."""
        return next(
            (found for r in self._outwards(origin) if (found := gait.touching(r) & poses)), 0
        )

    def _outwards(self, origin: Mask) -> Iterator[Mask]:
        yield from self.for_sight.rings(origin)
        table = self.numbering.rectangle(Box.around(self.position.map.board.terrain))
        yield from Passages(self.numbering, -1, -1).among(table).rings(origin)


class Battlefields:
    """Those of one map. Only so many are kept, so that a long run needs no more memory."""

    def __init__(self, setup: Position2016) -> None:
        self._setup, self._answers, map = setup, _Answers(setup.numbering), setup.map
        pieces = (*map.layout.tiles.values(), *map.terrain, *map.placement.doors)
        self._fixtures = frozenset(piece.id for piece in pieces)
        self._made, self.spaces_of = lru_cache(_KEPT_FIELDS)(self._make), cache(self._spaces_of)

    def _spaces_of(self, id: PieceId) -> Mask:
        """Where a piece's entry puts it."""
        piece, terrain = self._setup.map.by_id[id], self._setup.map.board.terrain
        return self._setup.numbering.mask([at for at in piece.spaces if at in terrain])

    def of(self, state: State) -> Battlefield:
        moved = state.moved and frozenset(p for p in state.moved if p[0] in self._fixtures)
        return self._made(State(state.absent & self._fixtures, moved=moved))

    def _make(self, state: State) -> Battlefield:
        if len(grounds := self._setup.map.grounds) > _KEPT_FIELDS:
            grounds.clear()
        return Battlefield(self._setup.after(state), self._answers)
