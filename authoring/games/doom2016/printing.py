"""DOOM 2016 on paper: the mission sheet. The cards are in `card_faces`."""

from collections import Counter as Tally
from collections.abc import Iterable, Iterator

from authoring.games.doom.documents import Weapon
from authoring.games.doom.pieces import Piece
from authoring.games.doom.printing import DoomPrinter, index_of
from authoring.games.doom.setup import Setup
from authoring.games.doom2016 import card_faces
from authoring.games.doom2016.cards import (
    TIERS,
    Demon,
    EventSet,
    Invasion,
    Marine,
    Objective,
    Threat,
)
from authoring.games.doom2016.mission import Mission
from authoring.model.document import Document, MapDocument
from authoring.packs.files import Entry
from authoring.printing.content import CardFace, Counter, Paragraph, Section, Sheet, Table, Text
from authoring.render.svg_emblems import Emblem


class GamePrinter(DoomPrinter):
    monster_model = Demon
    token_icons = {"objective": "flag", "health-pack": "cross"}  # noqa: RUF012

    def cards(self, document: Document) -> Iterable[CardFace]:
        return () if self._is_hidden(document.kind) else card_faces.faces(document, self)

    def references(self, document: Document) -> Iterator[Entry]:
        entries = list(super().references(document))
        if isinstance(document, Mission) and not document.invasion:
            every = (self.pack.entry(Invasion.kind, id) for id in self.pack.ids(Invasion.kind))
            entries += filter(None, every)
        return (entry for entry in entries if not self._is_hidden(entry.kind))

    def _is_hidden(self, kind: str) -> bool:
        return self.for_marines and kind == Invasion.kind

    def emblem(self, piece: Piece, setup: Setup) -> Emblem:
        mission = setup.mission
        assert isinstance(mission, Mission)
        if piece.role == "portal":
            portal = mission.portals[index_of(piece)]
            return card_faces.portal_emblem(portal.tier, self, face_up=portal.face_up)
        if piece.role == "teleporter":
            return self._teleporter(is_active=mission.teleporters[index_of(piece)].active)
        token = self.token_of(piece, setup)
        return self.token_emblem(token) if token else self.common_emblem(piece)

    def _teleporter(self, *, is_active: bool) -> Emblem:
        label = self.word("Active teleporter" if is_active else "Inactive teleporter")
        return Emblem(label, "hexagon", "cyan", "teleporter", hollow=not is_active)

    def fixed_counter(self, piece: Piece, setup: Setup) -> Counter | None:
        if piece.role == "portal":
            down, up = (
                card_faces.portal_emblem(piece.mark.color, self, face_up=up) for up in (False, True)
            )
            return Counter(down, 1, back=up)
        if piece.role == "teleporter":
            return Counter(
                self._teleporter(is_active=False), 1, back=self._teleporter(is_active=True)
            )
        return None

    def sheet(self, document: MapDocument) -> Sheet:
        assert isinstance(document, Mission)
        setup = self.setup(document)
        plan = self.plan_of(setup)
        parts = Tally(
            self._part_name(piece, setup) for piece in setup.all_pieces if piece.role != "start"
        )
        secrets = [] if self.for_marines else [self._invasion(document)]
        sections = (
            Section(self.word("Objective"), "flag", tuple(self._objective(document))),
            Section(self.word("Threat"), "portal", tuple(self._card_text(Threat, document.threat))),
            self.rules_section(document),
            self.triggers_section(document),
            Section(self.word("Setup"), "marine", tuple(self._fixed_choices(document))),
            self.parts_section(plan, parts),
            *secrets,
        )
        has_secrets = bool(secrets and document.invasion)
        return Sheet(
            document.title, self.text(document.briefing), plan, sections, has_secrets=has_secrets
        )

    def _part_name(self, piece: Piece, setup: Setup) -> str:
        if piece.role == "portal":
            return self.word(card_faces.PORTALS[piece.mark.color])
        return (
            self.word("Teleporter")
            if piece.role == "teleporter"
            else self.emblem(piece, setup).label
        )

    def _card_text(self, model: type[Objective | Threat], id: str | None) -> Iterator[Paragraph]:
        if id:
            card = self.pack.get(model, id)
            text = self.text(card.text) if card else ()
            yield Paragraph(text, (self.name_of(model, id) + ":" * bool(text),))
            if card and text and "text" in card.unverified:
                yield Paragraph((self.word("This is a summary; follow the card."),), style="aside")

    def _objective(self, mission: Mission) -> Iterator[Paragraph | Table]:
        card = self.pack.get(Objective, mission.objective)
        yield from self._card_text(Objective, mission.objective)
        for holder in (card, mission):
            yield from self.paragraphs(holder, "victory", f"{self.word('Marine victory')}:")
        if limit := mission.frag_limit:
            numbers = (limit.one, limit.two, limit.three, limit.four)
            row = ((self.word("Frags for the invader to win"),), *((str(n),) for n in numbers))
            yield Table((self.word("Marines"), "1", "2", "3", "4"), (row,))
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
            cells = (
                _one_under_another(card_faces.groups(card, tier, self) if card else ())
                for tier in TIERS
            )
            rows.append(((self.name_of(Invasion, id),), *cells))
        columns = ("", *(self.word(card_faces.PORTALS[tier]) for tier in TIERS))
        return Section(heading, "demon", (Table(columns, tuple(rows)),), is_wide=True)


def _one_under_another(lines: tuple[Text, ...]) -> Text:
    return tuple(span for at, line in enumerate(lines) for span in ("\n" * bool(at), *line))
