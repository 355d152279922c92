"""Findings for programs: JSON, and GitHub's annotations."""

import json

from authoring.findings import Finding, Severity
from authoring.phrases import shown_path
from authoring.workspace.checking import Report

_GITHUB_LEVELS = {Severity.ERROR: "error", Severity.WARNING: "warning", Severity.NOTE: "notice"}
_GITHUB_MESSAGE = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_GITHUB_PROPERTY = _GITHUB_MESSAGE | str.maketrans({":": "%3A", ",": "%2C"})


def with_help(finding: Finding) -> str:
    return f"{finding.message}\nhelp: {finding.help}" if finding.help else finding.message


def as_json(report: Report) -> str:
    findings = [
        {
            "rule": finding.rule,
            "severity": finding.severity,
            "message": finding.message,
            "file": shown_path(finding.file),
            "line": finding.line,
            "column": finding.column,
            "spaces": finding.spaces,
            "help": finding.help,
        }
        for finding in report.findings
    ]
    # One finding a line: it stays readable, and diffs well.
    body = ",".join(f"\n  {json.dumps(finding)}" for finding in findings)
    return f'{{"findings": [{body}{chr(10) if body else ""}]}}\n'


def as_github(report: Report) -> str:
    lines = []
    for finding in report.findings:
        properties = {
            "file": shown_path(finding.file),
            "line": finding.line,
            "col": finding.column,
            "endColumn": finding.column + finding.place.width,
            "title": f"doomkit {finding.rule}",
        }
        head = ",".join(f"{k}={str(v).translate(_GITHUB_PROPERTY)}" for k, v in properties.items())
        message = with_help(finding).translate(_GITHUB_MESSAGE)
        lines.append(f"::{_GITHUB_LEVELS[finding.severity]} {head}::{message}\n")
    return "".join(lines)
