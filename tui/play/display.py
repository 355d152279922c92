"""What the screens for playing and for a replay both show: the table and the story."""

import asyncio
from collections.abc import Sequence

from rich.text import Text
from textual import events, on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widgets import Static

from authoring.games.doom.views.deadline import deadline
from authoring.games.doom2016.play.match import Match
from authoring.games.doom2016.play.piles import Piles
from authoring.games.doom2016.views.playing import sheet, standing
from authoring.games.doom2016.views.playing.options import PlayOption
from authoring.games.doom2016.views.playing.picture import (
    TablePictures,
    moves_overlay,
    with_numbers,
)
from authoring.games.doom2016.views.playing.story import Passage, condensed
from authoring.games.doom2016.views.playing.turns import card_option
from authoring.games.doom2016.views.playing.viewpoint import Viewpoint
from authoring.grid import Box, Space, xy
from authoring.phrases import counted
from authoring.render.picture import Overlay
from tui.action_screen import HELP, THEME, ZOOM, ActionScreen
from tui.play.panels import LogPanel, OptionsPanel, passage_text, sections_text
from tui.widgets.actions import Action, KeyBar
from tui.widgets.dialogs import TextDialog
from tui.widgets.map_layers import GlyphCache, MapLayers
from tui.widgets.map_view import MapView
from tui.widgets.panels import legend, title_bar

LOOKING = (
    Action("sheet", "i", "Info", "Show the objective, the rules, the cards and the map's key"),
    Action("log", "l", "Log", "Read all that has happened"),
    ZOOM,
    Action("slower", "minus", "Slower", "Show the bot's moves, or a replay, more slowly"),
    Action("faster", "plus,equals_sign", "Faster", "Show them faster"),
)
ANYWHERE = (
    Action("quit", "ctrl+q", "Quit", "Quit doomkit. Also ctrl+c"),
    HELP,
    Action("commands", "ctrl+p", "Commands", "Search everything that you can do here"),
    THEME,
)
PACES = {"slow": 2.0, "normal": 1.0, "fast": 0.4, "instant": 0.0}
_SECONDS = {
    "step": 0.12,
    "escort": 0.12,
    "activate": 0.2,
    "draw": 0.0,
    "discard": 0.0,
    "argent": 0.2,
    "attack": 1.3,
}
"""How long each kind of event stays the last one shown, at the normal pace."""
_USUAL_SECONDS = 0.7
_MARGIN = 3
_LEAST_SHOWN = 13, 9


class _LogDialog(TextDialog):
    def on_mount(self) -> None:
        self.query_one(VerticalScroll).scroll_end(animate=False)


class TableScreen(ActionScreen):
    """A subclass says which match it shows, and fills the panel beside the map."""

    view: MapView
    first_pace = "normal"

    def __init__(self, viewpoint: Viewpoint) -> None:
        super().__init__(MapView())
        self.viewpoint, self.pictures = viewpoint, TablePictures(viewpoint)
        self.options_panel, self.log_panel = OptionsPanel(), LogPanel()
        self.pace = self.first_pace
        self.cursor: Space = viewpoint.scenario.setup.numbering.space(
            viewpoint.scenario.setup.walkable
        )
        self.is_following = True
        """False while the mouse moves the cursor, so that the map does not slide under it."""
        self._glyphs: GlyphCache | None = None
        self._drawn: object = None
        self._status_rows = 0
        self._pressed: Space | None = None
        self._is_dragged = self._is_zoom_chosen = False

    @property
    def match(self) -> Match:
        raise NotImplementedError

    @property
    def passages(self) -> list[Passage]:
        raise NotImplementedError

    @property
    def news(self) -> int:
        """The first action whose passages are marked as new."""
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        yield title_bar()
        yield Static(id="summary")
        with Horizontal(id="middle"):
            with VerticalScroll(id="left", can_focus=False):
                yield Static(id="standing")
            yield self.view
            with Vertical(id="right"):
                yield Static(id="prompt")
                yield self.options_panel
        with Vertical(id="bottom"):
            yield Static(id="status")
            yield self.log_panel
        yield KeyBar("keys")

    def on_resize(self) -> None:
        self.redraw()
        self.call_after_refresh(self._fit_the_map)

    def _fit_the_map(self) -> None:
        """Until the player zooms, the map is compact where too little of it would show."""
        if not self._is_zoom_chosen:
            self.view.is_small = False
            shown, whole = self.view.window.size, self.pictures.of(self.match.table).bounds.size
            self.view.is_small = any(shown[n] < min(whole[n], _LEAST_SHOWN[n]) for n in (0, 1))
            self.view.frame()
        self._keep_in_view()
        self.redraw()

    def title_note(self) -> str:
        number = len(self.viewpoint.scenario.stand_ins)
        return f"~{counted(number, 'stand-in')}" if number else ""

    # Drawing

    def draw_table(self, overlay: Overlay) -> None:
        picture = self.pictures.of(self.match.table)
        if self._glyphs is None or self._glyphs.picture is not picture:
            self._glyphs = GlyphCache(picture)
        if self.view.is_small:
            overlay = with_numbers(overlay, self.match.table, picture)
        self.view.show(MapLayers(self._glyphs, overlay, self.cursor), follow=self.is_following)
        layout = self.size, self.classes  # the classes follow the size a moment later
        drawn = self.match, len(self.match.actions), self.news, self.scheme, layout
        if drawn != self._drawn:
            self._drawn = drawn
            self._draw_standing()
            self.log_panel.show(condensed(self.passages), self.news)

    def _draw_standing(self) -> None:
        view, table, scheme = self.viewpoint, self.match.table, self.scheme
        self.write_title(view.scenario.mission.title)
        frags = standing.frags_so_far(table).replace(" of ", "/")
        facts = [f"Round {max(table.game.round, 1)}{self._last_round()}", frags]
        if self.has_class("-wide"):
            sections = standing.standing(view, table)
            if stand_ins := sheet.stand_in_lines(view):
                sections["Stand-ins (guesses)"] = stand_ins
            self.write("#standing", sections_text(sections, scheme), layout=True)
        else:
            facts += standing.progress(view, table)[:1]
            self.write("#summary", scheme.text(*standing.in_one_row(view, table)))
        self.write("#verdict", scheme.text((f" {' · '.join(facts)} ", "bold")))

    def _last_round(self) -> str:
        scenario = self.viewpoint.scenario
        timer = deadline(scenario.script, scenario.marines)
        return f"/{timer.last_round}" if timer and not timer.trigger.entry.secret else ""

    def latest_moves(self, since: int) -> Overlay:
        return moves_overlay(self.match.table, (p for p in self.passages if p.action >= since))

    def show_options(self, options: Sequence[PlayOption], hands: Sequence[Piles]) -> None:
        view, is_roomy = self.viewpoint, self.has_class("-tall")
        cards = {sheet.hand_title(view, p): [card_option(view, c) for c in p.hand] for p in hands}
        self.options_panel.show(options, cards, is_roomy=is_roomy)

    def write_prompt(self, prompt: str, context: str = "") -> None:
        text = self.scheme.text((prompt, "bold accent"), f"\n{context}" if context else "")
        self.write("#prompt", text, layout=True)

    def write_status(self, *pieces: tuple[str, str] | str) -> None:
        """The last message or what is under the cursor, and then these."""
        here = self.pictures.what_is_at(self.match.table, self.cursor)
        first = self.scheme.text((xy(self.cursor), "bold accent"), f" {here}")
        first.truncate(max(self.size.width - 2, 20), overflow="ellipsis")
        lines = (
            self.scheme.text(self.message) if self.message[0] else first,
            self.scheme.text(*pieces),
        )
        # A text of another length may need a row of the log.
        rows = [len(line.wrap(self.app.console, max(self.size.width - 2, 20))) for line in lines]
        is_resized, self._status_rows = sum(rows) != self._status_rows, sum(rows)
        self.write("#status", Text("\n").join(lines), layout=is_resized)

    def seconds_for(self, told: Sequence[Passage]) -> float:
        seconds = (_SECONDS.get(each.event, _USUAL_SECONDS) for each in told)
        return min(sum(seconds), 2.5) * PACES[self.pace]

    async def uncovered(self) -> None:
        """Waits while a dialog is open, so that nothing is missed."""
        while self.app.screen is not self:
            await asyncio.sleep(0.1)

    # The cursor

    def look_at(self, space: Space) -> None:
        self.cursor = space
        self._keep_in_view()

    def look_at_the_action(self) -> None:
        table = self.match.table
        figures = [table.activation.figure] if table.activation else table.marines
        if figure := next((each for each in figures if each.is_on_map), None):
            self.look_at(table.field.numbering.spaces(figure.base)[0])

    def _keep_in_view(self) -> None:
        """Centers on the cursor once it nears an edge that has more of the map beyond it."""
        if not self.view.size or self._glyphs is None:
            return
        window, bounds = self.view.window, self._glyphs.picture.bounds
        bounds = bounds.grown(self.view.is_small, self.view.is_small)  # for the outer walls
        shifts = [_shift(window, bounds, self.cursor[axis], axis) for axis in (0, 1)]
        if any(shifts):
            self.view.pan(*shifts)

    def do_step(self, dx: int, dy: int) -> None:
        left, top, right, bottom = self.pictures.of(self.match.table).bounds
        x, y = self.cursor[0] + dx, self.cursor[1] + dy
        self.cursor = min(max(x, left), right), min(max(y, top), bottom)

    def on_map_view_pointed(self, event: MapView.Pointed) -> None:
        """A click is a press and a release with no drag between, since dragging scrolls."""
        how, space = event.how, event.spot.space
        if how == "press":
            self._pressed, self._is_dragged = space, False
        elif how == "drag" and self._pressed:
            self._is_dragged = True
            return self.view.drag_table(self._pressed, space)
        if how == "double" or (how == "release" and (self._is_dragged or not self._pressed)):
            return None
        self.is_following = False
        self.pointed_at(event)
        self.is_following = True
        return None

    def pointed_at(self, event: MapView.Pointed) -> None:
        self.cursor = event.spot.space
        self.redraw()

    @on(events.Click, "#top")
    @on(events.Click, "#summary")
    @on(events.Click, "#standing")
    def _standing_clicked(self) -> None:
        self.attempt(self.do_sheet)

    # Actions

    def do_zoom(self) -> None:
        self._is_zoom_chosen = True
        self.view.zoom()
        self._keep_in_view()

    def do_sheet(self) -> None:
        table, scheme = self.match.table, self.scheme
        key = sections_text({"\nThe map": ()}, scheme), legend(self.pictures.of(table), scheme)
        text = sections_text(sheet.sheet(self.viewpoint, table), scheme)
        self.app.push_screen(TextDialog(self.viewpoint.scenario.mission.title, text, *key))

    def do_log(self) -> None:
        lines = (passage_text(each, self.scheme) for each in condensed(self.passages))
        self.app.push_screen(_LogDialog("What has happened", Text("\n").join(lines)))

    def do_slower(self) -> str:
        return self._change_pace(-1)

    def do_faster(self) -> str:
        return self._change_pace(1)

    def _change_pace(self, by: int) -> str:
        names = list(PACES)
        self.pace = names[min(max(names.index(self.pace) + by, 0), len(names) - 1)]
        return f"Speed: {self.pace}."

    def do_quit(self) -> None:
        self.app.call_later(self.app.action_quit)


def _shift(window: Box, bounds: Box, at: int, axis: int) -> int:
    start, end, low, high = window[axis], window[axis + 2], bounds[axis], bounds[axis + 2]
    margin = min(_MARGIN, (end - start) // 2)
    if start <= max(at - margin, low) and min(at + margin, high) <= end:
        return 0
    wanted = at - (end - start) // 2
    return max(min(wanted, high - (end - start)), low) - start
