"""The measurements that both DOOM games have."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import ceil

from authoring.analysis.chokepoints import Chokepoint, Narrows
from authoring.analysis.report import Survey
from authoring.analysis.tables import Column, ReportSection, spaces_text
from authoring.board.footprints import Pose
from authoring.games.doom.core.pieces import FigurePiece, TokenPiece
from authoring.games.doom.core.position import Position
from authoring.games.doom.model.documents import Monster, Weapon
from authoring.games.doom.views.scene import DoomScene
from authoring.grid import Size, Space, xy
from authoring.phrases import counted, listed

NO_START = "The mission has no start to measure from."
_DOOR_WIDTH = 2
# Less than these, and it is only a pillar to step round, or a nook.
_LEAST_WAY_ROUND = 10
_LEAST_BEHIND = 5


@dataclass(frozen=True)
class Destination:
    """Something that marines want to get to."""

    kind: str
    id: str | None
    name: str
    spaces: tuple[Space, ...]


def turns(cost: int | None, speed: int | None) -> int | None:
    if cost == 0:
        return 0
    return ceil(cost / speed) if cost and speed else None


def cheapest(costs: Mapping[Space, int], spaces: Iterable[Space]) -> int | None:
    return min((costs[at] for at in spaces if at in costs), default=None)


def token_destinations(setup: Position) -> Iterator[Destination]:
    pack, keys = setup.map.pack, {door.key for door in setup.doors}
    for piece in setup.placed(TokenPiece):
        id = piece.token_id
        is_weapon = pack.entry(Weapon.kind, id) and not pack.entry("token", id)
        kind = "key" if id in keys else "weapon" if is_weapon else "token"
        name = piece.token.name if piece.token else f"unknown token {id}"
        yield Destination(kind, id, name, piece.spaces)


def distances(setup: Position, places: Iterable[Destination], sprint: int | None) -> ReportSection:
    """`places` come grouped by kind, and keep that grouping."""
    costs = setup.for_routes.marine.costs_from(*setup.starts)
    records = []
    for place in places if setup.starts else ():
        cost = cheapest(costs, place.spaces)
        records.append((place.kind, place.id, place.name, place.spaces[0], cost))
    kinds = list(dict.fromkeys(kind for kind, *_ in records))
    records.sort(key=lambda record: (kinds.index(record[0]), record[4] is None, record[4]))
    note = "The cheapest way from the nearest start, opening doors and ignoring figures."
    if sprint:
        note += f" A sprint gives {counted(sprint, 'movement point')}."
    if any(door.key for door in setup.doors):
        note += " The walk to fetch a key is not added to what lies behind its door."
    if not records:
        note = "The map has nothing to go and get." if setup.starts else NO_START
    columns = (
        Column("kind"),
        Column("id"),
        Column("name", "To"),
        Column("at", "At", xy),
        Column("cost", "Movement", missing="no way"),
        Column("sprints", "Sprints"),
    )
    rows = [(*record, turns(record[4], sprint)) for record in records]
    return ReportSection("distances", "From the start", columns, rows, note)


def chokepoints(setup: Position, places: Sequence[Destination]) -> ReportSection:
    narrows = Narrows(
        set(setup.numbering.spaces(setup.walkable)), setup.board.for_steps, setup.starts
    )

    def places_behind(point: Chokepoint) -> list[str]:
        return [place.name for place in places if not point.behind.isdisjoint(place.spaces)]

    found = [
        point
        for point in map(narrows.held, narrows.gates(_DOOR_WIDTH))
        if (point.way_round or 0) >= _LEAST_WAY_ROUND or len(point.behind) >= _LEAST_BEHIND
    ]
    laid = (door for door in setup.map.placement.doors if door.id not in setup.map.setup.absent)
    doors = {edge for door in laid for edge in door.edges}
    records = [
        (p.spaces, p.gate, p.gate[0] in doors, p.way_round, len(p.behind), places_behind(p))
        for p in narrows.one_for_each_passage(found, doors)
    ]
    columns = (
        Column("spaces", "At", spaces_text),
        Column("edges"),
        Column("door", "Door"),
        Column("way_round", "Way round", missing="none"),
        Column("cuts_off", "Cuts off", lambda size: counted(size, "space") if size else ""),
        Column("behind", "Behind it", _tally),
    )
    note = (
        f"Passages at most {_DOOR_WIDTH} wide that are the only way on foot, or that take at least "
        f"{_LEAST_WAY_ROUND} steps to walk round. Other doors are open; teleporters are not used."
    )
    return ReportSection(
        "chokepoints", "Chokepoints", columns, records, "None. " * (not records) + note
    )


def _tally(names: list[str]) -> str:
    counts: Mapping[str, int] = {name: names.count(name) for name in names}
    words = (f"{name} x{count}" if count > 1 else name for name, count in counts.items())
    return listed(words, most=3)


class Arrivals:
    """Tables of how soon the invader's figures can be next to a start."""

    def __init__(self, setup: Position, speed_field: str) -> None:
        self._setup, self._speed_field = setup, speed_field
        self._noun, starts = setup.map.monster_model.kind, setup.numbering.mask(setup.starts)
        self._goal = starts | setup.for_sight.step(starts)
        self._large_costs: dict[Size, Mapping[Pose, int]] = {}
        self.columns = (
            Column("figure"),
            Column("name", self._noun.capitalize()),
            Column("cost", "Movement", missing="no way"),
            Column("speed", "Speed", missing="unknown"),
            Column("activations", "Activations"),
        )

    def record(self, monster: Monster, poses: Iterable[Pose]) -> tuple[object, ...]:
        cost, speed = self._cost(monster, poses), getattr(monster, self._speed_field)
        return monster.id, monster.name, cost, speed, turns(cost, speed)

    def _cost(self, monster: Monster, poses: Iterable[Pose]) -> int | None:
        """From the best of these poses. Figures pay for doors, and never pass a locked one."""
        empty = self._setup.without_figures
        if not monster.is_large:
            rings = empty.small_monster(monster).rings(
                empty.numbering.mask([at for at, _ in poses])
            )
            return next((cost for cost, ring in rings if ring & self._goal), None)
        if monster.size not in self._large_costs:
            self._large_costs[monster.size] = empty.large_monster(monster.size).costs_to(self._goal)
        costs = self._large_costs[monster.size]
        return min((costs[pose] for pose in poses if pose in costs), default=None)

    def note(self, monsters: Sequence[Monster], origin: str, if_none: str) -> str:
        if not monsters:
            return if_none if self._setup.starts else NO_START
        used = {"size", self._speed_field}
        doubted = {monster.id: None for monster in monsters if used & set(monster.unverified)}
        return (
            f"From {origin} to a space next to a start, paying for doors and ignoring figures. "
            "Activations are movement points over speed, rounded up."
        ) + f" The size or speed of {listed(doubted)} is unverified." * bool(doubted)

    def of_placed_figures(self) -> ReportSection:
        pieces = self._setup.placed(FigurePiece) if self._setup.starts else []
        placed = [(piece, piece.monster) for piece in pieces if piece.monster]
        records = [(piece.at, *self.record(monster, [piece.pose])) for piece, monster in placed]
        note = self.note([m for _, m in placed], "where it stands", f"No {self._noun} is placed.")
        title, columns = f"From each placed {self._noun} to a start", self.columns
        return ReportSection("figures", title, (Column("at", "At", xy), *columns), records, note)


def survey_of(scene: DoomScene, sections: Iterable[ReportSection]) -> Survey:
    """The sections must be measured on `scene.opened_up`."""
    conditions = "Every door is open, and no figure is in the way."
    bare = scene.opened_up.position.without_figures.with_doors_open
    return Survey((*_premises(scene), *sections), bare, conditions)


def _premises(scene: DoomScene) -> Iterator[ReportSection]:
    """Which map is measured, if the mission has more than one."""
    position, notes = scene.position, []
    entries = position.map.marked.values()
    if any(entry.marines for entry in entries):
        notes.append(f"This is the map for {counted(position.state.marines, 'marine')}.")
    if scene.openings.all:
        notes.append(
            "All that a trigger can open, clear or bring counts as done from the start, and the "
            "walk to set it off is not added."
        )
    if any(each.verb == "activate" for each in scene.openings.all):
        notes.append("A teleporter that a trigger activates counts only if it is the only way.")
    if any(entry.later for entry in entries):
        notes.append("Later doors, obstacles and terrain are left out.")
    if notes:
        yield ReportSection("script", "What is measured", note=" ".join(notes))
