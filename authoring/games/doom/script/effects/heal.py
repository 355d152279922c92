"""`heal`: figures recover damage."""

from collections.abc import Iterable

from authoring.games.doom.model.triggers import Effect
from authoring.games.doom.script.effects.menu import AskAmount, AskWho, MenuLine
from authoring.games.doom.script.effects.unit import EffectWords, InertEffect


class HealEffect(InertEffect):
    verb = "heal"
    menu = (
        MenuLine(
            "Figures",
            "Heal…",
            {"to": AskWho("Who recovers?"), "heal": AskAmount("How much damage?")},
        ),
    )

    def words(self, effect: Effect, words: EffectWords) -> Iterable[str]:
        for who in words.each(effect.name, "figure"):
            yield words.say("{who} recovers {number} damage.", who=who, number=effect.heal)
