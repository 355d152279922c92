"""A mission as it stands in the editor, in a form that another process can open."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from authoring.editing.session import Session
from authoring.errors import DoomkitError
from authoring.games import GAMES
from authoring.packs.files import Entry, PackFile
from authoring.packs.loader import PackLoader
from authoring.packs.pack import Pack
from authoring.phrases import quoted
from authoring.source.file import SourceFile
from authoring.workspace.playtesting import MissionSource


@dataclass(frozen=True, kw_only=True)
class UnsavedMission(MissionSource):
    """It holds the text of every file, so it stays the same whatever is edited or saved later."""

    header_path: Path
    texts: Mapping[Path, SourceFile | None] = field(repr=False)

    @classmethod
    def of(cls, session: Session, entry: Entry) -> "UnsavedMission":
        pack, snapshot = session.pack, session.snapshot()
        first = pack.own.get((entry.kind, entry.id), entry)
        if (first.file.path, first.position) != (entry.file.path, entry.position):
            raise DoomkitError(
                f"a mission in {first.file.path.name} also has the id {quoted(entry.id)}; "
                "press f2 to rename this one"
            )
        required = {file.path: file.source for other in pack.required for file in other.files}
        texts = {**required, **snapshot.texts}
        return cls(pack.root, entry.id, header_path=snapshot.header_path, texts=texts)

    def pack(self) -> Pack:
        return PackLoader(GAMES, self.texts).open(self.header_path)


def deciding_texts(pack: Pack, mission: Entry) -> tuple[str, ...]:
    """While these stay the same, so do the mission's games."""

    def has_only_other_missions(file: PackFile) -> bool:
        kinds = {entry.kind for entry in file.entries}
        return file.path != mission.file.path and kinds == {mission.kind}

    own = (file for file in pack.files if not has_only_other_missions(file))
    required = (file for other in pack.required for file in other.files)
    return tuple(sorted(file.source.text for file in (*own, *required)))
