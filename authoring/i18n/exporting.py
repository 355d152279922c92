"""Writes a pack's texts, with what is translated so far, as a file for a translator."""

from dataclasses import replace
from pathlib import Path

from authoring.errors import DoomkitError
from authoring.i18n.catalogs import Catalog
from authoring.i18n.exchange import format_of
from authoring.i18n.exchange.parcels import Outgoing
from authoring.i18n.languages import described
from authoring.i18n.units import Unit
from authoring.i18n.updating import updated
from authoring.phrases import shown_path
from authoring.source.saving import write_atomically


def export(catalog: Catalog, path: Path, *, with_base: bool = False) -> list[Unit]:
    """Returns what it wrote. The catalog changes only if it is itself the file to write."""
    file_format = format_of(path)
    pack = catalog.pack
    current = updated(catalog, with_base=with_base).catalog
    units = [current.units[message.key] for message in current.messages(with_base=with_base)]
    if not units:
        raise DoomkitError(
            f"{pack.id} is written in {described(catalog.lang)}, so there is nothing to translate"
        )
    if path.resolve() == catalog.path.resolve():
        replace(current, path=path).save()
        return units
    if path.is_dir():
        raise DoomkitError(f"{shown_path(path)} is a folder; name a file to write")
    outgoing = Outgoing(pack.id, pack.header.language, catalog.lang, units, catalog.po.fields)
    data = file_format.write(outgoing, path)
    write_atomically(path, data)
    return units
