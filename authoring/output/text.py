"""Findings for people: the line, the nearby map, and what to do about it."""

from collections.abc import Iterator

from rich.cells import cell_len

from authoring.findings import Finding, Severity, StyledLine
from authoring.output.escaping import visible
from authoring.phrases import counted, listed, sentence, shown_path
from authoring.workspace.checking import Report

_STYLES = {Severity.ERROR: "bold red", Severity.WARNING: "bold yellow", Severity.NOTE: "bold cyan"}
_EXCERPT_WIDTH = 120


def headline(finding: Finding) -> StyledLine:
    return [
        (f"{shown_path(finding.file)}:{finding.line}:{finding.column}: ", "bold"),
        (f"{finding.severity}[{finding.rule}]", _STYLES[finding.severity]),
        (f": {finding.message}", ""),
    ]


def file_and_line(finding: Finding) -> str:
    return f"{visible(shown_path(finding.file))}:{finding.line}"


def with_help(finding: Finding) -> str:
    advice = f"\nhelp: {visible(finding.help)}" if finding.help else ""
    return visible(finding.message) + advice


def full_lines(report: Report) -> Iterator[StyledLine]:
    for finding in report.findings:
        yield headline(finding)
        yield from _excerpt(finding)
        yield from ([("      ", ""), *line] for line in finding.sketch)
        if finding.help:
            yield [("   help: ", "bold green"), (finding.help, "")]
        yield []


def summary(report: Report, *, strict: bool) -> StyledLine:
    short = {finding.severity for finding in report.findings if finding.cut_short}
    counts = [
        "at least " * (kind in short) + counted(n, kind)
        for kind in Severity
        if (n := report.count(kind))
    ]
    style = "bold red" if report.fails(strict=strict) else "bold green"
    line = [
        (f"Checked {counted(len(report.files), 'file')}: {listed(counts) or 'all is well'}.", style)
    ]
    line += [(f" {sentence(why)}", style) for why in report.cut_short()]
    if report.findings:
        worst = report.worst_first()[0]
        line.append((f" To learn about a rule: doomkit explain {worst.rule}", "dim"))
    return line


def _excerpt(finding: Finding) -> Iterator[StyledLine]:
    place = finding.place
    if not place.source_line.strip():
        return
    skipped = max(place.column - 1 - _EXCERPT_WIDTH // 2, 0) if place.column > 100 else 0
    text = place.source_line[skipped : skipped + _EXCERPT_WIDTH].replace("\t", "→")
    before, rest = text[: place.column - 1 - skipped], text[place.column - 1 - skipped :]
    carets = " " * cell_len(before) + "^" * max(cell_len(rest[: place.width]), 1)
    yield [(f"{place.line:>5} | ", "dim"), (text, "")]
    yield [(f"{'':>{max(len(str(place.line)), 5)}} | ", "dim"), (carets, _STYLES[finding.severity])]
