"""The editor's two themes, and the map's colors in each."""

from dataclasses import dataclass
from functools import cache

from rich.style import Style
from rich.text import Text
from textual.theme import Theme

from authoring.findings import Severity
from authoring.render.picture import Tone
from authoring.render.terminal import TONES

DARK = Theme(
    "doomkit-dark",
    primary="#e0662b",
    secondary="#5b8fb9",
    accent="#ffb347",
    warning="#e8b339",
    error="#f0544f",
    success="#69b96b",
    foreground="#dcd8d2",
    background="#121316",
    surface="#1b1d22",
    panel="#2a2d34",
    dark=True,
    variables={"block-cursor-foreground": "#121316", "button-color-foreground": "#121316"},
)
LIGHT = Theme(
    "doomkit-light",
    primary="#b8430e",
    secondary="#2c6392",
    accent="#a14a00",
    warning="#946200",
    error="#c2201b",
    success="#277a2b",
    foreground="#26231f",
    background="#fbf9f5",
    surface="#f0ece4",
    panel="#ddd7cb",
    dark=False,
    variables={"block-cursor-foreground": "#ffffff", "button-color-foreground": "#ffffff"},
)

SIGNS = {
    Severity.ERROR: ("×", "bold red"),
    Severity.WARNING: ("▲", "yellow"),
    Severity.NOTE: ("i", "bright_blue"),
}
# A user's text must not be able to move the cursor or recolor the terminal.
_VISIBLE = dict.fromkeys((*range(10), *range(11, 32), *range(127, 160), 8232, 8233), "�")


@dataclass(frozen=True, eq=False)
class Inks:
    """What the color names of a drawn map stand for."""

    colors: dict[str, str]
    tones: dict[Tone, str]
    floors: tuple[str, ...]
    """Backgrounds that tell touching tiles apart."""
    rooms: dict[str, str]
    selected: str
    ghost: str

    def style(self, words: str, background: str = "") -> Style:
        return _style(self, words, background)

    def text(self, *pieces: tuple[str, str] | str) -> Text:
        """Pieces of text, each with the words of its style. None of it is read as markup."""
        pairs = ((piece, "") if isinstance(piece, str) else piece for piece in pieces)
        return Text.assemble(*((visible(text), self.style(words)) for text, words in pairs))


@cache
def _style(inks: Inks, words: str, background: str) -> Style:
    tone = next((tone for tone, written in TONES.items() if written == words), None)
    parts = (inks.tones[tone] if tone else words).split()
    style = Style.parse(" ".join(inks.colors.get(word, word) for word in parts) or "none")
    return Style(bgcolor=background) + style if background else style


def visible(text: str) -> str:
    return text.translate(_VISIBLE)


_DARK_INKS = Inks(
    {
        "red": "#ff6b62",
        "yellow": "#f2c84b",
        "bright_blue": "#6fb1ff",
        "green": "#7ed582",
        "magenta": "#d993ff",
        "cyan": "#55d6d2",
        "bright_black": "#9a9ca3",
        "dim": "#868a93",
        "default": "#dcd8d2",
        "accent": "#ffb347",
    },
    {
        Tone.FOCUS: "bold reverse default",
        Tone.GOOD: "#b9f0b4 on #245431",
        Tone.CAUTION: "#ffe49a on #66501a",
        Tone.BAD: "bold #ffffff on #b3261e",
        Tone.INFO: "#b5e4f7 on #1d4657",
    },
    ("#23262d", "#2c2f38", "#1d2026"),
    {
        "red": "#452222",
        "blue": "#1e3050",
        "yellow": "#443c1b",
        "green": "#1f3d26",
        "white": "#3d3f45",
        "purple": "#38254a",
    },
    selected="#3d3429",
    ghost="#1f4a3a",
)
_LIGHT_INKS = Inks(
    {
        "red": "#c2201b",
        "yellow": "#8a6400",
        "bright_blue": "#1559b8",
        "green": "#1d7324",
        "magenta": "#8428b0",
        "cyan": "#00727a",
        "bright_black": "#66635d",
        "dim": "#757066",
        "default": "#26231f",
        "accent": "#b8430e",
    },
    {
        Tone.FOCUS: "bold reverse default",
        Tone.GOOD: "#12401a on #b5e3b0",
        Tone.CAUTION: "#4d3800 on #f7dc85",
        Tone.BAD: "bold #ffffff on #c2201b",
        Tone.INFO: "#0d3a4d on #b7e0f0",
    },
    ("#ebe7de", "#dfdacf", "#f1eee7"),
    {
        "red": "#f5cfca",
        "blue": "#cbdcf5",
        "yellow": "#f5e8b0",
        "green": "#cde8c9",
        "white": "#e9e7e2",
        "purple": "#e4d0f0",
    },
    selected="#f8dfba",
    ghost="#bfe8d2",
)


def inks_for(theme: Theme) -> Inks:
    return _DARK_INKS if theme.dark else _LIGHT_INKS
