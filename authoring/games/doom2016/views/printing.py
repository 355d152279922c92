"""DOOM 2016 on paper: the mission sheet. The cards are in `card_faces`."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from authoring.findings import FieldPath
from authoring.games.doom.core.map import DoomMap
from authoring.games.doom.core.pieces import Piece, PortalPiece, StartPiece, TeleporterPiece
from authoring.games.doom.core.position import Position
from authoring.games.doom.model.documents import Monster, Weapon
from authoring.games.doom.views.printing import DoomPrinter
from authoring.games.doom.views.script_sections import ScriptSections
from authoring.games.doom.views.sheet_map import SheetMap
from authoring.games.doom.views.supply import Stock
from authoring.games.doom.views.tracks import tracks
from authoring.games.doom2016.core.map import Map2016
from authoring.games.doom2016.core.objectives import has_own_victory
from authoring.games.doom2016.core.position import Position2016
from authoring.games.doom2016.model.cards import (
    TIERS,
    Demon,
    EventSet,
    Invasion,
    Marine,
    Objective,
    Threat,
    WeaponSet,
)
from authoring.games.doom2016.model.mission import Mission, Omission
from authoring.games.doom2016.views import card_faces, supply
from authoring.model.document import Document, MapDocument
from authoring.packs.files import Entry
from authoring.printing.content import CardFace, Counter, Paragraph, Section, Sheet, Table, Text
from authoring.render.svg_demons import Physique
from authoring.render.svg_emblems import Emblem
from authoring.render.svg_weapons import Armament

_WITHOUT: dict[Omission, str] = {
    "class": "Play without class cards.",
    "glory-kill": "Play without Glory Kill cards: a Glory Kill heals no damage.",
    "squad": "Play without squad cards.",
    "argent": "Play without Argent Power.",
    "demon-doors": "Demons cannot open doors.",
}


class Printer2016(DoomPrinter):
    monster_model = Demon
    token_icons = {"objective": "flag", "health-pack": "cross"}  # noqa: RUF012
    hell_faces = ("B",)

    def physique(self, monster: Monster) -> Physique:
        assert isinstance(monster, Demon)
        reach, dice = (monster.attack.range, monster.attack.dice) if monster.attack else (None, ())
        numbers = monster.health, monster.speed, reach, len(dice)
        return Physique(monster.id, *numbers, has_wings=monster.flying, has_armor=monster.tough)

    def armament(self, weapon: Weapon) -> Armament:
        assert isinstance(weapon, WeaponSet)
        attacks = [card.attack for card in weapon.cards if card.attack]
        reach = max((attack.range or 0 for attack in attacks), default=0) or None
        drawn = Armament(weapon.id, "gun", reach, max((len(a.dice) for a in attacks), default=0))
        if weapon.role in ("standard", "grenade"):
            return replace(drawn, form="sidearm" if weapon.role == "standard" else "grenade")
        return replace(drawn, form="melee") if reach == 1 else drawn

    def cards(self, document: Document) -> Iterable[CardFace]:
        return () if self._is_hidden(document.kind) else card_faces.faces(document, self)

    def references(self, document: Document) -> Iterator[Entry]:
        entries = list(super().references(document))
        if isinstance(document, Mission) and not document.invasion:
            every = (self.pack.entry(Invasion.kind, id) for id in self.pack.ids(Invasion.kind))
            cards = filter(None, every)
            entries += (card for card in cards if not getattr(card.document, "is_name_only", False))
        return (entry for entry in entries if not self._is_hidden(entry.kind))

    def _is_hidden(self, kind: str) -> bool:
        return self.for_marines and kind == Invasion.kind

    def setup(self, document: MapDocument) -> Position2016:
        assert isinstance(document, Mission)
        return Position2016(Map2016(document, self.pack))

    def pieces_taken(self, map: DoomMap) -> Iterable[tuple[FieldPath, Stock]]:
        assert isinstance(map, Map2016)
        return supply.pieces_taken(map)

    def emblem(self, piece: Piece, setup: Position) -> Emblem:
        is_active = piece.id in setup.state.active
        if isinstance(piece, PortalPiece):
            return card_faces.portal_emblem(piece.tier, self, face_up=is_active)
        if isinstance(piece, TeleporterPiece):
            return self._teleporter(is_active=is_active)
        return super().emblem(piece, setup)

    def _teleporter(self, *, is_active: bool) -> Emblem:
        label = self.word("Active teleporter" if is_active else "Inactive teleporter")
        return Emblem(label, "hexagon", "cyan", "teleporter", hollow=not is_active)

    def fixed_counter(self, piece: Piece, setup: Position) -> Counter | None:
        if isinstance(piece, PortalPiece):
            down, up = (
                card_faces.portal_emblem(piece.tier, self, face_up=up) for up in (False, True)
            )
            return Counter(down, 1, back=up)
        if isinstance(piece, TeleporterPiece):
            return Counter(
                self._teleporter(is_active=False), 1, back=self._teleporter(is_active=True)
            )
        return None

    def sheet(self, document: MapDocument) -> Sheet:
        assert isinstance(document, Mission)
        shown = self.shown(document)
        script, plan = ScriptSections(shown), shown.plan
        pieces = (piece for piece in shown.pieces if not isinstance(piece, StartPiece))
        parts = shown.needed(pieces, lambda piece: self._part_name(piece, shown.setup))
        secrets = [] if self.for_marines else [self._invasion(document)]
        threat = self._card_text(Threat, document.threat, script)
        objective = tuple(self._objective(document, script))
        setup = (*script.marines(), *self._fixed_choices(document))
        sections = (
            Section(self.word("Objective"), "flag", objective, kind="objective"),
            Section(self.word("Threat"), "portal", tuple(threat), kind="rules"),
            self._rules(document, shown),
            script.triggers(),
            script.bosses(),
            script.loads(),
            Section(self.word("Setup"), "marine", setup, kind="setup"),
            self.parts_section(shown, plan, parts),
            tracks(script),
            *secrets,
        )
        has_secrets = bool(secrets and document.invasion) or script.has_secrets
        return Sheet(
            document.title,
            self.text(document.briefing),
            plan,
            sections,
            has_secrets=has_secrets,
            facts=self.facts(document),
        )

    def _rules(self, mission: Mission, shown: SheetMap) -> Section:
        section = self.rules_section(mission)
        said = " ".join(self.word(_WITHOUT[each]) for each in _WITHOUT if each in mission.without)
        left_out = (Paragraph(self.text(said)),) if said else ()
        # The rulebook has no locks, so the sheet must say how they work.
        ids = {door.key for door in shown.doors if door.key}
        keys = filter(None, (self.token(id) for id in sorted(ids)))
        locks = (each for key in keys for each in self.paragraphs(key, "text", f"{key.name}:"))
        return replace(section, blocks=(*left_out, *locks, *section.blocks))

    def _part_name(self, piece: Piece, setup: Position) -> str:
        if isinstance(piece, PortalPiece):
            return self.word(card_faces.PORTALS[piece.tier])
        return (
            self.word("Teleporter")
            if isinstance(piece, TeleporterPiece)
            else self.emblem(piece, setup).label
        )

    def _card_text(
        self, model: type[Objective | Threat], id: str | None, script: ScriptSections
    ) -> Iterator[Paragraph]:
        if id:
            card = self.pack.get(model, id)
            text = self.text(card.text) if card else ()
            yield Paragraph(text, (self.name_of(model, id) + ":" * bool(text),))
            if card:
                yield from self.text_on_the_card(card, card.text)
            if card and text and "text" in card.unverified:
                yield Paragraph((self.word("This is a summary; follow the card."),), style="aside")
            if card and card in script.shown.map.script_cards.values():
                yield from script.of_card(card)

    def _objective(self, mission: Mission, script: ScriptSections) -> Iterator[Paragraph | Table]:
        card = self.pack.get(Objective, mission.objective)
        yield from self._card_text(Objective, mission.objective, script)
        lead = f"{self.word('Marine victory')}:"
        is_overruled = card and card.optional_script and has_own_victory(mission)
        holders = [mission] if is_overruled else [card, mission]
        victory = [each for holder in holders for each in self.paragraphs(holder, "victory", lead)]
        yield from victory or script.victory()
        if mission.frag_limit:
            yield from script.frag_limit()
        elif card:
            yield from card_faces.frag_limit(card, self)

    def _fixed_choices(self, mission: Mission) -> Iterator[Paragraph]:
        for loadout in mission.loadouts:
            weapons = ", ".join(self.name_of(Weapon, id) for id in loadout.weapons)
            yield Paragraph((weapons,), (f"{self.name_of(Marine, loadout.marine)}:",))
        if sets := ", ".join(self.name_of(EventSet, id) for id in mission.event_sets):
            yield Paragraph((sets,), (f"{self.word('Event sets')}:",))

    def _invasion(self, mission: Mission) -> Section:
        heading = self.word("Invasion card")
        if not mission.invasion:
            free_choice = Paragraph((self.word("The invader chooses any one, in secret."),))
            return Section(heading, "demon", (free_choice,) * bool(mission.portals))
        rows = []
        for id in mission.invasion:
            card = self.pack.get(Invasion, id)
            unknown = ((self.word("See the card."),),) if card and card.is_name_only else ()
            cells = (
                _one_under_another(unknown or (card_faces.groups(card, tier, self) if card else ()))
                for tier in TIERS
            )
            rows.append(((self.name_of(Invasion, id),), *cells))
        columns = ("", *(self.word(card_faces.PORTALS[tier]) for tier in TIERS))
        return Section(heading, "demon", (Table(columns, tuple(rows)),), is_wide=True)


def _one_under_another(lines: tuple[Text, ...]) -> Text:
    return tuple(span for at, line in enumerate(lines) for span in ("\n" * bool(at), *line))
