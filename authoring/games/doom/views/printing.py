"""What both DOOM games print alike: the map, the parts list, tiles, tokens and operations."""

from abc import abstractmethod
from collections import Counter as Tally
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from itertools import count
from typing import ClassVar

from authoring.colors import Color
from authoring.findings import FieldPath
from authoring.games.doom.core.map import DoomMap
from authoring.games.doom.core.pieces import (
    DoorPiece,
    FigurePiece,
    Piece,
    PropPiece,
    StartPiece,
    TerrainPiece,
    TilePiece,
    TokenPiece,
    ZonePiece,
)
from authoring.games.doom.core.position import Position
from authoring.games.doom.model.documents import (
    DoomMission,
    Monster,
    ScriptCard,
    Token,
    Weapon,
)
from authoring.games.doom.model.operation import Operation
from authoring.games.doom.model.triggers import Trigger
from authoring.games.doom.views.chapters import chapter_of
from authoring.games.doom.views.picture import is_on, picture_of, symbol_for
from authoring.games.doom.views.sheet_map import SheetMap, tokens_for
from authoring.games.doom.views.supply import Stock
from authoring.games.doom.views.tile_faces import floor_of, printed_face, turn_behind
from authoring.games.doom.views.trigger_wording import TriggerWording
from authoring.games.doom.views.wording import noun
from authoring.grid import Edge, Space
from authoring.i18n.localize import counted_name
from authoring.model.document import Document, MapDocument
from authoring.model.tile import Tile
from authoring.packs.files import Entry
from authoring.printing.content import (
    Chapter,
    Checklist,
    Counter,
    DieIcon,
    Fact,
    Paragraph,
    PrintedTile,
    Section,
    Standee,
)
from authoring.printing.direction import isolated
from authoring.printing.legend import TERRAIN_NAMES, door_name
from authoring.printing.printer import NO_BREAK, Printer
from authoring.render.picture import DoorMark
from authoring.render.svg import PAINTS, PIPS, Drawing
from authoring.render.svg_demons import Physique, demon_portrait
from authoring.render.svg_emblems import Emblem, emblem_drawing
from authoring.render.svg_floors import TileFloor
from authoring.render.svg_plan import Placed, Plan
from authoring.render.svg_weapons import Armament, weapon_picture

_DIE_COLORS: dict[str, DieIcon] = {color: DieIcon(color) for color in PAINTS} | {
    "black": DieIcon("black")
}
_DIFFICULTIES = {"easy": "Easy", "normal": "Normal", "hard": "Hard", "nightmare": "Nightmare"}


class DoomPrinter(Printer):
    motif = "demon"
    monster_model: ClassVar[type[Monster]]
    token_icons: ClassVar[Mapping[str, str]]
    """By token id. Any other token shows its symbol."""
    terms: ClassVar[Mapping[str, str]] = {}
    """The labels that this game's triggers use in place of the usual ones."""
    hell_faces: ClassVar[tuple[str, ...]] = ()
    """The faces of a tile that show Hell, unless they say otherwise."""

    @abstractmethod
    def physique(self, monster: Monster) -> Physique: ...

    @abstractmethod
    def armament(self, weapon: Weapon) -> Armament: ...

    def emblem(self, piece: Piece, setup: Position) -> Emblem:
        """Each game adds the pieces that only it has, or that it draws its own way."""
        match piece:
            case StartPiece():
                return Emblem(self.word("Marine start"), "disc", "green", "marine")
            case TerrainPiece(terrain=kind):
                label = f"{self.word(TERRAIN_NAMES[kind])} ({self.word('marker')})"
                return Emblem(label, "slab", "blue" if kind == "difficult" else "red", terrain=kind)
            case FigurePiece(monster=monster) if monster:
                return self.monster_emblem(monster)
            case TokenPiece(token=token) | PropPiece(token=token) if token:
                return self.token_emblem(token)
        return Emblem(noun(piece, setup), "diamond", "grey", text="?")

    def fixed_counter(self, piece: Piece, setup: Position) -> Counter | None:
        """The token for a piece that is no document of its own, such as a teleporter."""
        return None

    # The map

    @abstractmethod
    def setup(self, document: MapDocument) -> Position: ...

    @abstractmethod
    def pieces_taken(self, map: DoomMap) -> Iterable[tuple[FieldPath, Stock]]:
        """What each entry takes from the box. If it has two stocks, the wider is last."""

    def shown(self, document: MapDocument) -> SheetMap:
        return SheetMap(self.setup(document), self)

    def plan(self, document: MapDocument) -> Plan:
        """The set-up for the most marines, with the later tiles laid behind closed doors."""
        setup = self.setup(document)
        laid = self.with_every_tile(setup)
        picture = picture_of(laid, show_later=False)
        if shut := tuple(edge for edge in _later_joints(laid) if edge not in picture.door_at):
            picture = replace(picture, doors=(*picture.doors, DoorMark(shut, "later tile")))
        pieces = (
            Placed(piece.spaces, self.emblem(piece, laid))
            for piece in laid.map.pieces
            if is_on(laid, piece) and not isinstance(piece, ZonePiece | TerrainPiece)
        )
        tiles = (tile for tile in laid.map.layout.tiles.values() if is_on(laid, tile))
        return Plan(picture, tuple(pieces), floors=self.floors(laid.map, tiles))

    def floors(self, map: DoomMap, tiles: Iterable[TilePiece]) -> tuple[TileFloor, ...]:
        return tuple(floor_of(t, map.mission.tiles[t.id.number].rotate, self) for t in tiles)

    def with_every_tile(self, setup: Position) -> Position:
        """Every tile that the set-up's number of marines can get, and what comes with it."""
        entry, marines = setup.map.entry, setup.state.marines
        absent = setup.state.absent
        tiles = (id for id in absent if id.field == "tiles" and entry(id).exists_with(marines))
        return setup.all_but(absent.difference(tiles))

    def references(self, document: Document) -> Iterator[Entry]:
        """The marines get no card or token of what only a secret trigger places."""
        if self.for_marines and isinstance(document, DoomMission):
            return self.references_outside(document, self.shown(document).hidden)
        return super().references(document)

    def monster_emblem(self, monster: Monster) -> Emblem:
        symbol = self._symbols[monster.kind, monster.id]
        art = self.picture(monster, monster.picture) or self.portrait(monster)
        return Emblem(monster.name, "disc", "purple", text=symbol, art=art)

    def portrait(self, monster: Monster) -> Drawing:
        return demon_portrait(self.physique(monster))

    def lineup(self, ids: Iterable[str], most: int = 3) -> tuple[Drawing, ...]:
        """The portraits of some monsters, the largest first."""
        monsters = filter(
            None, (self.pack.get(self.monster_model, id) for id in dict.fromkeys(ids))
        )
        ordered = sorted(monsters, key=lambda monster: -(self.physique(monster).health or 0))
        return tuple(map(self.portrait, ordered[:most]))

    def cover_art(self, documents: Iterable[Document]) -> tuple[Drawing, ...]:
        ids = [each.id for each in documents if isinstance(each, Monster)]
        return self.lineup(ids, 5 if len({*ids}) > 4 else 3)

    def weapon_art(self, weapon: Weapon) -> Drawing:
        return weapon_picture(self.armament(weapon))

    def token_emblem(self, token: Token | Weapon) -> Emblem:
        symbol, picture = self._symbols[token.kind, token.id], self.picture(token, token.picture)
        if isinstance(token, Weapon):
            art = picture or self.weapon_art(token)
            return Emblem(token.name, "square", "white", text=symbol.upper(), art=art)
        if picture:
            return Emblem(token.name, "square", token.color, art=picture)
        icon = self.token_icons.get(token.id, "")
        pips = PIPS.get(token.color, 0) if token.id.endswith("-key") else 0
        if pips:
            icon = "key"
        return Emblem(token.name, "square", token.color, icon, "" if icon else symbol, pips)

    def token(self, id: str) -> Token | Weapon | None:
        return self.pack.get(Token, id) or self.pack.get(Weapon, id)

    @cached_property
    def _symbols(self) -> dict[tuple[str, str], str]:
        """No two of a kind alike, though Chaingun and Chainsaw both start with `cha`."""
        symbols = {}
        for model in (Token, Weapon, self.monster_model):
            taken: set[str] = set()
            for document in self.pack.all(model):
                assert isinstance(document, Token | Weapon | Monster)
                symbol = own = symbol_for(document).strip() or "?"
                numbers = count(2)
                while symbol.lower() in taken:
                    symbol = f"{own[:2]}{next(numbers)}"
                taken.add(symbol.lower())
                symbols[document.kind, document.id] = symbol
        return symbols

    # Words

    def group(self, members: Mapping[str, int]) -> str:
        """`2 Imps + 1 Pinky`."""
        names = []
        for id, number in members.items():
            monster = self.pack.get(self.monster_model, id)
            name = counted_name(self.pack, None, monster, number) if monster else f"{number} {id}"
            names.append(name.replace(f"{number} ", f"{number}{NO_BREAK}", 1))
        return " + ".join(map(isolated, names) if self.is_rtl else names)

    def dice(
        self, model: type[Document], ids: Iterable[str], path: FieldPath
    ) -> Iterator[Paragraph]:
        """The dice and, since color may not print, their names."""
        if tally := Tally(ids):
            icons = tuple(_DIE_COLORS.get(id, DieIcon("grey")) for id in tally.elements())
            names = (
                f"{number}×{NO_BREAK}{self.name_of(model, id)}" for id, number in tally.items()
            )
            yield Paragraph((", ".join(names),), icons, "caption", path)

    def base_size(self, monster: Monster) -> str:
        doubt = "*" * ("size" in monster.unverified)
        width, height = monster.size
        return f"{self.word('Base')}{NO_BREAK}{width}×{height}{doubt}" if monster.is_large else ""

    def facts(self, mission: DoomMission) -> tuple[Fact, ...]:
        facts = []
        if mission.length:
            facts.append(Fact("clock", self.word("About {number} minutes", mission.length)))
        if mission.difficulty:
            level = self.word(_DIFFICULTIES[mission.difficulty])
            facts.append(Fact("skull", self.words("Difficulty: {level}", level=level)))
        return tuple(facts)

    def rules_section(self, mission: DoomMission) -> Section:
        rules = tuple(self.paragraphs(mission, "special_rules"))
        return Section(self.word("Special rules"), "rules", rules, kind="rules")

    def trigger(
        self, trigger: Trigger, wording: TriggerWording, marines: str, number: str = ""
    ) -> Paragraph:
        """`marines` are the numbers with which it exists, if not with all."""
        notes = [self.word("Secret")] if trigger.secret else []
        notes += [self.words("Only for a squad of {numbers}", numbers=marines)] if marines else []
        lead = (*(f"{note}. " for note in notes), *self.text(wording.when(trigger)))
        return Paragraph(self.text(wording.text(trigger)), lead, number=number)

    def card_triggers(self, card: ScriptCard) -> dict[int, Trigger]:
        """Those to print, by index. A card's own text tells all that have no words or secret."""
        has_text = bool(getattr(card, "text", "").strip())
        return {
            index: each
            for index, each in enumerate(card.triggers)
            if (not self.for_marines if each.secret else each.when or each.text or not has_text)
        }

    def parts_section(self, shown: SheetMap, plan: Plan, others: Mapping[str, int]) -> Section:
        tiles = Tally(tag.text for tag in plan.tags if tag.turn is not None)
        tiles &= shown.needed(shown.tiles, lambda tile: tile.label)
        names = (
            (f"{label} ×{number}" if number > 1 else label).replace(" ", NO_BREAK)
            for label, number in sorted(tiles.items())
        )
        by_path: dict[FieldPath, DoorPiece] = {door.id: door for door in shown.doors}
        drawn = (by_path[door.path] for door in plan.picture.doors)
        doors = shown.needed(drawn, lambda door: self.word(door_name(door.lock)))
        items = tuple((number, name) for name, number in (doors + Tally(others)).items())
        blocks: list[Paragraph | Checklist] = [Checklist(items)] if items else []
        if tiles:
            blocks.insert(0, Paragraph((", ".join(names),), (f"{self.word('Tiles')}:",)))
        return Section(self.word("Parts"), "ammo", tuple(blocks))

    def chapter(self, document: Document) -> Chapter | None:
        return chapter_of(document, self) if isinstance(document, Operation) else None

    # Things to cut out

    def boards(
        self, documents: Iterable[Document], maps: list[MapDocument], *, has_backs: bool = False
    ) -> Iterator[PrintedTile]:
        def piece(tile: Tile, face: str) -> tuple[str, str]:
            return tile.id, "A" if has_backs and turn_behind(tile) is not None else face

        tiles = (document for document in documents if isinstance(document, Tile))
        needed = Tally({piece(tile, face): tile.copies for tile in tiles for face in tile.faces})
        for document in maps:
            needed |= Tally(piece(each.tile, each.face_name) for each in self.shown(document).tiles)
        for (id, face), copies in needed.items():
            if tile := self.pack.get(Tile, id):
                turn = turn_behind(tile) if has_backs else None
                back = None if turn is None else printed_face(tile, "B", self, turn).plan
                yield replace(printed_face(tile, face, self), copies=copies, back=back)

    def standees(self, documents: Iterable[Document]) -> Iterator[Standee]:
        for monster in {each.id: each for each in documents if isinstance(each, Monster)}.values():
            if monster.figures and not self.pack.is_from_the_box(monster):
                art = self.picture(monster, monster.picture) or self.portrait(monster)
                yield Standee(monster.name, art, monster.size, monster.figures)

    def counters(self, documents: Iterable[Document], maps: list[MapDocument]) -> Iterator[Counter]:
        """A figure's base comes in the number that its card gives."""
        needed: Tally[tuple[Counter, str]] = Tally()
        used = (self.pack.document(entry) for entry in self.used_by(maps))
        for document in (*documents, *(each for each in used if isinstance(each, Monster))):
            if counter := self._counter(document):
                needed[counter, counter.front.label] = self._supply(document)
        for mission in maps:
            counters = self._counters_on(self.shown(mission))
            needed |= Tally((counter, counter.front.label) for counter in counters)
        return (replace(counter, copies=n) for (counter, _), n in needed.items() if n)

    def _counter(self, document: Document | None) -> Counter | None:
        if isinstance(document, Monster):
            return Counter(self.monster_emblem(document), 1, document.size)
        if isinstance(document, Token | Weapon):
            return Counter(self.token_emblem(document), 1, (getattr(document, "length", 1), 1))
        return None

    def _supply(self, document: Document) -> int:
        """Of a token that has no count: enough for any mission."""
        for field in ("figures", "count", "tokens"):
            if (number := getattr(document, field, None)) is not None:
                return int(number)
        missions = self.pack.all(DoomMission)
        return max([1, *(sum(t.token == document.id for t in each.tokens) for each in missions)])

    def _counters_on(self, shown: SheetMap) -> Iterator[Counter]:
        for door in shown.doors:
            color: Color = door.lock or "grey"
            face = Emblem(self.word(door_name(door.lock)), "slab", color, pips=PIPS.get(color, 0))
            yield Counter(face, 1, (len(door.edges), 1), is_door=True)
        for piece in shown.pieces:
            token = piece.token if isinstance(piece, TokenPiece | PropPiece) else None
            if isinstance(piece, TerrainPiece):
                yield from [Counter(self.emblem(piece, shown.setup), 1)] * tokens_for(piece)
            elif counter := self._counter(token) or self.fixed_counter(piece, shown.setup):
                yield counter


def _later_joints(laid: Position) -> Iterator[Edge]:
    """Where two tiles join that do not come onto the table together."""
    map = laid.map
    for edge in sorted(map.layout.assembly.joints & laid.board.for_sight.edges):
        entries = (map.mission.tiles[map.layout.assembly.tile_at[at]] for at in edge)
        if len({(entry.later, entry.later and entry.tag) for entry in entries}) > 1:
            yield edge


def place(space: Space) -> str:
    return f"({space[0]},{NO_BREAK}{space[1]})"


def card_sign(emblem: Emblem) -> Drawing:
    """The letters that maps have for a card's subject. The card shows the art itself."""
    return emblem_drawing(replace(emblem, art=None))
