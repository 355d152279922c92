"""The editor's two themes, and the map's colors in each."""

from dataclasses import dataclass
from functools import cache

from rich.style import Style
from rich.text import Text
from textual.theme import Theme

from authoring.findings import Severity
from authoring.output.escaping import CONTROLS
from authoring.render.picture import Tone
from authoring.render.terminal import TONES

# Each color in the dark theme, and in the light one.
_WIDGETS = {
    "primary": ("#e0662b", "#b8430e"),
    "secondary": ("#5b8fb9", "#2c6392"),
    "accent": ("#ffb347", "#a14a00"),
    "warning": ("#e8b339", "#946200"),
    "error": ("#f0544f", "#c2201b"),
    "success": ("#69b96b", "#277a2b"),
    "foreground": ("#dcd8d2", "#26231f"),
    "background": ("#121316", "#fbf9f5"),
    "surface": ("#1b1d22", "#f0ece4"),
    "panel": ("#2a2d34", "#ddd7cb"),
}
_ON_PRIMARY = "#121316", "#ffffff"
_TEXT = {
    "red": ("#ff6b62", "#c2201b"),
    "yellow": ("#f2c84b", "#8a6400"),
    "bright_blue": ("#6fb1ff", "#1559b8"),
    "green": ("#7ed582", "#1d7324"),
    "magenta": ("#d993ff", "#8428b0"),
    "cyan": ("#55d6d2", "#00727a"),
    "bright_black": ("#9a9ca3", "#66635d"),
    "dim": ("#868a93", "#757066"),
    "default": ("#dcd8d2", "#26231f"),
    "accent": ("#ffb347", "#b8430e"),
}
_HIGHLIGHTS = {
    TONES[Tone.FOCUS]: ("bold reverse default", "bold reverse default"),
    TONES[Tone.GOOD]: ("#b9f0b4 on #245431", "#12401a on #b5e3b0"),
    TONES[Tone.CAUTION]: ("#ffe49a on #66501a", "#4d3800 on #f7dc85"),
    TONES[Tone.BAD]: ("bold #ffffff on #b3261e", "bold #ffffff on #c2201b"),
    TONES[Tone.INFO]: ("#b5e4f7 on #1d4657", "#0d3a4d on #b7e0f0"),
}
_BACKGROUNDS = {
    "floor 0": ("#23262d", "#ebe7de"),
    "floor 1": ("#2c2f38", "#dfdacf"),
    "floor 2": ("#1d2026", "#f1eee7"),
    "red": ("#452222", "#f5cfca"),
    "blue": ("#1e3050", "#cbdcf5"),
    "yellow": ("#443c1b", "#f5e8b0"),
    "green": ("#1f3d26", "#cde8c9"),
    "white": ("#3d3f45", "#e9e7e2"),
    "purple": ("#38254a", "#e4d0f0"),
    "later": ("#17181c", "#f7f4ee"),
    "selected": ("#3d3429", "#f8dfba"),
    "ghost": ("#1f4a3a", "#bfe8d2"),
}
SIGNS = {
    Severity.ERROR: ("×", "bold red"),
    Severity.WARNING: ("▲", "yellow"),
    Severity.NOTE: ("i", "bright_blue"),
}
# A user's text must not be able to move the cursor or recolor the terminal.
_VISIBLE = {code: sign for code, sign in CONTROLS.items() if chr(code) != "\n"}


@dataclass(frozen=True, eq=False)
class ColorScheme:
    """Turns the color names of a drawn map, such as `red`, into the styles of one theme."""

    is_light: bool

    @cache  # noqa: B019 - there are only two schemes
    def style(self, words: str, background: str = "", base: Style | None = None) -> Style:
        side = self.is_light
        parts = (_HIGHLIGHTS[words][side] if words in _HIGHLIGHTS else words).split()
        style = Style.parse(" ".join(_TEXT[w][side] if w in _TEXT else w for w in parts) or "none")
        behind = Style(bgcolor=_BACKGROUNDS[background][side] if background else None)
        return Style.combine([base or Style(), behind, style])

    def text(self, *pieces: tuple[str, str] | str) -> Text:
        """Joins texts, each with a style such as "bold red". None of it is read as markup."""
        pairs = ((piece, "") if isinstance(piece, str) else piece for piece in pieces)
        return Text.assemble(*((visible(text), self.style(words)) for text, words in pairs))


def visible(text: str) -> str:
    return text.translate(_VISIBLE)


def _theme(name: str, is_light: bool) -> Theme:
    colors = {role: pair[is_light] for role, pair in _WIDGETS.items()}
    names = "block-cursor-foreground", "button-color-foreground"
    variables = dict.fromkeys(names, _ON_PRIMARY[is_light])
    return Theme(name, dark=not is_light, variables=variables, **colors)  # type: ignore[arg-type]


DARK, LIGHT = _theme("doomkit-dark", False), _theme("doomkit-light", True)
_SCHEMES = ColorScheme(is_light=False), ColorScheme(is_light=True)


def scheme_for(theme: Theme) -> ColorScheme:
    return _SCHEMES[not theme.dark]
