"""`open`: opens doors, which sets off their `open` events."""

from collections.abc import Iterable

from authoring.games.doom.model.triggers import Effect
from authoring.games.doom.script.changes import Aftermath, Changes
from authoring.games.doom.script.effects.menu import AskDoorToOpen, MenuLine
from authoring.games.doom.script.effects.unit import EffectUnit, EffectWords, Variable
from authoring.games.doom.script.game_state import Call, GameState
from authoring.games.doom.script.script import LiveTrigger, Script


class OpenEffect(EffectUnit):
    verb = "open"
    menu = (MenuLine("The map", "Open a door…", {"open": AskDoorToOpen("Pick the door")}, rank=1),)

    def apply(self, effect: Effect, game: GameState, call: Call, changes: Changes) -> Aftermath:
        doors = changes.on_map(game.state, effect.name, "door", call)
        return changes.open(game, *doors, by=call.marine)

    def writes(
        self, effect: Effect, trigger: LiveTrigger, script: Script, marines: int
    ) -> Iterable[Variable]:
        return script.targets(trigger, effect.name, "door")

    def words(self, effect: Effect, words: EffectWords) -> Iterable[str]:
        return [words.say("Open {thing}.", thing=words.all_of(effect.name, "door"))]
