"""The files that go to a translator and come back: PO, XLIFF 1.2, CSV and xlsx."""

from pathlib import Path
from typing import Protocol

from authoring.errors import DoomkitError
from authoring.i18n.exchange.contents import Incoming, Outgoing
from authoring.phrases import quoted


class Format(Protocol):
    """What the module for each file format provides."""

    def write(self, outgoing: Outgoing, path: Path) -> bytes: ...

    def read(self, path: Path, data: bytes, lang: str) -> Incoming:
        """Raises BrokenFileError."""


def format_of(path: Path) -> Format:
    from authoring.i18n.exchange import csv_file, po, xliff

    suffix = path.suffix.lower()
    if suffix == ".xlsx":
        from authoring.i18n.exchange import workbook  # slow to load

        return workbook
    if suffix == ".po":
        return po
    if suffix in (".xliff", ".xlf"):
        return xliff
    if suffix in (".csv", ".tsv", ".txt"):
        return csv_file
    advice = "its name must end in .po, .xliff, .csv or .xlsx"
    if suffix in (".xls", ".ods", ".numbers"):
        advice = "save it as .xlsx or .csv"
    raise DoomkitError(f"{quoted(path.name)} is not a kind of file that doomkit knows; {advice}")
