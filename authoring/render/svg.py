"""Vector drawings, measured in hundredths of a space.

Labels are kept outside the SVG. The typesetter draws them on top with its own fonts,
so they look the same in every viewer and a user's text is never read as XML.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple, TypeAlias

from authoring.colors import Color
from authoring.grid import Box, Corner, Edge, Space, Terrain, edges_of, ends_of

UNIT = 100
LETTERING = 34
"""The size of the names on a small map."""
INK = "#17191d"
PAPER = "#ffffff"
STEEL = "#5c6470"

Point: TypeAlias = tuple[float, float]
Segment: TypeAlias = tuple[Corner, Corner]


class Paint(NamedTuple):
    strong: str
    pale: str
    on_strong: str = PAPER
    """The color for text on the strong shade."""


PAINTS: dict[Color, Paint] = {
    "red": Paint("#c5221f", "#f6cfc9"),
    "yellow": Paint("#f5b916", "#fdeeb5", INK),
    "blue": Paint("#1c5fb8", "#cddff6"),
    "green": Paint("#23803c", "#d0ead2"),
    "purple": Paint("#63288c", "#e2d2ef"),
    "cyan": Paint("#0a7f8f", "#cdeef1"),
    "white": Paint(PAPER, "#f8f8f6", INK),
    "grey": Paint(STEEL, "#dfe2e6"),
}
PIPS: dict[Color, int] = {"blue": 1, "yellow": 2, "red": 3}
"""The dots that tell these colors apart in black and white."""
TEXTURES = {
    Terrain.DIFFICULT: (
        "#b9d8fb",
        "#4f88d1",
        "m22 38q7-10 14 0t14 0t14 0t14 0m-56 26q7-10 14 0t14 0t14 0t14 0",
    ),
    Terrain.IMPASSABLE: (
        "#fcdcd6",
        "#d9786c",
        "m0 25l25-25m25 0l-50 50m0 25l75-75m25 0l-100 100m25 0l75-75m0 25l-50 50m25 0l25-25",
    ),
    Terrain.BLOCKING: ("#585257", "#80797f", "m0 0l100 100m0-100l-100 100"),
}
"""The ground color, line color and motif of a space of each terrain."""


class Frame(NamedTuple):
    """A rectangle in drawing units."""

    left: float
    top: float
    width: float
    height: float

    @classmethod
    def of(cls, box: Box) -> "Frame":
        width, height = box.size
        return cls(box.left * UNIT, box.top * UNIT, width * UNIT, height * UNIT)

    @property
    def centre(self) -> Point:
        return self.left + self.width / 2, self.top + self.height / 2

    def grown(self, by: float) -> "Frame":
        return Frame(self.left - by, self.top - by, self.width + 2 * by, self.height + 2 * by)

    def holds(self, x: float, y: float) -> bool:
        return 0 <= x - self.left <= self.width and 0 <= y - self.top <= self.height


@dataclass(frozen=True)
class Label:
    """One line of text, centred on a point and shrunk if it is wider than its room."""

    text: str
    x: float
    y: float
    size: float
    room: float
    color: str = INK
    bold: bool = True
    turn: int = 0


class Inset(NamedTuple):
    """An author's picture in a drawing. The typesetter puts it in where its `link` stands."""

    path: Path
    side: float
    """The longer side of its frame, which tells how many pixels are worth keeping."""

    @property
    def link(self) -> str:
        return f"inset:{_short_name(repr(self))}"


@dataclass(frozen=True)
class Drawing:
    """SVG shapes and their labels, seen through a frame."""

    frame: Frame
    shapes: str
    labels: tuple[Label, ...] = ()
    insets: tuple[Inset, ...] = ()

    @property
    def svg(self) -> str:
        view = " ".join(map(number, self.frame))
        return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}">{self.shapes}</svg>'

    def cropped(self, frame: Frame) -> "Drawing":
        kept = tuple(label for label in self.labels if frame.holds(label.x, label.y))
        return Drawing(frame, self.shapes, kept, self.insets)


def number(value: float) -> str:
    return f"{value:.3f}".rstrip("0").rstrip(".")


def _short_name(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:12]


class Pen:
    """Collects shapes in drawing order. Keyword arguments are SVG attributes."""

    def __init__(self) -> None:
        self._shapes: list[str] = []
        self._insets: dict[Inset, None] = {}
        self.labels: list[Label] = []

    def add(self, tag: str, **attributes: str | float) -> None:
        written = "".join(
            f' {name.replace("_", "-")}="{value if isinstance(value, str) else number(value)}"'
            for name, value in attributes.items()
        )
        self._shapes.append(f"<{tag}{written}/>")

    def fill(self, outline: str, color: str, **style: str | float) -> None:
        if outline:
            self.add("path", d=outline, fill=color, **style)

    def stroke(self, outline: str, color: str, width: float, **style: str | float) -> None:
        self.fill(outline, "none", stroke=color, stroke_width=width, **style)

    def rectangle(self, frame: Frame, color: str, **style: str | float) -> None:
        left, top, width, height = frame
        self.add("rect", x=left, y=top, width=width, height=height, fill=color, **style)

    def disc(self, centre: Point, radius: float, color: str, **style: str | float) -> None:
        self.add("circle", cx=centre[0], cy=centre[1], r=radius, fill=color, **style)

    def picture(
        self, path: Path, frame: Frame, *, turn: int = 0, is_stretched: bool = False
    ) -> None:
        """It fills the frame once it is turned clockwise. Unless it is stretched, it is cropped."""
        inset, (x, y) = Inset(path, max(frame.width, frame.height)), frame.centre
        width, height = frame[:1:-1] if turn % 180 else frame[2:]
        self._insets[inset] = None
        self.add(
            "image",
            href=inset.link,
            x=-width / 2,
            y=-height / 2,
            width=width,
            height=height,
            preserveAspectRatio="none" if is_stretched else "xMidYMid slice",
            transform=f"translate({number(x)} {number(y)}) rotate({turn})",
        )

    def paste(self, drawing: Drawing, frame: Frame, *, turn: int = 0) -> None:
        """The shapes of another drawing, as large as fits, in the middle of the frame."""
        scale = min(frame.width / drawing.frame.width, frame.height / drawing.frame.height)
        to, back = frame.centre, [-side for side in drawing.frame.centre]
        moved = "translate({} {}) rotate({}) scale({}) translate({} {})"
        values = map(number, (*to, turn, scale, *back))
        self._shapes.append(f'<g transform="{moved.format(*values)}">{drawing.shapes}</g>')
        self._insets |= dict.fromkeys(drawing.insets)

    @contextmanager
    def clipped(self, outline: str) -> Iterator[None]:
        """What is drawn meanwhile shows only inside the outline."""
        id = f"c{_short_name(outline)}"
        self._shapes.append(f'<clipPath id="{id}"><path d="{outline}"/></clipPath>')
        self._shapes.append(f'<g clip-path="url(#{id})">')
        yield
        self._shapes.append("</g>")

    def drawing(self, frame: Frame) -> Drawing:
        return Drawing(frame, "".join(self._shapes), tuple(self.labels), tuple(self._insets))


def polygon(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{number(x)} {number(y)}" for x, y in points) + "Z"


def rounded(frame: Frame, radius: float = 0) -> str:
    """The outline of a rectangle."""
    left, top = number(frame.left + radius), number(frame.top)
    across, down, r = (number(abs(side)) for side in (*frame.grown(-radius)[2:], radius))
    arc = f"a{r} {r} 0 0 1"
    return (
        f"M{left} {top}h{across}{arc} {r} {r}v{down}{arc} -{r} {r}"
        f"h-{across}{arc} -{r} -{r}v-{down}{arc} {r} -{r}Z"
    )


def outline(spaces: Iterable[Space]) -> list[Edge]:
    counts = Counter(edge for space in spaces for edge in edges_of(space))
    return [edge for edge, count in counts.items() if count == 1]


def spaces_path(spaces: Iterable[Space], motif: str = "h100v100h-100z") -> str:
    """A path of relative commands, repeated from the top left of each space."""
    return "".join(f"M{x * UNIT} {y * UNIT}{motif}" for x, y in sorted(spaces))


def straight_runs(edges: Iterable[Edge]) -> list[Segment]:
    """Edges joined into the fewest straight lines between grid corners."""
    start_of: dict[tuple[Corner, bool], Corner] = {}
    for start, end in sorted(map(ends_of, set(edges))):
        is_level = start[1] == end[1]
        start_of[end, is_level] = start_of.pop((start, is_level), start)
    return sorted((start, end) for (end, _), start in start_of.items())


def edges_path(edges: Iterable[Edge]) -> str:
    return "".join(
        f"M{x * UNIT} {y * UNIT}L{to_x * UNIT} {to_y * UNIT}"
        for (x, y), (to_x, to_y) in straight_runs(edges)
    )
