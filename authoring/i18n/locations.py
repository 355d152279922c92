"""Where a pack keeps its translation files. Fast enough to use in every check.

A function that returns one path raises OutsidePackError if that path links out of the pack.
"""

from pathlib import Path

from authoring.i18n.languages import as_language
from authoring.packs.folders import is_excluded, listing
from authoring.packs.pack import Pack
from authoring.packs.paths import lies_inside, link_out, require_inside

WORDS_ENDING = ".words.csv"
_LABELS_ENDING = ".labels.csv"


def locale_folder(pack: Pack) -> Path:
    return pack.path.with_suffix(".locale") if pack.is_one_file else pack.folder / "locale"


def glossary_path(pack: Pack) -> Path:
    return require_inside(pack.folder, _glossary(pack))


def po_files(pack: Pack) -> list[Path]:
    """The pack's PO files, except those that link out of the pack."""
    return [path for path in _listed(pack, ".po") if lies_inside(pack.folder, path)]


def catalog_paths(pack: Pack) -> dict[str, Path]:
    """By language. `pt_BR.po` counts as `pt-BR`. If a language has two files, the first is used."""
    return _by_language(po_files(pack))


def catalog_path(pack: Pack, lang: str) -> Path:
    """Where the language's catalog is, or will be."""
    path = catalog_paths(pack).get(lang) or _by_language(_listed(pack, ".po")).get(lang)
    return require_inside(pack.folder, path or locale_folder(pack) / f"{lang}.po")


def labels_path(pack: Pack, lang: str) -> Path:
    return require_inside(pack.folder, locale_folder(pack) / f"{lang}{_LABELS_ENDING}")


def label_table_paths(pack: Pack) -> dict[str, Path]:
    """The pack's tables of labels, by language."""
    paths = [path for path in _listed(pack, _LABELS_ENDING) if lies_inside(pack.folder, path)]
    return _by_language(paths, _LABELS_ENDING)


def word_list_paths(pack: Pack) -> dict[str, Path]:
    """The pack's own lists of words for the checks, by language."""
    return _by_language(word_list_files(pack), WORDS_ENDING)


def word_list_files(pack: Pack) -> list[Path]:
    return [path for path in _listed(pack, WORDS_ENDING) if lies_inside(pack.folder, path)]


def translation_files(pack: Pack) -> list[Path]:
    """Its glossary, even if there is none, and its catalogs, labels and word lists."""
    return [_glossary(pack), *_listed(pack, ".po", _LABELS_ENDING, WORDS_ENDING)]


def links_out(pack: Pack) -> list[Path]:
    """The links among the pack's translation files that point out of the pack."""
    paths = (locale_folder(pack), *translation_files(pack))
    links = (link_out(pack.folder, path) for path in paths if not _is_excluded(pack, path))
    return list(dict.fromkeys(filter(None, links)))


def _glossary(pack: Pack) -> Path:
    return (locale_folder(pack) if pack.is_one_file else pack.folder) / "glossary.csv"


def _listed(pack: Pack, *endings: str) -> list[Path]:
    folder = locale_folder(pack)
    paths = listing(folder) if lies_inside(pack.folder, folder) else []
    return [
        path
        for path in paths
        if path.name.lower().endswith(endings)
        and not path.name.startswith((".", "~$"))
        and not _is_excluded(pack, path)
    ]


def _is_excluded(pack: Pack, path: Path) -> bool:
    return is_excluded(path.relative_to(pack.folder), pack.header.exclude)


def _by_language(files: list[Path], ending: str = ".po") -> dict[str, Path]:
    paths: dict[str, Path] = {}
    for path in files:
        if lang := as_language(path.name[: -len(ending)]):
            paths.setdefault(lang, path)
    return paths
