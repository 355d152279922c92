"""What the `i18n` commands print, for people and as JSON."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from authoring.cli import console
from authoring.phrases import counted, listed, quoted, shown_path, typed_path

if TYPE_CHECKING:
    from authoring.i18n.catalogs import Catalog
    from authoring.i18n.importing import Import
    from authoring.i18n.progress import Progress
    from authoring.i18n.units import Unit

_MOST_LISTED = 10


def say_what_is_in(units: "Sequence[Unit]", with_base: bool) -> None:
    from authoring.i18n.label_list import is_label

    labels, borrowed = (sum(is_label(u.key) for u in units), sum(":" in u.key for u in units))
    parts = {
        f"{counted(len(units) - labels - borrowed, 'text')} of the pack": True,
        f"{counted(borrowed, 'text')} of the game": borrowed,
        f"{counted(labels, 'label')} (headings, the legend, the sentences of triggers)": labels,
    }
    if labels or borrowed:
        order = " Those that the pack prints come first." * with_base
        console.say(f"It has {listed(part for part, some in parts.items() if some)}.{order}")


def say_how_to_import(catalog: "Catalog", file: Path) -> None:
    pack = catalog.pack
    start = f"'doomkit new my-pack --game {pack.game.id}'"
    needs = "" if pack.header.base else f", and add 'requires: [{pack.id}]' to its pack.yaml"
    console.say(
        f"{pack.id} is part of doomkit, so the translation goes into a pack of your own. "
        f"If you have none, run {start}{needs}."
    )
    line = f"'doomkit i18n import my-pack {typed_path(file)}'"
    console.say(f"When the file is translated, run {line}.")


def _identity(catalog: "Catalog") -> dict[str, object]:
    return {"language": catalog.lang, "file": shown_path(catalog.path)}


def import_as_json(result: "Import", catalog: "Catalog", written: bool) -> dict[str, object]:
    from dataclasses import asdict

    names = ["added", "changed", "unchanged", "empty", "unknown", "outdated"]
    names += ["needs_review", "superseded", "matched_by_source"]
    return {
        **_identity(catalog),
        "written": written,
        **{name: [string.key for string in getattr(result, name)] for name in names},
        "changes": list(map(asdict, result.changes)),
        "remarks": [{"line": r.line, "key": r.key, "message": r.message} for r in result.remarks],
    }


def show_import(result: "Import", file: Path) -> None:
    console.say(
        f"{len(result.added)} added, {len(result.changed)} changed, {len(result.unknown)} unknown, "
        f"{len(result.outdated)} made against an older source "
        f"({len(result.unchanged)} unchanged, {len(result.empty)} empty)."
    )
    if matched := len(result.matched_by_source):
        console.say(f"Matched {counted(matched, 'string')} without a key by the source text.")
    name = shown_path(file)
    for change in result.changes:
        subject = change.key if change.field == "translation" else f"{change.key} ({change.field})"
        console.say(f"  {name}:{change.line}: {subject}: {change.old!r} -> {change.new!r}")
    draft = "needs review, so players do not get it yet"
    older = "is as it was exported, so the catalog's version stays; --force takes the file's"
    for remarks in (
        [(remark.line, remark.message) for remark in result.remarks],
        [(each.line, f"{quoted(each.key)} {draft}") for each in result.needs_review],
        [(each.line, f"{quoted(each.key)} {older}") for each in result.superseded],
    ):
        for line, message in remarks[:_MOST_LISTED]:
            console.say(f"  {name}:{line}: {message}", style="yellow")
        if len(remarks) > _MOST_LISTED:
            console.say(f"  and {len(remarks) - _MOST_LISTED} more; --format json lists them all")


def progress_as_json(progress: "Progress") -> dict[str, object]:
    from authoring.i18n.progress import TranslationState

    catalog = progress.catalog
    return {
        **_identity(catalog),
        "total": progress.total,
        **{state.name.lower(): progress.counts[state] for state in TranslationState},
        "labels": progress.labels,
        "labels_translated": progress.labels_translated,
        "percent": progress.percent,
        "needed": {
            "total": progress.needed.total(),
            **{state.name.lower(): progress.needed[state] for state in TranslationState},
            "percent": progress.needed_percent,
        },
        "required": catalog.lang in catalog.pack.header.required_languages,
        "model_translated": catalog.po.is_model_translated,
    }


def show_progress(rows: "Sequence[Progress]") -> None:
    from authoring.i18n.languages import described
    from authoring.i18n.progress import TranslationState

    names = [described(row.catalog.lang) for row in rows]
    width = max(map(len, [*names, "language"]))
    console.say(
        f"{'language':<{width}}  {'progress':<15}  {'  '.join(TranslationState)}",
        style="bold",
    )
    for name, row in zip(names, rows, strict=True):
        filled = row.needed_percent // 10
        counts = "  ".join(f"{row.needed[state]:>{len(state)}}" for state in TranslationState)
        remarks = ["required"] * (row.catalog.lang in row.catalog.pack.header.required_languages)
        remarks += ["model-translated"] * row.catalog.po.is_model_translated
        line = [
            (f"{name:<{width}}  ", ""),
            ("━" * filled, "green"),
            ("·" * (10 - filled), "dim"),
            (f" {row.needed_percent:>3}%  {counts}  ", ""),
            (", ".join(remarks), "dim"),
        ]
        console.show([line])
