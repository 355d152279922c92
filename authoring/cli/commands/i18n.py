"""`doomkit i18n`."""

import sys
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from authoring.cli import console
from authoring.cli import translation_reports as reports
from authoring.cli.options import PATH, format_option
from authoring.errors import DoomkitError
from authoring.phrases import counted, listed, shown_path, typed_path

if TYPE_CHECKING:
    from authoring.i18n.catalogs import Catalog
    from authoring.packs.pack import Pack

pack_argument = click.argument("path", metavar="[PACK]", type=PATH, default=".")
lang_option = click.option(
    "--lang", required=True, metavar="LANG", help="The translation's language, such as pl or pt-BR."
)
only_option = click.option("--lang", metavar="LANG", help="Only this language.")
dry_run_option = click.option(
    "--dry-run", is_flag=True, help="Say what would change; change nothing."
)
with_base_option = click.option(
    "--with-base",
    is_flag=True,
    help="Also the game's other cards and labels, which this pack does not print.",
)
with_valkyrie_option = click.option(
    "--with-valkyrie", is_flag=True, help="Also what the pack's missions show in the app Valkyrie."
)


@click.group("i18n")
def command() -> None:
    """Translate a pack in Poedit, Weblate or a spreadsheet.

    In a pack's folder, for French:

    \b
      doomkit i18n export --lang fr     writes fr.xlsx, for you to fill in
      doomkit i18n import fr.xlsx
      doomkit check
      doomkit print --lang fr --output fr.pdf

    Or press ctrl+l in 'doomkit edit'.
    """


@command.command("export")
@pack_argument
@lang_option
@click.option(
    "--output",
    "-o",
    type=PATH,
    help="The file to write: .xlsx, .csv, .po or .xliff. Default: LANG.xlsx.",
)
@with_valkyrie_option
@with_base_option
@click.option(
    "--force", is_flag=True, help="Replace the file even if it has work not yet imported."
)
def export_command(
    path: Path, lang: str, output: Path | None, with_valkyrie: bool, with_base: bool, force: bool
) -> None:
    """Write all that a pack prints to a file for a translator.

    The file has the pack's own texts. If doomkit lacks the language, it also has the game's texts
    and the labels that the pack prints: headings, the legend and the sentences of triggers.

    PACK is the current folder by default. It may also be the id of a bundled pack, such as
    doom-2016.
    """
    from authoring.i18n.advice import command_line
    from authoring.i18n.exporting import export, work_not_imported
    from authoring.i18n.languages import described, language_code
    from authoring.packs.paths import lies_inside
    from authoring.workspace.outputs import write_outputs

    bundled, output = _bundled(path), output or Path(f"{language_code(lang)}.xlsx")
    if bundled and lies_inside(bundled.parent, output.absolute()):
        raise DoomkitError(f"cannot write {shown_path(output)}: that folder is part of doomkit")
    (catalog,) = _catalogs(_open(bundled or path), lang)
    catalog = _with_needs(catalog, with_base=with_base, with_valkyrie=with_valkyrie)
    made = export(catalog, output, with_base=with_base, for_other_pack=bool(bundled))
    objection = None if force or made.catalog_file else partial(work_not_imported, catalog)
    write_outputs(
        {output: made.data}, catalog.pack, updating=made.catalog_file, objection=objection
    )
    units = made.units
    left = sum(not unit.is_usable(unit.source) for unit in units)
    console.say(
        f"Wrote {shown_path(output)}: {counted(len(units), 'string')} for "
        f"{described(catalog.lang)}, {left} to translate or review."
    )
    if bundled:
        reports.say_how_to_import(catalog, output)
        return
    reports.say_what_is_in(units, with_base)
    if not made.catalog_file:
        line = command_line("i18n import", catalog.pack, typed_path(output))
        console.say(f"When the file is translated, run {line}.")


@command.command("labels")
@pack_argument
@lang_option
@click.option("--force", is_flag=True, help="Replace the table even if that loses text in it.")
def labels_command(path: Path, lang: str, force: bool) -> None:
    """Write a table of all labels, to change the built-in ones.

    Labels are the words that doomkit itself prints: headings, the legend and the sentences of
    triggers. German, Italian, Polish and Russian are built in. For another language, 'export'
    already has the labels that your pack needs.

    Fill in the table where it is; nothing needs importing.
    """
    from authoring.i18n.labels import labels_table, text_outside_labels
    from authoring.i18n.languages import language_code
    from authoring.i18n.locations import labels_path
    from authoring.workspace.outputs import write_outputs

    pack, code = _open(path), language_code(lang)
    table = labels_path(pack, code)
    objection = None if force else partial(text_outside_labels, pack, code)
    write_outputs({table: labels_table(pack, code)}, pack, updating=table, objection=objection)
    console.say(f"Wrote {shown_path(table)}. Fill in its second column, and save it there.")


@command.command("import")
@click.argument("first", metavar="[PACK] FILE", type=PATH)
@click.argument("second", metavar="", type=PATH, required=False)
@click.option("--lang", metavar="LANG", help="The file's language. Default: the one that it names.")
@dry_run_option
@click.option("--model-translated", is_flag=True, help="Mark the catalog as translated by a model.")
@click.option(
    "--force", is_flag=True, help="Also take the rows that are still as they were exported."
)
@format_option
def import_command(
    first: Path,
    second: Path | None,
    lang: str | None,
    dry_run: bool,
    model_translated: bool,
    force: bool,
    output_format: str,
) -> None:
    """Take a translator's file into the pack.

    PACK is the current folder by default. The translations are kept in its locale/LANG.po.
    An empty cell never erases a translation. A broken file changes nothing.
    """
    from authoring.i18n.advice import command_line
    from authoring.i18n.importing import imported, stated_language

    path, file = (first, second) if second else (Path(), first)
    if not second and file.is_dir():
        raise click.UsageError(f"name the file to import too, as in '{typed_path(file)} fr.xlsx'")
    (catalog,) = _catalogs(_open(path), lang or stated_language(file))
    result = imported(catalog, file, by_model=model_translated, force=force)
    written = not dry_run and result.catalog is not catalog and result.catalog.has_changed
    if written:
        result.catalog.save()
    if output_format == "json":
        console.write_json(reports.import_as_json(result, catalog, written))
        return
    reports.show_import(result, file)
    where = shown_path(catalog.path)
    if written:
        console.say(
            f"Wrote {where}. To check it for mistakes, run {command_line('check', catalog.path)}."
        )
    else:
        console.say(f"{'Dry run: ' if dry_run else ''}{where} is left as it is.")


@command.command("update")
@pack_argument
@only_option
@with_valkyrie_option
@with_base_option
@dry_run_option
def update_command(
    path: Path, lang: str | None, with_valkyrie: bool, with_base: bool, dry_run: bool
) -> None:
    """Bring the catalogs up to date with the YAML.

    A translation of a changed text is kept and marked for review. So is the translation that a
    missing text gets from the same text elsewhere. With --lang, a catalog that does not exist
    yet is started.
    """
    from authoring.i18n.updating import updated, with_repeats_filled

    catalogs = [
        _with_needs(each, with_base=with_base, with_valkyrie=with_valkyrie)
        for each in _catalogs(_open(path), lang)
    ]
    updates = [with_repeats_filled(updated(each, with_base=with_base)) for each in catalogs]
    for update in updates:
        catalog = update.catalog
        outcome = "up to date"
        if catalog.has_changed and catalog.po.entries:
            outcome = update.summary
            if not dry_run:
                catalog.save()
        console.say(f"{shown_path(catalog.path)}: {outcome}.")
    if not updates:
        console.say("The pack has no catalog yet; start one with --lang.")
    elif dry_run:
        console.say("Dry run: nothing was written.")


@command.command("status")
@pack_argument
@only_option
@format_option
def status_command(path: Path, lang: str | None, output_format: str) -> None:
    """Show how much of the pack is translated.

    It counts what 'export' writes: the pack's texts, and the game's texts and labels that it needs.

    PACK is the current folder by default. It may also be the id of a bundled pack, such as
    doom-2016.
    """
    from authoring.i18n.advice import export_line
    from authoring.i18n.progress import progress_of

    bundled = _bundled(path)
    pack = _open(bundled or path)
    rows = [progress_of(_with_needs(catalog)) for catalog in _catalogs(pack, lang)]
    if output_format == "json":
        summary = {"pack": pack.id, "source_language": pack.header.language}
        console.write_json({**summary, "languages": list(map(reports.progress_as_json, rows))})
    elif rows:
        reports.show_progress(rows)
        for row in [row for row in rows if row.needed_percent < 100][:1]:
            line = export_line(path if bundled else pack, row.catalog.lang)
            console.say(f"To go on with a translation, run for example {line}.")
    else:
        example = export_line(
            path if bundled else pack, "de" if pack.header.language == "fr" else "fr"
        )
        console.say(f"{pack.id} has no translations yet. To start one, run for example {example}.")


def _bundled(path: Path) -> Path | None:
    from authoring.workspace.opening import bundled_at

    return bundled_at(path)


def _open(path: Path) -> "Pack":
    from authoring.i18n.advice import command_line
    from authoring.workspace.opening import open_pack

    if _bundled(path):
        raise DoomkitError(
            f"{path} is part of doomkit, and is never changed; name a pack of your own, which can "
            "hold its translation too. 'doomkit new FOLDER' starts one"
        )
    pack = open_pack(path)
    broken = [
        shown_path(file.path)
        for file in pack.files
        if file.contents.failures or any(entry.document is None for entry in file.entries)
    ]
    if broken:
        check = command_line("check", pack)
        message = f"warning: texts in {listed(broken, most=3)} are left out; {check} says why"
        console.show([[(message, "yellow")]], sys.stderr)
    return pack


def _catalogs(pack: "Pack", lang: str | None) -> "list[Catalog]":
    from authoring.i18n.catalogs import open_catalog
    from authoring.i18n.languages import language_code, spellings
    from authoring.i18n.locations import catalog_paths
    from authoring.i18n.progress import languages_in_hand

    if lang is None:
        return [open_catalog(pack, code) for code in languages_in_hand(pack)]
    codes = spellings(language_code(lang))
    return [open_catalog(pack, next((c for c in codes if c in catalog_paths(pack)), codes[0]))]


def _with_needs(catalog: "Catalog", **options: bool) -> "Catalog":
    from authoring.workspace.translation_needs import with_needs

    return with_needs(catalog, **options)
