"""`damage`: wounds figures. A `GameState` changes only if the hit is sure to frag."""

from collections.abc import Iterable

from authoring.games.doom.model.triggers import Effect
from authoring.games.doom.script.changes import Aftermath, Changes
from authoring.games.doom.script.effects.menu import AskAmount, AskWho, MenuLine
from authoring.games.doom.script.effects.unit import EffectUnit, EffectWords, Variable
from authoring.games.doom.script.game_state import Call, GameState
from authoring.games.doom.script.script import LiveTrigger, Script


class DamageEffect(EffectUnit):
    verb = "damage"
    menu = (
        MenuLine(
            "Figures",
            "Deal damage…",
            {"to": AskWho("Who suffers damage?"), "damage": AskAmount("How much damage?")},
        ),
    )

    def apply(self, effect: Effect, game: GameState, call: Call, changes: Changes) -> Aftermath:
        victims = changes.victims(game.state, effect.name, call)
        fragged = [id for id in victims if changes.is_lethal(game, id, effect.damage or 0)]
        return changes.frag(game, *fragged, by=call.marine)

    def writes(
        self, effect: Effect, trigger: LiveTrigger, script: Script, marines: int
    ) -> Iterable[Variable]:
        hit = script.targets(trigger, effect.name, "figure")
        healths = ((id, script.health(id, marines)) for id in hit)
        return [id for id, health in healths if health and (effect.damage or 0) >= health]

    def words(self, effect: Effect, words: EffectWords) -> Iterable[str]:
        for who in words.each(effect.name, "figure"):
            yield words.say("{who} suffers {number} damage.", who=who, number=effect.damage)
