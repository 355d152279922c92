"""Opens packs, each once, with the packs that they require."""

import os
from collections.abc import Mapping
from pathlib import Path

from authoring import limits
from authoring.findings import Place, error
from authoring.model.validation import GameFormat
from authoring.packs.files import PackFile
from authoring.packs.folders import (
    absolute,
    bundled_packs,
    header_in,
    is_excluded,
    is_header_name,
    is_one_file_pack,
    is_yaml,
    yaml_in_pack,
)
from authoring.packs.header import UnusablePackError, read_header
from authoring.packs.pack import Pack
from authoring.packs.paths import backslash_advice, joined, lies_inside, read_inside
from authoring.phrases import quoted, shown_path
from authoring.resources import bundled
from authoring.source.file import SourceFile, read_source


class PackLoader:
    """The packs of one run. Open a new loader to see changes on disk."""

    def __init__(
        self,
        games: Mapping[str, GameFormat],
        unsaved: Mapping[Path, SourceFile | None] | None = None,
    ) -> None:
        """`unsaved` overrides files on disk, by absolute path; None means a deleted file."""
        self._games = games
        self._unsaved = unsaved or {}
        self._packs: dict[Path, Pack] = {}
        self._opening: list[Path] = []

    def read(self, path: Path) -> SourceFile:
        """Reads a pack's header, or a file outside any pack."""
        if is_header_name(path.name):
            return self._read_in(path.parent, path)
        return self._unsaved.get(path) or read_source(path)

    def pack_around(self, path: Path) -> Path | None:
        """The header file of the pack that a file or folder is, or lies in."""
        path = absolute(path)
        header = next(filter(None, map(self._header_in, (path, *path.parents))), None)
        may_be_read = is_yaml(path.name) and (header is None or lies_inside(header.parent, path))
        return path if may_be_read and is_one_file_pack(self.read(path)) else header

    def open(self, header_path: Path) -> Pack:
        """Raises UnusablePackError if the pack's game or format is unknown."""
        path = absolute(header_path)
        if path not in self._packs:
            self._opening.append(path)
            try:
                self._packs[path] = self._open(path)
            finally:
                self._opening.pop()
        return self._packs[path]

    def _read_in(self, folder: Path, path: Path) -> SourceFile:
        """Reads a file of the pack. The caller has checked that its folder is inside the pack."""
        if source := self._unsaved.get(path):
            return source
        # Resolving each of a thousand ordinary files would slow every command down.
        is_ordinary = is_yaml(path.name) and not os.path.islink(path)  # noqa: PTH114
        return read_source(path) if is_ordinary else read_inside(folder, path)

    def _header_in(self, folder: Path) -> Path | None:
        unsaved = folder / "pack.yaml"
        return unsaved if self._unsaved.get(unsaved) else header_in(folder)

    def _open(self, path: Path) -> Pack:
        source = self.read(path)
        reading = read_header(source, self._games)
        game = self._games[reading.header.game]
        pack = Pack(path, reading.header, game, [PackFile(source, game)])
        pack.is_complete = reading.knows_requires
        if not pack.is_one_file:
            self._add_files(pack)
        for index, name in enumerate(pack.header.requires):
            place = reading.yaml.place(("requires", index)) if reading.yaml else Place(path)
            self._require(pack, name, place)
        if not pack.header.base:
            pack.required.append(self.open(bundled("content") / game.id / "pack.yaml"))
        # Keep the last of any repeats, so that a pack comes before the packs it requires.
        pack.required = list(dict.fromkeys(reversed(pack.required)))[::-1]
        return pack

    def _add_files(self, pack: Pack) -> None:
        folder, exclude = pack.folder, pack.header.exclude
        paths = list(yaml_in_pack(folder, exclude))
        unsaved = (path for path in self._unsaved if is_yaml(path.name) and not path.exists())
        paths += [
            path
            for path in unsaved
            if folder in path.parents and not is_excluded(path.relative_to(folder), exclude)
        ]
        required = {absolute(joined(pack.folder, name)) for name in pack.header.requires}
        for path in paths:
            if path == pack.path or self._unsaved.get(path, True) is None:
                continue
            source = self._read_in(folder, path)
            if is_one_file_pack(source) or (is_header_name(path.name) and path.parent != folder):
                pack.nested.append(path)
            elif not (source.failure and path in required and header_in(path)):  # a linked pack
                pack.files.append(PackFile(source, pack.game))

    def _require(self, pack: Pack, name: str, place: Place) -> None:
        def refuse(rule: str, message: str, help: str = "") -> None:
            pack.findings.append(error(rule, place, message, help))
            pack.is_complete = False

        path = self._find_required(pack, name)
        if path is None:
            advice = "give the path from this pack's folder to the other pack, such as ../tiles"
            message = f"there is no pack at {quoted(name)}"
            return refuse("unknown-reference", message, backslash_advice(name) or advice)
        chain = [opening.resolve() for opening in self._opening]
        if path.resolve() in chain:
            loop = [*self._opening[chain.index(path.resolve()) :], path]
            message = f"packs require each other in a cycle: {' -> '.join(map(shown_path, loop))}"
            return refuse("bad-requires", message, "move what they share into a third pack")
        if len(chain) >= limits.REQUIRES_DEPTH:
            return refuse("limit", f"packs require packs more than {limits.REQUIRES_DEPTH} deep")
        try:
            other = self.open(path)
        except UnusablePackError as problem:
            return refuse("bad-requires", f"the pack {quoted(name)} cannot be read: {problem}")
        if other.game is not pack.game:
            message = f"the pack {quoted(name)} is for {other.game.title}, not {pack.game.title}"
            return refuse("bad-requires", message)
        if other.header.stand_ins:
            message = f"the pack {quoted(name)} holds guesses, so no pack can build on it"
            return refuse("bad-requires", message, "leave it out; playtest and play find it anyway")
        pack.required += [other, *other.required]
        pack.findings += other.findings
        pack.is_complete &= other.is_complete
        return None

    def _find_required(self, pack: Pack, name: str) -> Path | None:
        try:
            path = absolute(joined(pack.folder, name))
            if path.is_file() or self._unsaved.get(path):
                return path if self.pack_around(path) == path else None
            fallback = bundled_packs().get(name.lower())
            return header_in(path) or (header_in(fallback) if fallback else None)
        except (OSError, ValueError):
            return None
