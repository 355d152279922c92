"""What the wording of all decisions has in common."""

from collections.abc import Callable
from dataclasses import replace

from authoring.board.masks import Mask
from authoring.games.doom2016.play.actions import STOP, Decision, GameAction
from authoring.games.doom2016.play.table import Tabletop
from authoring.games.doom2016.views.playing.options import PlayOption, PlayQuestion, numbered, stop
from authoring.games.doom2016.views.playing.standing import (
    condition,
)
from authoring.games.doom2016.views.playing.viewpoint import (
    Viewpoint,
)
from authoring.grid import xy
from authoring.render.picture import Tone


class Questioner:
    """Words one decision, with the method that is named after its topic."""

    def __init__(self, view: Viewpoint, table: Tabletop, decision: Decision) -> None:
        self._view, self._table, self._decision = view, table, decision
        self._about, self._spaces = decision.about, table.field.numbering.spaces
        self._actions = [each for each in decision.options if each != STOP]
        self._who = view.figure(decision.figure) if decision.figure else ""

    def question(self) -> PlayQuestion:
        ask: Callable[[], PlayQuestion] = getattr(self, f"_{self._decision.topic}")
        return ask()

    def _ask(
        self,
        prompt: str,
        option: Callable[[GameAction], PlayOption],
        context: str = "",
        *,
        otherwise: str = "Pass",
        focus: Mask = 0,
    ) -> PlayQuestion:
        options = [replace(option(each), actions=(each,)) for each in self._actions]
        options += [stop(otherwise)] * (STOP in self._decision.options)
        figure = self._decision.figure
        spaces = self._spaces(focus or (figure.base if figure and figure.is_on_map else 0))
        is_on_map = options[0].tone is Tone.GOOD
        return PlayQuestion(prompt, (*numbered(options),), context, tuple(spaces), is_on_map)

    def _a_figure(self, action: GameAction) -> PlayOption:
        figure = self._table.named(action.who)
        spaces = tuple(self._spaces(figure.base * figure.is_on_map))
        note = xy(spaces[0]) if spaces else ""
        option = PlayOption(self._view.figure(figure), (), note, condition(figure))
        return replace(option, spaces=spaces, tone=Tone.INFO)
