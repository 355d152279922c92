"""What the templates get: JSON, and the pictures that it names."""

import re
from base64 import b64encode
from collections.abc import Callable, Mapping
from dataclasses import fields, is_dataclass
from functools import cache

from authoring.model.markup import without_signs
from authoring.printing.content import Photo
from authoring.render.svg import UNIT, Drawing

_SPACING = re.compile(r"[\t\v\f\r]")
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff]")
_LEAST_PIXELS, _MOST_PIXELS = 300, 3000


def printable(text: str) -> str:
    return _UNPRINTABLE.sub("\ufffd", _SPACING.sub(" ", without_signs(text)))


@cache
def _field_names(kind: type) -> list[str]:
    return [field.name for field in fields(kind) if field.name != "path"]


class TemplateData:
    """Turns content into plain values. Each picture and drawing becomes a file, once."""

    def __init__(self, raster: Callable[[Photo], bytes], pixels_per_space: float) -> None:
        """`raster` makes a PNG or JPEG of any picture, for use inside a drawing."""
        self._raster, self._pixels_per_space = raster, pixels_per_space
        self.photos: dict[Photo, str] = {}
        self.drawings: dict[str, str] = {}
        """The name of each file, by its SVG."""

    def of(self, value: object) -> object:
        if isinstance(value, str):
            return printable(value)
        if isinstance(value, Photo):
            file = self.photos.setdefault(value, f"photo-{len(self.photos)}")
            return {"type": "Photo", "file": file}
        if isinstance(value, Drawing):
            file = self.drawings.setdefault(self._svg(value), f"drawing-{len(self.drawings)}.svg")
            labels = self.of(value.labels)
            return {"type": "Drawing", "file": file, "frame": value.frame, "labels": labels}
        if is_dataclass(value):
            kind: type = type(value)
            members = {name: self.of(getattr(value, name)) for name in _field_names(kind)}
            return {"type": kind.__name__, **members}
        if isinstance(value, Mapping):
            return {key: self.of(member) for key, member in value.items()}
        if isinstance(value, tuple | list):
            return [self.of(member) for member in value]
        return value

    def _svg(self, drawing: Drawing) -> str:
        """Its pictures go inside it, since a page that is saved as SVG must stand alone."""
        svg = drawing.svg
        for inset in drawing.insets:
            pixels = round(inset.side / UNIT * self._pixels_per_space)
            data = self._raster(Photo(inset.path, min(max(pixels, _LEAST_PIXELS), _MOST_PIXELS)))
            kind = "png" if data.startswith(b"\x89PNG") else "jpeg"
            svg = svg.replace(inset.link, f"data:image/{kind};base64,{b64encode(data).decode()}")
        return svg
