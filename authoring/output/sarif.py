"""Findings as SARIF 2.1.0, for code scanning."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from hashlib import sha256
from urllib.parse import quote

from authoring import __version__
from authoring.findings import Finding
from authoring.output.text import with_help
from authoring.phrases import shown_path
from authoring.workspace.checking import Report
from authoring.workspace.rules import rule_book

_SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json"
_DESCRIPTION_LENGTH = 1024  # the most that GitHub takes


def as_sarif(report: Report) -> str:
    ids = sorted({finding.rule for finding in report.findings})
    run = {
        "tool": {
            "driver": {"name": "doomkit", "version": __version__, "rules": list(map(_rule, ids))}
        },
        "columnKind": "unicodeCodePoints",
        "results": [
            _result(finding, ids.index(finding.rule), fingerprint)
            for finding, fingerprint in _with_fingerprints(report.findings)
        ],
    }
    return json.dumps({"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]}, indent=2) + "\n"


def _rule(id: str) -> dict[str, object]:
    meanings = [rule for rule, _ in rule_book()[id]]
    explanation = "\n\n".join(rule.explanation for rule in meanings)
    prose = " ".join(meanings[0].explanation.partition("```")[0].split())
    return {
        "id": id,
        "shortDescription": {"text": meanings[0].summary},
        "fullDescription": {"text": prose[:_DESCRIPTION_LENGTH]},
        "help": {"text": explanation, "markdown": explanation},
        "defaultConfiguration": {"level": meanings[0].severity},
    }


def _with_fingerprints(findings: Iterable[Finding]) -> Iterator[tuple[Finding, str]]:
    """A fingerprint must survive moved lines, so it uses the line's text, but not the message."""
    seen = Counter[str]()
    for finding in findings:
        line = " ".join(finding.place.source_line.split())
        parts = [finding.rule, shown_path(finding.file), finding.document, line]
        digest = sha256(json.dumps(parts).encode()).hexdigest()[:16]
        seen[digest] += 1
        yield finding, f"{digest}:{seen[digest]}"


def _result(finding: Finding, rule_index: int, fingerprint: str) -> dict[str, object]:
    region = {
        "startLine": finding.line,
        "startColumn": finding.column,
        "endLine": finding.line,
        "endColumn": finding.column + finding.place.width,
    }
    uri = quote(shown_path(finding.file), errors="surrogateescape")
    return {
        "ruleId": finding.rule,
        "ruleIndex": rule_index,
        "level": finding.severity,
        "message": {"text": with_help(finding)},
        "locations": [{"physicalLocation": {"artifactLocation": {"uri": uri}, "region": region}}],
        "partialFingerprints": {"primaryLocationLineHash": fingerprint},
    }
