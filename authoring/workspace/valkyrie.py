"""A run of `import`, or of `export` for Valkyrie. Nothing is written until all of it is made."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, NamedTuple

from authoring.errors import DoomkitError, SearchTooLongError
from authoring.games import game_of
from authoring.games.doom2016.game import DOOM_2016
from authoring.games.doom2016.model.mission import Mission
from authoring.packs.folders import absolute
from authoring.packs.pack import Pack
from authoring.resources import bundled
from authoring.source.saving import write_together
from authoring.workspace.checking import require_no_errors
from authoring.workspace.guesses import without_guesses
from authoring.workspace.opening import open_map, open_pack
from authoring.workspace.outputs import write_outputs
from authoring.workspace.starting import slug, write_pack

if TYPE_CHECKING:
    from authoring.i18n.messages import Message
    from authoring.valkyrie.exporting.scenario import ExportedScenario
    from authoring.valkyrie.importing.report import ImportReport

_NOTES = "import-notes.txt"


def export_to(output: Path, path: Path, id: str | None, lang: str | None) -> "ExportedScenario":
    from authoring.valkyrie.exporting.scenario import export_scenario

    pack = without_guesses(open_pack(path))
    exported = export_scenario(pack, _exportable(pack, path, id), lang)
    write_outputs({output: exported.archive}, pack)
    return exported


def valkyrie_texts(pack: Pack, lang: str) -> "Iterator[tuple[Message, str]]":
    """What the scenarios of the pack's missions show, with an example for some labels."""
    from authoring.valkyrie.exporting.scenario import scenario_texts

    for (kind, id), entry in pack.own.items():
        if kind == game_of(pack).map_model.kind:
            yield from scenario_texts(pack, _exportable(pack, entry.file.path, id).id, lang).items()


def _exportable(pack: Pack, path: Path, id: str | None) -> Mission:
    from authoring.games.doom.views.solution import IN_THE_WAY

    if game_of(pack).map_model is not Mission:
        raise DoomkitError(f"Valkyrie plays DOOM 2016, and {path} is for {game_of(pack).title}")
    mission = open_map(path, id, pack).document
    assert isinstance(mission, Mission)
    require_no_errors(path, mission.id, (*IN_THE_WAY, "figure-overlap"))
    return mission


class ImportedPack(NamedTuple):
    counts: dict[str, int]
    """By noun, such as `tile`."""
    report: "ImportReport"
    notes: Path | None
    """The file that keeps the report, unless that is empty."""


def import_to(folder: Path, path: Path, *, from_events: bool = False) -> ImportedPack:
    from authoring.valkyrie.format.notes import LISTS, NOTES_FILE
    from authoring.valkyrie.format.package import open_package
    from authoring.valkyrie.format.scenario import read_scenario
    from authoring.valkyrie.importing.conversion import Conversion
    from authoring.valkyrie.importing.pack_files import catalog_files, yaml_files
    from authoring.valkyrie.importing.restoring import restored

    if path.suffix.lower() in (".po", ".xliff", ".xlf", ".xlsx", ".csv"):
        raise DoomkitError(f"{path} is no scenario; for a translation, use 'doomkit i18n import'")
    if folder.is_dir() and any(folder.iterdir()):
        raise DoomkitError(f"{folder} has files already; choose a new or empty folder")
    if folder.exists() and not folder.is_dir():
        raise DoomkitError(f"{folder} is a file; choose a new or empty folder")
    base, id = (
        open_pack(bundled("content") / DOOM_2016.id),
        slug(absolute(folder).name) or "mission",
    )
    with open_package(path) as package:
        scenario = read_scenario(package)
        has_notes = package.has(NOTES_FILE) and not from_events
        try:
            imported = (
                restored(scenario, base) if has_notes else Conversion(scenario, base).result(id)
            )
        except SearchTooLongError:
            raise DoomkitError(f"{path} is too large: its events are too many to follow") from None
    texts = yaml_files(imported, id, base)
    # The keys of translations come from the pack, so it is opened once before it is written.
    with TemporaryDirectory(prefix="doomkit-") as scratch:
        write_together({Path(scratch, name): text.encode() for name, text in texts.items()})
        catalogs = dict(catalog_files(imported, open_pack(Path(scratch))))
    texts[_NOTES] = imported.report.as_text()
    others = {folder / name: data for name, data in (catalogs | imported.parts.pictures).items()}
    write_pack(folder, DOOM_2016.id, {name: text for name, text in texts.items() if text}, others)
    triggers = Counter("do" in trigger for trigger in imported.mission.get("triggers", ()))
    counts = {name[:-1]: len(imported.mission.get(name, ())) for name in LISTS}
    counts |= {"trigger": triggers[True], "text": triggers[False], "translation": len(catalogs)}
    return ImportedPack(counts, imported.report, folder / _NOTES if texts[_NOTES] else None)
