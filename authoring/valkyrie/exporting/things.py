"""The variables that say which pieces are on the map, and the events that change that."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial

from authoring.games.doom.core import pieces
from authoring.games.doom.core.pieces import FigurePiece, Piece, PieceId
from authoring.games.doom.script.script import LiveTrigger
from authoring.games.doom.views.picture import is_boss
from authoring.grid import Box
from authoring.valkyrie.exporting.demons import Demons, DemonType
from authoring.valkyrie.exporting.draft import ScenarioDraft
from authoring.valkyrie.exporting.program import EventStep, Target, Tests, assign, equals
from authoring.valkyrie.format.scenario import VarOperation

SPREAD = (pieces.DoorPiece, pieces.ZonePiece, pieces.TerrainPiece)
"""These are on the map while any tile under them is."""


@dataclass(eq=False)
class AppPiece:
    """A piece; or figures that come together, and that the script does not tell apart."""

    pieces: list[Piece]
    tiles: list["AppPiece"] = field(default_factory=list)
    """The tiles that it comes and goes with."""
    faces: dict[bool, list[EventStep]] = field(default_factory=dict)
    """Its components, by whether it is active. Only a portal or a teleporter can have both."""
    demon: DemonType | None = None

    @property
    def piece(self) -> Piece:
        return self.pieces[0]

    @property
    def parts(self) -> list[EventStep]:
        return [step for steps in self.faces.values() for step in steps]

    @property
    def name(self) -> str:
        return f"{self.piece.id.field.removesuffix('s')}_{self.piece.id.number + 1}"

    @property
    def is_on(self) -> str:
        return f"{self.name}_on"

    @property
    def is_placed(self) -> str:
        """1 also while it only waits for its tile."""
        return f"{self.name}_placed" if self.tiles else self.is_on

    @property
    def is_active(self) -> str:
        return f"{self.name}_active"


class AppPieces:
    def __init__(self, draft: ScenarioDraft, demons: Demons) -> None:
        self._draft, self._demons, self._program = draft, demons, draft.program
        self._map, self._script = draft.map, draft.script
        self.by_id: dict[PieceId, AppPiece] = {}
        groups: dict[object, AppPiece] = {}
        for piece in self._map.by_id.values():
            if isinstance(piece, pieces.StartPiece):
                continue
            tiles, entry = self._tiles_under(piece), self._map.entry(piece.id)
            kind = demons.type_of(piece) if isinstance(piece, FigurePiece) else None
            is_alike = kind and piece.id not in self.watched
            key = (kind, entry.tag, entry.later, entry.marines, *tiles) if is_alike else piece.id
            self.by_id[piece.id] = thing = groups.setdefault(key, AppPiece([], tiles, demon=kind))
            thing.pieces.append(piece)
        self.all = list(groups.values())

    def of(self, ids: Iterable[PieceId]) -> list[AppPiece]:
        return list(dict.fromkeys(self.by_id[id] for id in ids if id in self.by_id))

    def of_kind(self, kind: type[Piece] | tuple[type[Piece], ...]) -> list[AppPiece]:
        return [thing for thing in self.all if isinstance(thing.piece, kind)]

    def listening(self, verb: str, thing: AppPiece) -> list[LiveTrigger]:
        """The triggers that hear of it when this is done to a thing."""
        triggers = (each for each in self._script.triggers if each.verb == verb)
        return [each for each in triggers if thing.piece.id in self._script.subjects(each)]

    # Which pieces need a variable or a marker of their own

    def _named_by(self, verb: str) -> Counter[PieceId]:
        """How often an effect can be done to each piece; 2 is any number above 1."""
        return Counter(
            id
            for trigger in self._script.triggers
            for effect in trigger.effects
            if (name := getattr(effect, verb))
            for id in self._script.targets(trigger, name) * (1 + trigger.entry.repeat)
        )

    @cached_property
    def changing_tiles(self) -> set[PieceId]:
        ids = {tile.id for tile in self._map.layout.tiles.values()}
        removed = self._named_by("remove")
        return {id for id in ids if id in removed or not self._is_always_there(id)}

    def _is_always_there(self, id: PieceId) -> bool:
        return self._map.presence.squads_at_setup(id) == self._draft.mission.squads

    @cached_property
    def watched(self) -> set[PieceId]:
        """The figures whose frags the app must hear of one by one."""
        script, placed, removed = self._script, self._named_by("place"), self._named_by("remove")
        many = {"demon", "demons", *(demon.id for demon in self._demons.summonable)}
        ids = {id for id, times in placed.items() if times > 1 or not self._map.entry(id).later}
        for trigger in script.triggers:
            is_any = trigger.verb == "frag" and trigger.name in many and trigger.entry.times == 1
            names = [trigger.zone, *(name for name, *_ in trigger.conditions if name not in many)]
            ids.update(*map(script.named, names), () if is_any else script.subjects(trigger))
        for figure in self._map.by_kind.get(FigurePiece, ()):
            under = {tile.id for tile in map(self._map.layout.tile_at, figure.spaces) if tile}
            if is_boss(self._map.entry(figure.id)) or not under.isdisjoint(removed):
                ids.add(figure.id)
        return {id for id in (*ids, *removed) if id.field == "figures"}

    def is_alone(self, figure: AppPiece) -> bool:
        """Whether no other figure of its type is listed, or can be summoned."""
        kinds = [*map(self._demons.type, self._demons.summonable), *(t.demon for t in self.all)]
        return kinds.count(figure.demon) == 1

    def _tiles_under(self, piece: Piece) -> list[AppPiece]:
        if isinstance(piece, pieces.TilePiece):
            return []
        tiles = dict.fromkeys(t.id for t in map(self._map.layout.tile_at, piece.spaces) if t)
        if isinstance(piece, SPREAD) and not self.changing_tiles.issuperset(tiles):
            return []
        return self.of(id for id in tiles if id in self.changing_tiles)

    # Changes

    def place(self, things: Sequence[AppPiece], then: Target, *, is_elsewhere: bool) -> Target:
        """What comes where an event has happened does not wait for the tile of its entry."""
        program = self._program
        free = [t for t in things if is_elsewhere and not isinstance(t.piece, pieces.DoorPiece)]
        # Tiles first: what stands on them needs them. Figures last: each has a dialog.
        shown = sorted(self._with_loads(things), key=lambda t: (bool(t.demon), bool(t.tiles)))
        then = program.each((partial(self._show_if_ready, t, t not in free) for t in shown), then)
        for thing in reversed([each for each in things if each.tiles or len(each.faces) > 1]):
            marks = self._resetting(thing) + [assign(thing.is_placed, 1)] * bool(thing.tiles)
            tests = self._can_come(thing)._replace(all_of=[equals(thing.is_placed, 0)])
            then = program.when(tests, program.do(then, *marks), then)
        return then

    def remove(self, things: Sequence[AppPiece], then: Target) -> Target:
        program = self._program
        for thing in self._with_loads(things):
            if thing not in things:
                then = self._hide_if_unsupported(thing, then)
        marks = (assign(name, 0) for t in things for name in dict.fromkeys((t.is_on, t.is_placed)))
        return program.do(then, *marks, remove=[step for thing in things for step in thing.parts])

    def turn(self, thing: AppPiece, then: Target, *, is_active: bool) -> Target:
        """Shows the other side of a teleporter or a portal that is on the map."""
        up, down = thing.faces[is_active], thing.faces.get(not is_active, ())
        return self._program.do(then, assign(thing.is_active, int(is_active)), add=up, remove=down)

    def if_on(self, thing: AppPiece, yes: Target, no: Target) -> Target:
        return self._program.when(equals(thing.is_on, 1), yes, no)

    def starting(self, thing: AppPiece, *, is_on: bool) -> list[VarOperation]:
        """For a thing that is placed at setup."""
        marks = {thing.is_placed: 1} | ({thing.is_on: 1} if is_on else {})
        return [*(assign(*pair) for pair in marks.items()), *self._resetting(thing)]

    def first_face(self, thing: AppPiece) -> list[EventStep]:
        return thing.faces[thing.piece.id in self._map.setup.active]

    def spawn(self, for_marines: Callable[[int], tuple[AppPiece, ...]], then: Target) -> Target:
        """Tells the players to place figures of one type."""
        draft, demons = self._draft, self._demons
        target = then
        for group, numbers in reversed(draft.squads_by(for_marines).items()):
            figures = [p for thing in group for p in thing.pieces if isinstance(p, FigurePiece)]
            if figures and (kind := group[0].demon):
                rules, name = demons.boss_rules(figures[0]), draft.quoted(figures[0])
                who = name if rules else draft.printer.group({kind.demon.id: len(figures)})
                text = [demons.placing(who)]
                marks = [demons.mark(Box.around(figure.spaces), figure) for figure in figures]
                placements = dict.fromkeys(numbers, marks)
                spawn = demons.spawn(kind, text + rules, figures[0].at, placements, then)
                target = self._program.when(draft.only_with(numbers), spawn, target)
        return target

    def _with_loads(self, things: Sequence[AppPiece]) -> list[AppPiece]:
        """With all that stands on the tiles among them."""
        return [t for t in self.all if t in things or any(tile in things for tile in t.tiles)]

    def _resetting(self, thing: AppPiece) -> list[VarOperation]:
        is_active = thing.piece.id in self._map.setup.active
        return [assign(thing.is_active, int(is_active))] * (len(thing.faces) > 1)

    def _can_come(self, thing: AppPiece) -> Tests:
        return self._draft.only_with(self._draft.squads_of(thing.piece.id))

    def _show_if_ready(self, thing: AppPiece, needs_tiles: bool, then: Target) -> Target:
        program, shown = self._program, then
        if thing.demon:
            shown = self.spawn(lambda marines: (thing,), then)
        faces = [program.do(shown, assign(thing.is_on, 1), add=f) for f in thing.faces.values()]
        is_first = equals(thing.is_active, int(next(iter(thing.faces))))
        shown, tests = program.when(is_first, faces[0], faces[-1]), [equals(thing.is_on, 0)]
        tiles = [equals(tile.is_on, 1) for tile in thing.tiles if needs_tiles]
        if not tiles:
            return program.when(self._can_come(thing)._replace(all_of=tests), shown, then)
        tests.append(equals(thing.is_placed, 1))
        is_spread = isinstance(thing.piece, SPREAD)
        return program.when(Tests(tests, tiles) if is_spread else Tests(tests + tiles), shown, then)

    def _hide_if_unsupported(self, thing: AppPiece, then: Target) -> Target:
        draft, program = self._draft, self._program
        hidden = program.do(then, assign(thing.is_on, 0), remove=thing.parts)
        if self._script.is_a(thing.piece, "load"):
            is_there = draft.printer.words("{thing} is on the map", thing=draft.quoted(thing.piece))
            hidden = draft.ask_whether(is_there, then, hidden)
        tests, gone = [equals(thing.is_on, 1)], [equals(tile.is_on, 0) for tile in thing.tiles]
        is_spread = isinstance(thing.piece, SPREAD)
        return program.when(Tests(tests + gone) if is_spread else Tests(tests, gone), hidden, then)
