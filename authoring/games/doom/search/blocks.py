"""Finds what a search need not tell apart: spaces, doors, teleporters and like things."""

from collections.abc import Hashable, Iterator, Sequence
from functools import cached_property

from authoring.board.masks import Mask, first, union
from authoring.budget import Budget
from authoring.games.doom.core.pieces import DoorPiece, PieceId, TeleporterPiece
from authoring.games.doom.core.position import Position
from authoring.games.doom.script.referee import standing_spaces
from authoring.games.doom.search.dependencies import Dependencies, Slice
from authoring.games.doom.search.regions import Regions

_LOOKING = 100  # what working out one space's sight costs, in steps


class Blocks:
    """A block is a set of spaces that is within one region in every state of a slice.

    A door is plain if no trigger minds it, and whoever gains by it being open could walk over
    and open it. It is then left open. A teleporter is spare if its block has one that is always
    active. It is then never activated. A pocket is a zone inside one block that offers nothing but
    its triggers. A marine in it counts as standing next to it.
    """

    def __init__(
        self,
        setup: Position,
        dependencies: Dependencies,
        part: Slice,
        budget: Budget,
        *,
        minds_every_door: bool,
    ) -> None:
        self._setup, self._dependencies, self._part = setup, dependencies, part
        self._script, self._map, self._budget = dependencies.script, setup.map, budget
        script, triggers = self._script, part.triggers
        self._zones = {id for t in triggers for id in script.named(t.zone, "place")}
        self._escort_zones = {
            id
            for id in self._zones
            if not any(
                id in script.named(t.zone)
                and (t.verb == "enter" or any(map(script.is_carried, script.subjects(t))))
                for t in triggers
            )
        }
        """Zones that only an escorted token sets off, so that they part no marines."""
        self.escorts = part.escorts(script)
        self.wandering = {
            id
            for trigger in triggers
            for effect in trigger.effects
            if effect.at and effect.place
            for id in script.named(effect.place)
            if id in part.kept
        }
        """The pieces that are placed where an event happens."""
        shaping = self._zones | dependencies.ground
        loads = {id for id in self._zones if script.is_carried(id)}.union(self.escorts)
        figures = {id for id in self.wandering if id.field == "figures"}
        self.are_spaces = bool(figures or shaping & (self.wandering | loads))
        """True if something that shapes the regions can be anywhere, so each block is a space."""
        has_drops = bool(dependencies.crushing) and any(
            map(script.is_carried, self._part.pieces_read)
        )
        is_strict = self.are_spaces or minds_every_door or has_drops
        self.plain_doors = [] if is_strict else self._unminded_doors()
        teleporters = self._map.by_kind.get(TeleporterPiece, [])
        self.switching = {t.id for t in teleporters if getattr(t, "color", None) is None}
        """The teleporters that can be active or not, less the spare ones."""
        self.spare: set[PieceId] = set()
        self._settle(
            set()
            if self.wandering or self.are_spaces or has_drops
            else self.switching - setup.state.active
        )

    def around(self, space: Mask) -> Mask:
        return self._regions.around(space)

    def inside(self, space: Mask) -> Mask:
        """For an escorted token: the spaces round it that only marines in its block are next to."""
        block, widest = self.around(space), self.widest
        next_to_others = widest.for_sight.step(widest.ground.spaces & ~block)
        return self._for_escorts.around(space) & ~next_to_others

    def home_of(self, thing: PieceId, verbs: set[str]) -> Hashable:
        """Its block, if it can be used or fragged from there alone; else something of its own."""
        spaces = self.widest.mask([self._map.by_id[thing]])
        block = self.around(first(spaces))
        if "enter" in verbs:
            return self.around(first(self.pockets[self.spaces_of(thing)]))
        if "use" in verbs:
            spaces |= standing_spaces(self.widest, "use", thing)
        if "frag" in verbs and self.widest.walkable & ~block:
            self._budget.spend(_LOOKING)
            spaces |= standing_spaces(self.widest, "frag", thing)
        spaces &= ~union(pocket for pocket, beside in self.pockets.items() if beside & block)
        return thing if self.are_spaces or spaces & ~block else block

    def spaces_of(self, zone: PieceId) -> Mask:
        return self.widest.mask([self._map.by_id[zone]]) & self.widest.walkable

    @cached_property
    def pockets(self) -> dict[Mask, Mask]:
        """Each one's spaces, with the spaces next to it."""
        has_loads = any(
            self._script.is_a(self._map.by_id[id], "load") for id in self._part.pieces_read
        )
        if self.are_spaces or self.wandering or has_loads or self._dependencies.crushing:
            return {}
        found = (
            (self.spaces_of(id), self._beside(id)) for id in self._zones if id.field == "zones"
        )
        return {pocket: beside for pocket, beside in found if beside}

    def _beside(self, zone: PieceId) -> Mask:
        """The spaces next to a zone, if it is a pocket."""
        widest, pieces, pocket = self.widest, self._map.by_id, self.spaces_of(zone)
        beside = widest.for_sight.step(pocket) & widest.walkable & ~pocket
        if not widest.for_steps.step(pocket, diagonals=False) & beside:
            return 0
        block, both = self.around(first(beside)), pocket | beside
        others = widest.mask(pieces[id] for id in self._zones - {zone})
        shifting = (widest.mask([pieces[id]]) for id in self._shifting)
        is_alike = not any(spaces & both and ~spaces & both for spaces in shifting)
        if self.around(first(pocket)) != pocket or beside & ~block or others & both or not is_alike:
            return 0
        kept = (id for id in pieces if id in self._part.kept or id.field == "starts")
        if pocket & widest.mask(pieces[id] for id in kept if id.field != "tiles" and id != zone):
            return 0
        for id in (
            id for id in self._part.pieces_read - {zone} if not widest.mask([pieces[id]]) & block
        ):
            self._budget.spend(_LOOKING / 4)
            if pocket & standing_spaces(widest, "frag" if id.field == "figures" else "use", id):
                return 0
        is_used = any(
            t.verb == "use" and zone in self._script.subjects(t) for t in self._part.triggers
        )
        return 0 if is_used else beside

    @cached_property
    def _shifting(self) -> list[PieceId]:
        """The tiles and barriers that come or go."""
        changing, pieces = self._dependencies.changing, self._map.by_id
        ground = self._dependencies.ground & changing - self._part.left_off
        return [id for id in sorted(ground) if id.field == "tiles" or pieces[id].is_barrier]

    @cached_property
    def widest(self) -> Position:
        """Every tile that can be laid, and no door or barrier that can go."""
        tiles = {id for id in self._shifting if id.field == "tiles"}
        doors = {door.id for door in self._map.placement.doors if not self._is_wall(door)}
        absent = self._setup.state.absent.union(self._shifting, doors, self._part.left_off) - tiles
        return self._setup.after(self._setup.state._replace(absent=absent, figures=frozenset()))

    def _is_wall(self, door: DoorPiece) -> bool:
        return not (door.has_handle or door.id in self._dependencies.changing)

    def _unminded_doors(self) -> list[DoorPiece]:
        """A door that a trigger closes can be opened again, unless walking closes it for ever."""
        triggers, by_walking = self._script.triggers, ("", "enter", "bring", "open")
        minded = self._script.placed_by(
            t for t in triggers if t.entry.repeat and t.verb in by_walking
        )
        minded |= self._part.pieces_read | self._part.watched
        doors = self._map.placement.doors
        return [door for door in doors if door.has_handle and door.id not in minded]

    def _settle(self, spare: set[PieceId]) -> None:
        """A door or teleporter that fails makes the blocks smaller, so the rest are tried again."""
        map, widest, state = self._map, self.widest, self._setup.state
        keys = (id for id in self._dependencies.ground if map.by_id[id].gives)
        cuts = [
            widest.mask([map.by_id[id]])
            for id in (*self._shifting, *self._zones - self._escort_zones)
        ]
        cuts += [widest.mask_at(map.by_id[id].at) for id in keys]
        always = self.switching & state.active - state.absent - self._dependencies.changing
        while True:
            passages = widest.board.for_steps
            for door, edges in map.door_edges.items():
                may_be_there = door.id not in state.absent or door.id in self._dependencies.changing
                if (
                    may_be_there
                    and door.id not in self._part.left_off
                    and (door.key or door not in self.plain_doors)
                ):
                    passages -= edges
            gates = [widest.mask([map.by_id[id]]) for id in self.switching - spare - state.active]
            free = 0 if self.are_spaces else widest.walkable
            self._regions = Regions(passages, free, cuts + gates, self._budget, diagonals=False)
            served = self._blocks_of(widest.mask(map.by_id[id] for id in always))
            still_spare = {id for id in spare if widest.mask([map.by_id[id]]) & served}
            still_plain = list(filter(self._is_plain, self.plain_doors))
            if (still_spare, still_plain) == (spare, self.plain_doors):
                self.switching, self.spare = self.switching - spare, spare
                zones = [widest.mask([map.by_id[id]]) for id in self._escort_zones]
                self._for_escorts = Regions(
                    passages, free, cuts + gates + zones, self._budget, diagonals=False
                )
                return
            spare, self.plain_doors = still_spare, still_plain

    def _blocks_of(self, spaces: Mask) -> Mask:
        return union(block for _, block in self._regions.split(spaces))

    def _is_plain(self, door: DoorPiece) -> bool:
        widest = self.widest
        sides = widest.mask([door])
        others = widest.walkable & ~self._blocks_of(sides & widest.walkable)
        if not others:
            return bool(sides & widest.walkable)
        for _ in range(1 + max(map(self._script.escort_steps, self.escorts), default=0)):
            sides |= widest.for_sight.step(sides)
        return not (sides & others or any(seen & others for seen in self._seen_through(door)))

    def _seen_through(self, door: DoorPiece) -> Iterator[Mask]:
        """Where a figure that matters is seen from, by lines that this door can stop."""
        widest, pieces = self.widest, self._map.by_id
        opened, lines = widest.state.absent, widest.ground.sight.lines
        # Doors that share a corner can stop a line together.
        near = widest.for_sight.step(widest.mask([door])) | widest.mask([door])
        group: Sequence[PieceId] = [d.id for d in self._map.door_edges if widest.mask([d]) & near]
        for id in (id for id in self._part.pieces_read if id.field == "figures"):
            for at in filter(widest.board.terrain.__contains__, pieces[id].spaces):
                self._budget.spend(_LOOKING / 4)
                pairs = zip(lines(at, opened), lines(at, opened.difference(group)), strict=True)
                yield union(with_it & ~without for with_it, without in pairs)
