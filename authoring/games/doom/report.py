"""The measurements that both DOOM games have."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import ceil
from typing import TypeVar

from authoring.analysis.chokepoints import Chokepoint, Narrows
from authoring.analysis.report import Survey
from authoring.analysis.tables import Column, Section, spaces_text
from authoring.board.bases import Pose
from authoring.games.doom.approach import Approach, cheapest
from authoring.games.doom.documents import Monster, Weapon
from authoring.games.doom.pieces import Piece
from authoring.games.doom.setup import Setup
from authoring.grid import Box, Space, xy
from authoring.phrases import counted, listed

_Setup = TypeVar("_Setup", bound=Setup)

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


def token_destination(setup: Setup, piece: Piece) -> Destination:
    id, pack = piece.gives[0], setup.pack
    kind = "weapon" if pack.entry(Weapon.kind, id) and not pack.entry("token", id) else "token"
    if id in {door.key for door in setup.placement.doors}:
        kind = "key"
    return Destination(kind, id, piece.mark.label, piece.spaces)


def distances(setup: Setup, places: Iterable[Destination], sprint: int | None) -> Section:
    """`places` come grouped by kind, and keep that grouping."""
    costs = setup.costs_from(*setup.starts)
    records = []
    for place in places if setup.starts else ():
        cost = cheapest(costs, place.spaces)
        records.append((place.kind, place.id, place.name, place.spaces[0], cost))
    kinds = list(dict.fromkeys(kind for kind, *_ in records))
    records.sort(key=lambda record: (kinds.index(record[0]), record[4] is None, record[4]))
    note = "The cheapest way from the nearest start, opening doors and ignoring figures."
    if sprint:
        note += f" A sprint gives {counted(sprint, 'movement point')}."
    if any(door.key for door in setup.placement.doors):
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
    return Section("distances", "From the start", columns, rows, note)


def chokepoints(setup: Setup, places: Sequence[Destination]) -> Section:
    narrows = Narrows(setup.walk.free, setup.board.for_steps, setup.starts)

    def places_behind(point: Chokepoint) -> list[str]:
        return [place.name for place in places if not point.behind.isdisjoint(place.spaces)]

    found = [
        point
        for point in map(narrows.held, narrows.gates(_DOOR_WIDTH))
        if (point.way_round or 0) >= _LEAST_WAY_ROUND or len(point.behind) >= _LEAST_BEHIND
    ]
    doors = setup.placement.door_at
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
    return Section("chokepoints", "Chokepoints", columns, records, "None. " * (not records) + note)


def _tally(names: list[str]) -> str:
    counts: Mapping[str, int] = {name: names.count(name) for name in names}
    words = (f"{name} x{count}" if count > 1 else name for name, count in counts.items())
    return listed(words, most=3)


class Arrivals:
    """Tables of how soon the invader's figures can be next to a start."""

    def __init__(self, setup: Setup, speed_field: str) -> None:
        self._setup, self._speed_field = setup, speed_field
        self._approach, self._noun = Approach(setup), setup.monster_model.kind
        self.columns = (
            Column("figure"),
            Column("name", self._noun.capitalize()),
            Column("cost", "Movement", missing="no way"),
            Column("speed", "Speed", missing="unknown"),
            Column("activations", "Activations"),
        )

    def record(self, monster: Monster, poses: Iterable[Pose]) -> tuple[object, ...]:
        cost, speed = self._approach.cost(monster, poses), getattr(monster, self._speed_field)
        return monster.id, monster.name, cost, speed, turns(cost, speed)

    def note(self, monsters: Sequence[Monster], origin: str, if_none: str) -> str:
        if not monsters:
            return if_none if self._setup.starts else NO_START
        used = {"size", self._speed_field}
        doubted = {monster.id: None for monster in monsters if used & set(monster.unverified)}
        return (
            f"From {origin} to a space next to a start, paying for doors and ignoring figures. "
            "Activations are movement points over speed, rounded up."
        ) + f" The size or speed of {listed(doubted)} is unverified." * bool(doubted)

    def of_placed_figures(self) -> Section:
        pieces = self._setup.placed("figure") if self._setup.starts else []
        placed = [(piece, piece.monster) for piece in pieces if piece.monster]
        records = [
            (piece.at, *self.record(monster, [(piece.at, Box.around(piece.spaces).size)]))
            for piece, monster in placed
        ]
        note = self.note([m for _, m in placed], "where it stands", f"No {self._noun} is placed.")
        title, columns = f"From each placed {self._noun} to a start", self.columns
        return Section("figures", title, (Column("at", "At", xy), *columns), records, note)


def bare(setup: _Setup) -> _Setup:
    """The same map with every door open and no figure on it."""
    return type(setup)(setup.mission.model_copy(update={"doors": (), "figures": ()}), setup.pack)


def survey_of(bare_setup: Setup, sections: Iterable[Section]) -> Survey:
    conditions = "Every door is open, and no figure is in the way."
    return Survey(tuple(sections), bare_setup, bare_setup.open_spaces, conditions)
