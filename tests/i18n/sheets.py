"""Exports a pack, and edits the file as a translator's tool would."""

import csv
import json
from xml.etree import ElementTree

import polib
from openpyxl import load_workbook

from authoring.i18n.catalogs import read_catalog
from tests.i18n.hulk import run_import
from tests.support import doomkit

ENDINGS = ["po", "xliff", "csv", "xlsx"]
NAME = "demon.hulk.name"
PLURAL = "demon.hulk.plural"
_XLIFF = "{urn:oasis:names:tc:xliff:document:1.2}"


def run_export(pack, path, lang="pl", *options):
    return doomkit("i18n", "export", pack, "--lang", lang, "--output", path, *options)


def exported(pack, ending, lang="pl", *options):
    path = pack.parent / f"out.{ending}"
    result = run_export(pack, path, lang, *options)
    assert result.exit_code == 0, result.output
    return path


def units(pack, lang="pl"):
    return read_catalog(pack / "locale" / f"{lang}.po", lang).units


def take_in(pack, name, content, lang="pl", *options):
    path = pack.parent / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return run_import(pack, path, lang, *options)


def report(pack, path, lang="pl"):
    return json.loads(run_import(pack, path, lang, "--dry-run", "--format", "json").stdout)


def xliff(body, lang="pl", preamble=""):
    return (
        f'{preamble}<xliff version="1.2">\n<file target-language="{lang}"><body>\n'
        f"{body}\n</body></file></xliff>"
    )


def fill(path, key, **cells):
    """Sets a string's `translation`, `notes`, `state` or `source`."""
    {".po": _fill_po, ".xliff": _fill_xliff, ".csv": _fill_csv, ".xlsx": _fill_xlsx}[path.suffix](
        path, key, cells
    )


def _fill_po(path, key, cells):
    po = polib.pofile(str(path), wrapwidth=40)
    key, _, form = key.partition("#")
    [entry] = [entry for entry in po if entry.msgctxt == key]
    if form:
        entry.msgstr_plural[["one", "few", "many"].index(form)] = cells["translation"]
    else:
        entry.msgstr = cells.get("translation", entry.msgstr)
    entry.msgid, entry.tcomment = (
        cells.get("source", entry.msgid),
        cells.get("notes", entry.tcomment),
    )
    if "state" in cells:
        entry.flags = ["fuzzy"] * (cells["state"] != "translated")
    po.save()


def _fill_xliff(path, key, cells):
    tree = ElementTree.parse(path)
    unit = tree.find(f".//{_XLIFF}trans-unit[@id='{key}']")
    target = unit.find(f"{_XLIFF}target")
    if "translation" in cells:
        target.text = cells["translation"]
        target.set("state", "translated")
    if "state" in cells:
        target.set("state", "translated" if cells["state"] == "translated" else "needs-l10n")
    if "source" in cells:
        unit.find(f"{_XLIFF}source").text = cells["source"]
    if "notes" in cells:
        ElementTree.SubElement(unit, f"{_XLIFF}note").text = cells["notes"]
    tree.write(path, encoding="utf-8")


def _fill_csv(path, key, cells):
    with path.open(encoding="utf-8-sig", newline="") as stream:
        rows = list(csv.DictReader(stream))
    with path.open("w", encoding="utf-8-sig", newline="") as stream:
        writer = csv.DictWriter(stream, rows[0] | cells, delimiter=",")
        writer.writeheader()
        writer.writerows(row | cells if row["key"] == key else row for row in rows)


def _fill_xlsx(path, key, cells):
    book = load_workbook(path)
    header, *rows = book.active.rows
    for row in rows:
        for name, cell in zip(header, row, strict=True):
            if row[0].value == key and name.value in cells:
                cell.value = cells[name.value]
    book.save(path)
