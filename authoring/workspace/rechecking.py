"""Checks a pack again and again while it is edited, but only the files that a change can affect."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from authoring.checks.policy import Options
from authoring.editing.files import stamp_of
from authoring.findings import Finding
from authoring.i18n.locations import translation_files
from authoring.i18n.messages import written_texts
from authoring.packs.files import files_read
from authoring.packs.pack import Pack
from authoring.source.file import SourceFile
from authoring.workspace.rules import runner_for


class _Checked(NamedTuple):
    findings: list[Finding]
    read: list[SourceFile]
    """The pack's own files that the rules looked at, as they were then."""
    translations: object
    """For the header, whose rules check the translations: what those depend on."""


class Rechecker:
    """Keeps each file's findings until a file that its rules have read changes.

    It does not see changes to pictures or schemas on disk; see `forget`. Several
    threads may use it at once.
    """

    def __init__(self) -> None:
        self._known: tuple[object, dict[Path, _Checked]] = None, {}

    def forget(self) -> None:
        self._known = None, {}

    def check(
        self, pack: Pack, paths: Iterable[Path], progress: Callable[[int, int], None]
    ) -> dict[Path, list[Finding]]:
        outline, (old_outline, known) = pack.derived(_outline), self._known
        known = known if outline == old_outline else {}
        self._known = outline, known
        files, found = {file.path: file for file in pack.files}, {}
        for done, file in enumerate(filter(None, map(files.get, paths))):
            progress(done, len(files))
            checked = known.get(file.path)
            translations = _translation_inputs(pack) if file.path == pack.path else None
            if (
                checked is None
                or checked.translations != translations
                or any(files[source.path].source != source for source in checked.read)
            ):
                with files_read() as read:  # afresh, so that no cache hides what a rule reads
                    findings = runner_for(pack.afresh(), Options()).check_file(file)
                own = [each.source for each in {file, *read} if files.get(each.path) is each]
                checked = known[file.path] = _Checked(findings, own, translations)
            found[file.path] = checked.findings
        return found


def _outline(pack: Pack) -> object:
    """What any rule may know without reading a file: the settings, and which ids are where."""
    ids = [(file.path, [(e.kind, e.id) for e in file.entries]) for file in pack.files]
    answers = [answer.file.source for each in pack.answered.values() for answer in each.answers]
    required = [file.source for each in pack.required for file in each.files]
    return pack.header, pack.findings, ids, answers, required


def _translation_inputs(pack: Pack) -> object:
    paths = [path for each in (pack, *pack.required) for path in translation_files(each)]
    return [(path, stamp_of(path)) for path in paths], written_texts(pack)
