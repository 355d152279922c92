"""`choose`: the marines pick an option. The interpreter stops here, and its caller asks."""

from collections.abc import Iterable

from authoring.games.doom.model.triggers import Effect
from authoring.games.doom.script.effects.menu import AskLists, MenuLine
from authoring.games.doom.script.effects.unit import EffectWords, InertEffect


class ChooseEffect(InertEffect):
    verb = "choose"
    menu = (
        MenuLine(
            "One of several",
            "The marines choose…",
            {"choose": AskLists("option", "What can the marines choose?")},
        ),
    )

    def words(self, effect: Effect, words: EffectWords) -> Iterable[str]:
        lines = (_as_lead(option.text) + words.inner(option.do) for option in effect.choose or ())
        return [words.say("The marines choose one:") + words.as_list(lines)]


def _as_lead(text: str) -> str:
    text = text.strip()
    return text and text.removesuffix(".") + (" " if text[-1] in "!?:" else ": ")
