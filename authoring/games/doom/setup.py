"""A mission set up on the table. Each DOOM game fills in its own pieces, sight and large moves."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from collections.abc import Set as AbstractSet
from dataclasses import replace
from functools import cache, cached_property, partial
from typing import TYPE_CHECKING, ClassVar, Self

from authoring.board.bases import Approach, Floor, Pose
from authoring.board.board import Passages
from authoring.board.movement import step_counts
from authoring.findings import FieldPath
from authoring.games.doom.documents import DoomMission, Monster
from authoring.games.doom.large_routes import LargeMover
from authoring.games.doom.layout import Layout
from authoring.games.doom.pieces import Piece, PlacedDoor, start_piece
from authoring.games.doom.placement import Placement
from authoring.games.doom.reach import Jump, Reach, Walk
from authoring.games.doom.routes import Mover
from authoring.games.doom.supply import Stock
from authoring.grid import Edge, Space, xy
from authoring.packs.pack import Pack, require
from authoring.phrases import listed
from authoring.render.picture import MapPicture, Patch
from authoring.scene import Route, Sighting, Sightline

if TYPE_CHECKING:
    from authoring.board.tracing import Obstruction, Tracer, Verdict


class Setup(ABC):
    door_cost: ClassVar[int]
    difficult_cost: ClassVar[int]
    has_cover: ClassVar[bool]
    has_ways_out: ClassVar[bool]
    monster_model: ClassVar[type[Monster]]

    def __init__(self, mission: DoomMission, pack: Pack, *, is_lenient: bool = False) -> None:
        self.mission, self.pack, self.is_lenient = mission, pack, is_lenient
        self.layout = Layout(mission, pack)
        self.board = self.layout.most_open_board if is_lenient else self.layout.assembly.board

    @abstractmethod
    def _list_pieces(self) -> Iterable[Piece]:
        """Everything but doors and starts, lowest first."""

    @abstractmethod
    def pieces_taken(self) -> Iterable[tuple[FieldPath, Stock]]:
        """Each entry of the mission that takes a piece from the box, with that piece's stock."""

    @property
    @abstractmethod
    def jumps(self) -> Sequence[Jump]:
        """The marines' teleporter steps."""

    @abstractmethod
    def _sweep(
        self, origin: Space, targets: Iterable[Space]
    ) -> Iterator[tuple[Space, bool | None]]:
        """Those of the targets that are in sight, and whether they have cover."""

    @abstractmethod
    def _judge(self, origin: Space, target: Space) -> "Verdict": ...

    @abstractmethod
    def floor(self, shut: Iterable[Edge] = ()) -> Floor:
        """Where large bases can stand, with these edges closed."""

    @abstractmethod
    def large_moves(self, floor: Floor, pose: Pose) -> Iterable[Pose]:
        """Where a large base can be one movement point later."""

    @cached_property
    def lenient(self) -> Self:
        """The same mission with every unverified fact at its kindest.

        A fault that it does not have is one that a correction could remove.
        """
        return type(self)(self.mission, self.pack, is_lenient=True)

    def as_assumed(self, monster: Monster | None) -> Monster | None:
        if monster and self.is_lenient and "size" in monster.unverified:
            return monster.model_copy(update={"size": (1, 1)})
        return monster

    @property
    def unassembled(self) -> str:
        return self.layout.unassembled

    @cached_property
    def all_pieces(self) -> list[Piece]:
        """Misplaced ones included."""
        starts = [start_piece(index, at) for index, at in enumerate(self.mission.starts)]
        return [*starts, *self._list_pieces()]

    @cached_property
    def placement(self) -> Placement:
        exits = {edge for way in self.layout.open_exits for edge in way.edges}
        return Placement(self.board, self.mission.doors, self.all_pieces, exits, self.has_ways_out)

    def placed(self, role: str) -> list[Piece]:
        return [piece for piece in self.placement.pieces if piece.role == role]

    @property
    def starts(self) -> list[Space]:
        return [piece.at for piece in self.placed("start")]

    @cached_property
    def picture(self) -> MapPicture:
        layout, placement = self.layout, self.placement
        patches = tuple(
            Patch(tuple(laid.shape.terrain), laid.label, path=("tiles", index))
            for index, laid in layout.tiles.items()
        )
        doors = tuple(door.mark for door in (*placement.misplaced_doors, *placement.doors))
        marks = tuple(piece.mark for piece in self.all_pieces)
        open_ends = frozenset(edge for way in layout.open_exits for edge in way.edges)
        return MapPicture(self.mission.title, self.board, patches, doors, marks, open_ends)

    # Walking

    @cached_property
    def walk(self) -> Walk:
        return Walk(self.board, self.placement)

    @cached_property
    def keyless_doors(self) -> list[PlacedDoor]:
        given = {key for piece in self.all_pieces for key in piece.gives}
        return [door for door in self.placement.doors if door.key and door.key not in given]

    @cached_property
    def reach(self) -> Reach | None:
        """None if it cannot be judged. A door with no key anywhere is a finding of its own."""
        keys = {door.key for door in self.placement.doors}
        if not self.starts or any(
            piece.role in ("start", "teleporter") or keys.intersection(piece.gives)
            for piece in self.placement.misplaced
        ):
            return None
        return self.walk.reach(self.starts, self.jumps, self.keyless_doors.__contains__)

    @cached_property
    def marine(self) -> Mover:
        keys = self.walk.reach(self.starts, self.jumps).keys
        doors = {door for door in self.placement.doors if not door.key or door.key in keys}
        return self.mover(doors, self.jumps)

    def mover(self, openable: Collection[PlacedDoor], jumps: Sequence[Jump] = ()) -> Mover:
        """A small figure on foot."""
        return Mover(
            self.board,
            self.placement,
            self.board.for_steps,
            self.walk.free,
            self.door_cost,
            openable,
            jumps,
            self.difficult_cost,
        )

    def route(self, origin: Space, target: Space) -> Route:
        return self.marine.route(origin, target)

    def route_as(self, figure: str, origin: Space, target: Space) -> Route:
        monster = require(self.pack, self.monster_model, figure)
        if monster.is_large:
            locked = [edge for door in self.placement.doors if door.lock for edge in door.edges]
            floor = self.floor(locked)
            mover = LargeMover(floor, self.large_moves, self.placement.doors, self.door_cost)
            return mover.route(monster.size, origin, target)
        return self.small_monster(monster).route(origin, target)

    def small_monster(self, monster: Monster) -> Mover:
        """It opens any door but a locked one, and never teleports."""
        mover = self.mover([door for door in self.placement.doors if not door.lock])
        return replace(mover, why_locked="only marines can unlock it")

    def remarks(self) -> list[str]:
        """The order in which the locks open."""
        locks = {door.key: door.lock for door in self.placement.doors if door.key}
        keys = self.walk.reach(self.starts, self.jumps).keys if locks and self.starts else {}
        opened = [
            f"{number}. The {locks[key]} lock opens once marines reach {giver.name} "
            f"at {xy(giver.at)}."
            for number, (key, giver) in enumerate(keys.items(), start=1)
        ]
        return opened + [f"The {locks[key]} lock never opens." for key in locks if key not in keys]

    def costs_from(self, *origins: Space) -> Mapping[Space, int]:
        return self.marine.costs_from(*origins)

    @cached_property
    def near_starts(self) -> set[Space]:
        """The spaces within range 1 of a start, with all doors open."""
        around = self.board.for_sight.neighbours
        return {space for start in self.starts for space in (start, *around(start))}

    @cached_property
    def _walkable_to_starts(self) -> AbstractSet[Space]:
        return self.walk.reach(self.starts, is_unlocked=lambda _: True).spaces

    @cached_property
    def open_floor(self) -> Floor:
        return self.floor()

    @cached_property
    def _approach(self) -> Approach:
        return Approach(self.near_starts, partial(self.large_moves, self.open_floor))

    def is_stuck(self, origins: Iterable[Space], poses: Iterable[Pose]) -> bool:
        """Whether a large base in any of these poses never gets near a start, with all doors
        open, although a small figure could walk there from one of the origins."""
        if self.reach is None or self._walkable_to_starts.isdisjoint(origins):
            return False
        return not self._approach.succeeds(poses)

    # Looking

    @cached_property
    def for_sight(self) -> Passages:
        """With doors closed."""
        return self.board.for_sight.without(self.placement.door_at)

    @cached_property
    def _range_neighbours(self) -> Callable[[Space], list[Space]]:
        return cache(self.for_sight.neighbours)

    def ranges_from(self, origin: Space, most: int | None = None) -> Mapping[Space, int]:
        return step_counts(origin, self._range_neighbours, most)

    @cached_property
    def open_spaces(self) -> set[Space]:
        """Where a small figure can stand as the mission is set up, other figures aside."""
        return self.board.standable - self.placement.filler_at.keys()

    def third_figures(self, origin: Space, target: Space) -> set[Space]:
        """The spaces of every figure but those standing at the two ends of a line."""
        figure_at = self.placement.figure_at
        concerned = figure_at.get(origin), figure_at.get(target)
        return {space for space, piece in figure_at.items() if piece not in concerned}

    def sight_from(self, origin: Space, among: Collection[Space] | None = None) -> list[Sighting]:
        ranges = self.ranges_from(origin)
        targets = self.open_spaces.intersection(ranges, ranges if among is None else among)
        seen = self._sweep(origin, sorted(targets - {origin}))
        return [Sighting(at, ranges[at], cover) for at, cover in seen]

    @cached_property
    def tracer(self) -> "Tracer":
        from authoring.board.tracing import Tracer

        return Tracer(self.board.terrain, self.for_sight)

    def outcome(self, origin: Space, target: Space) -> str:
        """`clear`, `cover` or `blocked`, without the cost of explaining it."""
        verdict = self._judge(origin, target)
        return "blocked" if not verdict.visible else "cover" if verdict.cover else "clear"

    def sightline(self, origin: Space, target: Space) -> Sightline:
        from authoring.board.tracing import spaces_under

        verdict = self._judge(origin, target)
        trace, stop = verdict.trace, verdict.trace.obstruction
        line = "the line between their centres"
        if self.has_cover:
            line = "a line from the best corner"
            if not verdict.visible:
                line = "no line between their corners is clear, and the direct one"
        reason = f"{line} {self._describe(stop)}" if stop else "nothing is in the way"
        walled = [at for edge in stop.edges for at in edge] if stop else []
        solid = [at for at in walled if at in self.board.terrain and at not in self.board.standable]
        return Sightline(
            verdict.visible,
            self.ranges_from(origin).get(target),
            verdict.cover if self.has_cover else None,
            reason,
            tuple(spaces_under(trace.start, trace.end, self.board.terrain)),
            (stop.space,) if stop and stop.space else tuple(dict.fromkeys(solid)),
            stop.edges if stop else (),
        )

    def _describe(self, stop: "Obstruction") -> str:
        placement = self.placement
        if stop.space is not None:
            piece = placement.figure_at.get(stop.space) or placement.filler_at.get(stop.space)
            return (
                f"passes through {piece.name if piece else 'difficult terrain'} at {xy(stop.space)}"
            )
        on_map = [edge for edge in stop.edges if not self.board.terrain.keys().isdisjoint(edge)]
        barriers = list(dict.fromkeys(map(placement.describe_barrier, on_map)))
        if stop.how == "slips through":
            return f"is shut out by {listed(barriers[:2])}"
        return f"{stop.how} {barriers[0]}"
