"""Findings as JSON."""

import json

from authoring.phrases import shown_path
from authoring.workspace.checking import Report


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
    more = f', "cut_short": {json.dumps(reasons)}' if (reasons := report.cut_short()) else ""
    return f'{{"findings": [{body}{chr(10) if body else ""}]{more}}}\n'
