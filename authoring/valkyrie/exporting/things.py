"""The mission's pieces as components, and the variables that say which are on the map."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial

from authoring.games.doom.core import pieces
from authoring.games.doom.core.pieces import FigurePiece, Piece, PieceId
from authoring.games.doom.model.documents import Door
from authoring.games.doom.script.script import LiveTrigger
from authoring.games.doom.views.picture import is_boss
from authoring.grid import Box, Space
from authoring.render.svg_emblems import Emblem
from authoring.valkyrie.exporting.demons import Demons, DemonType
from authoring.valkyrie.exporting.draft import ScenarioDraft
from authoring.valkyrie.exporting.pictures import MARGIN
from authoring.valkyrie.exporting.program import Step, Target, Tests, assign, equals
from authoring.valkyrie.format import doom_pack, geometry
from authoring.valkyrie.format.scenario import Operation

_MOST_MARKERS = 36
_ZONE = Emblem("", "slab", "green", "flag", hollow=True, is_pale=True)
_SPREAD = (pieces.DoorPiece, pieces.ZonePiece, pieces.TerrainPiece)


@dataclass(eq=False)
class Thing:
    """A piece; or figures that come together, and that the script does not tell apart."""

    pieces: list[Piece]
    tiles: list["Thing"] = field(default_factory=list)
    """The tiles that it comes and goes with."""
    faces: dict[bool, list[Step]] = field(default_factory=dict)
    """Its components, by whether it is active. Only a portal or a teleporter can have both."""
    demon: DemonType | None = None

    @property
    def piece(self) -> Piece:
        return self.pieces[0]

    @property
    def parts(self) -> list[Step]:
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


class Things:
    def __init__(self, draft: ScenarioDraft, demons: Demons) -> None:
        self._draft, self._demons, self._program = draft, demons, draft.program
        self._map, self._script = draft.map, draft.script
        self._stacked = Counter[Space]()
        self.by_id: dict[PieceId, Thing] = {}
        groups: dict[object, Thing] = {}
        for piece in self._map.by_id.values():
            if isinstance(piece, pieces.StartPiece):
                continue
            tiles, entry = self._tiles_under(piece), self._map.entry(piece.id)
            kind = demons.type_of(piece) if isinstance(piece, FigurePiece) else None
            is_alike = kind and piece.id not in self.watched
            key = (kind, entry.tag, entry.later, entry.marines, *tiles) if is_alike else piece.id
            self.by_id[piece.id] = thing = groups.setdefault(key, Thing([], tiles, demon=kind))
            thing.pieces.append(piece)
        self.all = list(groups.values())
        # Zones and terrain come last, so that their markers know which spaces are taken.
        for thing in sorted(self.all, key=lambda thing: isinstance(thing.piece, _SPREAD)):
            thing.faces = self._faces(thing)
        self._program.roots += (step for thing in self.all for step in thing.parts)

    def of(self, ids: Iterable[PieceId]) -> list[Thing]:
        return list(dict.fromkeys(self.by_id[id] for id in ids if id in self.by_id))

    def of_kind(self, kind: type[Piece] | tuple[type[Piece], ...]) -> list[Thing]:
        return [thing for thing in self.all if isinstance(thing.piece, kind)]

    def listening(self, verb: str, thing: Thing) -> list[LiveTrigger]:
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
        return {id for id in ids if id in self._named_by("remove") or not self._is_always_there(id)}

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

    def is_counted(self, kind: DemonType) -> bool:
        """Whether the app knows of every figure of a type."""
        is_plain = self._demons.types.get(kind.demon.id) is kind
        things = (thing for thing in self.all if thing.demon is kind)
        return not (is_plain and kind.demon in self._demons.summonable) and all(
            thing.piece.id in self.watched for thing in things
        )

    def _tiles_under(self, piece: Piece) -> list[Thing]:
        if isinstance(piece, pieces.TilePiece):
            return []
        tiles = dict.fromkeys(t.id for t in map(self._map.layout.tile_at, piece.spaces) if t)
        if isinstance(piece, _SPREAD) and not self.changing_tiles.issuperset(tiles):
            return []
        return self.of(id for id in tiles if id in self.changing_tiles)

    # Components

    def _faces(self, thing: Thing) -> dict[bool, list[Step]]:
        piece, is_active = thing.piece, thing.piece.id in self._map.setup.active
        about = (
            self._map.entry(piece.id).tag or piece.document_id or thing.name.removeprefix("door")
        )
        if isinstance(piece, pieces.TeleporterPiece):
            types = {up: doom_pack.TELEPORTERS[up] for up in (is_active, True)}
        elif isinstance(piece, pieces.PortalPiece):
            can_turn = self._draft.threat and self._draft.threat.threat_tokens
            sides = (True, False) if can_turn else (is_active,)
            types = {up: doom_pack.PORTALS[piece.tier, up] for up in sides}
        else:
            return {False: list(self._components(thing, about))}
        spot = self._spot(piece.at)
        return {up: [Step(about, "Token", spot=spot, keys={"type": t})] for up, t in types.items()}

    def _components(self, thing: Thing, about: str) -> Iterator[Step]:
        piece, draft, entry = thing.piece, self._draft, self._map.entry(thing.piece.id)
        match piece:
            case pieces.TilePiece():
                yield self._tile(piece)
            case pieces.DoorPiece(lock=lock, is_sealed=is_sealed):
                assert isinstance(entry, Door)
                color = "#404040" if is_sealed else lock
                step = Step(about, "Door", spot=geometry.door_spot(entry))
                step.keys |= {"color": color} if color else {}
                yield step
            case pieces.TokenPiece(token=token) if (
                token
                and token.id in doom_pack.TOKENS
                and (draft.printer.pack.is_from_the_box(token) and not token.picture)
            ):
                keys = {"type": doom_pack.TOKENS[token.id]}
                yield Step(about, "Token", spot=self._spot(piece.at), keys={**keys})
            case pieces.ZonePiece():
                yield from (self.marker(about, "zone", _ZONE, at) for at in self._marked(piece))
            case pieces.TerrainPiece(terrain=kind):
                emblem = draft.printer.emblem(piece, draft.shown.setup)
                yield from (self.marker(about, kind, emblem, at) for at in self._marked(piece))
            case _ if not thing.demon or self._needs_marker(thing):
                name = f"{'demon' if thing.demon else 'token'} {piece.document_id}"
                emblem = draft.printer.emblem(piece, draft.shown.setup)
                yield self.marker(about, name, emblem, piece.at)
        if isinstance(piece, pieces.TilePiece) and self.is_visited(thing):
            yield self.marker(about, "zone", _ZONE, min(piece.spaces, key=self._taken.__contains__))

    def _tile(self, laid: pieces.TilePiece) -> Step:
        placed, step = self._draft.mission.tiles[laid.id.number], Step(laid.label, "Tile")
        side, anchor = doom_pack.tile_side(laid.tile.id, laid.face_name), (0, 0)
        if self._draft.printer.pack.is_from_the_box(laid.tile) and doom_pack.tile_of(side):
            step.keys["side"], anchor = side, geometry.box_anchor(laid.tile.id)
        else:
            picture = self._draft.pictures.tile(laid)
            step.keys |= {"customImage": picture, "left": str(MARGIN), "top": str(MARGIN)}
        step.spot = geometry.tile_spot(placed.at, placed.rotate, laid.face.size, anchor)
        return step

    def marker(self, about: str, name: str, emblem: Emblem, at: Space) -> Step:
        """A token with a picture of our own. The app needs a type for it all the same."""
        step = Step(about, "Token", spot=self._spot(at))
        step.keys["type"] = doom_pack.TOKENS["objective"]
        step.keys |= {"customImage": self._draft.pictures.token(name, emblem), "tokensize": "small"}
        return step

    def is_visited(self, thing: Thing) -> bool:
        """Whether a trigger waits for a marine to enter it or to use it."""
        return bool(self.listening("enter", thing) or self.listening("use", thing))

    def _needs_marker(self, thing: Thing) -> bool:
        """A figure that is alone of its type is fragged with its portrait."""
        assert thing.demon
        is_alone = (
            self.is_counted(thing.demon) and sum(t.demon is thing.demon for t in self.all) == 1
        )
        return thing.piece.id in self.watched and (self.is_visited(thing) or not is_alone)

    def _marked(self, piece: Piece) -> Sequence[Space]:
        """The spaces of an area that get a marker: the free ones, or a large one's corners."""
        spaces = [at for at in piece.spaces if at in self._map.board.terrain]
        if len(spaces) > _MOST_MARKERS:
            signs = ((x, y) for y in (1, -1) for x in (1, -1))
            spaces = [*{min(spaces, key=lambda at: at[0] * x + at[1] * y): 0 for x, y in signs}]
        return [at for at in spaces if not self._stacked[at]] or spaces[:1]

    @cached_property
    def _taken(self) -> set[Space]:
        return {at for piece in self._map.pieces for at in piece.spaces}

    def _spot(self, at: Space) -> geometry.Spot:
        """Tokens on one space are fanned out, so that each can be clicked."""
        shift = (0, 0.2, -0.2, 0.4, -0.4)[self._stacked[at] % 5]
        self._stacked[at] += 1
        return geometry.Spot(round(at[0] + shift, 1), round(-at[1] - shift, 1))

    # Changes

    def place(self, things: Sequence[Thing], then: Target, *, is_elsewhere: bool) -> Target:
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

    def remove(self, things: Sequence[Thing], then: Target) -> Target:
        program = self._program
        for thing in self._with_loads(things):
            if thing not in things:
                then = self._hide_if_unsupported(thing, then)
        marks = (assign(name, 0) for t in things for name in dict.fromkeys((t.is_on, t.is_placed)))
        return program.do(then, *marks, remove=[step for thing in things for step in thing.parts])

    def turn(self, thing: Thing, then: Target, *, is_active: bool) -> Target:
        """Shows the other side of a teleporter or a portal that is on the map."""
        up, down = thing.faces[is_active], thing.faces.get(not is_active, ())
        return self._program.do(then, assign(thing.is_active, int(is_active)), add=up, remove=down)

    def if_on(self, thing: Thing, yes: Target, no: Target) -> Target:
        return self._program.when(equals(thing.is_on, 1), yes, no)

    def starting(self, thing: Thing, *, is_on: bool) -> list[Operation]:
        """For a thing that is placed at setup."""
        marks = {thing.is_placed: 1} | ({thing.is_on: 1} if is_on else {})
        return [*(assign(*pair) for pair in marks.items()), *self._resetting(thing)]

    def first_face(self, thing: Thing) -> list[Step]:
        return thing.faces[thing.piece.id in self._map.setup.active]

    def spawn(self, by_marines: dict[int, list[Thing]], then: Target) -> Target:
        """Tells the players to place figures of one type."""
        draft, demons = self._draft, self._demons
        squads: dict[tuple[Thing, ...], list[int]] = {}
        for marines, things in by_marines.items():
            squads.setdefault(tuple(things), []).append(marines)
        target = then
        for group, numbers in reversed(squads.items()):
            figures = [p for thing in group for p in thing.pieces if isinstance(p, FigurePiece)]
            if figures and (kind := group[0].demon):
                rules, name = demons.boss_rules(figures[0]), draft.quoted(figures[0])
                who = name if rules else draft.printer.group({kind.demon.id: len(figures)})
                text = [draft.say("Place {thing} as shown, or as near as you can.", thing=who)]
                marks = [demons.mark(Box.around(figure.spaces), figure) for figure in figures]
                placements = dict.fromkeys(numbers, marks)
                spawn = demons.spawn(kind, text + rules, figures[0].at, placements, then)
                target = self._program.when(draft.only_with(numbers), spawn, target)
        return target

    def _with_loads(self, things: Sequence[Thing]) -> list[Thing]:
        """With all that stands on the tiles among them."""
        return [t for t in self.all if t in things or any(tile in things for tile in t.tiles)]

    def _resetting(self, thing: Thing) -> list[Operation]:
        is_active = thing.piece.id in self._map.setup.active
        return [assign(thing.is_active, int(is_active))] * (len(thing.faces) > 1)

    def _can_come(self, thing: Thing) -> Tests:
        return self._draft.only_with(self._draft.squads_of(thing.piece.id))

    def _show_if_ready(self, thing: Thing, needs_tiles: bool, then: Target) -> Target:
        program, shown = self._program, then
        if thing.demon:
            shown = self.spawn({n: [thing] for n in self._draft.mission.squads}, then)
        faces = [program.do(shown, assign(thing.is_on, 1), add=f) for f in thing.faces.values()]
        is_first = equals(thing.is_active, int(next(iter(thing.faces))))
        shown, tests = program.when(is_first, faces[0], faces[-1]), [equals(thing.is_on, 0)]
        tiles = [equals(tile.is_on, 1) for tile in thing.tiles if needs_tiles]
        if not tiles:
            return program.when(self._can_come(thing)._replace(all_of=tests), shown, then)
        tests.append(equals(thing.is_placed, 1))
        is_spread = isinstance(thing.piece, _SPREAD)
        return program.when(Tests(tests, tiles) if is_spread else Tests(tests + tiles), shown, then)

    def _hide_if_unsupported(self, thing: Thing, then: Target) -> Target:
        draft, program = self._draft, self._program
        hidden = program.do(then, assign(thing.is_on, 0), remove=thing.parts)
        if self._script.is_a(thing.piece, "load"):
            is_there = draft.printer.words("{thing} is on the map", thing=draft.quoted(thing.piece))
            hidden = draft.ask_whether(is_there, then, hidden)
        tests, gone = [equals(thing.is_on, 1)], [equals(tile.is_on, 0) for tile in thing.tiles]
        is_spread = isinstance(thing.piece, _SPREAD)
        return program.when(Tests(tests + gone) if is_spread else Tests(tests, gone), hidden, then)
