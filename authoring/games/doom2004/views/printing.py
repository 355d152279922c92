"""DOOM 2004 on paper: the scenario sheet, whole or as the marines know it at the start."""

from collections import Counter as Tally
from collections.abc import Iterable, Iterator
from dataclasses import replace
from string import ascii_uppercase

from authoring.colors import Color
from authoring.findings import FieldPath
from authoring.games.doom.core.map import DoomMap
from authoring.games.doom.core.pieces import (
    EncounterPiece,
    FigurePiece,
    GoalPiece,
    Piece,
    PieceId,
    StartPiece,
    TeleporterPiece,
    TerrainPiece,
)
from authoring.games.doom.core.position import Position
from authoring.games.doom.model import documents
from authoring.games.doom.views.printing import DoomPrinter, place
from authoring.games.doom.views.script_sections import ScriptSections
from authoring.games.doom.views.sheet_map import SheetMap
from authoring.games.doom.views.supply import Stock
from authoring.games.doom.views.tracks import tracks
from authoring.games.doom2004.core.map import Map2004, MapArea
from authoring.games.doom2004.core.position import Position2004
from authoring.games.doom2004.model.cards import BoxContents2004, Invader, Token2004, Weapon2004
from authoring.games.doom2004.model.mission import Scenario
from authoring.games.doom2004.views import card_faces, supply
from authoring.grid import Space
from authoring.model.document import Document, MapDocument
from authoring.printing.content import CardFace, Counter, Icon, Paragraph, Section, Sheet, Table
from authoring.render.svg import PIPS
from authoring.render.svg_demons import Physique
from authoring.render.svg_emblems import Emblem
from authoring.render.svg_plan import Placed, Plan
from authoring.render.svg_tags import Tag
from authoring.render.svg_weapons import Armament

_TELEPORTERS = {"blue": "Blue teleporter", "yellow": "Yellow teleporter", "red": "Red teleporter"}
_MARINES: dict[Color, tuple[int, str]] = {
    "blue": (1, "Only with the blue marine"),
    "green": (2, "Only with the green marine"),
    "red": (3, "Only with the red marine"),
}
_PROPS = {"obstacle": "crate", "barrel": "flame", "waste": "drop", "duct": "grille"}
_COMPASS = {
    "north": "The compass points to the top of this map.",
    "east": "The compass points to the right of this map.",
    "south": "The compass points to the bottom of this map.",
    "west": "The compass points to the left of this map.",
}


class Printer2004(DoomPrinter):
    monster_model = Invader
    icon_drawings = {"ammo": Icon("bullets"), "wound": Icon("health")}  # noqa: RUF012
    token_icons = {  # noqa: RUF012
        "bullets": "bullets",
        "rockets": "rocket",
        "cells": "cell",
        "health": "cross",
        "armor": "armor",
        "adrenaline": "speed",
        "berserk": "skull",
    }
    # Here a Demon is one kind of monster, and no card gives a main or a bonus action.
    terms = {  # noqa: RUF012
        "A demon is fragged": "A monster is fragged",
        "that demon": "that monster",
        "each demon": "each monster",
        "no demon is on the map": "no monster is on the map",
        "the number of demons on the map": "the number of monsters on the map",
        "main action": "takes an action",
        "bonus action": "takes no action",
        "Health": "Wounds",
    }

    def cards(self, document: Document) -> Iterable[CardFace]:
        return card_faces.faces(document, self)

    def physique(self, monster: documents.Monster) -> Physique:
        assert isinstance(monster, Invader)
        bulk = (monster.wounds or 0) * 3 + (monster.armor or 0) or None
        numbers = bulk, monster.movement, 1 if monster.melee else 4, len(monster.dice)
        return Physique(monster.id, *numbers, has_armor=(monster.armor or 0) >= 4)

    def armament(self, weapon: documents.Weapon) -> Armament:
        assert isinstance(weapon, Weapon2004)
        drawn = Armament(weapon.id, "sidearm" if weapon.starting else "gun", dice=len(weapon.dice))
        return replace(drawn, form="melee") if weapon.melee else drawn

    def setup(self, document: MapDocument) -> Position2004:
        assert isinstance(document, Scenario)
        return Position2004(Map2004(document, self.pack))

    def sight_blockers(self, document: MapDocument) -> Iterable[Space]:
        """Not barrels, which get shot away."""
        fillers = self.with_every_tile(self.setup(document)).filler_at
        return [at for at, prop in fillers.items() if prop.role == "obstacle"]

    def token_emblem(self, token: documents.Token | documents.Weapon) -> Emblem:
        if not isinstance(token, Token2004) or token.role == "equipment":
            return super().token_emblem(token)
        is_flat = token.role in ("waste", "duct")
        return Emblem(
            token.name,
            "disc" if token.role == "barrel" else "slab",
            token.color,
            _PROPS[token.role],
            hollow=is_flat,
            is_scenery=token.role != "barrel",
            art=self.picture(token, token.picture),
        )

    def pieces_taken(self, map: DoomMap) -> Iterable[tuple[FieldPath, Stock]]:
        assert isinstance(map, Map2004)
        return supply.pieces_taken(map)

    def emblem(self, piece: Piece, setup: Position) -> Emblem:
        match piece:
            case TeleporterPiece(color=color) if color:
                label, pips = self.word(_TELEPORTERS[color]), PIPS[color]
                return Emblem(label, "hexagon", color, "teleporter", pips=pips, is_scenery=True)
            case EncounterPiece():
                family, letter = self._encounter_emblem(), _letter(piece.id.number)
                return replace(family, text=letter, explained_by=(replace(family, text="A"),))
            case GoalPiece():
                return Emblem(self.word("Goal"), "square", "yellow", "flag")
            case FigurePiece(monster=monster, color=marine) if monster and marine:
                plain, (pips, meaning) = self.monster_emblem(monster), _MARINES[marine]
                only = Emblem(self.word(meaning), "disc", marine, pips=pips)
                # Its color and dots matter more than its face.
                return replace(plain, color=marine, pips=pips, art=None, explained_by=(plain, only))
        return super().emblem(piece, setup)

    def _encounter_emblem(self) -> Emblem:
        return Emblem(self.word("Encounter"), "diamond", "cyan", text="?")

    def fixed_counter(self, piece: Piece, setup: Position) -> Counter | None:
        if isinstance(piece, EncounterPiece):
            return Counter(self._encounter_emblem(), 1)
        return Counter(self.emblem(piece, setup), 1) if isinstance(piece, TeleporterPiece) else None

    def sheet(self, document: MapDocument) -> Sheet:
        setup = self.setup(document)
        scenario, areas = setup.map.mission, list(dict.fromkeys(setup.map.area_at.values()))
        if self.for_marines:
            areas = [area for area in areas if not area.spaces.isdisjoint(scenario.starts)]
        areas.sort(key=lambda area: (area.number is None, area.number, min(area.spaces)))
        shown = SheetMap(setup, self)
        script, plan = ScriptSections(shown), self._sheet_plan(shown, areas)
        # The marines meet a boss or a token only when its area is revealed.
        known = {at for area in areas for at in area.spaces} if self.for_marines else None
        sections = (
            Section(self.word("Objective"), "flag", tuple(self._objective(scenario, script))),
            self.rules_section(scenario),
            script.triggers(with_prose=not self.for_marines),
            *(() if self.for_marines else [self._encounters(scenario)]),
            script.bosses(known),
            script.loads(known),
            Section(self.word("Each marine starts with"), "marine", tuple(self._kits(scenario))),
            self.parts_section(shown, plan, self._parts(shown, areas)),
            tracks(script),
            self._areas(shown, areas),
        )
        return Sheet(
            scenario.title,
            self.text(scenario.briefing),
            plan,
            sections,
            self.word(_COMPASS[scenario.compass]),
            has_secrets=not self.for_marines,
            facts=self.facts(scenario),
        )

    def _sheet_plan(self, shown: SheetMap, areas: list[MapArea]) -> Plan:
        plan = shown.plan
        way_out = Emblem(self.word("Way out"), "square", "green", "way-out")
        beyond = (
            tuple(at for at in door.spaces if at not in shown.map.board.terrain)
            for door in shown.doors
            if door.is_way_out and door not in shown.map.placement.misplaced_doors
        )
        numbers = (
            Tag(tuple(area.spaces), str(area.number), is_badge=True)
            for area in areas
            if area.number
        )
        plan = replace(
            plan,
            pieces=(*plan.pieces, *(Placed(spaces, way_out) for spaces in beyond)),
            tags=(*plan.tags, *numbers),
        )
        if self.for_marines:
            return plan.within({at for area in areas for at in area.spaces})
        return plan

    def _objective(self, scenario: Scenario, script: ScriptSections) -> Iterator[Paragraph | Table]:
        victory = list(self.paragraphs(scenario, "victory", f"{self.word('Marine victory')}:"))
        yield from victory or script.victory()
        for number, goal in enumerate(scenario.goals):
            where = "" if self.for_marines else f" {place(goal.at)}"
            if (goal.text or where) and PieceId("goals", number) not in script.shown.hidden:
                lead = self.word("Goal") + where + self._only_with(goal, script.shown)
                yield Paragraph(self.text(goal.text), (lead + ":" * bool(goal.text),))
        yield from script.frag_limit()
        yield from script.marines()

    def _only_with(self, entry: documents.MapEntry, shown: SheetMap) -> str:
        numbers = shown.only_with(entry.marines)
        return f" ({self.words('marines: {numbers}', numbers=numbers)})" if numbers else ""

    def _encounters(self, scenario: Scenario) -> Section:
        blocks = []
        for index, encounter in enumerate(scenario.encounters):
            gifts = (token.name if (token := self.token(id)) else id for id in encounter.gives)
            gives = f" → {', '.join(gifts)}" if encounter.gives else ""
            lead = f"{_letter(index)} {place(encounter.at)}:"
            blocks.append(Paragraph((*self.text(encounter.text), gives), (lead,)))
        return Section(self.word("Encounters"), "star", tuple(blocks))

    def _kits(self, scenario: Scenario) -> Iterator[Table]:
        box = self.pack.get(BoxContents2004, "box")
        kits = [kit for kit in box.kits if kit.marines in scenario.squads] if box else []
        if kits := sorted(kits, key=lambda kit: kit.marines):
            ammo = dict.fromkeys(id for kit in kits for id in kit.ammo)
            rows = [
                (self.name_of(Token2004, id), [kit.ammo.get(id, 0) for kit in kits]) for id in ammo
            ]
            rows += [
                (self.word("Wounds"), [kit.wounds for kit in kits]),
                (self.word("Armor"), [kit.armor for kit in kits]),
                (self.word("Marine cards"), [kit.cards for kit in kits]),
            ]
            yield Table(
                (self.word("Marines"), *(str(kit.marines) for kit in kits)),
                tuple(((name,), *((str(n),) for n in numbers)) for name, numbers in rows),
            )

    def _pieces_in(self, shown: SheetMap, area: MapArea, *, figures: bool) -> list[Piece]:
        return [
            piece
            for piece in shown.pieces
            if piece.at in area.spaces
            and not isinstance(piece, StartPiece | GoalPiece)
            and isinstance(piece, FigurePiece) == figures
        ]

    def _contents(self, shown: SheetMap, *areas: MapArea, figures: bool) -> Tally[str]:
        pieces = (p for area in areas for p in self._pieces_in(shown, area, figures=figures))
        return shown.needed(pieces, lambda piece: self._part_name(piece, shown.setup))

    def _to_put_down(self, shown: SheetMap, area: MapArea) -> Tally[str]:
        """When the area is revealed, and so without what a trigger places."""

        def name(piece: Piece) -> str:
            only = self._only_with(shown.map.entry(piece.id), shown)
            return self._part_name(piece, shown.setup) + only

        pieces = (p for kind in (True, False) for p in self._pieces_in(shown, area, figures=kind))
        return shown.needed((p for p in pieces if not shown.map.entry(p.id).later), name)

    def _part_name(self, piece: Piece, setup: Position) -> str:
        label = self.emblem(piece, setup).label
        is_long_token = not isinstance(piece, FigurePiece | TerrainPiece) and len(piece.spaces) > 1
        return f"{label} 1×{len(piece.spaces)}" if is_long_token else label

    def _parts(self, shown: SheetMap, areas: list[MapArea]) -> Tally[str]:
        """Figures are reused from area to area, so the fullest area counts."""
        tokens, figures = self._contents(shown, *areas, figures=False), Tally[str]()
        for area in areas:
            figures |= self._contents(shown, area, figures=True)
        return Tally(dict([*sorted(tokens.items()), *sorted(figures.items())]))

    def _areas(self, shown: SheetMap, areas: list[MapArea]) -> Section:
        rows = []
        for area in areas:
            if described := area.described:
                contents = self._to_put_down(shown, area)
                listed = ", ".join(f"{number}×\xa0{name}" for name, number in contents.items())
                name = f"{area.number}. {described.name or ''}".strip()
                rows.append(((name,), self.text(described.text), (listed,)))
        columns = (self.word("Area"), self.word("Read out"), self.word("Put down"))
        tables = (Table(columns, tuple(rows)),) if rows else ()
        return Section(self.word("Areas"), "door", tables, is_wide=True)


def _letter(index: int) -> str:
    """A to Z, then A2."""
    lap, letter = divmod(index, len(ascii_uppercase))
    return ascii_uppercase[letter] + (str(lap + 1) if lap else "")
