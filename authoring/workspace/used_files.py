"""Whether a path leads to a file that a pack uses, however the path is spelt."""

import os
import re
import unicodedata
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import TypeAlias
from urllib.parse import unquote

from authoring.games import GAMES
from authoring.i18n.languages import as_language
from authoring.i18n.localize import languages
from authoring.i18n.locations import WORDS_ENDING, glossary_path, links_out, locale_folder
from authoring.i18n.pictures import picture_files
from authoring.packs.folders import (
    absolute,
    header_in,
    is_excluded,
    is_one_file_pack,
    is_yaml,
    listing,
    yaml_below,
)
from authoring.packs.header import UnusablePackError
from authoring.packs.loader import PackLoader
from authoring.packs.pack import Pack
from authoring.packs.paths import (
    FONT_FOLDER,
    ICON_FOLDER,
    OutsidePackError,
    icon_paths,
    joined,
    read_inside,
)
from authoring.phrases import shown_path

_Uses: TypeAlias = Iterator[tuple[Path, str]]
_LOCALE_FILE = re.compile(r"(.+?)(\.po|\.labels\.csv|\.words\.csv)", re.IGNORECASE)
_REFERENCE = re.compile(r'"\$ref"\s*:\s*"([^"#]+)')


def uses_of(paths: Sequence[Path], pack: Pack | None, *, but: Path | None = None) -> _Uses:
    """Each of the paths that is in use, with words that say how, and by which pack.

    Besides `pack`, this looks at the packs that the paths lie in, and those that they require.
    """
    asked = {key: path for path in paths for key in _file_keys(path)}
    real = [Path(os.path.realpath(path)) for path in paths]
    places = list(dict.fromkeys([*map(absolute, paths), *real]))
    for file, use in _all_uses(places, pack):
        if but is None or _entry_name(file) != _entry_name(but):
            yield from ((asked[key], use) for key in _file_keys(file) if key in asked)


def _file_keys(path: Path) -> Iterator[object]:
    """Two paths that share one of these are one file, here or on Windows or macOS."""
    with suppress(OSError, ValueError):
        real = os.path.realpath(path)
        yield unicodedata.normalize("NFC", real).casefold()
        if (status := Path(real).stat()).st_ino:  # some network drives number no files
            yield status.st_dev, status.st_ino


def _entry_name(path: Path) -> Path:
    """The path with links to folders resolved. A link to a file is kept."""
    return Path(os.path.realpath(path.parent), path.name)


def _all_uses(places: Sequence[Path], pack: Pack | None) -> _Uses:
    packs = {each.path: each for each in (pack, *pack.required)} if pack else {}
    loader = PackLoader(GAMES)
    existing = [place for place in places if os.path.lexists(place)]
    for header in _headers_above(places):
        if header in packs:
            continue
        try:
            around = loader.open(header)
        except UnusablePackError:
            yield from _guessed_uses(header, existing)
        else:
            packs = {each.path: each for each in (around, *around.required)} | packs
    icons = {icon for each in packs.values() for icon in each.header.icons}
    for each in packs.values():
        uses = chain(
            _files_by_location(each, places, icons), _house_schemas(each), _pictures(each, existing)
        )
        yield from ((file, f"{use} of the pack {each.id}") for file, use in uses)


def _headers_above(places: Sequence[Path]) -> Iterator[Path]:
    """Every pack that could use these paths. A one-file pack uses the files beside it."""
    for folder in dict.fromkeys(folder for place in places for folder in place.parents):
        if header := header_in(folder):
            yield header
        for path in listing(folder, is_yaml):
            if is_one_file_pack(read_inside(folder, path)):
                yield path


def _files_by_location(pack: Pack, places: Sequence[Path], icons: Collection[str]) -> _Uses:
    """Files used because of where they are. A translation file counts even before it exists."""
    yield from ((file.path, "a YAML file") for file in pack.files)
    yield from ((link, "a link that leads out") for link in links_out(pack))
    with suppress(OutsidePackError):
        yield glossary_path(pack), "the glossary"
    locale = locale_folder(pack)
    for path in (*listing(locale), *(locale / place.name for place in places)):
        match = _LOCALE_FILE.fullmatch(path.name)
        if match and (lang := as_language(match[1])):
            if match[2].lower() == WORDS_ENDING:
                yield path, f"the {lang} word list"
            elif match[2].lower() != ".po":
                yield path, f"the {lang} table of labels"
            elif not is_excluded(path.relative_to(pack.folder), pack.header.exclude):
                yield path, f"the {lang} catalog"
    fonts = (pack.folder / FONT_FOLDER).rglob("*.[oOtT][tT][fFcC]")
    yield from ((path, "a font") for path in fonts)
    for path in (pack.folder / each for icon in icons for each in icon_paths(icon)):
        if path.exists():
            yield path, "an icon"


def _pictures(pack: Pack, existing: Sequence[Path]) -> _Uses:
    for file in pack.files:
        if "picture" not in file.source.text.lower():  # parsing every mission would be slow
            continue
        documents = [entry.document for entry in file.entries]
        for document in filter(None, documents):
            for each in (picture.value for picture in pack.pictures_in(document)):
                files = (
                    joined(pack.folder, each),
                    *picture_files(pack, each, pack.derived(languages)),
                )
                yield from ((file, "a picture") for file in files)
        if file.contents.failures or not all(documents):
            named = _named_in(file.source.text, pack.folder, existing)
            yield from ((path, "a picture") for path in named)


def _house_schemas(pack: Pack) -> _Uses:
    """Its schemas and those they refer to. Read as plain text, to protect broken ones too."""
    paths = [joined(pack.folder, written) for written in pack.header.schemas.values()]
    seen: set[object] = set()
    for path in paths:
        if (keys := set(_file_keys(path))) - seen:
            seen |= keys
            yield path, "a house schema"
            references = _REFERENCE.findall(read_inside(pack.folder, path).text)
            paths += [joined(path.parent, unquote(each.replace("\\/", "/"))) for each in references]


def _guessed_uses(header: Path, existing: Sequence[Path]) -> _Uses:
    """Guesses the files of a pack that cannot be opened, so that they are still protected."""
    folder = header.parent
    sources = list(yaml_below(folder)) if header == header_in(folder) else [header]
    used = [*sources, *listing(folder / "locale"), *listing(header.with_suffix(".locale"))]
    used += [folder / "glossary.csv", *listing(folder / ICON_FOLDER)]
    for source in sources:
        used += _named_in(read_inside(folder, source).text, folder, existing)
    yield from ((path, f"a file of the pack at {shown_path(header)}") for path in used)


def _named_in(text: str, folder: Path, paths: Sequence[Path]) -> list[Path]:
    """The paths below the folder whose name appears in the text of a broken YAML file."""
    below = (path for path in paths if path.is_relative_to(folder))
    return [path for path in below if path.name.casefold() in text.casefold()]
