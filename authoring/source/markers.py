"""The lines of a file that stand between its documents: markers and schema comments."""

import re

from authoring.source.file import SourceFile

_LINE_START = r"(?:\A|(?<=[\r\n]))"
REST_OF_LINE = r"[ \t]*(?:\r\n|\r|\n|\Z)"
SCHEMA_COMMENT = re.compile(rf"{_LINE_START}(#[ \t]*yaml-language-server:[^\r\n]*){REST_OF_LINE}")
MARKER = re.compile(rf"{_LINE_START}(?:---|\.\.\.|%YAML [0-9.]+){REST_OF_LINE}")


def schema_comment_of(source: SourceFile) -> str:
    """The first line that points a text editor at a schema; empty if there is none."""
    match = SCHEMA_COMMENT.search(source.text)
    return f"{match[1].rstrip()}\n" if match else ""


def holds_nothing(source: SourceFile) -> bool:
    """Whether the file has neither a document nor a comment that its author wrote."""
    return not MARKER.sub("", SCHEMA_COMMENT.sub("", source.text)).strip()
