"""Turns the parser's complaints into what went wrong and what to type instead."""

import re

import yaml

from authoring.findings import Finding, error
from authoring.phrases import CURLY_QUOTES
from authoring.source.composer import TOO_DEEP
from authoring.source.file import SourceFile

_CONFLICT_MARKER = re.compile(r"^(?:<{7}|>{7})(?=\s|$)", re.MULTILINE)
_CONTROL_CHARACTER = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_FIELD = re.compile(r"\s*(?:- +)?([\w-]+): +(.*?)(?:\s+#.*)?$")
_ICON = re.compile(r"\[[A-Za-z][\w-]*\]")


def find_forbidden_text(source: SourceFile) -> Finding | None:
    """Faults that spoil the whole file, and that the parser would misreport."""
    if "<<<<<<<" in source.text and (marker := _CONFLICT_MARKER.search(source.text)):
        return error(
            "yaml-syntax",
            source.place(marker.start()),
            "a merge conflict marker is left in the file",
            "keep one of the two versions, and delete the <<<<<<<, ======= and >>>>>>> lines",
        )
    if control := _CONTROL_CHARACTER.search(source.text):
        return error(
            "yaml-syntax",
            source.place(*control.span()),
            f"the file holds an invisible control character (U+{ord(control[0]):04X})",
            "delete it; if the file is not plain text, save it as plain text in UTF-8",
        )
    return None


def explain_syntax_error(source: SourceFile, problem: yaml.MarkedYAMLError) -> tuple[int, Finding]:
    """The offset of the mistake, and the finding for it."""
    complaint = f"{problem.context or ''}: {problem.problem or ''}".strip(": ")
    last = max(len(source.text.rstrip()) - 1, 0)
    noticed = min(problem.problem_mark.index if problem.problem_mark else 0, last)
    opened = min(problem.context_mark.index if problem.context_mark else noticed, last)
    if _is_noticed_late(source, complaint, opened, noticed):
        noticed = opened
    place = source.place(noticed, noticed + 1)
    if "nesting depth" in complaint:  # libyaml's own bound, met while it looks ahead
        return noticed, error("limit", place, TOO_DEEP)
    line, column = place.source_line, place.column - 1
    if problem_line := _no_break_space_above(source, place.line):
        noticed = source.line_starts[problem_line - 1] + source.line_text(problem_line).index(
            "\xa0"
        )
        place = source.place(noticed, noticed + 1)
        line, column = place.source_line, place.column - 1
    message, advice = _stray_character(line, column) or _diagnose(complaint, line, column)
    return noticed, error("yaml-syntax", place, message, advice)


def _is_noticed_late(source: SourceFile, complaint: str, opened: int, noticed: int) -> bool:
    """Whether something was left unclosed, which the parser finds out only further down."""
    if "quoted scalar" in complaint:
        return "escape" not in complaint and "hexdecimal" not in complaint
    on_later_line = source.line_number(noticed) > source.line_number(opened)
    if "flow" in complaint and on_later_line:
        opening_line = source.line_text(source.line_number(opened)).split(" #")[0].rstrip()
        return not opening_line.endswith(("[", "{", ","))
    return "simple key" in complaint


def _no_break_space_above(source: SourceFile, line: int) -> int | None:
    """After a colon it turns the field into plain text, which fails only on the next line."""
    return line - 1 if line > 1 and ":\xa0" in source.line_text(line - 1) else None


def _stray_character(line: str, column: int) -> tuple[str, str] | None:
    indent = line[: len(line) - len(line.lstrip())]
    if "\t" in indent or line[column : column + 1] == "\t":
        return "a tab cannot be used here", "use spaces in place of the tab"
    if line.lstrip().startswith("```"):
        return "a Markdown code fence was pasted in with the YAML", "delete the ``` lines"
    if "\xa0" in indent or ":\xa0" in line:
        return "a no-break space stands for a plain one", "delete it and type a space"
    if re.search(f"(?::|-|,|\\[) *[{CURLY_QUOTES}]", line):
        return "YAML does not know curly quotes", 'type straight ones: "like this"'
    return None


def _diagnose(complaint: str, line: str, column: int) -> tuple[str, str]:
    field = _FIELD.match(line)
    quote_it = "put double quotes round the whole text"
    if field and not field[2].startswith(("{", '"', "'")) and len(field[2]) < 60:
        text = field[2].replace("\\", "\\\\").replace('"', '\\"')
        quote_it = f'put quotes round the text: {field[1]}: "{text}"'
    if "mapping values are not allowed" in complaint:
        if field and column > field.start(2):
            return "a text with a colon in it needs quotes", quote_it
        return "this line does not line up with the one above", (
            "indent fields that belong together equally, and put a space after each colon"
        )
    if _ICON.match(line, column) or (field and _ICON.match(field[2])):
        return "a text with an [icon] in this place needs quotes", quote_it
    return _diagnose_by_complaint(complaint, line[column : column + 1], quote_it)


def _diagnose_by_complaint(complaint: str, character: str, quote_it: str) -> tuple[str, str]:
    if "escape" in complaint or "hexdecimal" in complaint:
        return "a backslash has a meaning inside double quotes", "use / or single quotes"
    if "quoted scalar" in complaint:
        return "this quote is never closed", "add the closing quote"
    if "flow" in complaint and character in ("[", "{"):
        closing = "]" if character == "[" else "}"
        return f"this {character} is not closed, or a comma is missing", (
            f"end it with {closing}, and put a comma between its parts"
        )
    if "flow" in complaint:
        return "a comma or a closing bracket is missing here", (
            "inside {...} and [...], a text with a comma, colon or bracket needs double quotes"
        )
    if "simple key" in complaint:
        return "this line is not a field", "write it as name: value, with a space after the colon"
    if any(word in complaint for word in ("start any token", "alias", "anchor", "block scalar")):
        return "a text that starts with this sign needs quotes", quote_it
    if "block" in complaint:
        return "this does not line up with the lines above, or follows a closing quote", (
            'indent entries that belong together equally; write a quote inside quotes as \\"'
        )
    return f"this is not YAML ({complaint})", "compare it with a file that works"
