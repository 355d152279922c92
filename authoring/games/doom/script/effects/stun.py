"""`stun`: stuns figures."""

from collections.abc import Iterable

from authoring.games.doom.model.triggers import Effect
from authoring.games.doom.script.effects.menu import AskWho, MenuLine
from authoring.games.doom.script.effects.unit import EffectWords, InertEffect


class StunEffect(InertEffect):
    verb = "stun"
    menu = (MenuLine("Figures", "Stun…", {"stun": AskWho("Who is stunned?")}),)

    def words(self, effect: Effect, words: EffectWords) -> Iterable[str]:
        return [words.say("Stun {who}.", who=who) for who in words.each(effect.name, "figure")]
