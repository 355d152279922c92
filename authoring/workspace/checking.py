"""A run of `check`: plans it, shares the files out among the cores, and orders the findings."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import TypeAlias

from authoring.checks.policy import Options, Policy
from authoring.checks.rules.references import not_checked
from authoring.errors import DoomkitError
from authoring.findings import Finding, Severity, cut_short, worst_first
from authoring.games import GAMES
from authoring.limits import FINDINGS_PER_DOCUMENT
from authoring.model.validation import TOO_MANY_MISTAKES
from authoring.packs.files import KEPT_FILES, PackFile
from authoring.packs.loader import PackLoader
from authoring.packs.pack import Pack
from authoring.phrases import listed
from authoring.workers import become_worker
from authoring.workspace.opening import in_one_line
from authoring.workspace.planning import CheckPlan, plan_run
from authoring.workspace.rules import runner_for

_BATCH = 25
_FILES_PER_PROCESS = 75  # with fewer, starting a process costs more than it saves

_Batch: TypeAlias = Sequence[tuple[Path, Path]]
_Found: TypeAlias = list[tuple[Path, Finding]]
_inherited: list[PackLoader] = []
"""A worker that is forked finds the packs open here. One that starts afresh opens them again."""


@dataclass(frozen=True)
class Report:
    """The result of a run of `check`."""

    paths: Sequence[Path]
    findings: list[Finding]
    files: list[Path]
    """The files that were checked."""

    def count(self, severity: Severity) -> int:
        return sum(finding.severity is severity for finding in self.findings)

    def worst_first(self) -> list[Finding]:
        return worst_first(self.findings)

    def cut_short(self) -> list[str]:
        """Each reason why some findings are not listed."""
        return sorted({finding.cut_short for finding in self.findings} - {""})

    def fails(self, *, strict: bool) -> bool:
        return bool(self.count(Severity.ERROR) or (strict and self.count(Severity.WARNING)))

    def require_something_checked(self) -> None:
        if not self.files:
            raise DoomkitError(
                f"nothing to check in {listed(self.paths) or 'no path'}: no document there "
                "belongs to a pack (a folder with a pack.yaml, less what it excludes)"
            )


def check_paths(
    paths: Sequence[Path],
    options: Options | None = None,
    *,
    processes: int = 1,
    progress: Callable[[int, int], None] | None = None,
) -> Report:
    """`progress` is told how many files are done, and how many there are."""
    options = options or Options()
    plan = plan_run(paths, PackLoader(GAMES))
    work = list(plan.files)
    batches = [work[start : start + _BATCH] for start in range(0, len(work), _BATCH)]
    if options.with_balance:
        from authoring.workspace.balance import play_for_balance

        play_for_balance(plan, options, processes, progress or (lambda done, total: None))
        processes = 1  # the results are in this one
    processes = min(processes, len(work) // _FILES_PER_PROCESS)
    if options.with_print:
        processes = 1  # each would hold a typesetter of its own
        _measure_cards(plan, options, progress or (lambda done, total: None))
    if processes > 1:
        results = _in_processes(batches, options, processes, plan.loader)
    else:
        results = (_check_batch(plan.loader, options, batch) for batch in batches)
    findings = _unusable_files(plan.findings)
    for done, found in enumerate(results, start=1):
        findings += [finding for header, finding in found if plan.shows(header, finding)]
        if progress:
            progress(min(done * _BATCH, len(work)), len(work))
    return Report(paths, settled(findings), sorted(plan.checked))


def _measure_cards(plan: CheckPlan, options: Options, progress: Callable[[int, int], None]) -> None:
    """The slow part of `check --print`. One file may hold all of it, so it has its own progress."""
    from authoring.printing.proofreader import Proofreader
    from authoring.printing.rules.fit import card_overflow

    for header, paths in groupby(plan.files, key=itemgetter(0)):
        pack = plan.loader.open(header)
        if Policy.of(options, pack).runs(card_overflow):
            files = filter(None, (pack.derived(_files_by_path).get(path) for _, path in paths))
            entries = [entry for file in files for entry in file.entries]
            pack.derived(Proofreader).measure(entries, None, progress)


def require_no_errors(path: Path, id: str, rules: Iterable[str]) -> None:
    """Raises DoomkitError with the first error that one of these rules finds in a mission."""
    for finding in check_paths([path], Options(select=frozenset(rules))).findings:
        if finding.severity is Severity.ERROR and finding.document == ("mission", id):
            raise DoomkitError(in_one_line(finding))


def settled(findings: Iterable[Finding]) -> list[Finding]:
    """Sorted and without repeats. A `not-checked` that an error may explain is dropped."""
    unique = sorted(dict.fromkeys(findings), key=Finding.order)
    if any(finding.severity is Severity.ERROR for finding in unique):
        return [each for each in unique if each.rule != not_checked.id or each.cut_short]
    return unique


def usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, 16)


def _unusable_files(findings: Iterable[Finding]) -> list[Finding]:
    """The findings that keep a pack from being opened, which no runner sees."""
    marked: list[Finding] = []
    for _, group in groupby(settled(findings), key=lambda finding: finding.file):
        found = list(group)
        is_at_limit = len(found) >= FINDINGS_PER_DOCUMENT
        marked += cut_short(found, TOO_MANY_MISTAKES) if is_at_limit else found
    return marked


def _files_by_path(pack: Pack) -> dict[Path, PackFile]:
    return {file.path: file for file in pack.files}


def _check_batch(loader: PackLoader, options: Options, batch: _Batch) -> _Found:
    found: _Found = []
    for header, paths in groupby(batch, key=itemgetter(0)):
        pack = loader.open(header)
        runner, files = runner_for(pack, options), pack.derived(_files_by_path)
        for file in (files[path] for _, path in paths if path in files):
            found += [(header, finding) for finding in runner.check_file(file)]
            # Memory that is used again at once is still in the processor's cache: a tenth faster.
            if len(files) > KEPT_FILES and len(file.entries) == 1:
                file.forget()
    return found


def _in_processes(
    batches: Sequence[_Batch], options: Options, processes: int, loader: PackLoader
) -> Iterator[_Found]:
    from concurrent.futures import ProcessPoolExecutor

    _inherited[:] = [loader]
    pool = ProcessPoolExecutor(processes, initializer=become_worker)
    try:
        yield from pool.map(partial(_check_batch_in_worker, options), batches)
    finally:
        pool.shutdown(cancel_futures=True)
        _inherited.clear()


@cache
def _worker_loader() -> PackLoader:
    return _inherited[0] if _inherited else PackLoader(GAMES)


def _check_batch_in_worker(options: Options, batch: _Batch) -> _Found:
    return _check_batch(_worker_loader(), options, batch)
