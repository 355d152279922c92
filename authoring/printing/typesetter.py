"""Runs Typst on our templates. Users' text is passed as JSON data, never as markup."""

import json
import re
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import fields, is_dataclass
from functools import cache, lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

from authoring.errors import DoomkitError
from authoring.packs.pack import Pack
from authoring.packs.paths import FONT_FOLDER, links_out_below
from authoring.printing.content import Photo
from authoring.render.svg import PAINTS, Drawing
from authoring.render.svg_icons import ICONS

if TYPE_CHECKING:
    import typst

Format: TypeAlias = Literal["pdf", "png", "svg"]

FORMATS: tuple[Format, ...] = ("pdf", "png", "svg")
_TEMPLATES = Path(__file__).with_name("templates")
_OUR_FONTS = Path(__file__).with_name("fonts")  # only the weights that the templates use
_SPACING = re.compile(r"[\t\v\f\r]")
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff]")


class TypesettingError(DoomkitError):
    """Typst failed; `cause` is its error message."""

    def __init__(self, cause: str) -> None:
        super().__init__(f"the pages could not be typeset: {cause}")
        self.cause = cause


def printable(text: str) -> str:
    return _UNPRINTABLE.sub("\ufffd", _SPACING.sub(" ", text))


class Typesetter:
    """Runs Typst with our fonts and the pack's. System fonts would differ between computers."""

    def __init__(self, pack: Pack | None = None) -> None:
        packs = (pack, *pack.required) if pack else ()
        self._font_folders = tuple(
            folder
            for each in packs
            if (folder := each.folder / FONT_FOLDER).is_dir()
            and not links_out_below(each.folder, folder)
        )

    def pages(
        self, template: str, data: Mapping[str, object], format: Format, ppi: float = 144
    ) -> list[bytes]:
        """Returns one file for PDF, and one file for each page in other formats."""
        with self._compiler(template, data) as compiler:
            result = compiler.compile(format=format, ppi=ppi)
        assert result is not None
        return [result] if isinstance(result, bytes) else result

    def ask(self, template: str, data: Mapping[str, object]) -> Any:
        """What the template puts into its metadata labelled `<answer>`."""
        with self._compiler(template, data) as compiler:
            return json.loads(compiler.query("<answer>", field="value", one=True))

    @contextmanager
    def _compiler(self, template: str, data: Mapping[str, object]) -> Iterator["typst.Compiler"]:
        import typst

        # The folder is all that Typst can read, so an SVG picture cannot pull in other files.
        with TemporaryDirectory(prefix="doomkit-", ignore_cleanup_errors=True) as name:
            root, photos = Path(name), dict[Path, str]()
            everything = {"icons": ICONS, "paints": PAINTS, **data}
            (root / "data.json").write_text(json.dumps(_as_json(everything, photos)), "ascii")
            for source, target in photos.items():
                shutil.copyfile(source, root / target)
            for source in _TEMPLATES.glob("*.typ"):
                shutil.copyfile(source, root / source.name)
            fonts = _fonts(self._font_folders)
            try:
                yield typst.Compiler(root / f"{template}.typ", root=root, font_paths=fonts)
            except RuntimeError as problem:
                raise TypesettingError(str(problem).partition("\n")[0]) from problem


@lru_cache(maxsize=8)
def _fonts(folders: tuple[Path, ...]) -> "typst.Fonts":
    import typst

    return typst.Fonts(include_system_fonts=False, font_paths=[_OUR_FONTS, *folders])


@cache
def _field_names(kind: type) -> list[str]:
    return [field.name for field in fields(kind) if field.name != "path"]


def _as_json(value: object, photos: dict[Path, str]) -> object:
    if isinstance(value, str):
        return printable(value)
    if isinstance(value, Photo):
        return {"type": "Photo", "file": photos.setdefault(value.path, f"photo-{len(photos)}")}
    if isinstance(value, Drawing):
        labels = _as_json(value.labels, photos)
        return {"type": "Drawing", "svg": value.svg, "frame": value.frame, "labels": labels}
    if is_dataclass(value):
        kind: type = type(value)
        members = {name: _as_json(getattr(value, name), photos) for name in _field_names(kind)}
        return {"type": kind.__name__, **members}
    if isinstance(value, Mapping):
        return {key: _as_json(member, photos) for key, member in value.items()}
    if isinstance(value, tuple | list):
        return [_as_json(member, photos) for member in value]
    return value
