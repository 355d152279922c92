"""`draw`: players draw cards. For a demon, the invader draws."""

from collections.abc import Iterable

from authoring.games.doom.model.triggers import Effect
from authoring.games.doom.script.effects.menu import AskAmount, AskWho, MenuLine
from authoring.games.doom.script.effects.unit import EffectWords, InertEffect


class DrawEffect(InertEffect):
    verb = "draw"
    menu = (
        MenuLine(
            "Figures",
            "Draw cards…",
            {"to": AskWho("Who draws?", is_for_players=True), "draw": AskAmount("How many cards?")},
        ),
    )

    def words(self, effect: Effect, words: EffectWords) -> Iterable[str]:
        name, who = effect.name, words.say("the invader")
        is_marine = name == "this" and getattr(words.trigger.event, "frag", None) == "marine"
        if is_marine or name in ("marine", "marines"):
            (who,) = words.each(name, "figure")
        if effect.draw == 1:
            return [words.say("{who} draws {number} card.", who=who, number=effect.draw)]
        return [words.say("{who} draws {number} cards.", who=who, number=effect.draw)]
