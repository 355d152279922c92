"""Runs Typst on our templates. Users' text is passed as JSON data, never as markup."""

import json
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

from authoring.errors import DoomkitError
from authoring.grid import Size
from authoring.i18n.languages import primary
from authoring.packs.pack import Pack
from authoring.printing.content import Photo
from authoring.printing.direction import is_right_to_left
from authoring.printing.fonts import families, font_folders, loaded_fonts
from authoring.printing.template_data import TemplateData
from authoring.render.svg import PAINTS, Drawing
from authoring.render.svg_icons import ICONS

if TYPE_CHECKING:
    import typst

Format: TypeAlias = Literal["pdf", "png", "svg"]
_File: TypeAlias = tuple[str, bytes]
"""A name and its content."""

FORMATS: tuple[Format, ...] = ("pdf", "png", "svg")
_TEMPLATES = Path(__file__).with_name("templates")
_RUNS_REMEMBERED = 10
_ON_A_SHEET = 90
"""Pixels for a space of a map: about 300 an inch."""


class TypesettingError(DoomkitError):
    """Typst failed; `cause` is its error message."""

    def __init__(self, cause: str) -> None:
        super().__init__(f"the pages could not be typeset: {cause}")
        self.cause = cause


class Typesetter:
    """Typst needs memory for all that it is given at once, so give it a few pages at a time."""

    def __init__(self, pack: Pack | None = None) -> None:
        self._font_folders = font_folders(pack) if pack else ()
        self._has_latin: dict[str, bool] = {}

    def pages(
        self,
        template: str,
        data: Mapping[str, object],
        format: Format,
        ppi: float = 144,
        *,
        lang: str = "en",
        pixels_per_space: float = _ON_A_SHEET,
    ) -> list[bytes]:
        """Returns one file for PDF, and one file for each page in other formats."""
        files = self._files({**self._style(lang), **data}, pixels_per_space)
        with _compiler(template, files, self._font_folders) as compiler:
            result = compiler.compile(format=format, ppi=ppi)
        assert result is not None
        return [result] if isinstance(result, bytes) else result

    def ask(self, template: str, data: Mapping[str, object], lang: str = "en") -> Any:
        """What the template puts into its metadata labelled `<answer>`."""
        return self._answer(template, {**self._style(lang), **data})

    def _answer(self, template: str, data: Mapping[str, object]) -> Any:
        files = tuple(self._files(data, _ON_A_SHEET))
        return json.loads(_answer_as_json(template, files, self._font_folders))

    def _style(self, lang: str) -> dict[str, object]:
        before, after = families(self._font_folders, lang)
        if new := [family for family in before if family not in self._has_latin]:
            self._has_latin.update(zip(new, self._answer("latin", {"families": new}), strict=True))
        return {
            "lang": primary(lang),
            "is_rtl": is_right_to_left(lang),
            "fonts": {"before": [(each, self._has_latin[each]) for each in before], "after": after},
        }

    def _files(self, data: Mapping[str, object], pixels_per_space: float) -> Iterator[_File]:
        content = TemplateData(self.raster, pixels_per_space)
        values = json.dumps(content.of({"icons": ICONS, "paints": PAINTS, **data}))
        yield "data.json", values.encode("ascii")
        for photo, name in content.photos.items():
            yield name, _shrunk(photo) or photo.path.read_bytes()
        for svg, name in content.drawings.items():
            yield name, svg.encode()

    def surface(self, drawing: Drawing, size: Size, pixels: int, lang: str) -> bytes:
        """A drawing of so many spaces as PNG, with `pixels` for each."""
        data = {"drawing": drawing, "size": size}
        return self.pages("surface", data, "png", pixels, lang=lang, pixels_per_space=pixels)[0]

    def raster(self, photo: Photo) -> bytes:
        """Any picture as PNG or JPEG."""
        return _shrunk(photo) or self.pages("photo", {"photo": photo}, "png", photo.pixels)[0]


@lru_cache(maxsize=16)  # each print of a mission asks about the same cards
def _answer_as_json(template: str, files: tuple[_File, ...], font_folders: tuple[Path, ...]) -> str:
    with _compiler(template, files, font_folders) as compiler:
        return compiler.query("<answer>", field="value", one=True)


@contextmanager
def _compiler(
    template: str, files: Iterable[_File], font_folders: tuple[Path, ...]
) -> Iterator["typst.Compiler"]:
    import typst

    # The folder is all that Typst can read, so an SVG picture cannot pull in other files.
    with TemporaryDirectory(prefix="doomkit-", ignore_cleanup_errors=True) as folder:
        root, fonts = Path(folder), loaded_fonts(font_folders)
        for name, content in files:
            (root / name).write_bytes(content)
        for source in _TEMPLATES.glob("*.typ"):
            shutil.copyfile(source, root / source.name)
        try:
            yield typst.Compiler(root / f"{template}.typ", root=root, font_paths=fonts)
            # Typst keeps all that it has worked out, until some later runs have not used it.
            nothing = typst.Compiler(root / "nothing.typ", root=root, font_paths=fonts)
            for _ in range(_RUNS_REMEMBERED + 1):
                nothing.compile(format="svg")
        except RuntimeError as problem:
            raise TypesettingError(str(problem).partition("\n")[0]) from problem


def _shrunk(photo: Photo) -> bytes | None:
    status = photo.path.stat()
    return _shrunk_version(photo, (status.st_mtime_ns, status.st_size))


@lru_cache(maxsize=32)
def _shrunk_version(photo: Photo, version: tuple[int, int]) -> bytes | None:
    from authoring.printing.rasters import shrunk

    return shrunk(photo.path, photo.pixels)
