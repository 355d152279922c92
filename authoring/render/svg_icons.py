"""Our own icons: one-color outlines on a square of 24, in which an overlap makes a hole."""

from math import cos, pi, sin

from authoring.render.svg import Pen, Point, number, polygon

_SIDE = 24


def _circle(x: float, y: float, radius: float) -> str:
    arc = f"a{radius} {radius} 0 1 0"
    return f"M{number(x - radius)} {y}{arc} {2 * radius} 0{arc} {-2 * radius} 0Z"


def _star(*radii: float, y: float = 12) -> str:
    """A corner at each of these distances from the middle, clockwise from the top."""
    step = 2 * pi / len(radii)
    return polygon((12 + r * sin(i * step), y - r * cos(i * step)) for i, r in enumerate(radii))


_SHIELD = "M12 1l9.5 3v7.5c0 5.5-4 9.3-9.5 11.5c-5.5-2.2-9.5-6-9.5-11.5v-7.5z"
_DROP = "M12 1c4 6 8 9.5 8 14a8 8 0 0 1-16 0c0-4.5 4-8 8-14z"
_DISC = _circle(12, 12, 11)

ICONS = {
    "damage": _star(*(12, 5.5, 10, 5.5) * 4),
    "shield": _SHIELD,
    "special": _SHIELD + _star(*(7, 2.2) * 4, y=11.5),
    "dodge": "M2 22C1 12 6 6 14 5.5V1l9 7l-9 7v-4.5C9 11 6.5 15 7 22Z" + _circle(15.5, 20, 3),
    "argent": _star(*(12,) * 6) + "M14 4l-7 9h4l-1 7l7-9.5h-4z",
    "main": _DISC + "M8.5 6l10 6l-10 6z",
    "bonus": _star(*(12,) * 4) + "M10.4 6.5h3.2v3.9h3.9v3.2h-3.9v3.9h-3.2v-3.9h-3.9v-3.2h3.9z",
    "reaction": "M5 1.5h14l3.5 3.5v14l-3.5 3.5h-14l-3.5-3.5v-14z"
    "M4.5 9.5l5.5-4.5v3h3.5a5.5 5.5 0 0 1 0 11h-5.5v-3h5.5a2.5 2.5 0 0 0 0-5h-3.5v3z",
    "speed": "M1 3h5.5l7 9l-7 9H1l7-9zM10.5 3H16l7 9l-7 9h-5.5l7-9z",
    "range": "M10.8 0h2.4v2.6a9.5 9.5 0 0 1 8.2 8.2H24v2.4h-2.6a9.5 9.5 0 0 1-8.2 8.2V24h-2.4v-2.6"
    "a9.5 9.5 0 0 1-8.2-8.2H0v-2.4h2.6a9.5 9.5 0 0 1 8.2-8.2z"
    + _circle(12, 12, 6.8)
    + _circle(12, 12, 3),
    "health": "M12 22C5 16.5 1.5 12.5 1.5 8a5.6 5.6 0 0 1 10.5-2.6a5.6 5.6 0 0 1 10.5 2.6"
    "c0 4.5-3.5 8.5-10.5 14z",
    "stagger": "M11 1L1 12l9.5 10.5l1.5-7l-4-4l4-4.5zM13.8 2l.8 5.7l-3.2 3.7l3.4 3.4"
    "l-1.5 7.5L23 12z",
    "cross": "M8.5 2h7v6.5H22v7h-6.5V22h-7v-6.5H2v-7h6.5z",
    "skull": "M12 1.5c6 0 9.5 3.8 9.5 9c0 3.2-1.5 5.3-4 6.5v5.5h-2.7v-3h-1.5v3h-2.6v-3H9.2v3H6.5V17"
    "c-2.5-1.2-4-3.3-4-6.5c0-5.2 3.5-9 9.5-9zM12 14l1.5 2.8h-3z"
    + _circle(8, 11, 2.5)
    + _circle(16, 11, 2.5),
    "demon": "M3.5 .5C3.5 4.5 5 6.5 8 7l4-1.5L16 7c3-.5 4.5-2.5 4.5-6.5c3.5 4 3 9-1.5 11.5"
    "l-1 6l-6 5.5L6 18l-1-6"
    "C.5 9.5 0 4.5 3.5 .5zM7 11.5l4 2.5l-3.2 .8zM17 11.5l-4 2.5l3.2 .8z"
    "M8.8 17l1.6 1l1.6-1l1.6 1l1.6-1l-1.2 3.2l-2-1l-2 1z",
    "marine": "M12 1.5c5.5 0 9 3.5 9 8.5v7l-5 5.5H8L3 17v-7c0-5 3.5-8.5 9-8.5z"
    "M5.5 9h13v3.2L14.5 15h-5l-4-2.8zM9.5 17h1.4v3.5H9.5zM13.1 17h1.4v3.5h-1.4z",
    "portal": _DISC + _circle(12, 12, 8.6) + _star(*(7.8, 7, 4.6, 2.6) * 5),
    "teleporter": "M12 1l7.5 8H15v6H9V9H4.5zM3 17h18v2.2H3zM6 20.8h12V23H6z",
    "flag": "M4 1.5h2.5V3H21l-4 5.5l4 5.5H6.5v8.5H4z",
    "star": _star(*(12, 5) * 5, y=13),
    "key": "M11.7 10.2H23.5V18h-3v-4.2h-2V17h-3v-3.2h-3.8a5.8 5.8 0 1 1 0-3.6z"
    + _circle(6, 12, 2.2),
    "weapon": "M2 6h17V4.5h2V6h2v5h-8l-1.5 4H9.5L8 21H2.5l2.2-9.5L1 9.5zM10.5 11l-.5 2.3"
    "h2.3l.9-2.3z",
    "bullets": "M3 18V10c0-3 1.5-6 3.7-8c2.3 2 3.8 5 3.8 8v8zM3 19.5h7.5V22H3z"
    "M13.5 18V10c0-3 1.5-6 3.7-8c2.3 2 3.8 5 3.8 8v8zM13.5 19.5H21V22h-7.5z",
    "rocket": "M12 .5c3.5 3 4.5 6.5 4.5 12l4 5V22l-5-3h-7l-5 3v-4.5l4-5c0-5.5 1-9 4.5-12z"
    "M10 20.3h4l-2 3.5z" + _circle(12, 9, 1.9),
    "cell": "M9 1h6v2.5h4V23H5V3.5h4zM13.5 6.5L8 14h3.3l-.8 6L16 12h-3.3z",
    "armor": "M8 2c1 3.5 7 3.5 8 0l6.5 3l-1 6l-3 1v7.5L12 23l-6.5-3.5V12l-3-1l-1-6z"
    "M8 12.5h8V14H8zM8 16h8v1.5H8z",
    "flame": "M12 .5c1 5 8 8 8 15a8 8 0 0 1-16 0c0-3 1.5-5.5 3.5-7.5c.3 2 1 3 2 3.5"
    "C9 7 10 3.5 12 .5z"
    "M12 13c-2 2-3.2 3.5-3.2 5.2a3.2 3.2 0 0 0 6.4 0c0-1.7-1.2-3.2-3.2-5.2z",
    "drop": _DROP + _circle(9.5, 16, 2) + _circle(14.5, 13, 1.3),
    "grille": "M2 2h20v20H2zM5 5h14v2.8H5zM5 10.6h14v2.8H5zM5 16.2h14V19H5z",
    "crate": "M2 2h20v20H2zM7 4.5h10L12 9.5zM7 19.5h10l-5-5zM4.5 7v10l5-5zM19.5 7v10l-5-5z",
    "eye": "M0 12C3 7 7 4.5 12 4.5S21 7 24 12c-3 5-7 7.5-12 7.5S3 17 0 12z"
    + _circle(12, 12, 5.2)
    + _circle(12, 12, 2.6),
    "alert": "M12 1.5L23.5 22H.5zM10.6 8.5h2.8l-.5 7h-1.8z" + _circle(12, 18.3, 1.5),
    "rules": "M4 1.5h11l5 5v16H4zM7 9h10v1.8H7zM7 13h10v1.8H7zM7 17h7v1.8H7z",
    "door": "M3 2h8v8l-2 2l2 2v8H3zM21 2h-8v8.8L11.8 12l1.2 1.2V22h8z",
    "way-out": "M2 2h11v3H5v14h8v3H2zM9 10h7V6l7.5 6L16 18v-4H9z",
    "rank": "M12 1l9 6v5l-9-6l-9 6V7zM12 11l9 6v5l-9-6l-9 6v-5z",
    "ammo": "M12 1l9 4.5l-9 4.5l-9-4.5zM2 7l9.2 4.6V23L2 18zM22 7l-9.2 4.6V23L22 18z",
    "blood": _DROP,
    "target": _DISC + _circle(12, 12, 8) + _circle(12, 12, 4.5),
    "clock": _DISC + _circle(12, 12, 8.6) + "M10.9 5.5h2.2v6l4 2.6l-1.2 1.9l-5-3.3z",
    "branch": "M10.4 23v-9L6 9.4l-2.8 2.8L2 2l10 1.2l-3.6 3.8l3.6 3.7L15.6 7L13 4.2L22 2l-1.2 10.2"
    "L18 9.4L13.6 14v9z",
    "miss": "M5 2l7 7l7-7l3 3l-7 7l7 7l-3 3l-7-7l-7 7l-3-3l7-7l-7-7z",
}


def draw_icon(pen: Pen, name: str, centre: Point, size: float, color: str) -> None:
    left, top = (number(value - size / 2) for value in centre)
    moved = f"translate({left} {top}) scale({number(size / _SIDE)})"
    pen.fill(ICONS[name], color, fill_rule="evenodd", transform=moved)
