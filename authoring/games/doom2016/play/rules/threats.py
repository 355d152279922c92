"""What the switches on a threat card make the portals do."""

from collections.abc import Iterable

from authoring.games.doom.core.pieces import PieceId
from authoring.games.doom.script.game_state import Call
from authoring.games.doom2016.model.cards import ThreatTokens
from authoring.games.doom2016.play.actions import STOP, Flow, GameAction, ask
from authoring.games.doom2016.play.rules import scripting, summoning
from authoring.games.doom2016.play.table import INVADER, Fighter, Tabletop

INVADER_CARDS = 6
"""In the initiative deck, at most."""


def demons_open_doors(table: Tabletop) -> bool:
    threat = table.scenario.threat
    is_held = threat and threat.portals_hold_doors and table.things.portals
    return not is_held and "demon-doors" not in table.scenario.mission.without


def at_setup(table: Tabletop) -> Flow[None]:
    threat = table.scenario.threat
    if threat and threat.threat_tokens:
        table.threat_tokens = threat.threat_tokens.start
    if threat and threat.doors_open_portals:
        for id in [id for id in table.things.portals if id in table.game.state.active]:
            yield from _summon_once(table, id)


def door_opened(table: Tabletop, figure: Fighter, calls: Iterable[Call] = ()) -> Flow[None]:
    """Portals summon before the script hears of the door, or it could find the map clear of
    demons. Those that it then lays behind the door summon after it."""
    yield from _summon_around(table, figure)
    yield from scripting.run(table, calls)
    if (yield from _summon_around(table, figure)):
        yield from scripting.run(table, ())


def _summon_around(table: Tabletop, figure: Fighter) -> Flow[bool]:
    threat = table.scenario.threat
    if not (figure.is_marine and threat and threat.doors_open_portals):
        return False
    region = table.field.for_sight.flood(figure.base)
    portals = [id for id, at in table.things.portals.items() if at & region]
    for id in portals:
        yield from _summon_once(table, id)
    return bool(portals)


def after_activation(table: Tabletop) -> None:
    threat, new, table.newcomers = table.scenario.threat, table.newcomers, 0
    if new and threat and threat.doors_open_portals:
        table.initiative += [INVADER] * min(new, INVADER_CARDS - table.initiative.count(INVADER))
        table.luck.shuffle(table.initiative)
        table.note("initiative", initiative=list(table.initiative))


def in_status_phase(table: Tabletop) -> Flow[None]:
    threat = table.scenario.threat
    if threat and threat.portal_spaces:
        yield from _summon_in_spaces(table, threat.portal_spaces)
    if threat and threat.threat_tokens:
        table.threat_tokens += threat.threat_tokens.gain
        yield from _spend_tokens(table, threat.threat_tokens)


def marine_fragged(table: Tabletop) -> Flow[None]:
    threat = table.scenario.threat
    if threat and threat.threat_tokens and (tier := threat.threat_tokens.frag_turns_up):
        yield from _turn_up_one(table, tier)


def _summon_once(table: Tabletop, portal: PieceId) -> Flow[None]:
    at = table.things.portals[portal]
    table.set_state(table.game.state.without(portal))
    yield from summoning.summon(table, portal, at)


def _summon_in_spaces(table: Tabletop, most: int) -> Flow[None]:
    firsts: dict[int, PieceId] = {}
    for id, at in table.things.portals.items():
        firsts.setdefault(at, id)
    options = _choices("summon", firsts.values())
    for number in range(min(most, len(options))):
        choice = yield from ask(INVADER, "portal", options + [STOP] * bool(number))
        if choice == STOP:
            return
        options.remove(choice)
        yield from _summon_once(table, _portal(choice))


def _spend_tokens(table: Tabletop, tokens: ThreatTokens) -> Flow[None]:
    portals = table.scenario.mission.portals
    while True:
        held, up = table.threat_tokens, table.game.state.active
        tiers = {id: portals[id.number].tier for id in table.things.portals}
        down = (
            id for id, tier in tiers.items() if id not in up and held and tier in tokens.turn_up
        )
        paid = (
            id for id, tier in tiers.items() if id in up and 0 < tokens.summon.get(tier, 0) <= held
        )
        options = [*_choices("summon", paid), *_choices("turn-up", down), STOP]
        if (choice := (yield from ask(INVADER, "portal", options))) == STOP:
            return
        portal, tier = _portal(choice), tiers[_portal(choice)]
        if choice.kind == "summon":
            table.threat_tokens -= tokens.summon[tier]
            table.set_state(table.game.state._replace(active=up - {portal}))
            yield from summoning.summon(table, portal, table.things.portals[portal])
        else:
            table.threat_tokens -= 1
            _turn_up(table, portal)
            for _ in range(min(tokens.turn_up[tier] - 1, len(tiers))):
                yield from _turn_up_one(table, tier)


def _turn_up_one(table: Tabletop, tier: str) -> Flow[None]:
    portals, up = table.scenario.mission.portals, table.game.state.active
    down = [id for id in table.things.portals if id not in up and portals[id.number].tier == tier]
    if down:
        _turn_up(table, _portal((yield from ask(INVADER, "portal", _choices("turn-up", down)))))


def _turn_up(table: Tabletop, portal: PieceId) -> None:
    table.set_state(table.game.state.with_active(portal))
    table.note("turn-up", portal=portal.number)


def _choices(kind: str, portals: Iterable[PieceId]) -> list[GameAction]:
    return [GameAction(kind, id.number) for id in portals]


def _portal(choice: GameAction) -> PieceId:
    return PieceId("portals", int(choice.what))
