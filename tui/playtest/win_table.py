"""The table of a playtest that says how often the marines win, now and in the last run."""

from collections.abc import Iterator

from rich.cells import set_cell_size
from rich.style import Style
from rich.text import Text

from authoring.games.doom2016.playtest.figures import Figures, SquadFigures, SquadOutcome
from authoring.games.doom2016.playtest.intervals import PairedWins, WinRate
from authoring.games.doom2016.playtest.wording import percent, points
from authoring.phrases import counted
from tui.themes import ColorScheme

_NAME, _WIN, _ROUNDS, _FRAGS, _CHANGE = 12, 5, 8, 10, 18
_SHORTEST_BAR = 10


def row_name(row: SquadFigures) -> str:
    return "All" if row.squads[1:] else counted(row.squads[0], "marine")


def sure_sign(pairs: PairedWins | None) -> str:
    """An arrow for a difference that is more than chance."""
    is_sure = pairs is not None and pairs.is_more_than_chance
    return ("▲" if pairs.difference > 0 else "▼") if pairs and is_sure else ""


class WinTable:
    """A change is judged only once the run is over: whoever keeps looking finds one by chance."""

    def __init__(self, figures: Figures, is_over: bool, scheme: ColorScheme, width: int) -> None:
        self._figures, self._is_over, self._scheme = figures, is_over, scheme
        self._has_last = any(row.last for row in figures.rows)
        taken = _NAME + _WIN + _ROUNDS + _FRAGS + _CHANGE * self._has_last
        self._bar = max(width - taken, _SHORTEST_BAR)

    def text(self, chosen: SquadFigures, *, is_roomy: bool) -> Text:
        """A click on a row tells its place in the table."""
        lines = [self._head()]
        for index, row in enumerate(self._figures.rows):
            lines += [Text()] * (is_roomy and index > 0)
            for line in self._lines(row, row is chosen):
                line.stylize(Style(meta={"row": index}))
                lines.append(line)
        return Text("\n", no_wrap=True, overflow="crop").join(lines)

    def _head(self) -> Text:
        axis = self._scheme.text((f"0{'50%':^{self._bar - 5}}100%", "dim"))
        if self._figures.balance:
            least, most = (round(end * self._bar / 100) for end in self._figures.balance)
            axis.stylize(self._scheme.style("underline green"), least, max(most, least + 1))
        titles = f"{'Win':>{_WIN}}{'Rounds':>{_ROUNDS}}{'Frags':>{_FRAGS - 1}} "
        return (
            Text(" " * _NAME)
            + axis
            + self._scheme.text((titles + "  Change" * self._has_last, "dim"))
        )

    def _lines(self, row: SquadFigures, is_chosen: bool) -> Iterator[Text]:
        text, change = self._scheme.text, row.change if self._is_over else None
        name = set_cell_size(f"{'►' if is_chosen else ' '} {row_name(row)}", _NAME)
        first = text((name, "bold accent" if is_chosen else "")) + self._now_bar(row.now)
        signs = "", ""
        if change and row.now and row.last:
            gaps = row.now.rounds - row.last.rounds, row.now.frags - row.last.frags
            signs = _sign_beside(change.rounds, gaps[0]), _sign_beside(change.frags, gaps[1])
        first += text((_numbers(row.now, *signs), "bold" if is_chosen else ""))
        if row.last is None:
            yield first
            return
        size, verdict = "", "not judged yet" * (not self._is_over)
        if change:
            size = f"{sure_sign(change.wins)} {points(change.wins.difference)} points".strip()
            verdict = "more than chance" if change.wins.is_more_than_chance else "may be chance"
            if not (change.wins.only_new or change.wins.only_old):
                size, verdict = "none", "the same winners"
        style = "bold cyan" if change and change.wins.is_more_than_chance else "dim"
        yield first + text((f"  {size}", style))
        last = "━" * round(row.last.wins.rate * self._bar)
        older = f"{'  last run':<{_NAME}}{last:<{self._bar}}{_numbers(row.last)}"
        yield text((older, "dim"), (f"  {verdict}", style.removeprefix("bold ")))

    def _now_bar(self, outcome: SquadOutcome | None) -> Text:
        """Solid up to the interval, then in two shades below and above the rate."""
        wins: WinRate | None = outcome.wins if outcome else None
        shares = (wins.interval[0], wins.rate, wins.interval[1]) if wins else (0, 0, 0)
        low, rate, high = (round(share * self._bar) for share in shares)
        return self._scheme.text(
            ("█" * low + "▓" * (rate - low) + "░" * (high - rate), "green"),
            ("·" * (self._bar - high), "dim"),
        )


def _sign_beside(pairs: PairedWins, gap: float) -> str:
    """The test is of all the games, so it may be sure of a change that the medians do not show."""
    return sure_sign(pairs) if gap * pairs.difference > 0 else ""


def _numbers(outcome: SquadOutcome | None, rounds_sign: str = "", frags_sign: str = "") -> str:
    if outcome is None:
        return f"{'…':>{_WIN}}{'':{_ROUNDS + _FRAGS}}"
    frags = f"{outcome.frags}" + (f" of {outcome.frag_limit}" if outcome.frag_limit else "")
    return (
        f"{percent(outcome.wins.rate):>{_WIN}}{outcome.rounds:>{_ROUNDS}}{rounds_sign:1}"
        f"{frags:>{_FRAGS - 2}}{frags_sign:1}"
    )
