"""Whether the portals can do their work."""

from collections.abc import Iterator

from authoring.board.fitting import SearchTooLongError
from authoring.board.movement import regions
from authoring.checks.rule import Rule, rule
from authoring.checks.rules.reading import limit
from authoring.findings import Fault, Severity
from authoring.games.doom.pieces import Piece
from authoring.games.doom.rules.reach import large_demon_stuck, stuck_fault
from authoring.games.doom2016.cards import Threat
from authoring.games.doom2016.mission import Portal
from authoring.games.doom2016.setup import Setup2016
from authoring.games.doom2016.summoning import Party
from authoring.grid import xy
from authoring.packs.pack import Pack

_SPILL = "(the Rules Reference is said to let the rest spill to the nearest free spaces)"


def _portals(setup: Setup2016) -> Iterator[tuple[Piece, Portal]]:
    for piece in setup.placed("portal"):
        yield piece, setup.mission.portals[int(piece.path[1])]


def _endless_search(setup: Setup2016, pack: Pack) -> Iterator[Fault]:
    cards = setup.parties
    for piece, portal in _portals(setup):
        try:
            for groups in cards[portal.tier]:
                _room_fault(setup, piece, groups)
        except SearchTooLongError as problem:
            yield Fault(piece.path, str(problem), "put fewer kinds of large demon in one group")
            return


endless_search: Rule = limit.also(Setup2016, _endless_search)


@rule("spawn-no-room", Severity.ERROR, on=Setup2016)
def spawn_no_room(setup: Setup2016, pack: Pack) -> Iterator[Fault]:
    """Of an invasion card's two groups for a portal's tier, neither has room (an error) or only
    one has (a note).

    Demons land on the portal's space and those one step from it, with doors closed; a large
    base needs one of its spaces there. The Rules Reference is said to let the rest spill to
    the nearest free spaces, but a crowded portal rarely plays as its author meant.

    ```yaml
    - {at: [11, 0], tier: red}    # bad: a corner has 4 landing spaces
    - {at: [10, 1], tier: red}    # good: the open floor has 9
    ```
    """
    cards = setup.parties
    for piece, portal in _portals(setup):
        try:
            faults = [_room_fault(setup, piece, groups) for groups in cards[portal.tier]]
        except SearchTooLongError:
            return  # `limit` reports it
        if found := list(filter(None, faults)):
            yield min(found, key=lambda fault: (fault.severity is not None, bool(fault.doubt)))


def _room_fault(setup: Setup2016, piece: Piece, groups: list[Party]) -> Fault | None:
    summoning, at = setup.summoning, piece.at
    failing = [party for party in groups if summoning.arrange(at, party) is None]
    if not failing:
        return None
    none_fits = len(failing) == len(groups)
    doubt = ""
    if any(summoning.arrange(at, party, kindly=True) for party in failing):
        doubt = "the size of a large demon"
    elif none_fits and any(setup.lenient.summoning.arrange(at, party) for party in failing):
        doubt = setup.layout.doubt("terrain", "exits", at=summoning.landing(at))
    reasons = "; ".join(f"{party.label}: {summoning.why_not(at, party)}" for party in failing)
    tier, card = groups[0].group.tier, groups[0].card.id
    return Fault(
        piece.path,
        f"{'no' if none_fits else 'only one'} {tier} group of {card} fits "
        f"at the portal at {xy(at)} ({reasons})",
        f"move the portal away from walls, doors and terrain {_SPILL}",
        (at,),
        tuple(sorted(summoning.landing(at) - {at})),
        severity=None if none_fits else Severity.NOTE,
        doubt=doubt,
    )


def _stuck_summons(setup: Setup2016, pack: Pack) -> Iterator[Fault]:
    cards, summoning = setup.parties, setup.summoning
    for piece, portal in _portals(setup):
        try:
            large = {
                demon.id: demon
                for groups in cards[portal.tier]
                for party in groups
                for demon, _ in party.members
                if demon.is_large and summoning.arrange(piece.at, party)
            }
        except SearchTooLongError:
            return  # `limit` reports it
        for demon in sorted(large.values(), key=lambda demon: "size" in demon.unverified):
            if setup.is_stuck(piece.spaces, summoning.poses(piece.at, demon.size)):
                yield stuck_fault(piece.path, demon, f"summoned at {xy(piece.at)}", piece.spaces)
                break


stuck_summons: Rule = large_demon_stuck.also(Setup2016, _stuck_summons)


@rule("portal-never-opens", Severity.WARNING, on=Setup2016)
def portal_never_opens(setup: Setup2016, pack: Pack) -> Iterator[Fault]:
    """Under Infestation, no door that marines can open leads to a face-down portal's region.

    Infestation turns a portal up only when a door to it is opened, so this one never summons.
    Its region ends at walls, doors and blocking terrain.

    ```yaml
    threat: infestation
    portals:
      - {at: [9, 1], tier: blue}                   # bad on a map with no door
      - {at: [9, 1], tier: blue, face_up: true}    # good
    ```
    """
    threat, placement, reach = pack.get(Threat, setup.mission.threat), setup.placement, setup.reach
    face_down = [piece for piece, portal in _portals(setup) if not portal.face_up]
    if not (threat and threat.doors_open_portals and face_down):
        return
    openable = [
        door
        for door in placement.doors
        if not door.closes_exit
        and (
            reach is None
            or (
                not reach.spaces.isdisjoint(door.spaces)
                and (not door.key or door.key in reach.keys or door in setup.keyless_doors)
            )
        )
    ]
    region_of = regions(setup.board.terrain, setup.for_sight.edges)
    doors = (*openable, *placement.misplaced_doors)
    opened = {region_of.get(space) for door in doors for space in door.spaces}
    for piece in face_down:
        if region_of[piece.at] not in opened:
            yield Fault(
                piece.path,
                f"{piece.name} at {xy(piece.at)} never turns face up: "
                "marines can open no door to its part of the map",
                "put a door on the way to it, give it 'face_up: true', or use another threat",
                piece.spaces,
            )
