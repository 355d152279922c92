"""The fonts of a print: ours and the pack's. System fonts would differ between computers."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from authoring.i18n.languages import as_language, fallbacks
from authoring.packs.pack import Pack
from authoring.packs.paths import FONT_FOLDER, links_out_below

if TYPE_CHECKING:
    import typst

_OURS = Path(__file__).with_name("fonts")  # only the weights that the templates use


class Families(NamedTuple):
    """A pack's font families, by whether they are tried before ours."""

    before: list[str]
    after: list[str]


def font_folders(pack: Pack) -> tuple[Path, ...]:
    return tuple(
        folder
        for each in (pack, *pack.required)
        if (folder := each.folder / FONT_FOLDER).is_dir()
        and not links_out_below(each.folder, folder)
    )


@lru_cache(maxsize=8)
def loaded_fonts(folders: tuple[Path, ...]) -> "typst.Fonts":
    import typst

    return typst.Fonts(include_system_fonts=False, font_paths=[_OURS, *folders])


def families(folders: Sequence[Path], lang: str) -> Families:
    """A font in a folder such as `fonts/ja` comes first in that language, and last in others."""
    ranked = []
    for font in loaded_fonts(tuple(folders)).fonts() if folders else ():
        path = Path(font.path or "")
        for nearness, folder in enumerate(folders):
            if path.is_relative_to(folder):
                inner = path.relative_to(folder).parts
                code = as_language(inner[0]) if len(inner) > 1 else None
                rank = 1 if code is None else 0 if code in fallbacks(lang) else 2
                ranked.append((rank, nearness, inner, font.family))
    ranked.sort()
    before = list(dict.fromkeys(family for rank, *_, family in ranked if rank < 2))
    return Families(before, list(dict.fromkeys(family for *_, family in ranked)))
