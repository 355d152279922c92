"""Works out what to open for a path on the command line, and starts new packs."""

from dataclasses import dataclass
from pathlib import Path

from authoring.errors import DoomkitError
from authoring.games import GAMES, game_of
from authoring.model.fields import canonical_id
from authoring.packs.files import Entry
from authoring.packs.folders import is_header_name
from authoring.packs.loader import PackLoader
from authoring.packs.pack import Pack
from authoring.phrases import quoted, suggestion
from authoring.workspace.opening import entries_at, existing, open_pack
from authoring.workspace.starting import copy_example, start_pack


@dataclass(frozen=True)
class Launch:
    """What the editor opens when it starts."""

    path: Path
    pack: Pack | None = None
    """None if there is no pack yet."""
    entry: Entry | None = None
    """The document to open first."""
    wants_new_map: bool = False


def plan_launch(path: Path | None, map_id: str | None = None) -> Launch:
    if path is None:
        return Launch(Path.cwd())
    where = existing(path)
    if where.is_dir() and PackLoader(GAMES).pack_around(where) is None:
        return Launch(where)
    pack = open_pack(path)
    is_part = where.is_file() and where != pack.path
    if is_part and all(file.path != where for file in pack.files):
        raise DoomkitError(f"{path} is not one of the YAML files of the pack {pack.id}")
    entries = entries_at(pack, path)
    maps = [entry for entry in entries if entry.kind == game_of(pack).map_model.kind]
    if map_id is not None:
        ids = [entry.id for entry in maps]
        if canonical_id(map_id) not in ids:
            raise DoomkitError(f"{path} has no map {quoted(map_id)}; {suggestion(map_id, ids)}")
        maps = [maps[ids.index(canonical_id(map_id))]]
    others = entries if is_part and not is_header_name(where.name) else []
    return Launch(where, pack, next(iter(maps or others), None))


def is_empty(folder: Path) -> bool:
    return not folder.exists() or (
        folder.is_dir() and all(path.name.startswith(".") for path in folder.iterdir())
    )


def start(folder: Path, game_id: str, *, with_starter: bool) -> Launch:
    start_pack(folder, game_id, with_starter=with_starter)
    launch = plan_launch(folder)
    return Launch(launch.path, launch.pack, launch.entry, wants_new_map=launch.entry is None)


def start_from_example(folder: Path, game_id: str) -> Launch:
    copy_example(folder, game_id)
    return plan_launch(folder)
