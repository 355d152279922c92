"""Findings for GitHub Actions: annotations, and the summary on the job's page."""

import re

from authoring.findings import Finding, Severity
from authoring.output.escaping import plain, visible
from authoring.output.text import file_and_line, headline, summary, with_help
from authoring.phrases import counted, shown_path
from authoring.workspace.checking import Report

STEP_SUMMARY_BYTES = 1024 * 1024
"""GitHub drops a step's whole summary if it is longer."""

_LEVELS = {Severity.ERROR: "error", Severity.WARNING: "warning", Severity.NOTE: "notice"}
_MESSAGE = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_PROPERTY = _MESSAGE | str.maketrans({":": "%3A", ",": "%2C"})
_ROOM_FOR_LAST_LINE = 200


def as_annotations(report: Report) -> str:
    return "".join(map(_annotation, report.findings))


def _annotation(finding: Finding) -> str:
    properties = {
        "file": shown_path(finding.file),
        "line": finding.line,
        "col": finding.column,
        "endColumn": finding.column + finding.place.width,
        "title": f"doomkit {finding.rule}",
    }
    head = ",".join(f"{k}={visible(str(v).translate(_PROPERTY))}" for k, v in properties.items())
    # GitHub annotates only 10 findings of each level, and its log shows nothing but the message.
    message = f"{file_and_line(finding)}: {with_help(finding)}".translate(_MESSAGE)
    return f"::{_LEVELS[finding.severity]} {head}::{message}\n"


def as_step_summary(report: Report, room: int, *, strict: bool) -> str:
    """Markdown of at most `room` bytes, with the worst findings first.

    They are in a code block, the one place where GitHub makes no link, mention or emoji.
    """
    entries = list(map(_entry, report.worst_first()))
    fence = "`" * (1 + max(map(len, re.findall("``+", "".join(entries))), default=2))
    heading = f"\n### doomkit\n\n{plain(summary(report, strict=strict))}\n\n"
    opening, closing = f"{fence}text\n", f"{fence}\n"
    room -= len(heading + opening + closing) + _ROOM_FOR_LAST_LINE
    if room < 0:
        return ""
    shown = [entry for entry in entries if (room := room - len(entry.encode())) >= 0]
    text = heading + (opening + "".join(shown) + closing if shown else "")
    if left_out := len(entries) - len(shown):
        text += f"\nThere is no room here for {counted(left_out, 'more finding')}; see the log.\n"
    return text


def _entry(finding: Finding) -> str:
    advice = f"    help: {visible(finding.help)}\n" if finding.help else ""
    return f"{visible(plain(headline(finding)))}\n{advice}"
