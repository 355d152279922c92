"""Reads a scenario that doomkit has exported. The places are the app's, the rest the notes'."""

from pydantic import ValidationError

from authoring import limits
from authoring.errors import DoomkitError
from authoring.games.doom.model.documents import Door
from authoring.games.doom2016.model.cards import Demon
from authoring.games.doom2016.model.mission import Mission
from authoring.grid import turned_size
from authoring.model.header import PackHeader
from authoring.model.tile import Tile
from authoring.packs.pack import Pack
from authoring.phrases import shown_path
from authoring.valkyrie.format import geometry
from authoring.valkyrie.format.notes import HEADER_FIELDS, NOTES_FILE, ScenarioNotes, fingerprint
from authoring.valkyrie.format.scenario import Component, ValkyrieScenario
from authoring.valkyrie.importing import entries
from authoring.valkyrie.importing.entries import Fields
from authoring.valkyrie.importing.pack_files import ImportedMission, OwnParts
from authoring.valkyrie.importing.report import ImportReport
from authoring.valkyrie.importing.texts import ScenarioTexts

_INSTEAD = "to read the events instead, add --from-events"


def restored(scenario: ValkyrieScenario, base: Pack) -> ImportedMission:
    package, report = scenario.package, ImportReport()
    try:
        notes = ScenarioNotes.model_validate_json(
            package.read(NOTES_FILE, limits.SCENARIO_TEXT_BYTES)
        )
        mission = _Restorer(notes, base).mission(scenario, report)
    except (ValidationError, LookupError):
        where = shown_path(package.where(NOTES_FILE))
        raise DoomkitError(f"{where} is damaged, or from a later doomkit; {_INSTEAD}") from None
    sections = {name: each.section.values for name, each in scenario.components.items()}
    if fingerprint(sections, scenario.texts[scenario.language]) != notes.fingerprint:
        report.lose(f"the changes since the export, but for moved and deleted pieces; {_INSTEAD}")
    header = {"title": mission["title"], "authors": ScenarioTexts(scenario).authors()}
    header |= {key: value for key, value in notes.header.items() if key in HEADER_FIELDS}
    return ImportedMission(
        header, mission, OwnParts(notes.documents), report, by_key=notes.translations
    )


class _Restorer:
    def __init__(self, notes: ScenarioNotes, base: Pack) -> None:
        self._notes, self._base = notes, base
        models = {kind: model for kind, model in base.game.kinds.items() if model is not PackHeader}
        for document in notes.documents:
            models[str(document["kind"])].model_validate(_less_kind(document))
        PackHeader.model_validate(base.header.model_dump() | notes.header)
        self._own = {(each["kind"], each["id"]): _less_kind(each) for each in notes.documents}

    def mission(self, scenario: ValkyrieScenario, report: ImportReport) -> Fields:
        mission = Mission.model_validate(_less_kind(self._notes.mission))
        fields, gone = dict(self._notes.mission), set()
        for name, (list, number) in self._notes.pieces.items():
            if component := scenario.components.get(name):
                fields[list][number] |= self._place(component, list, fields[list][number])
            else:
                gone.add((list, number))
                report.left_out("pieces that were deleted after the export", [name])
        for list in {list for list, _ in gone}:
            fields[list] = [each for n, each in enumerate(fields[list]) if (list, n) not in gone]
        return fields | {"kind": mission.kind}

    def _place(self, component: Component, list: str, noted: Fields) -> Fields:
        if list == "tiles":
            return entries.box_tile(component, self._base) or self._own_tile(component, noted)
        if list == "doors":
            door = Door.model_validate(noted)
            is_same = geometry.door_spot(door) == component.spot
            return {} if is_same else entries.door(component) | {"length": door.length}
        if list == "figures":
            return self._figure(component, noted)
        found, fields = entries.token(component)
        # A teleporter or a portal has a token for each side, and the first says how it starts.
        return {"at": fields["at"]} if list != "tokens" or found != list else fields

    def _own_tile(self, component: Component, noted: Fields) -> Fields:
        tile = Tile.model_validate(self._own["tile", noted["tile"]])
        size = tile.faces[noted.get("face", "A")].size
        at, rotate = geometry.tile_pose(component.spot, size, (0, 0))
        return {"at": at, "rotate": rotate}

    def _figure(self, mark: Component, noted: Fields) -> Fields:
        own = self._own.get(("demon", noted["figure"]))
        demon = Demon.model_validate(own) if own else self._base.get(Demon, noted["figure"])
        if not (demon and (base := entries.marked_base(mark))):
            return {"at": mark.spot.space}
        fields = entries.figure(demon, base)
        is_same_way = turned_size(demon.size, noted.get("rotate", 0)) == base.size
        return {"at": fields["at"]} if is_same_way else fields


def _less_kind(document: Fields) -> Fields:
    return {key: value for key, value in document.items() if key != "kind"}
