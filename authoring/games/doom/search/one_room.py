"""Searches a card's script once for all the missions on which it must go the same way.

If marines can walk to every space, and the script neither changes the map nor minds where they
walk, then it does not matter where anything is: the map is as good as one room.
"""

from collections.abc import Hashable

from authoring.errors import SearchTooLongError
from authoring.games.doom.core.position import Position
from authoring.games.doom.script.script import Script
from authoring.games.doom.search.examples import first_loop, unfired
from authoring.games.doom.search.searches import Searches
from authoring.games.doom.search.winning import Winning
from authoring.packs.pack import Pack


def is_known_to_be_sound(script: Script, setup: Position) -> bool:
    """For a map that is one room. If true, the search would find no more than the set-up shows."""
    map, mission = script.map, script.map.mission
    if map.marked or mission.counters or not all(t.card for t in script.triggers):
        return False
    has_loads = any(token.carry or token.escort for token in mission.tokens)
    has_bosses = any(figure.health for figure in getattr(mission, "figures", ()))
    things = [piece for piece in map.pieces if piece.document_id]
    if has_loads or has_bosses or setup.mask(things) & ~setup.walkable:
        return False
    cards = tuple(
        (field, card.id)
        for field, card in map.script_cards.items()
        if card.counters or card.triggers
    )
    used, verdicts = (
        {use.value for t in script.triggers for use in t.names},
        map.pack.derived(_verdicts),
    )
    named = sorted(
        (piece.id.field, piece.document_id)
        for piece in things
        if piece.document_id in used or (piece.id.field == "figures" and used & {"demon", "demons"})
    )
    key = cards, mission.squads, map.can_summon(mission.squads[0]), tuple(named)
    if key not in verdicts:
        verdicts[key] = _is_sound(script, setup)
    return verdicts[key]


def _verdicts(pack: Pack) -> dict[Hashable, bool]:
    return {}


def _is_sound(script: Script, setup: Position) -> bool:
    searches, effects = Searches(script, setup), [e for t in script.triggers for e in t.effects]
    minds_the_map = any(trigger.verb in ("enter", "open", "bring") for trigger in script.triggers)
    if minds_the_map or any(effect.place for effect in effects):
        return False
    try:
        winning, can_win = Winning(searches), bool(script.winning("marines"))
        openings = (
            each for marines in searches.squads for each in searches.opening(marines).outcomes
        )
        return not (
            first_loop(searches)
            or any(each.game.winner or each.game.state.absent for each in openings)
            or (can_win and (winning.impossible_with() or winning.dead_end()))
            or unfired(searches)
        )
    except SearchTooLongError:
        return False
