"""Findings as SARIF 2.1.0, for code scanning."""

import json
from urllib.parse import quote

from authoring import __version__
from authoring.findings import Finding
from authoring.output.machine import with_help
from authoring.phrases import shown_path
from authoring.workspace.checking import Report
from authoring.workspace.rules import rule_book

_SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json"


def as_sarif(report: Report) -> str:
    ids = sorted({finding.rule for finding in report.findings})
    run = {
        "tool": {
            "driver": {"name": "doomkit", "version": __version__, "rules": list(map(_rule, ids))}
        },
        "columnKind": "unicodeCodePoints",
        "results": [_result(finding, ids.index(finding.rule)) for finding in report.findings],
    }
    return json.dumps({"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]}, indent=2) + "\n"


def _rule(id: str) -> dict[str, object]:
    meanings = [rule for rule, _ in rule_book()[id]]
    explanation = "\n\n".join(rule.explanation for rule in meanings)
    return {
        "id": id,
        "shortDescription": {"text": meanings[0].summary},
        "help": {"text": explanation, "markdown": explanation},
        "defaultConfiguration": {"level": meanings[0].severity},
    }


def _result(finding: Finding, rule_index: int) -> dict[str, object]:
    region = {
        "startLine": finding.line,
        "startColumn": finding.column,
        "endColumn": finding.column + finding.place.width,
    }
    uri = quote(shown_path(finding.file), errors="surrogateescape")
    return {
        "ruleId": finding.rule,
        "ruleIndex": rule_index,
        "level": finding.severity,
        "message": {"text": with_help(finding)},
        "locations": [{"physicalLocation": {"artifactLocation": {"uri": uri}, "region": region}}],
    }
