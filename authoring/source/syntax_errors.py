"""Turns the parser's errors into messages that say what is wrong and what to type."""

import re
from dataclasses import replace

import yaml

from authoring.findings import Finding, error
from authoring.phrases import CURLY_QUOTES
from authoring.source.composer import QUOTE_IT, TOO_DEEP
from authoring.source.file import SourceFile
from authoring.source.writing import inline

_CONFLICT_MARKER = re.compile(r"^(?:<{7}|>{7})(?=\s|$)", re.MULTILINE)
_CONTROL_CHARACTER = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_FIELD = re.compile(r"\s*(?:- +)?([\w-]+): +(.*?)(?:(?<!\s)\s+(?:#(?:\s.*)?)?)?$")
ODD_SPACES = "\xa0\u2002\u2003\u2007\u2009\u200b\u202f\u2060\u3000\ufeff"
"""They come with text from a web page or a word processor, and YAML takes them for letters."""
_LOOKALIKE = re.compile(
    rf"(?:(?:^|\r)[ -]*+(?:[\w-]++:)?|[{{,] *+[\w-]++:)[{ODD_SPACES}]"
    r"|(?:^|\r)[ -]*+[a-z_]++\uff1a",
    re.MULTILINE,
)
_NUMBER_SIGN = re.compile(r"""[^\s,:\]}"'] (#)[^\s#]""")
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
    if "nesting depth" in complaint:  # libyaml's own limit, reached while it reads ahead
        return noticed, error("limit", place, TOO_DEEP)
    line, column = place.source_line, place.column - 1
    # A lookalike or a ` #` spoils its own line, but the parser fails only on the next line.
    start = source.line_starts[max(place.line - 2, 0)]
    cause = find_lookalike(source, start, noticed - column + len(line))
    if cause := cause or _number_sign(source, complaint, place.line):
        return source.offset(cause.place), cause
    quote_it = QUOTE_IT if "flow" in complaint else _quoting_advice(source, place.line)
    message, advice = _stray_character(line, column) or _diagnose(complaint, line, column, quote_it)
    return noticed, error("yaml-syntax", place, message, advice)


def find_lookalike(source: SourceFile, start: int, end: int) -> Finding | None:
    """The first character in this range that only looks like an indent, or a field's `: `."""
    match = _LOOKALIKE.search(source.text, max(start - 1, 0), end)
    if match is None:
        return None
    sign, code = match[0][-1], f"U+{ord(match[0][-1]):04X}"
    name = "a no-break space" if sign == "\xa0" else f"a special space ({code})"
    advice = "replace it with a plain space, and any others like it"
    if sign in "\u200b\u2060\ufeff":
        name, advice = f"an invisible character ({code})", "delete it"
    elif sign == "\uff1a":
        name, advice = "a wide colon", "replace it with a plain colon and a space"
    place = replace(source.place(match.end() - 1), width=1)
    return error("yaml-syntax", place, f"{name} stands here, which YAML reads as a letter", advice)


def _is_noticed_late(source: SourceFile, complaint: str, opened: int, noticed: int) -> bool:
    """Whether something was left unclosed, which the parser finds out only further down."""
    if "quoted scalar" in complaint:
        return "escape" not in complaint and "hexdecimal" not in complaint
    on_later_line = source.line_number(noticed) > source.line_number(opened)
    if "flow" in complaint and on_later_line:
        opening_line = source.line_text(source.line_number(opened)).split(" #")[0].rstrip()
        return not opening_line.endswith(("[", "{", ","))
    return "simple key" in complaint


def _number_sign(source: SourceFile, complaint: str, number: int) -> Finding | None:
    """A ` #` in a text hides the closing bracket after it, or cuts off the text's next line."""
    line = source.line_text(number)
    if "flow" in complaint and ("]" in (hidden := line.partition(" #")[2]) or "}" in hidden):
        match = _NUMBER_SIGN.search(line)
    elif "block mapping" in complaint and number > 1 and not _FIELD.match(line):
        number -= 1
        match = _NUMBER_SIGN.search(source.line_text(number))
    else:
        return None
    if match is None:
        return None
    place = source.place(source.line_starts[number - 1] + match.start(1))
    return error("yaml-syntax", place, "a text with ' #' in it needs quotes", QUOTE_IT)


def _quoting_advice(source: SourceFile, number: int) -> str:
    """Shows the corrected line, if the text is short and on one line."""
    field = _FIELD.match(source.line_text(number))
    below = source.line_text(number + 1) if number < len(source.line_starts) else ""
    if not field or len(field[2]) >= 60 or field[2].startswith("{"):
        return QUOTE_IT
    if below.strip()[:1] not in ("", "#") and len(below) - len(below.lstrip()) > field.start(1):
        return f"{QUOTE_IT}, down to its last line"
    text = field[2]
    if len(text) > 1 and text[0] == text[-1] and text[0] in "\"'":
        text = text[1:-1]
    spelt = inline(text, quote='"')
    return f"put quotes round the text: {field[1]}: {spelt}"


def _stray_character(line: str, column: int) -> tuple[str, str] | None:
    indent = line[: len(line) - len(line.lstrip())]
    if "\t" in indent or line[column : column + 1] == "\t":
        return "a tab cannot be used here", "use spaces in place of the tab"
    if line.lstrip().startswith("```"):
        return "a Markdown code fence was pasted in with the YAML", "delete the ``` lines"
    field = _FIELD.match(line)
    is_inside_text = field and not field[2].startswith(("{", "[", *CURLY_QUOTES))
    if not is_inside_text and re.search(f"(?::|-|,|\\[) *[{CURLY_QUOTES}]", line):
        return "YAML does not know curly quotes", 'type straight ones: "like this"'
    return None


def _diagnose(complaint: str, line: str, column: int, quote_it: str) -> tuple[str, str]:
    field = _FIELD.match(line)
    text = field[2] if field and column > field.start(2) else ""
    if text.startswith(("'", '"')) and "block mapping" in complaint:
        return "this text goes on after its closing quote", quote_it
    if text.startswith(("| ", "> ")):
        return (
            f"nothing may follow {text[0]} on its line",
            "move the text to the next line, indented",
        )
    if "mapping values are not allowed" in complaint:
        if text:
            return "a text with a colon in it needs quotes", quote_it
        return "this line does not line up with the one above", (
            "indent fields that belong together equally, and put a space after each colon; "
            f"if this is more of the text above, {QUOTE_IT}"
        )
    if _ICON.match(line, column) or _ICON.match(text):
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
