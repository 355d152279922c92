"""`add`: raises or lowers counters, `frags` and `argent`."""

from collections.abc import Iterable

from authoring.games.doom.model.triggers import Effect
from authoring.games.doom.script.changes import Aftermath, Changes
from authoring.games.doom.script.effects.menu import AskChange, MenuLine
from authoring.games.doom.script.effects.unit import EffectUnit, EffectWords, Variable
from authoring.games.doom.script.game_state import Call, GameState
from authoring.games.doom.script.script import LiveTrigger, Script


class AddEffect(EffectUnit):
    verb = "add"
    menu = (
        MenuLine("Numbers", "Raise a counter…", {"add": AskChange()}, rank=1),
        MenuLine("Numbers", "Lower a counter…", {"add": AskChange(sign=-1)}, rank=2),
        MenuLine("Numbers", "Give the invader frags…", {"add": AskChange(name="frags")}),
        MenuLine(
            "Numbers",
            "Give the invader Argent Power…",
            {"add": AskChange(name="argent")},
            only_with="portals",
        ),
    )

    def apply(self, effect: Effect, game: GameState, call: Call, changes: Changes) -> Aftermath:
        return Aftermath(changes.count(game, add=effect.add or {}, set={}))

    def writes(
        self, effect: Effect, trigger: LiveTrigger, script: Script, marines: int
    ) -> Iterable[Variable]:
        return effect.add or ()

    def words(self, effect: Effect, words: EffectWords) -> Iterable[str]:
        for name, number in (effect.add or {}).items():
            if number < 0:
                yield words.say(
                    "Lower {what} by {number}.", what=words.amount(name), number=-number
                )
            else:
                yield words.say("Raise {what} by {number}.", what=words.amount(name), number=number)
