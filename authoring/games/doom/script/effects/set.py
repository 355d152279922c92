"""`set`: gives counters a value."""

from collections.abc import Iterable

from authoring.games.doom.model.triggers import Effect
from authoring.games.doom.script.changes import Aftermath, Changes
from authoring.games.doom.script.effects.menu import AskCounterValue, MenuLine
from authoring.games.doom.script.effects.unit import EffectUnit, EffectWords, Variable
from authoring.games.doom.script.game_state import Call, GameState
from authoring.games.doom.script.script import LiveTrigger, Script


class SetEffect(EffectUnit):
    verb = "set"
    menu = (
        MenuLine("Numbers", "Set a counter…", {"set": AskCounterValue("To which number?")}, rank=3),
    )

    def apply(self, effect: Effect, game: GameState, call: Call, changes: Changes) -> Aftermath:
        return Aftermath(changes.count(game, add={}, set=effect.set or {}))

    def writes(
        self, effect: Effect, trigger: LiveTrigger, script: Script, marines: int
    ) -> Iterable[Variable]:
        return effect.set or ()

    def words(self, effect: Effect, words: EffectWords) -> Iterable[str]:
        for name, number in (effect.set or {}).items():
            yield words.say("Set {what} to {number}.", what=words.counter(name), number=number)
