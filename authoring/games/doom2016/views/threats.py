"""Whether a mission says when its portals summon."""

from authoring.games.doom.script.kindest import script_of
from authoring.games.doom2016.core.map import Map2016


def lacks_a_threat(map: Map2016) -> bool:
    """True if it has portals and nothing makes them summon. A rule in words may be what does."""
    mission = map.mission
    has_words = mission.special_rules or any(each.text for each in mission.triggers)
    return bool(mission.portals) and not (mission.threat or has_words or script_of(map).summoning)
