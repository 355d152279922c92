"""The files that go to a translator and come back: PO, XLIFF 1.2, CSV and xlsx."""

from importlib import import_module
from pathlib import Path
from typing import Protocol, cast

from authoring.errors import DoomkitError
from authoring.i18n.exchange.parcels import Incoming, Outgoing
from authoring.phrases import quoted

_MODULES = {
    ".po": "po",
    ".xliff": "xliff",
    ".xlf": "xliff",
    ".csv": "delimited",
    ".tsv": "delimited",
    ".txt": "delimited",
    ".xlsx": "workbook",
}


class Format(Protocol):
    def write(self, outgoing: Outgoing, path: Path) -> bytes: ...

    def read(self, path: Path, data: bytes, lang: str) -> Incoming:
        """Raises BrokenFileError."""


def format_of(path: Path) -> Format:
    name = _MODULES.get(path.suffix.lower())
    if name is None:
        advice = "its name must end in .po, .xliff, .csv or .xlsx"
        if path.suffix.lower() in (".xls", ".ods", ".numbers"):
            advice = "save it as .xlsx or .csv"
        raise DoomkitError(
            f"{quoted(path.name)} is not a kind of file that doomkit knows; {advice}"
        )
    return cast(Format, import_module(f"{__name__}.{name}"))
