"""Works out which files of which packs the paths on a command line stand for."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from authoring.findings import Finding, Place, error
from authoring.games import GAMES
from authoring.packs.folders import (
    first_kind,
    is_excluded,
    is_header_name,
    is_one_file_pack,
    is_yaml,
    yaml_below,
)
from authoring.packs.header import UnusablePackError
from authoring.packs.loader import PackLoader
from authoring.packs.pack import Pack
from authoring.packs.paths import OutsidePackError, link_out
from authoring.workspace.opening import HOW_TO_GET_A_PACK, existing


@dataclass
class CheckPlan:
    """The files that a run checks, and which of their findings it shows."""

    loader: PackLoader
    files: dict[tuple[Path, Path], None] = field(default_factory=dict)
    """The header path of a pack and the path of one of its files, for each file to run."""
    whole_packs: set[Path] = field(default_factory=set)
    named: set[Path] = field(default_factory=set)
    """Files and folders inside packs; only their own findings are shown."""
    findings: list[Finding] = field(default_factory=list)
    checked: set[Path] = field(default_factory=set)

    def shows(self, header: Path, finding: Finding) -> bool:
        return header in self.whole_packs or not self.named.isdisjoint(
            (finding.file, *finding.file.parents)
        )

    def add(self, path: Path) -> None:
        header = self.loader.pack_around(path)
        if header is None:
            self._add_outside_packs(path)
        elif pack := self._open(header):
            if path == pack.root:
                self._add_pack(pack)
            else:
                self._add_part(pack, path)

    def _open(self, header: Path) -> Pack | None:
        try:
            return self.loader.open(header)
        except UnusablePackError as problem:
            self.findings += problem.findings
            self.checked.add(header)
            return None

    def _add_pack(self, pack: Pack) -> None:
        self.whole_packs.add(pack.path)
        for file in pack.files:
            self.files[pack.path, file.path] = None
            self.checked.add(file.path)
        self._add_packs(pack.nested)

    def _add_packs(self, headers: Iterable[Path]) -> None:
        for header in headers:
            if header not in self.whole_packs and (pack := self._open(header)):
                self._add_pack(pack)

    def _add_part(self, pack: Pack, path: Path) -> None:
        if is_excluded(path.relative_to(pack.folder), pack.header.exclude):
            return
        self.named.add(path)
        if link := link_out(pack.folder, path):
            self.findings.append(OutsidePackError(link).finding)
            self.checked.add(link)
            return
        for file in pack.files:
            if file.path == path or (not is_yaml(path.name) and path in file.path.parents):
                self.files[pack.path, file.path] = None
                if file.entries or file.contents.failures:  # an empty file is nothing to check
                    self.checked.add(file.path)
        catalogs = [path] if path.suffix.lower() == ".po" else list(path.glob("*.po"))
        if catalogs:  # they are checked by the rules on the pack's header
            self.files[pack.path, pack.path] = None
            self.checked.update(catalogs)
        self._add_packs(header for header in pack.nested if header.is_relative_to(path))

    def _add_outside_packs(self, path: Path) -> None:
        is_folder = path.is_dir()
        for file in yaml_below(path) if is_folder else [path]:
            source = self.loader.read(file)
            if is_header_name(file.name) or is_one_file_pack(source):
                self._add_packs([file])
            elif source.failure and (not is_folder or source.failure.rule == "unreadable-file"):
                self.findings.append(source.failure)
            elif not is_folder or _is_ours(first_kind(source)):
                message = "this file is outside any pack, so its game is unknown"
                self.findings.append(error("no-pack", Place(file), message, HOW_TO_GET_A_PACK))


def _is_ours(kind: str) -> bool:
    return bool(kind) and any(kind in game.kinds for game in GAMES.values())


def plan_run(paths: Iterable[Path], loader: PackLoader) -> CheckPlan:
    plan = CheckPlan(loader)
    for path in [existing(path) for path in paths]:
        plan.add(path)
    return plan
