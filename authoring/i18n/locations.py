"""Where a pack keeps its translation files. Light enough to be asked on every check."""

from pathlib import Path

from authoring.i18n.languages import as_language
from authoring.packs.folders import is_excluded
from authoring.packs.pack import Pack


def locale_folder(pack: Pack) -> Path:
    return pack.path.with_suffix(".locale") if pack.is_one_file else pack.folder / "locale"


def glossary_path(pack: Pack) -> Path:
    return (locale_folder(pack) if pack.is_one_file else pack.folder) / "glossary.csv"


def po_files(pack: Pack) -> list[Path]:
    try:
        paths = sorted(locale_folder(pack).iterdir())
    except OSError:
        return []
    return [
        path
        for path in paths
        if path.suffix.lower() == ".po"
        and not path.name.startswith((".", "~$"))
        and not is_excluded(path.relative_to(pack.folder), pack.header.exclude)
    ]


def catalog_paths(pack: Pack) -> dict[str, Path]:
    """By language. `pt_BR.po` counts as `pt-BR`; of two for one language, the first counts."""
    paths: dict[str, Path] = {}
    for path in po_files(pack):
        if lang := as_language(path.stem):
            paths.setdefault(lang, path)
    return paths


def catalog_path(pack: Pack, lang: str) -> Path:
    """Where the language's catalog is, or will be."""
    return catalog_paths(pack).get(lang) or locale_folder(pack) / f"{lang}.po"


def labels_path(pack: Pack, lang: str) -> Path:
    return locale_folder(pack) / f"{lang}.labels.csv"
