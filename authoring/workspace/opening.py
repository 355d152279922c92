"""Opens the pack or the map at a path, or says why that cannot be done."""

import os
from dataclasses import dataclass
from pathlib import Path

from pydantic import ValidationError

from authoring.errors import DoomkitError
from authoring.findings import Finding
from authoring.games import GAMES, game_of
from authoring.model.document import MapDocument
from authoring.model.fields import canonical_id
from authoring.model.validation import document_data
from authoring.packs.files import Entry
from authoring.packs.folders import absolute, bundled_packs, first_kind, is_header_name, is_yaml
from authoring.packs.header import UnusablePackError
from authoring.packs.loader import PackLoader
from authoring.packs.pack import Pack
from authoring.packs.paths import require_inside
from authoring.phrases import listed, quoted, shown_path, suggestion, typed_path
from authoring.scene import Scene
from authoring.source.file import SourceFile

HOW_TO_GET_A_PACK = (
    "move it into a folder that has a pack.yaml, or start a pack with 'doomkit new FOLDER'"
)


@dataclass(frozen=True)
class OpenMap:
    """A mission or an arena with its pack and its assembled scene."""

    pack: Pack
    entry: Entry
    document: MapDocument
    scene: Scene
    mistakes: tuple[Finding, ...] = ()
    """What is wrong in the document, and was left out of it."""


def existing(path: Path) -> Path:
    """The path made absolute. Raises DoomkitError if it does not exist."""
    try:
        path.lstat()
    except (FileNotFoundError, NotADirectoryError):
        raise DoomkitError(f"{path} does not exist") from None
    except (OSError, ValueError) as problem:
        raise DoomkitError(f"cannot look at {path}: {problem}") from None
    return absolute(path)


def bundled_at(path: Path) -> Path | None:
    """The folder of the bundled pack with this id, unless something here has that name."""
    return None if os.path.lexists(path) else bundled_packs().get(canonical_id(str(path)))


def in_one_line(finding: Finding) -> str:
    advice = f" ({finding.help})" if finding.help else ""
    return f"{shown_path(finding.file)}:{finding.line}: {finding.message}{advice}"


def open_pack(path: Path, loader: PackLoader | None = None) -> Pack:
    """The pack that a file or folder is, or lies in."""
    loader = loader or PackLoader(GAMES)
    where = existing(path)
    header = loader.pack_around(where)
    if header is None:
        if is_yaml(where.name) and (failure := loader.read(where).failure):
            raise DoomkitError(in_one_line(failure))
        if path == Path():
            raise DoomkitError(
                "this folder is not in a pack; name a pack's folder after the command, or start a "
                "pack with 'doomkit edit'"
            )
        raise DoomkitError(f"{path} is not in a pack; {HOW_TO_GET_A_PACK}")
    if where != header:
        require_inside(header.parent, where)
    try:
        pack = loader.open(header)
    except UnusablePackError as problem:
        raise DoomkitError(in_one_line(problem.findings[0])) from None
    # If the `kind: pack` line itself has a syntax error, the file may not be a pack at all.
    for failure in pack.files[0].contents.failures if pack.is_one_file else ():
        if first_kind(SourceFile(header, failure.place.source_line)) == "pack":
            raise DoomkitError(in_one_line(failure))
    return pack


def entries_at(pack: Pack, path: Path) -> list[Entry]:
    """The pack's documents in a file, or below a folder. A pack.yaml stands for its folder."""
    where = existing(path)
    where = where.parent if is_header_name(where.name) else where
    return [entry for entry in pack.entries() if entry.file.path.is_relative_to(where)]


def open_map(
    path: Path, id: str | None = None, pack: Pack | None = None, *, forgiving: bool = False
) -> OpenMap:
    """The one mission or arena at a path, or the one with this id, assembled.

    If `forgiving`, a field or entry with a mistake is left out, unless it is in the tiles or grid.
    """
    pack = pack or open_pack(path)
    game = game_of(pack)
    entry = _choose_map(pack, path, game.map_model.kind, id)
    document = pack.document(entry)
    if document is None and forgiving:
        document = _salvaged(entry, game.map_model)
    if not isinstance(document, MapDocument):
        raise DoomkitError(in_one_line(entry.errors[0]))
    scene = game.scene(document, pack)
    if scene.unassembled:
        raise DoomkitError(
            f"{shown_path(entry.file.path)}: the map cannot be put together: {scene.unassembled}; "
            f"'doomkit check {typed_path(pack.root)}' says more"
        )
    return OpenMap(pack, entry, document, scene, entry.errors)


def maps_at(pack: Pack, path: Path, id: str | None = None) -> list[MapDocument]:
    """Every map at a path, or the one with this id, less any entries with mistakes."""
    model = game_of(pack).map_model
    entries = [entry for entry in entries_at(pack, path) if entry.kind == model.kind]
    if id:
        entries = [_choose_map(pack, path, model.kind, id)]
    maps = []
    for entry in entries:
        document = pack.document(entry) or _salvaged(entry, model)
        if not isinstance(document, MapDocument):
            raise DoomkitError(in_one_line(entry.errors[0]))
        maps.append(document)
    return maps


def _salvaged(entry: Entry, model: type[MapDocument]) -> MapDocument | None:
    from authoring.editing.salvage import salvage

    if entry.reading is None:
        return None
    data = document_data(entry.reading.yaml)
    required = {
        name: data.get(name) for name, field in model.model_fields.items() if field.is_required()
    }
    try:
        bare_map = model.model_validate(required | {"id": "map", "title": "Map"})
    except ValidationError:
        return None
    return None if any(bare_map.shape_faults()) else salvage(model, data, {}).document


def _choose_map(pack: Pack, path: Path, kind: str, id: str | None) -> Entry:
    maps = [entry for entry in entries_at(pack, path) if entry.kind == kind]
    ids, place = [entry.id for entry in maps], "this folder" if path == Path() else path
    wanted = [entry for entry in maps if id is None or entry.id == canonical_id(id)]
    if len(wanted) == 1 or (wanted and id):
        return wanted[0]
    if id and (inherited := pack.inherited(kind, canonical_id(id))):
        return inherited
    if wanted:
        raise DoomkitError(
            f"{place} has several {kind}s; pick one with --mission: {listed(ids, 'or')}"
        )
    for file in pack.files:
        may_hold_it = file.source.failure or (id or "") in file.source.text
        if may_hold_it and file.path.is_relative_to(existing(path)) and file.contents.failures:
            raise DoomkitError(in_one_line(file.contents.failures[0]))
    if id and maps:
        raise DoomkitError(f"{place} has no {kind} {quoted(id)}; {suggestion(id, ids)}")
    # A document whose `kind` is misspelt or missing may be the map that was meant.
    unknown = (entry for entry in entries_at(pack, path) if entry.kind not in pack.game.kinds)
    cause = next((f"; {in_one_line(entry.errors[0])}" for entry in unknown if entry.errors), "")
    raise DoomkitError(f"{place} has no {kind} in it{cause}")
