"""A run of `export` for a virtual tabletop."""

from pathlib import Path

from authoring.printing.printer import printer_for
from authoring.workspace.opening import OpenMap
from authoring.workspace.outputs import write_outputs

ENDINGS = (".uvtt", ".dd2vtt", ".df2vtt")


def export_map(
    output: Path,
    opened: OpenMap,
    lang: str | None = None,
    pixels_per_space: int | None = None,
    *,
    with_pieces: bool = False,
) -> None:
    from authoring.printing.uvtt import universal_vtt  # shapely would slow the editor's start

    printer = printer_for(opened.pack, lang)
    export = universal_vtt(printer, opened.document, pixels_per_space, with_pieces=with_pieces)
    write_outputs({output: export}, opened.pack)
