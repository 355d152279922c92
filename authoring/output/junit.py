"""Findings as JUnit XML: a test case for each finding, and one for each file without any."""

import re
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from authoring.findings import Finding, Severity
from authoring.output.machine import with_help
from authoring.phrases import shown_path
from authoring.workspace.checking import Report

_NOT_XML = re.compile("[^\t\n\r\x20-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")


def as_junit(report: Report, *, strict: bool) -> str:
    failing = {Severity.ERROR, Severity.WARNING} if strict else {Severity.ERROR}
    by_file: dict[str, list[Finding]] = {shown_path(file): [] for file in report.files}
    for finding in report.findings:
        by_file.setdefault(shown_path(finding.file), []).append(finding)
    suite = Element("testsuite", name="doomkit")
    for file, findings in sorted(by_file.items()):
        if not findings:
            SubElement(suite, "testcase", classname=file, name="check", file=file)
        for finding in findings:
            name = f"{finding.rule} at {finding.line}:{finding.column}"
            case = SubElement(
                suite, "testcase", classname=file, name=name, file=file, line=str(finding.line)
            )
            if finding.severity in failing:
                detail = SubElement(case, "failure", type=finding.rule, message=finding.message)
            else:
                detail = SubElement(case, "system-out")
            detail.text = f"{file}:{finding.line}: {finding.severity}: {with_help(finding)}"
    totals = {
        "tests": str(len(suite)),
        "failures": str(len(suite.findall("*/failure"))),
        "errors": "0",
    }
    suite.attrib.update(totals)
    root = Element("testsuites", totals)
    root.append(suite)
    indent(root)
    text = _NOT_XML.sub("\ufffd", tostring(root, encoding="unicode"))
    body = text.encode("ascii", "xmlcharrefreplace").decode()
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{body}\n'
