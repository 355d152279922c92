"""What the marines' copy of a mission leaves out."""

from authoring.games.doom.core.pieces import PieceId
from authoring.games.doom.core.position import Position
from authoring.games.doom.script.script import Script
from authoring.games.doom.views.names import names_in
from authoring.games.doom.views.picture import is_on


def secret_names(script: Script) -> set[str]:
    """The names, also of counters, that only secret triggers use."""
    secret, public = (
        {name for t in script.triggers if t.entry.secret == kind for name in names_in(t.entry)}
        for kind in (True, False)
    )
    return secret - public


def secret_pieces(script: Script, setup: Position) -> frozenset[PieceId]:
    """What only secret triggers place, all that stands on it, and the zones of their traps."""
    secret = [trigger for trigger in script.triggers if trigger.entry.secret]
    if not secret:
        return frozenset()
    map, public = script.map, (t for t in script.triggers if not t.entry.secret)
    ids = {id for id in script.placed_by(secret) - script.placed_by(public) if map.entry(id).later}
    names, prose = secret_names(script), _public_prose(script)
    for number, zone in enumerate(map.mission.zones):
        if zone.tag in names and not (zone.label and zone.label.casefold() in prose):
            ids.add(PieceId("zones", number))
    known = setup.all_but(frozenset(ids))
    return frozenset(id for id, piece in map.by_id.items() if not is_on(known, piece))


def _public_prose(script: Script) -> str:
    mission = script.map.mission
    texts = [getattr(mission, field, "") for field in ("briefing", "special_rules", "victory")]
    texts += [text for t in mission.triggers if not t.secret for text in (t.when, t.text)]
    return "\n".join(texts).casefold()
