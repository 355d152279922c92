"""What each key and click does in a game."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from textual import events

from authoring.errors import DoomkitError
from authoring.games.doom2016.play.actions import GameAction
from authoring.games.doom2016.views.playing.options import PlayOption
from authoring.games.doom2016.views.playing.sitting import Sitting
from authoring.phrases import sentence
from tui.background import in_thread
from tui.play.actions import GUIDE, SECTIONS
from tui.play.asking import AskingScreen
from tui.play.replay import ReplayScreen
from tui.widgets.actions import Action, bindings
from tui.widgets.dialogs import QuestionDialog
from tui.widgets.map_view import MapView


class PlayScreen(AskingScreen):
    """It is dismissed when the player leaves, or wants another game."""

    SECTIONS = SECTIONS
    GUIDE = GUIDE
    BINDINGS = bindings(SECTIONS)

    def __init__(self, sitting: Sitting, save: Callable[[Sitting], None]) -> None:
        super().__init__(sitting)
        self.wants_another = False
        self.options_panel.when_chosen = lambda option: self.attempt(self._take, option)
        self._save = save
        self._saved: object = self._progress
        """A game in which the player has done nothing does not replace the saved one."""
        self._is_saved = bool(sitting.gestures)
        self._saved_turn: object = None
        self._hurry = asyncio.Event()

    def on_mount(self) -> None:
        self.call_later(self.attempt, self._go_on)

    def label_for(self, action: Action) -> str | None:
        question, is_over = self.question, self.match.is_over
        applies: dict[str, object] = {
            "pick": question and question.with_key("".join(map(str, action.arguments))),
            "take": self.options_here,
            "next_target": question
            and any(each.is_listed and each.spaces for each in question.options),
            "other_way": len(self.options_here) > 1,
            "lend": question,
            "decline": question and self.match.decision and self.match.decision.topic == "effect",
            "hurry": self.sitting.is_bots_turn,
            "replay": is_over,
        }
        if not applies.get(action.method, True):
            return None
        if action.name == "pick e" and self.match.decision and self.match.decision.topic != "act":
            return "Pass"
        return "Back" if action.method == "back" and self.narrowed else action.label

    # The player

    def do_pick(self, key: str) -> str:
        assert self.question
        return self._take(self.question.with_key(key))

    def do_take(self) -> str:
        return self._take(self.option_here)

    def pointed_at(self, event: MapView.Pointed) -> None:
        self.point_at_space(event.spot.space, event.spot.edge if event.how == "release" else None)
        if event.how == "release" and self.option_here:
            self.attempt(self.do_take)
        elif event.how == "right":
            self.attempt(self.do_other_way)
        else:
            self.redraw()

    def _take(self, option: PlayOption | None) -> str:
        if not (option and self.question and option in self.question.options and option.is_open):
            return "That card cannot be played now." if option and option.card else ""
        if option.then:
            self.narrowed = option.then
            self.face_the_question()
            return ""
        is_whole = self.sitting.take(option)
        self._go_on()
        return "" if is_whole or self.match.is_over else "Something has happened on the way."

    def do_decline(self) -> None:
        self.sitting.decline_for_the_round()
        self._go_on()

    def do_lend(self, whole_card: bool = False) -> None:
        self.sitting.lend(whole_card=whole_card)
        self._go_on()

    def do_undo(self) -> str:
        if not self.sitting.undo():
            return "There is nothing to undo."
        self._go_on()
        return "Your last move is taken back."

    def _go_on(self) -> None:
        """After the game has changed by the player's doing."""
        self.narrowed = None
        self.workers.cancel_group(self, "bot")
        self.face_the_question()
        if self.sitting.is_bots_turn:
            self._hurry.clear()
            self.run_worker(self._let_the_bot_play(), group="bot")
        else:
            self._save_now_and_then()

    # The bot

    async def _let_the_bot_play(self) -> None:
        sitting = self.sitting
        while sitting.is_bots_turn:
            try:
                action = await self._bots_choice()
            except DoomkitError as problem:
                self.message = sentence(f"the bot cannot go on: {problem}"), "bold red"
                return self.redraw()
            seconds = self.seconds_for(sitting.take_bots(action))
            if seconds and sitting.is_bots_turn and not self._hurry.is_set():
                self.face_the_question()
                self.redraw()
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._hurry.wait(), seconds)
            await self.uncovered()
        self.face_the_question()
        self._save_now_and_then()
        return self.redraw()

    async def _bots_choice(self) -> GameAction:
        actions = tuple(self.match.actions)
        return await in_thread("bot", lambda _: self.sitting.bots.choose(actions))

    def do_hurry(self) -> None:
        self._hurry.set()

    # Saving and leaving

    @property
    def _progress(self) -> object:
        return self.match, len(self.match.actions)

    @property
    def farewell(self) -> str:
        if self.match.is_over:
            return self.passages[-1].text
        is_current = self._is_saved and self._saved == self._progress
        return "The game is saved. Play the mission again to resume it." if is_current else ""

    def _write(self) -> None:
        if self._saved != self._progress and (self._is_saved or self.sitting.gestures):
            self._save(self.sitting)
            self._saved, self._is_saved = self._progress, True

    def _save_now_and_then(self) -> None:
        """Once in each activation, so that a closed window loses little."""
        turn = self.match.is_over or self.match.table.activation
        if turn is not self._saved_turn:
            self._saved_turn = turn
            try:
                self._write()
            except DoomkitError as problem:
                self.notify(f"The game is not saved: {problem}", severity="warning", markup=False)

    def save_and(self, then: Callable[[], object]) -> None:
        try:
            self._write()
        except DoomkitError as problem:
            dialog = QuestionDialog("Not saved", sentence(str(problem)), "Leave without saving")

            def answered(answer: str | None) -> None:
                if answer:
                    then()

            self.app.push_screen(dialog, answered)
        else:
            then()

    def on_unmount(self, event: events.Unmount) -> None:
        """The editor may quit while a game is on its screen."""
        with suppress(DoomkitError):
            self._write()

    def do_save(self) -> str:
        self._saved, self._is_saved = None, True
        self._write()
        return "The game is saved."

    def do_back(self) -> None:
        if self.narrowed:
            self.narrowed = None
            self.face_the_question()
        elif self.match.is_over or not self.sitting.gestures:
            self.save_and(self.dismiss)
        else:
            text = "The game is saved, and you can resume it when you play this mission again."
            self.ask(
                QuestionDialog("Leave the game", text, "Leave"),
                lambda _: self.save_and(self.dismiss),
            )

    def do_new_game(self) -> None:
        def leave() -> None:
            self.wants_another = True
            self.dismiss()

        self.save_and(leave)

    def do_replay(self) -> None:
        self.app.push_screen(ReplayScreen(self.match.scenario, self.match.seed, self.match.actions))
