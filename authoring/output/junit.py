"""Findings as JUnit XML: a test case for each finding, and one for each file without any."""

from collections import Counter
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from authoring.findings import Finding, Severity
from authoring.output.escaping import visible
from authoring.output.text import file_and_line, with_help
from authoring.phrases import shown_path
from authoring.workspace.checking import Report


def as_junit(report: Report, *, strict: bool) -> str:
    failing = {Severity.ERROR, Severity.WARNING} if strict else {Severity.ERROR}
    by_file: dict[str, list[Finding]] = {shown_path(file): [] for file in report.files}
    for finding in report.findings:
        by_file.setdefault(shown_path(finding.file), []).append(finding)
    suite = Element("testsuite", name="doomkit")
    taken = Counter[str]()

    def add_case(name: str, file: str) -> Element:
        taken[name] += 1  # GitLab keeps only one of two cases with the same name
        name += f" ({taken[name]})" * (taken[name] > 1)
        return SubElement(suite, "testcase", classname=file, name=name, file=file)

    for path, findings in sorted(by_file.items()):
        file = visible(path)
        if not findings:
            add_case(f"check {file}", file)
        for finding in findings:
            place = file_and_line(finding)
            case = add_case(f"{finding.rule} at {place}:{finding.column}", file)
            case.set("line", str(finding.line))
            if finding.severity in failing:
                message = visible(finding.message)
                detail = SubElement(case, "failure", type=finding.rule, message=message)
            else:
                detail = SubElement(case, "system-out")
            detail.text = f"{place}: {finding.severity}: {with_help(finding)}"
    totals = {
        "tests": str(len(suite)),
        "failures": str(len(suite.findall("*/failure"))),
        "errors": "0",
    }
    suite.attrib.update(totals)
    root = Element("testsuites", totals)
    root.append(suite)
    indent(root)
    body = tostring(root, encoding="unicode").encode("ascii", "xmlcharrefreplace").decode()
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{body}\n'
