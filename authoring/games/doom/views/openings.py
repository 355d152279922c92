"""What a script can open, clear or bring, and the map once it has done so."""

from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cached_property
from typing import Generic, NamedTuple, TypeVar

from authoring.games.doom.core.pieces import DoorPiece, FigurePiece, Piece, TerrainPiece, TilePiece
from authoring.games.doom.core.position import Position
from authoring.games.doom.script.script import LiveTrigger, Script
from authoring.games.doom.views import wording
from authoring.games.doom.views.plays import trigger_name
from authoring.grid import Edge, Space
from authoring.phrases import counted
from authoring.scene import Route

_P = TypeVar("_P", bound=Position)
_UNTIL = {
    "open": ("is shut", "opens"),
    "remove": ("is in the way", "removes"),
    "place": ("is not on the map", "places"),
    "activate": ("is inactive", "activates"),
}


class ScriptedOpening(NamedTuple):
    """Something that a trigger does to a piece, and that never makes a way longer."""

    piece: Piece
    verb: str
    trigger: LiveTrigger


class Openings(Generic[_P]):
    """For the set-up's number of marines. Whether a trigger can fire is for `check` to say."""

    def __init__(self, setup: _P) -> None:
        self._setup, self._script = setup, Script(setup.map)
        found: dict[tuple[Piece, str], ScriptedOpening] = {}
        for trigger in self._script.triggers:
            if trigger.exists_with(setup.state.marines):
                for opening in self._made_by(trigger):
                    found.setdefault((opening.piece, opening.verb), opening)
        self.all = list(found.values())

    def _made_by(self, trigger: LiveTrigger) -> Iterator[ScriptedOpening]:
        for effect in trigger.effects:
            if effect.verb in _UNTIL:
                for id in self._script.targets(trigger, getattr(effect, effect.verb)):
                    if self._helps(piece := self._setup.map.by_id[id], effect.verb):
                        yield ScriptedOpening(piece, effect.verb, trigger)

    def _helps(self, piece: Piece, verb: str) -> bool:
        state = self._setup.state
        if not self._setup.map.entry(piece.id).exists_with(state.marines):
            return False
        if verb == "activate":
            return self._script.is_a(piece, "teleporter") and piece.id not in state.active
        hinders = piece.is_barrier or isinstance(piece, DoorPiece | TerrainPiece)
        if piece.id in state.absent:
            return verb == "place" and not hinders
        if isinstance(piece, DoorPiece):
            # One that marines can open is left to them, and a way out is a place to go to.
            return verb != "place" and not (piece.closes_exit or self._can_open(piece))
        return verb == "remove" and hinders

    def _can_open(self, door: DoorPiece) -> bool:
        return self._setup.for_routes.unlocked()(door)

    @cached_property
    def _with_fixed_starts(self) -> _P:
        """Marines who start on the active teleporters do not start on one that comes later."""
        setup, map = self._setup, self._setup.map
        if map.mission.starts:
            return setup
        mission = map.mission.model_copy(update={"starts": tuple(setup.starts)})
        return type(setup)(type(map)(mission, map.pack), setup.state)

    def after(self, openings: Collection[ScriptedOpening]) -> _P:
        if not openings:
            return self._setup
        setup = self._with_fixed_starts
        ids = {verb: {each.piece.id for each in openings if each.verb == verb} for verb in _UNTIL}
        absent = setup.state.absent - ids["place"] | ids["open"] | ids["remove"]
        state = setup.map.state_without(absent, setup.state.marines)
        return setup.after(state.with_active(*ids["activate"]))

    @cached_property
    def _after_all(self) -> _P:
        return self.after(self.all)

    @cached_property
    def position(self) -> _P:
        """After all of them, but a teleporter that marines can walk to stays inactive.

        It would hide the length of a walk that they may well have to make first.
        """
        others = [each for each in self.all if each.verb != "activate"]
        if len(others) == len(self.all):
            return self._after_all
        walked = self.after(others)
        reached = walked.reach(walked.unlocked()).spaces
        needed = (
            e for e in self.all if e.verb == "activate" and not walked.mask([e.piece]) & reached
        )
        return self.after([*others, *needed])

    def until(self, opening: ScriptedOpening) -> str:
        """`'Gate' at 5,1 is shut until the trigger 'pull' opens it`."""
        name, (now, does) = wording.thing(opening.piece, self._setup), _UNTIL[opening.verb]
        return f"{name} {now} until {trigger_name(opening.trigger)} {does} it"

    def route(self, find: Callable[[_P], Route]) -> Route:
        """The way at setup. If there is none: the opening that it waits for, or what none mends."""
        now = find(self._setup)
        if now.cost is not None or not self.all:
            return now
        if (later := find(self._after_all)).cost is None:
            return later
        then = f"a way costs {counted(later.cost, 'movement point')} once triggers have cleared it"
        for opening in _in_order_along(later.path, self.all):
            others = [each for each in self.all if each.piece is not opening.piece]
            if find(self.after(others)).cost != later.cost:
                piece = opening.piece
                culprits = () if isinstance(piece, TilePiece) else piece.spaces
                return Route(None, notes=(self.until(opening), then), culprits=culprits)
        return Route(None, notes=(then,))

    def at(self, edges: Collection[Edge], spaces: Collection[Space]) -> Iterator[ScriptedOpening]:
        """Those that take away what blocks sight at these edges and spaces."""
        joints = self.position.board.unwalled
        beyond = {at for edge in edges if edge in joints for at in edge}
        for opening in self.all:
            piece = opening.piece
            if isinstance(piece, DoorPiece):
                is_there = not {*piece.edges}.isdisjoint(edges)
            elif isinstance(piece, TilePiece):
                is_there = not beyond.isdisjoint(piece.spaces)
            else:
                is_there = piece.is_barrier and not {*piece.spaces}.isdisjoint(spaces)
            if is_there:
                yield opening


def _in_order_along(
    path: Iterable[Space], openings: Iterable[ScriptedOpening]
) -> list[ScriptedOpening]:
    """Of those that can matter to a way. The ones that lie off it, such as keys, come last."""
    step = {at: number for number, at in enumerate(path)}
    useful = (each for each in openings if not isinstance(each.piece, FigurePiece))
    return sorted(useful, key=lambda each: min(step.get(at, len(step)) for at in each.piece.spaces))
