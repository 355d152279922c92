"""A run of `print`: works out what a path stands for, checks it, and writes the pages."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait
from dataclasses import dataclass
from pathlib import Path
from threading import Event, Thread

from authoring.errors import DoomkitError
from authoring.findings import Finding, Severity
from authoring.i18n.advice import left_untranslated
from authoring.i18n.languages import primary
from authoring.i18n.locations import catalog_paths
from authoring.i18n.lookup import Translations
from authoring.i18n.messages import Message
from authoring.i18n.progress import untranslated
from authoring.packs.pack import Pack
from authoring.phrases import listed
from authoring.printing.booklet import Booklet, typeset
from authoring.printing.layout import PageSetup
from authoring.printing.printer import printer_for
from authoring.printing.proofreader import Proofreader
from authoring.printing.rules.fit import card_overflow
from authoring.printing.typesetter import FORMATS, Format
from authoring.workspace.checking import settled
from authoring.workspace.guesses import without_guesses
from authoring.workspace.opening import in_one_line, open_pack
from authoring.workspace.outputs import write_outputs
from authoring.workspace.print_selection import SLIPS, Order, PrintSelection

_CHECKING = 20
"""About how many percent of the time go into checking."""


@dataclass(frozen=True)
class Printed:
    """The result of a run of `print`."""

    booklet: Booklet
    findings: list[Finding]
    files: list[Path]
    untranslated: list[Message]
    """The texts on its pages that stay in their source language."""
    remarks: list[str]
    """Sentences that name those texts, and say how to translate them."""


def format_of(output: Path) -> Format:
    for format in FORMATS:
        if output.suffix.lower() == f".{format}":
            return format
    raise DoomkitError(f"cannot tell what to make of {output}: end it in .pdf, .png or .svg")


def print_to(
    output: Path,
    order: Order,
    layout: PageSetup,
    progress: Callable[[int, int], None] | None = None,
) -> Printed:
    """Nothing is written until every page is made, and `output` itself is written last.

    `progress` is told how many parts of a hundred are done.
    """
    tell = progress or (lambda done, total: None)
    pack = without_guesses(open_pack(order.path))
    printer = printer_for(pack, order.lang, for_marines=order.for_marines)
    selection = PrintSelection(pack, order, printer)
    booklet = selection.booklet(has_backs=layout.has_backs)
    pack.derived(Proofreader).measure(
        list(selection.card_entries), printer.lang, lambda n, of: tell(_CHECKING * n // of, 100)
    )
    findings = settled(
        f for file in selection.files_to_check() for f in selection.findings_in(file)
    )
    if not booklet.contents:
        raise DoomkitError(_why_nothing(order, pack, findings))
    booklet.findings = len(findings)
    # Before typesetting, which looks up labels whether or not a page has them.
    left: list[Message] = []
    if order.lang or primary(printer.lang) != "en":
        has_overflow = any(finding.rule == card_overflow.id for finding in findings)
        shown = selection.shown_texts(
            booklet, has_backs=layout.has_backs, has_overflow=has_overflow
        )
        left = untranslated(Translations(pack, printer.lang), shown)
    pages = _typeset_in_background(
        booklet, layout, lambda share: tell(_CHECKING + int(share * (100 - _CHECKING)), 100)
    )
    paths = [page_path(output, number) for number in range(1, len(pages) + 1)]
    write_outputs(dict(reversed(list(zip(paths, pages, strict=True)))), pack)
    # A plain export has only what a print without --part shows.
    options = ["--with-base"] * any(part != "sheets" for part in order.parts)
    return Printed(
        booklet, findings, paths, left, left_untranslated(pack, printer.lang, left, *options)
    )


def _typeset_in_background(
    booklet: Booklet, layout: PageSetup, progress: Callable[[float], None]
) -> list[bytes]:
    """Typst cannot be broken off. A thread keeps progress and ctrl+c working meanwhile."""
    future, given_up, share = Future[list[bytes]](), Event(), 0.0

    def note(done: int, total: int) -> None:
        nonlocal share
        if given_up.is_set():
            raise InterruptedError
        share = done / total

    def run() -> None:
        try:
            future.set_result(typeset(booklet, layout, note))
        except BaseException as problem:
            future.set_exception(problem)

    Thread(target=run, daemon=True).start()
    try:
        while not wait([future], timeout=0.2).done:
            progress(share)
    finally:
        given_up.set()
    return future.result()


def page_path(output: Path, number: int) -> Path:
    return output.with_stem(f"{output.stem}-page-{number}") if number > 1 else output


def _why_nothing(order: Order, pack: Pack, findings: Sequence[Finding]) -> str:
    if errors := [finding for finding in findings if finding.severity is Severity.ERROR]:
        return in_one_line(errors[0])
    parts = ["cards with text" if part == SLIPS else part for part in order.parts]
    wanted = listed(parts or ("missions", "cards", "tiles", "tokens"), "or")
    cause = f"{order.path} has no {wanted} to print" + " for the marines" * order.for_marines
    if (langs := list(catalog_paths(pack))) and not order.lang:
        cause += f"; for the cards that it translates, add --lang {listed(langs, 'or')}"
    return cause
