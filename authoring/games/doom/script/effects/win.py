"""`win`: ends the game."""

from collections.abc import Iterable

from authoring.games.doom.model.triggers import Effect
from authoring.games.doom.script.changes import Aftermath, Changes
from authoring.games.doom.script.effects.menu import MenuLine
from authoring.games.doom.script.effects.unit import EffectUnit, EffectWords, Variable
from authoring.games.doom.script.game_state import Call, GameState
from authoring.games.doom.script.script import LiveTrigger, Script


class WinEffect(EffectUnit):
    verb = "win"
    menu = (
        MenuLine("The end", "The marines win", {"win": "marines"}),
        MenuLine("The end", "The invader wins", {"win": "invader"}),
    )

    def apply(self, effect: Effect, game: GameState, call: Call, changes: Changes) -> Aftermath:
        return Aftermath(game if changes.ignores_wins else game._replace(winner=effect.win or ""))

    def writes(
        self, effect: Effect, trigger: LiveTrigger, script: Script, marines: int
    ) -> Iterable[Variable]:
        """No trigger reads who has won. The search finds the winning triggers by itself."""
        return ()

    def words(self, effect: Effect, words: EffectWords) -> Iterable[str]:
        if effect.win == "marines":
            return [words.say("The marines win.")]
        return [words.say("The invader wins.")]
