"""Builds the file for a translator: a pack's texts, and their translations so far."""

import os
from dataclasses import dataclass, replace
from pathlib import Path

from authoring.errors import DoomkitError
from authoring.i18n.catalogs import Catalog, open_catalog
from authoring.i18n.exchange import format_of
from authoring.i18n.exchange.contents import Outgoing, with_example
from authoring.i18n.files import BrokenFileError
from authoring.i18n.importing import Import, merge, read_incoming
from authoring.i18n.label_list import is_label
from authoring.i18n.languages import are_compatible, as_language, described, spellings
from authoring.i18n.locations import catalog_paths
from authoring.i18n.units import Unit
from authoring.i18n.updating import updated
from authoring.phrases import counted, quoted, shown_path

_IMPORT_OR_FORCE = "import it first, or use --force to replace it"


@dataclass(frozen=True)
class Export:
    """The content of an export, before it is written to disk."""

    units: list[Unit]
    data: bytes
    catalog_file: Path | None = None
    """Set if the file to write is the language's own catalog, which `data` brings up to date."""


def export(
    catalog: Catalog, path: Path, *, with_base: bool = False, for_other_pack: bool = False
) -> Export:
    """With `for_other_pack`, the keys are those that a pack which requires this one uses."""
    file_format = format_of(path)
    pack = catalog.pack
    current = updated(catalog, with_base=with_base).catalog
    units = [
        replace(unit, where=with_example(unit.where, catalog.needed.get(unit.key, "")))
        for message in current.in_working_order(current.messages(with_base=with_base))
        for unit in [current.units[message.key]]
    ]
    if not units:
        raise DoomkitError(
            f"{pack.id} is written in {described(catalog.lang)}, so there is nothing to translate"
        )
    if for_other_pack:
        units = [
            u if ":" in u.key or is_label(u.key) else replace(u, key=f"{pack.id}:{u.key}")
            for u in units
        ]
    elif own := _as_own_catalog(catalog, path):
        return Export(units, current.po.to_bytes(), own)
    if path.is_dir():
        raise DoomkitError(f"{shown_path(path)} is a folder; name a file to write")
    outgoing = Outgoing(pack.id, pack.header.language, catalog.lang, units, catalog.po.fields)
    return Export(units, file_format.write(outgoing, path))


def _as_own_catalog(catalog: Catalog, path: Path) -> Path | None:
    """A catalog that does not exist yet may get any spelling of its name, such as `pt_BR.po`."""
    own = catalog.path
    is_named = path.suffix.lower() == ".po" and as_language(path.stem) in spellings(catalog.lang)
    if is_named and catalog.saved is None:
        own = own.with_name(path.name)
    return own if os.path.realpath(own) == os.path.realpath(path) else None


def work_not_imported(catalog: Catalog, path: Path) -> str:
    """Says what would be lost by replacing the file at this path; empty if nothing would be."""
    try:
        if not (path.exists() and path.stat().st_size):
            return ""
        incoming = read_incoming(path, catalog)
        stated = next(filter(None, map(as_language, incoming.languages)), catalog.lang)
        is_other = stated in catalog_paths(catalog.pack) or not are_compatible(stated, catalog.lang)
        if is_other and stated != catalog.lang:
            catalog = open_catalog(catalog.pack, stated)
            incoming = read_incoming(path, catalog)
        result = merge(catalog, incoming)
    except BrokenFileError as problem:
        cause = f"line {problem.line}: {problem.cause}" if problem.path == path else problem
        return f"may hold work, but cannot be read as a translation ({cause}); {_IMPORT_OR_FORCE}"
    return _conflict(result) or _unimported(result)


def _conflict(result: Import) -> str:
    """The catalog's text may be the newer one, so importing is not always the right thing to do."""
    change = next((each for each in result.changes if each.old and each.field != "state"), None)
    if change is None:
        return ""
    others = len(result.altering) - 1 + sum(remark.is_loss for remark in result.remarks)
    more = f", and has work in {counted(others, 'other place')}" if others else ""
    return (
        f"has {quoted(change.new)} as the {change.field} of {quoted(change.key)} at line "
        f"{change.line}, where the catalog has {quoted(change.old)}{more}. Importing would replace "
        "the catalog's text. If you want that, import it first, or use --force, which keeps the "
        "catalog's text and replaces the file"
    )


def _unimported(result: Import) -> str:
    if result.altering:
        count, first = counted(len(result.altering), "string"), result.altering[0]
        return (
            f"has work on {count} that the catalog lacks, such as {quoted(first.key)} at line "
            f"{first.line}; {_IMPORT_OR_FORCE}"
        )
    for remark in result.remarks:
        if remark.is_loss:
            return (
                f"has text that an import leaves out (line {remark.line}: {remark.message}); "
                "move that text to a translation or a note and import the file, or use --force to "
                "replace it"
            )
    return ""
