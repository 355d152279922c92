"""`random`: chance picks a list of effects. The interpreter stops here, and its caller picks."""

from collections.abc import Iterable

from authoring.games.doom.model.triggers import Effect
from authoring.games.doom.script.effects.menu import AskLists, MenuLine
from authoring.games.doom.script.effects.unit import EffectWords, InertEffect


class RandomEffect(InertEffect):
    verb = "random"
    menu = (MenuLine("One of several", "Chance picks…", {"random": AskLists("outcome")}),)

    def words(self, effect: Effect, words: EffectWords) -> Iterable[str]:
        # Numbers let a die pick a line.
        lists = words.as_list(map(words.inner, effect.branches), numbered=True)
        return [words.say("Pick one at random:") + lists]
