"""Whether the portals can do their work."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from authoring.checks.rule import Rule, rule
from authoring.checks.rules.reading import limit
from authoring.errors import SearchTooLongError
from authoring.findings import Fault, Severity
from authoring.games.doom.checks.large_demons import large_demon_stuck, stuck_fault
from authoring.games.doom.checks.reachable import reachable
from authoring.games.doom.core.pieces import PortalPiece
from authoring.games.doom.script.kindest import kindest, script_of
from authoring.games.doom.views import wording
from authoring.games.doom2016.core.position import Position2016
from authoring.games.doom2016.core.summoning import Party, parties
from authoring.games.doom2016.model.cards import Threat
from authoring.games.doom2016.views.scene import party_label, why_no_room
from authoring.games.doom2016.views.threats import lacks_a_threat
from authoring.grid import xy
from authoring.packs.pack import Pack

_SPILL = "(players report that the official rules put the rest on the nearest free spaces)"


def _cards(setup: Position2016, portal: PortalPiece) -> list[list[Party]]:
    return parties(setup.map.mission, setup.map.pack, portal.tier)


def _endless_search(setup: Position2016, pack: Pack) -> Iterator[Fault]:
    return iter(_room_faults(kindest(setup)).past_limit)


endless_search: Rule = limit.also(Position2016, _endless_search)


@rule("spawn-no-room", Severity.ERROR, on=Position2016)
def spawn_no_room(setup: Position2016, pack: Pack) -> Iterator[Fault]:
    """There is not enough room at a portal for the demons that it summons.

    An invasion card has two groups for the portal's tier. The finding is an error if neither group
    fits, and a note if only one fits. Demons land on the portal's space and on the spaces one step
    away, with the doors closed. A large demon needs at least one space of its base there. Fans
    report that the Rules Reference puts the remaining demons on the nearest free spaces, and
    `playtest` does that. But they may then stand where you did not plan them.

    ```yaml
    - {at: [11, 0], tier: red}    # bad: a corner has 4 landing spaces
    - {at: [10, 1], tier: red}    # good: the open floor has 9
    ```
    """
    return iter(_room_faults(kindest(setup)).crowded)


class _RoomFaults(NamedTuple):
    crowded: list[Fault]
    past_limit: list[Fault]


@lru_cache(maxsize=1)  # two rules ask
def _room_faults(setup: Position2016) -> _RoomFaults:
    crowded: list[Fault] = []
    for portal in setup.placed(PortalPiece):
        try:
            found = [
                f for groups in _cards(setup, portal) if (f := _room_fault(setup, portal, groups))
            ]
        except SearchTooLongError as problem:
            message = f"fitting the figures takes more than the limit of {problem.limit:,} tries"
            advice = "put fewer kinds of large demon in one group"
            return _RoomFaults(crowded, [Fault(portal.id, message, advice)])
        if found:
            crowded.append(min(found, key=lambda f: (f.severity is not None, bool(f.doubt))))
    return _RoomFaults(crowded, [])


def _room_fault(setup: Position2016, portal: PortalPiece, groups: list[Party]) -> Fault | None:
    summoning, at = setup.without_figures.summoning, portal.at
    failing = [party for party in groups if not summoning.fits(at, party.sizes)]
    if not failing:
        return None
    none_fits = len(failing) == len(groups)
    doubt = ""
    if any(summoning.fits(at, party.kindest_sizes) for party in failing):
        doubt = "the size of a large demon"
    elif none_fits and any(
        setup.lenient.without_figures.summoning.fits(at, party.sizes) for party in failing
    ):
        doubt = wording.doubt(setup, "terrain", "exits", at=summoning.landing(at))
    reasons = "; ".join(
        f"{party_label(party)}: {why_no_room(summoning, at, party)}" for party in failing
    )
    tier, card = groups[0].group.tier, groups[0].card.id
    return Fault(
        portal.id,
        f"{'no' if none_fits else 'only one'} {tier} group of {card} fits "
        f"at the portal at {xy(at)} ({reasons})",
        f"move the portal away from walls, doors and terrain {_SPILL}",
        (at,),
        tuple(sorted(summoning.landing(at) - {at})),
        severity=None if none_fits else Severity.NOTE,
        doubt=doubt,
    )


def _stuck_summons(setup: Position2016, pack: Pack) -> Iterator[Fault]:
    setup = kindest(setup)
    summoning = setup.without_figures.summoning
    for portal in setup.placed(PortalPiece):
        try:
            large = {
                demon.id: demon
                for groups in _cards(setup, portal)
                for party in groups
                for demon, _ in party.members
                if demon.is_large and summoning.fits(portal.at, party.sizes)
            }
        except SearchTooLongError:
            return  # `limit` reports it
        for demon in sorted(large.values(), key=lambda demon: "size" in demon.unverified):
            if reachable(setup).is_stuck(portal.spaces, summoning.touching(portal.at, demon.size)):
                yield stuck_fault(portal.id, demon, f"summoned at {xy(portal.at)}", portal.spaces)
                break


stuck_summons: Rule = large_demon_stuck.also(Position2016, _stuck_summons)


@rule("portal-never-opens", Severity.WARNING, on=Position2016)
def portal_never_opens(setup: Position2016, pack: Pack) -> Iterator[Fault]:
    """A portal never summons any demon.

    The threat card says when portals summon, so a mission with portals needs one. It needs none if
    a trigger summons, or if it has `special_rules` or a trigger with a `text`.

    The threat Infestation turns a portal face up only when a door to its part of the map is opened.
    So a face-down portal needs such a door that marines can open, or a trigger that summons there.
    A part of the map ends at walls, doors and blocking terrain.

    ```yaml
    threat: infestation
    portals:
      - {at: [9, 1], tier: blue}                   # bad on a map with no door
      - {at: [9, 1], tier: blue, face_up: true}    # good
    ```
    """
    setup = kindest(setup)
    threat, reach = pack.get(Threat, setup.map.mission.threat), reachable(setup)
    if lacks_a_threat(setup.map):
        yield Fault(
            ("portals",),
            "no portal ever summons, since the mission has no threat card",
            "choose one under 'threat' (press i in the editor), or add a trigger that summons",
        )
    if not (threat and threat.doors_open_portals):
        return
    openable = [
        door
        for door in setup.map.placement.doors
        if door.has_handle
        and (not reach.is_judged or (reach.any_of(door.spaces) and reach.opens(door)))
    ]
    opened = setup.for_sight.flood(setup.mask([*openable, *setup.map.placement.misplaced_doors]))
    for portal in setup.placed(PortalPiece):
        is_open = portal.id in setup.state.active or opened & setup.mask([portal])
        if not (is_open or portal.id in script_of(setup.map).summoning):
            yield Fault(
                portal.id,
                f"{wording.piece_at(portal, setup)} never turns face up: "
                "marines can open no door to its part of the map",
                "put a door on the way to it, give it 'face_up: true', or use another threat",
                portal.spaces,
            )
