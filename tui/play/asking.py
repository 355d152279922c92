"""How a game shows its question: in the list, on the map and in the status line."""

from textual import events, on

from authoring.games.doom2016.play.match import Match
from authoring.games.doom2016.play.piles import Piles
from authoring.games.doom2016.views.playing.options import PlayOption, PlayQuestion
from authoring.games.doom2016.views.playing.picture import question_overlay
from authoring.games.doom2016.views.playing.sheet import visible_hands
from authoring.games.doom2016.views.playing.sitting import Sitting
from authoring.games.doom2016.views.playing.story import Passage
from authoring.games.doom2016.views.playing.turns import preview_of
from authoring.grid import Edge, Space
from authoring.phrases import sentence
from authoring.render.picture import Overlay
from tui.play.display import TableScreen
from tui.widgets.actions import KeyBar

_KEYS = (
    "other_way",
    "next_target",
    "pick e",
    "decline",
    "hurry",
    "replay",
    "lend",
    "undo",
    "sheet",
    "log",
)


class AskingScreen(TableScreen):
    """The state and the drawing of a game. `PlayScreen` adds its actions."""

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting.view)
        self.sitting = sitting
        self.narrowed: PlayQuestion | None = None
        """The question that an option has led to, before the engine hears of it."""
        self.options_panel.when_pointed_at = self._point_at_row
        self._row: PlayOption | None = None
        """What is pointed at in the list. With None, the cursor on the map counts."""
        self._way: tuple[Space | None, int] = None, 0
        """A space, and which of its options is shown."""
        self._preview: tuple[PlayOption, PlayQuestion | None] | None = None

    @property
    def match(self) -> Match:
        return self.sitting.match

    @property
    def passages(self) -> list[Passage]:
        return self.sitting.story.passages

    @property
    def news(self) -> int:
        return self.sitting.news

    @property
    def question(self) -> PlayQuestion | None:
        return self.narrowed or self.sitting.question

    @property
    def options_here(self) -> list[PlayOption]:
        return self.question.by_space.get(self.cursor, []) if self.question else []

    @property
    def option_here(self) -> PlayOption | None:
        options, (space, number) = self.options_here, self._way
        return options[number * (space == self.cursor) % len(options)] if options else None

    # Pointing

    def face_the_question(self) -> None:
        """Puts the cursor and the focus where it is likely to be answered."""
        question, self._row, self._way, self._preview = self.question, None, (None, 0), None
        decision = self.match.decision
        places = [each.spaces[0] for each in question.options if each.spaces] if question else []
        if question and places and decision and decision.topic not in ("act", "escort"):
            self.look_at(places[0])
        elif question and question.focus:
            self.look_at(question.focus[0])
        elif not question or self.match.table.activation or not self.sitting.gestures:
            self.look_at_the_action()
        self._fill_the_list()
        if question and not question.is_on_map:
            self.set_focus(self.options_panel)
            self.options_panel.point_at_first()
        else:
            self.set_focus(self.view)

    def point_at_space(self, space: Space, edge: Edge | None = None) -> None:
        """On the edge of a door, the door is meant."""
        self.cursor, self._row = space, None
        doors = (n for n, option in enumerate(self.options_here) if edge in option.edges)
        if (door := next(doors, None)) is not None:
            self._way = space, door

    def _point_at_row(self, option: PlayOption) -> None:
        if option is not self._row:
            self._row = option
            if option.spaces and self.focused is self.options_panel:
                self.look_at(option.spaces[0])
            self.redraw()

    @on(events.Leave, "#options")
    def _list_left(self) -> None:
        """Enter acts on the map again, so the status line must say what it would do there."""
        if self.focused is self.view:
            self._row = None
            self.redraw()

    def on_descendant_focus(self) -> None:
        if self.focused is self.view:
            self._row = None
        self.redraw()

    def do_step(self, dx: int, dy: int) -> None:
        super().do_step(dx, dy)
        self._row = None

    def do_other_way(self) -> None:
        self._way = self.cursor, self._way[1] * (self._way[0] == self.cursor) + 1

    def do_next_target(self) -> None:
        assert self.question
        targets = [each for each in self.question.options if each.is_listed and each.spaces]
        now = self.option_here
        target = targets[(targets.index(now) + 1) % len(targets) if now in targets else 0]
        self.set_focus(self.view)
        self.point_at_space(target.spaces[0])
        self.look_at(self.cursor)
        self._way = self.cursor, self.options_here.index(target)

    # Drawing

    def redraw(self) -> None:
        question, option = self.question, self._row or self.option_here
        self.draw_table(self._overlay(question, option))
        self._fill_the_list()
        if question:
            self.write_prompt(question.prompt, question.context)
        elif self.match.is_over:
            verdict, _, why = self.passages[-1].text.partition(". ")
            self.write_prompt(verdict, why)
        else:
            turn = self.match.table.activation
            now = f"{self.viewpoint.figure(turn.figure)} is active." if turn else ""
            self.write_prompt("The game goes on…", now)
        self.write_status(*(self._about(option) if option else self._advice(question)))
        names = (*_KEYS, *("zoom", "slower", "faster") * (not self.has_class("-narrow")))
        names += ("new_game",) * self.match.is_over
        self.query_one(KeyBar).show(self.offered(*names, "back", "help"))

    def _overlay(self, question: PlayQuestion | None, option: PlayOption | None) -> Overlay:
        if question is None:
            starts = (each.action for each in self.passages[::-1] if each.event == "activate")
            return self.latest_moves(next(starts, 0) + 1)
        if option and (preview := self._preview_of(option)):
            return question_overlay(preview, None)
        return question_overlay(question, option)

    def _preview_of(self, option: PlayOption) -> PlayQuestion | None:
        if self._preview is None or self._preview[0] is not option:
            self._preview = option, preview_of(self.viewpoint, self.match.table, option)
        return self._preview[1]

    def _fill_the_list(self) -> None:
        options = (
            [each for each in self.question.options if each.is_listed] if self.question else []
        )
        self.show_options(options, self._hands(options))

    def _hands(self, options: list[PlayOption]) -> list[Piles]:
        """That of the side which decides, unless the options are its cards."""
        decision, cards = self.match.decision, {each.card for each in options}
        hands = visible_hands(self.viewpoint, self.match.table)
        if self.question and decision:
            own = decision.figure.piles if decision.figure else None
            hands = [p for p in hands if (p.owner == "invader") == (decision.side == "invader")]
            hands.sort(key=lambda piles: piles is not own)
        return [piles for piles in hands if not cards.issuperset(piles.hand)]

    def _about(self, option: PlayOption) -> list[tuple[str, str] | str]:
        preview = self._preview_of(option)
        attacks = [each for each in preview.options if each.key == "a"] if preview else []
        then = "".join(f"Then: {each.label} ({each.brief}). " for each in attacks)
        note = f" ({option.note})" if option.note and not option.card else ""
        return [
            ("enter: " if option is not self._row else "", "bold accent"),
            (option.label, "bold"),
            f"{note}. ",
            option.text and f"{option.text} ",
            (then, "cyan"),
            option.aside or (option.brief and sentence(option.brief)),
        ]

    def _advice(self, question: PlayQuestion | None) -> list[tuple[str, str] | str]:
        if question is None or not question.is_on_map:
            return []
        return [
            ("Pick a marked space with arrows and enter or a click, or a key of the list.", "dim")
        ]
