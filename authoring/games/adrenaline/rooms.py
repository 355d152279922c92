"""An arena on the table: steps through doors, and sight from room to room."""

from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cached_property, lru_cache

from authoring.board.board import Board
from authoring.board.masks import Mask
from authoring.board.ways import Ways
from authoring.colors import Color
from authoring.games.adrenaline.arena import Arena
from authoring.grid import SIDES, Edge, Space, Terrain, beside, edges_of, xy
from authoring.packs.pack import Pack
from authoring.render.picture import DoorMark, MapPicture, Mark, Patch
from authoring.scene import Route, Sighting, Sightline


class Rooms:
    """The rooms of an arena, and the doors that stand between them."""

    unassembled = ""

    def __init__(self, arena: Arena, pack: Pack) -> None:
        self.arena, self.pack = arena, pack
        self.room_at = room_at = arena.rooms()
        self.inner_edges = {
            (one, other)
            for space in room_at
            for one, other in edges_of(space)
            if room_at.get(one) == room_at.get(other)
        }
        self.door_edges: set[Edge] = set()
        self.misplaced_doors: dict[int, Edge] = {}
        """By place in the list, with the first edge that is not a free wall between two rooms."""
        for index, door in enumerate(arena.doors):
            if wrong := [edge for edge in door.edges() if not self._takes_door(edge)]:
                self.misplaced_doors[index] = wrong[0]
            else:
                self.door_edges.update(door.edges())
        terrain = dict.fromkeys(room_at, Terrain.FLOOR)
        self.board = Board.of(terrain, self.inner_edges | self.door_edges)
        self.numbering, self.open_spaces = self.board.numbering, self.board.masks[Terrain.FLOOR]

    def _takes_door(self, edge: Edge) -> bool:
        rooms = {self.room_at.get(space) for space in edge}
        return len(rooms) == 2 and None not in rooms and edge not in self.door_edges

    @cached_property
    def rooms(self) -> dict[Color, list[Space]]:
        rooms: dict[Color, list[Space]] = {}
        for space, color in self.room_at.items():
            rooms.setdefault(color, []).append(space)
        return rooms

    @cached_property
    def picture(self) -> MapPicture:
        patches = [Patch(tuple(at), f"{color} room", color) for color, at in self.rooms.items()]
        doors = [
            DoorMark(door.edges(), "door", path=("doors", index), is_open=True)
            for index, door in enumerate(self.arena.doors)
        ]
        spawns = [(at, self.room_at[at]) for at in self.arena.spawn_points()]
        marks = [
            Mark((at,), f"({color[0].upper()})", f"{color} spawn point", color, ("grid",))
            for at, color in spawns
        ]
        return MapPicture(self.arena.title, self.board, tuple(patches), tuple(doors), tuple(marks))

    def remarks(self) -> list[str]:
        return ["Every square that is no spawn point holds ammo."]

    def neighbours(self, space: Space) -> list[Space]:
        edges = (edge for edge in edges_of(space) if edge in self.board.unwalled)
        return [one if other == space else other for one, other in edges]

    def rays(self, origin: Space, *, through_walls: bool) -> Iterator[list[Space]]:
        """The squares in each direction, nearest first. Doors never stop a ray."""
        for side in SIDES:
            ray, at = [], origin
            while self.picture.bounds.holds(onward := beside(at, side)):
                if not (through_walls or onward in self.neighbours(at)):
                    break
                ray.append(onward)
                at = onward
            yield [square for square in ray if square in self.room_at]

    @cached_property
    def ways(self) -> Ways[Space]:
        steps = ((at, other, 1) for at in self.room_at for other in self.neighbours(at))
        return Ways(self.room_at, steps)

    def rooms_seen_from(self, space: Space) -> set[Color]:
        return {self.room_at[at] for at in (space, *self.neighbours(space))}

    def seen_from(self, space: Space) -> set[Space]:
        """Its own square included."""
        return {at for room in self.rooms_seen_from(space) for at in self.rooms[room]}

    def sees(self, origin: Space) -> Mask:
        return sum(self._room_masks[room] for room in self.rooms_seen_from(origin))

    def watchers(self, target: Space) -> Mask:
        """The squares of its room, and those that have a door into it."""
        room = self._room_masks[self.room_at[target]]
        return room | self.board.for_steps.step(room, diagonals=False)

    @cached_property
    def _room_masks(self) -> dict[Color, Mask]:
        return {color: self.numbering.mask(squares) for color, squares in self.rooms.items()}

    def range_rings(self, origin: Space) -> Iterator[Mask]:
        return self.board.for_steps.rings(self.numbering.mask([origin]), diagonals=False)

    def sight_from(self, origin: Space, among: Collection[Space] | None = None) -> list[Sighting]:
        ranges = self.costs_from(origin)
        seen = self.seen_from(origin) if origin in self.room_at else set()
        seen = seen.intersection(ranges, ranges if among is None else among) - {origin}
        return [Sighting(at, ranges[at]) for at in sorted(seen)]

    def sightline(self, origin: Space, target: Space) -> Sightline:
        room = self.room_at[target]
        visible = room in self.rooms_seen_from(origin)
        reason = f"{xy(origin)} has {'a' if visible else 'no'} door into the {room} room"
        if room == self.room_at[origin]:
            reason = f"both are in the {room} room"
        return Sightline(visible, self.costs_from(origin).get(target), None, reason)

    def route(self, origin: Space, target: Space) -> Route:
        way = self.ways.cheapest([origin], target)
        if way is None:
            return Route(None, notes=("no doors lead there",))
        return Route(way[0], tuple(way[1]), spent=tuple(range(len(way[1]))))

    def costs_from(self, *origins: Space) -> Mapping[Space, int]:
        return self._known_costs(*origins)

    @cached_property
    def _known_costs(self) -> Callable[..., Mapping[Space, int]]:
        """Appraising a weapon asks about each square hundreds of times."""
        return lru_cache(256)(self.ways.costs_from)
