"""The effects of triggers. Each verb of `Effect` has a module here, with one `EffectUnit`."""

from authoring.discovery import defined_in
from authoring.games.doom.model.triggers import Effect
from authoring.games.doom.script.effects.unit import EffectUnit

EFFECT_UNITS: dict[str, EffectUnit] = {
    each.verb: each()
    for each in defined_in(__name__)
    if isinstance(each, type) and issubclass(each, EffectUnit) and "verb" in vars(each)
}


def unit_of(effect: Effect) -> EffectUnit:
    return EFFECT_UNITS[effect.verb]
