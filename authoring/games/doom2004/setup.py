"""A DOOM 2004 scenario on the table: its pieces, centre-to-centre sight, and large moves."""

from collections.abc import Iterable, Iterator, Sequence
from collections.abc import Set as AbstractSet
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from authoring.board.bases import Floor, Pose
from authoring.board.sweep import sees_by_centres
from authoring.findings import FieldPath
from authoring.games.doom.documents import Monster
from authoring.games.doom.pieces import Footing, Piece, figure_piece, token_piece
from authoring.games.doom.reach import Jump
from authoring.games.doom.routes import Mover
from authoring.games.doom.setup import Setup
from authoring.games.doom.supply import Stock, stock_of, tiles_and_tokens
from authoring.games.doom2004.areas import MapArea, areas_by_space
from authoring.games.doom2004.cards import MARINE_COLORS, BoxContents, Invader, Token
from authoring.games.doom2004.mission import Figure, PlacedToken, Scenario
from authoring.grid import DIAGONALS, DIRECTIONS, SIDES, Edge, Space, rectangle, turned_size
from authoring.packs.pack import Pack
from authoring.render.picture import Mark

if TYPE_CHECKING:
    from authoring.board.tracing import Verdict


def box_stock(pack: Pack, field: str, color: str | None = None) -> Stock:
    """Of `doors` or `encounters`; or, with a color, of `security_doors` or `teleporters`."""
    name = f"{color or ''} {field.replace('_', ' ')}".strip()
    return stock_of(pack, pack.get(BoxContents, "box"), field, name)


def figure_stock(pack: Pack, id: str, color: str | None = None) -> Stock:
    stock = stock_of(pack, pack.get(Invader, id), "figures", f"{id} figures")
    if color is None or stock.count is None:
        return stock
    return replace(stock, name=f"{color} {stock.name}", count=-(-stock.count // MARINE_COLORS))


class Setup2004(Setup):
    mission: Scenario
    door_cost = 2
    difficult_cost = 0
    has_cover = False
    has_ways_out = True
    monster_model = Invader

    def _list_pieces(self) -> Iterator[Piece]:
        mission = self.mission
        for index, teleporter in enumerate(mission.teleporters):
            color, path = teleporter.color, ("teleporters", index)
            symbol, label = f"[{color[0].upper()}]", f"{color} teleporter"
            mark = Mark("teleporter", (teleporter.at,), symbol, label, color, path)
            yield Piece(mark, f"the {label}", must_be_reached=True)
        for index, goal in enumerate(mission.goals):
            mark = Mark("goal", (goal.at,), "<!>", "goal", "green", ("goals", index))
            yield Piece(mark, "the goal", must_be_reached=True)
        for index, encounter in enumerate(mission.encounters):
            path = "encounters", index
            mark = Mark("encounter", (encounter.at,), "(?)", "encounter", "cyan", path)
            yield Piece(mark, "the encounter", must_be_reached=True, gives=encounter.gives)
        for index, token in enumerate(mission.tokens):
            yield self._token(token, ("tokens", index))
        for index, figure in enumerate(mission.figures):
            yield self._figure(figure, ("figures", index))

    def _token(self, placed: PlacedToken, path: FieldPath) -> Piece:
        token = self.pack.get(Token, placed.token)
        size = turned_size((token.length if token else 1, 1), placed.rotate)
        piece = token_piece(self.pack, placed.token, path, rectangle(placed.at, size))
        if token is None or token.role == "equipment":
            return piece
        return Piece(
            replace(piece.mark, role=token.role),
            f"the {token.role}",
            fills=token.role if token.role in ("obstacle", "barrel") else None,
        )

    def _figure(self, figure: Figure, path: FieldPath) -> Piece:
        invader = self.as_assumed(self.pack.get(Invader, figure.figure))
        piece = figure_piece(invader, figure.figure, path, figure.at, figure.rotate, Footing.GROUND)
        if figure.color is None:
            return piece
        # The last letter tells the color where there is none to see.
        symbol = f"{piece.mark.symbol.strip()[:2]:<2}{figure.color[0].upper()}"
        label = f"{piece.mark.label}, {figure.color}"
        return replace(
            piece, mark=replace(piece.mark, symbol=symbol, label=label, color=figure.color)
        )

    def pieces_taken(self) -> Iterator[tuple[FieldPath, Stock]]:
        mission, pack = self.mission, self.pack
        yield from tiles_and_tokens(mission, pack)
        for index, door in enumerate(mission.doors):
            field = "security_doors" if door.lock else "doors"
            yield ("doors", index), box_stock(pack, field, door.lock)
        for index, teleporter in enumerate(mission.teleporters):
            yield ("teleporters", index), box_stock(pack, "teleporters", teleporter.color)
        for index in range(len(mission.encounters)):
            yield ("encounters", index), box_stock(pack, "encounters")
        for index, figure in enumerate(mission.figures):
            for color in dict.fromkeys((figure.color, None)):
                stock = figure_stock(pack, figure.figure, color)
                yield ("figures", index), self._in_area(stock, figure.at)

    def _in_area(self, stock: Stock, at: Space) -> Stock:
        """Figures are reused from area to area, so each area has the whole supply."""
        if not self.mission.areas:
            return replace(stock, advice=f"{stock.advice}, or list 'areas': each is counted apart")
        area = self.area_at.get(at)
        return replace(stock, name=f"{stock.name} in {area.label if area else 'no area'}")

    @cached_property
    def area_at(self) -> dict[Space, MapArea]:
        return areas_by_space(self.board, self.placement.door_at, self.mission.areas)

    def remarks(self) -> list[str]:
        areas = [
            f"Area {number}, round {area.at[0]},{area.at[1]}: {area.name or area.id or 'unnamed'}"
            for number, area in enumerate(self.mission.areas, start=1)
        ]
        return areas + super().remarks()

    @cached_property
    def jumps(self) -> Sequence[Jump]:
        ends: dict[str, list[Space]] = {}
        for piece in self.placed("teleporter"):
            ends.setdefault(piece.mark.color, []).append(piece.at)
        return [Jump(tuple(spaces), tuple(spaces)) for spaces in ends.values()]

    def small_monster(self, monster: Monster) -> Mover:
        mover = super().small_monster(monster)
        if isinstance(monster, Invader) and "scuttle" in monster.abilities:
            ducts = tuple(piece.at for piece in self.placed("duct"))
            return replace(mover, jumps=[Jump(ducts, ducts, "crawls through the ducts")])
        return mover

    def floor(self, shut: Iterable[Edge] = ()) -> Floor:
        return Floor(self.walk.free, self.board.for_steps.without(shut))

    def large_moves(self, floor: Floor, pose: Pose) -> Iterator[Pose]:
        (x, y), size = pose
        spaces, allows_step = rectangle(*pose), floor.passages.allows_step
        is_long = len(spaces) == 2
        for dx, dy in DIAGONALS if is_long else DIRECTIONS:
            if (x + dx, y + dy) in floor.anchors(size) and all(
                allows_step(at, (at[0] + dx, at[1] + dy)) for at in spaces
            ):
                yield (x + dx, y + dy), size
        for head in spaces if is_long else ():
            for dx, dy in SIDES.values():
                ahead = head[0] + dx, head[1] + dy
                turned = (2, 1) if dx else (1, 2)
                if ahead not in spaces and min(head, ahead) in floor.anchors(turned):
                    yield min(head, ahead), turned

    def _in_the_way(self, origin: Space, target: Space) -> AbstractSet[Space]:
        return self.placement.filler_at.keys() | self.third_figures(origin, target)

    def _sweep(self, origin: Space, targets: Iterable[Space]) -> Iterator[tuple[Space, None]]:
        usual = self._in_the_way(origin, origin)
        for target in targets:
            filled = self._in_the_way(origin, target) if target in usual else usual
            if sees_by_centres(self.for_sight, origin, target, filled):
                yield target, None

    def _judge(self, origin: Space, target: Space) -> "Verdict":
        return self.tracer.by_centres(origin, target, self._in_the_way(origin, target))
