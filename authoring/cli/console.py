"""Writes to any kind of output: a color terminal, an old Windows console, or a closed pipe."""

import errno
import json
import os
import shutil
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from textwrap import wrap
from typing import Literal, TextIO

from authoring.findings import StyledLine
from authoring.output.escaping import CONTROLS, SECOND_HASH, plain, without_commands

_ASCII = str.maketrans("━┃─│╌╎═║·∙╪→╹╺┗╻┏┣╸┛┻┓┫┳╋└┌├┘┴┐┤┬┼\ufffd", "-|_!.:=H.o=>" + "+" * 22 + "?")
_ASCII |= str.maketrans("┅┇╬°↑↓…", "-:#'^v~")
# A parser still reads these as `#`, but CI sees no command.
# Inside a GitHub annotation, `##[` is only text.
_HASH_IN = {"json": "\\u0023", "xml": "&#35;", "github": "#"}
_WIDTH_WHEN_PIPED = 10_000


def width() -> int:
    return shutil.get_terminal_size().columns if sys.stdout.isatty() else _WIDTH_WHEN_PIPED


def text_width() -> int:
    """The width for prose and tables, which are hard to read on longer lines."""
    return min(width(), 100)


def show(lines: Iterable[StyledLine], stream: TextIO | None = None) -> None:
    """A user's text cannot move the cursor, recolor the terminal or give a command to CI."""
    stream = stream or sys.stdout
    has_box_characters = _encodable("━╌┃", stream) == "━╌┃"
    table = CONTROLS if has_box_characters else dict.fromkeys(CONTROLS, "?") | _ASCII

    def harmless(line: StyledLine) -> StyledLine:
        return without_commands([(_encodable(t.translate(table), stream), s) for t, s in line])

    with _surviving_a_closed_pipe(stream):
        if not (stream.isatty() or os.environ.get("FORCE_COLOR")):
            for line in lines:
                stream.write(plain(harmless([(plain(line), "")])).rstrip() + "\n")
            return
        from rich.console import Console
        from rich.text import Text

        console = Console(file=stream, soft_wrap=True, highlight=False)
        for line in lines:
            console.print(Text.assemble(*harmless(line)))


def say(*lines: str, style: str = "") -> None:
    show([(line, style)] for line in lines)


def say_list(heading: str, items: Sequence[str]) -> None:
    """Nothing if there are no items."""
    if items:
        say("", heading, style="bold")
    for item in items:
        say(*wrap(item, text_width(), initial_indent="  - ", subsequent_indent="    "))


def show_error(message: str) -> None:
    first, *rest = message.splitlines() or [""]
    show([[("error: ", "bold red"), (first, "")], *([(line, "")] for line in rest)], sys.stderr)


def write(text: str, syntax: Literal["json", "xml", "github"] = "json") -> None:
    """Text that is already escaped for a program to read."""
    text = SECOND_HASH.sub(lambda _: _HASH_IN[syntax], text)
    with _surviving_a_closed_pipe(sys.stdout):
        sys.stdout.write(_encodable(text, sys.stdout))


def write_json(data: object) -> None:
    write(json.dumps(data) + "\n")


@contextmanager
def progress(doing: str) -> Iterator[Callable[[int, int], None]]:
    """Shows a progress bar after one second, and only on a terminal."""
    started, shown = time.monotonic(), 0

    def update(done: int, total: int) -> None:
        nonlocal shown
        if sys.stderr.isatty() and time.monotonic() - started > 1:
            filled = 20 * done // max(total, 1)
            shown = sys.stderr.write(f"\r{doing} [{'#' * filled:<20}] {done:,} of {total:,}")
            sys.stderr.flush()

    try:
        yield update
    finally:
        if shown:
            sys.stderr.write(f"\r{' ' * (shown + 4)}\r")  # a terminal echoes ctrl+c as ^C


def _encodable(text: str, stream: TextIO) -> str:
    encoding = stream.encoding or "utf-8"
    return text if text.isascii() else text.encode(encoding, "backslashreplace").decode(encoding)


@contextmanager
def _surviving_a_closed_pipe(stream: TextIO) -> Iterator[None]:
    """`doomkit check | head` ends quietly, and still with the check's exit status."""
    try:
        yield
        stream.flush()
    except OSError as problem:
        if problem.errno not in (errno.EPIPE, errno.EINVAL):  # Windows says EINVAL
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
