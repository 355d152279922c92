"""Setting a game up."""

from itertools import combinations

from authoring.board.masks import Mask, first, singles
from authoring.games.doom.core.pieces import FigurePiece
from authoring.games.doom.core.state import marine_id
from authoring.games.doom2016.play import stock
from authoring.games.doom2016.play.actions import Flow
from authoring.games.doom2016.play.cards import CardSet
from authoring.games.doom2016.play.piles import Piles
from authoring.games.doom2016.play.rules import (
    hands,
    moments,
    movement,
    placing,
    scripting,
    threats,
)
from authoring.games.doom2016.play.table import INVADER, MARINES, Fighter, Tabletop


def set_up(table: Tabletop, seed: int) -> Flow[None]:
    scenario, luck = table.scenario, table.luck
    table.reserved = list(scenario.listed(FigurePiece))
    placing.follow_the_script(table)
    weapons = _deal_weapons(table)
    classes = luck.shuffled(scenario.classes)
    for number, profile in enumerate(scenario.squad):
        cards = (card for weapon in weapons[profile.id] for card in weapon.cards)
        marine = Fighter(
            profile.id, marine_id(number), profile, MARINES, Piles(profile.id, luck, cards)
        )
        marine.keep(*marine.kept, *classes[number : number + 1])
        table.marines.append(marine)
        if start := _start(table, marine):
            table.put(marine, start)
    events = scenario.event_sets
    if not scenario.mission.event_sets:
        events = luck.shuffled(events)[: stock.EVENT_SETS]
    table.invader = Piles(INVADER, luck, (card for each in events for card in each.cards))
    for demon in table.demons:
        demon.piles = table.invader
    table.invasion = luck.pick(scenario.invasions) if scenario.invasions else None
    table.note(
        "setup",
        **placing.places(table, table.on_map()),
        mission=scenario.mission.id,
        marines=scenario.marines,
        seed=seed,
        invasion=table.invasion and table.invasion.id,
        event_sets=[each.id for each in events],
        weapons={name: [each.id for each in sets if each.cards] for name, sets in weapons.items()},
        classes={
            m.name: c.id.partition("/")[2] for m, c in zip(table.marines, classes, strict=False)
        },
    )
    for marine in table.marines:
        hands.fill(table, marine.piles, hands.MARINES_HAND)
        movement.take_keys(table, marine)
    for marine, card in zip(table.marines, scenario.squad_cards, strict=False):
        yield from moments.gain(table, marine, card)
    yield from threats.at_setup(table)
    yield from scripting.run(table, scenario.events.moment("setup"))


def _deal_weapons(table: Tabletop) -> dict[str, list[CardSet]]:
    scenario = table.scenario
    left, unarmed = dict(scenario.weapon_tokens), scenario.marines - len(scenario.loadouts)
    dealt = {}
    for profile in scenario.squad:
        if (ids := scenario.loadouts.get(profile.id)) is None:
            unarmed -= 1
            pairs = combinations([id for id in left if left[id]], stock.STARTING_WEAPONS)
            # A pair is taken only if it leaves enough for the others.
            rests = ((pair, {id: n - (id in pair) for id, n in left.items()}) for pair in pairs)
            ids, left = table.luck.pick([r for r in rests if stock.can_arm(r[1], unarmed)])
        dealt[profile.id] = [scenario.standard_set, *(scenario.weapons[id] for id in ids)]
    return dealt


def _start(table: Tabletop, marine: Fighter) -> Mask:
    """The first free start; else on or next to an active teleporter; else as near as can be."""
    position, gait, active = table.things.position, table.gait(marine), table.things.active
    free = gait.free & ~table.occupied()
    starts = [position.mask_at(at) for at in position.starts if table.scenario.mission.starts]
    wanted = starts + [spaces for at in singles(active) for spaces in (at, gait.step(at))]
    if found := next((spaces & free for spaces in wanted if spaces & free), 0):
        return first(found)
    return first(table.field.nearest(active or starts[0], gait, free)) if wanted else 0
