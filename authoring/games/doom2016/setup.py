"""A DOOM 2016 mission on the table: its pieces, corner-to-corner sight, and large moves."""

from collections.abc import Iterable, Iterator, Sequence
from collections.abc import Set as AbstractSet
from dataclasses import replace
from functools import cache, cached_property
from typing import TYPE_CHECKING

from authoring.board.bases import Floor, Pose
from authoring.board.sweep import CornerSight
from authoring.findings import FieldPath
from authoring.games.doom.documents import Monster
from authoring.games.doom.pieces import Footing, Piece, figure_piece, token_piece
from authoring.games.doom.reach import Jump
from authoring.games.doom.routes import Mover
from authoring.games.doom.setup import Setup
from authoring.games.doom.supply import Stock, stock_of, tiles_and_tokens
from authoring.games.doom2016.cards import BoxContents, Demon
from authoring.games.doom2016.mission import Mission
from authoring.games.doom2016.summoning import Party, Summoning, parties
from authoring.grid import Edge, Size, Space, Terrain, rectangle
from authoring.packs.pack import Pack
from authoring.render.picture import Mark

if TYPE_CHECKING:
    from authoring.board.tracing import Verdict


def box_stock(pack: Pack, field: str) -> Stock:
    """Of `doors`, `portals` or `teleporters`."""
    return stock_of(pack, pack.get(BoxContents, "box"), field, field)


def figure_stock(pack: Pack, id: str) -> Stock:
    return stock_of(pack, pack.get(Demon, id), "figures", f"{id} figures")


class Setup2016(Setup):
    mission: Mission
    door_cost = 1
    difficult_cost = 1
    has_cover = True
    has_ways_out = False
    monster_model = Demon

    def _list_pieces(self) -> Iterator[Piece]:
        mission, pack = self.mission, self.pack
        for index, teleporter in enumerate(mission.teleporters):
            symbol, state = ("[T]", "active") if teleporter.active else ("[t]", "inactive")
            label, path = f"{state} teleporter", ("teleporters", index)
            mark = Mark("teleporter", (teleporter.at,), symbol, label, "cyan", path)
            yield Piece(mark, f"the {label}", must_be_reached=True)
        for index, portal in enumerate(mission.portals):
            letter = portal.tier[0].upper() if portal.face_up else portal.tier[0]
            label = f"{portal.tier} portal" + ", face up" * portal.face_up
            mark = Mark(
                "portal", (portal.at,), f"({letter})", label, portal.tier, ("portals", index)
            )
            yield Piece(mark, f"the {portal.tier} portal")
        for index, token in enumerate(mission.tokens):
            yield token_piece(pack, token.token, ("tokens", index), (token.at,))
        for index, figure in enumerate(mission.figures):
            demon = self.as_assumed(pack.get(Demon, figure.figure))
            footing = Footing.AIR if isinstance(demon, Demon) and demon.flying else Footing.GROUND
            if demon and demon.is_large:
                footing = Footing.ANY_TERRAIN
            path = "figures", index
            yield figure_piece(demon, figure.figure, path, figure.at, figure.rotate, footing)

    def pieces_taken(self) -> Iterator[tuple[FieldPath, Stock]]:
        mission, pack = self.mission, self.pack
        yield from tiles_and_tokens(mission, pack)
        for field in ("doors", "portals", "teleporters"):
            stock = box_stock(pack, field)
            yield from (((field, index), stock) for index in range(len(getattr(mission, field))))
        for index, figure in enumerate(mission.figures):
            yield ("figures", index), figure_stock(pack, figure.figure)

    @cached_property
    def respawn_points(self) -> list[Space]:
        active = {("teleporters", at) for at, t in enumerate(self.mission.teleporters) if t.active}
        return [piece.at for piece in self.placed("teleporter") if piece.path in active]

    @property
    def starts(self) -> list[Space]:
        return super().starts if self.mission.starts else self.respawn_points

    @property
    def jumps(self) -> Sequence[Jump]:
        teleporters = tuple(piece.at for piece in self.placed("teleporter"))
        return [Jump(teleporters, tuple(self.respawn_points))]

    def small_monster(self, monster: Monster) -> Mover:
        mover = super().small_monster(monster)
        if isinstance(monster, Demon) and monster.flying:
            airspace = self.board.standable | self.board.spaces_of(Terrain.IMPASSABLE)
            return replace(mover, passages=self.board.for_sight, free=airspace)
        return mover

    @cached_property
    def parties(self) -> dict[str, list[list[Party]]]:
        """For each tier on the map, the groups of each card that the invader may choose."""
        tiers = {portal.tier for portal in self.mission.portals}
        return {tier: parties(self.mission, self.pack, tier) for tier in tiers}

    @cached_property
    def summoning(self) -> Summoning:
        doors = self.placement.door_at
        return Summoning(self.board.for_steps.without(doors), lambda: self.floor(doors))

    def floor(self, shut: Iterable[Edge] = ()) -> Floor:
        return Floor(self.board.terrain.keys(), self.board.ignoring_terrain.without(shut))

    def large_moves(self, floor: Floor, pose: Pose) -> Iterator[Pose]:
        (x, y), size = pose
        # A step crosses no wall exactly if a base covering both places would fit.
        wider, taller = floor.anchors((size[0] + 1, size[1])), floor.anchors((size[0], size[1] + 1))
        if (x, y) in wider:
            yield (x + 1, y), size
        if (x - 1, y) in wider:
            yield (x - 1, y), size
        if (x, y) in taller:
            yield (x, y + 1), size
        if (x, y - 1) in taller:
            yield (x, y - 1), size
        if offsets := _turns(size):
            turned = size[1], size[0]
            anchors = floor.anchors(turned)
            yield from ((at, turned) for dx, dy in offsets if (at := (x + dx, y + dy)) in anchors)

    @cached_property
    def _difficult(self) -> set[Space]:
        return self.board.spaces_of(Terrain.DIFFICULT)

    def _shade(self, origin: Space, target: Space) -> AbstractSet[Space]:
        return self._difficult | self.third_figures(origin, target)

    def _is_large_at(self, space: Space) -> bool:
        piece = self.placement.figure_at.get(space)
        return piece is not None and len(piece.spaces) > 1

    def _sweep(self, origin: Space, targets: Iterable[Space]) -> Iterator[tuple[Space, bool]]:
        sight = CornerSight(self.for_sight, origin)
        usual_shade = self._shade(origin, origin)
        for target in filter(sight.sees, targets):
            is_occupied = target in self.placement.figure_at
            shade = self._shade(origin, target) if is_occupied else usual_shade
            yield target, not self._is_large_at(target) and sight.has_cover(target, shade)

    def _judge(self, origin: Space, target: Space) -> "Verdict":
        verdict = self.tracer.by_corners(origin, target, self._shade(origin, target))
        if verdict.cover and self._is_large_at(target):
            return replace(verdict, cover=False, trace=replace(verdict.trace, obstruction=None))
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
