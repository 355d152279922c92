"""A picture's versions for languages: `art/map.de.png` lies beside `art/map.png`."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from posixpath import splitext

from authoring.errors import DoomkitError
from authoring.i18n.languages import fallbacks
from authoring.packs.pack import Pack
from authoring.packs.paths import file_inside


def picture_files(pack: Pack, written: str, langs: Iterable[str]) -> Iterator[Path]:
    """The versions that exist for these languages, the best first, and then the picture itself."""
    stem, ending = splitext(written)
    codes = (code for lang in langs for code in fallbacks(lang))
    spellings = (each for code in codes for each in (code, code.replace("-", "_"), code.lower()))
    names = [*(f"{stem}.{each}{ending}" for each in dict.fromkeys(spellings)), written]
    for name in names if written else ():
        with suppress(DoomkitError):
            yield file_inside(pack.folder, name)
