"""Looks for an id in the packs that a pack could require: bundled ones, and its neighbours."""

import os
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from authoring.model.fields import canonical_id
from authoring.packs.files import PackFile
from authoring.packs.folders import (
    bundled_packs,
    header_in,
    is_header_name,
    is_one_file_pack,
    is_yaml,
    listing,
    yaml_below,
)
from authoring.packs.header import UnusablePackError
from authoring.packs.loader import PackLoader
from authoring.packs.pack import Pack

# This only improves a message, so it gives up early in a crowded folder.
_MOST_NEIGHBOURS = 200
_MOST_FILES = 2_000
_ID = re.compile(r"""\bid["']? *:\s+["']?([^,}"'#\r\n]+)""")


def pack_that_has(pack: Pack, kinds: Collection[str], id: str) -> str | None:
    """What to put under `requires` to get a document, if a pack nearby has it."""
    for name, file in pack.derived(_files_by_id).get(id, ()):
        if any(entry.id == id and entry.kind in kinds for entry in file.entries):
            return name
    return None


def _files_by_id(pack: Pack) -> dict[str, list[tuple[str, PackFile]]]:
    """Searches the raw text, so that only a file that may have the id is ever parsed."""
    found: dict[str, list[tuple[str, PackFile]]] = {}
    for name, other in _packs_to_offer(pack):
        for file in other.files:
            for id in _ID.findall(file.source.text):
                found.setdefault(canonical_id(id), []).append((name, file))
    return found


def _packs_to_offer(pack: Pack) -> Iterator[tuple[str, Pack]]:
    loader, files_left = PackLoader({pack.game.id: pack.game}), _MOST_FILES
    seen = {each.path for each in (pack, *pack.required)}
    for name, root in _places(pack):
        header = root if is_yaml(root.name) else header_in(root)
        if header is None or header in seen:
            continue
        seen.add(header)
        size = 1 if header == root else len(list(islice(yaml_below(root), files_left + 1)))
        if size > files_left or (header == root and not is_one_file_pack(loader.read(root))):
            continue
        files_left -= size
        with suppress(UnusablePackError):  # this loader also refuses packs for other games
            other = loader.open(header)
            if all(each.path != pack.path for each in other.required):
                yield name, other


def _places(pack: Pack) -> Iterator[tuple[str, Path]]:
    """Each file or folder that may be a pack, with its name under `requires`."""
    above = pack.root.parent
    inner = [path.parent if header_in(path.parent) == path else path for path in pack.nested]
    neighbours = [
        path
        for path in listing(above)
        if not (path.name.startswith(".") or is_header_name(path.name))
    ]
    yield from bundled_packs().items()
    for path in (*inner, *neighbours[:_MOST_NEIGHBOURS], above):
        yield Path(os.path.relpath(path, pack.folder)).as_posix(), path
