"""Whether an objective card's script runs in a mission."""

from collections import Counter

from authoring.games.doom.model.documents import MapEntry, PlacedToken
from authoring.games.doom.model.triggers import Names, nested
from authoring.games.doom2016.model.cards import Objective
from authoring.games.doom2016.model.mission import Mission
from authoring.model.fields import Defines
from authoring.model.walk import marked


def has_own_victory(mission: Mission) -> bool:
    effects = (effect for trigger in mission.triggers for effect, _ in nested(trigger.do or ()))
    return bool(mission.victory.strip()) or any(effect.win == "marines" for effect in effects)


def runs_script(card: Objective, mission: Mission) -> bool:
    """An optional script never overrides the author, and never finds fault with the map."""
    if not card.optional_script:
        return True
    taken = {use.value for use in marked(mission, Defines)} | {t.token for t in mission.tokens}
    uses = (use for trigger in card.triggers for use in marked(trigger, Names))
    names = [(u.value, u.marker) for u in uses if u.value not in (*u.marker.words, *card.counters)]
    return (
        not has_own_victory(mission)
        and taken.isdisjoint(card.counters)
        and all(_has(mission, card, names, marines) for marines in mission.squads)
    )


def _has(mission: Mission, card: Objective, names: list[tuple[str, Names]], marines: int) -> bool:
    entries = [
        (field, entry)
        for field, value in mission
        for entry in (value if isinstance(value, tuple) else ())
        if isinstance(entry, MapEntry) and entry.exists_with(marines)
    ]
    tokens = Counter(entry.token for _, entry in entries if isinstance(entry, PlacedToken))
    return Counter(card.needs) <= tokens and all(
        any(_answers_to(name, marker, *each) for each in entries) for name, marker in names
    )


def _answers_to(name: str, marker: Names, field: str, entry: MapEntry) -> bool:
    if isinstance(entry, PlacedToken) and marker.sorts == ("load",):
        return bool(entry.carry or entry.escort) and name in (entry.tag, entry.token)
    ids = entry.tag, getattr(entry, "token", None), getattr(entry, "figure", None)
    return name in ids and marker.takes(field)
