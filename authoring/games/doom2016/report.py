"""The design report of a DOOM 2016 mission."""

from collections.abc import Collection, Iterator

from authoring.analysis.report import Survey
from authoring.analysis.tables import Column, Section, spaces_text
from authoring.board.sweep import CornerSight
from authoring.games.doom import report
from authoring.games.doom.report import Arrivals, Destination
from authoring.games.doom2016.cards import TIERS, Demon, Marine
from authoring.games.doom2016.setup import Setup2016
from authoring.games.doom2016.summoning import parties
from authoring.grid import Space, reading_order, xy
from authoring.scene import Scene

_PORTAL_COLUMNS = Column("at", "Portal", xy), Column("tiers", "Tier", ", ".join)


def survey(scene: Scene) -> Survey:
    assert isinstance(scene, Setup2016)
    places, bare = list(_destinations(scene)), report.bare(scene)
    arrivals = Arrivals(scene, "speed")
    sprints = [marine.sprint for marine in scene.pack.all(Marine) if marine.sprint]
    sections = (
        report.distances(scene, places, min(sprints, default=None)),
        report.chokepoints(scene, places),
        _from_portals(scene, arrivals),
        arrivals.of_placed_figures(),
        _respawn_sight(scene, bare),
    )
    return report.survey_of(bare, sections)


def _destinations(setup: Setup2016) -> Iterator[Destination]:
    tokens = [report.token_destination(setup, piece) for piece in setup.placed("token")]
    for token in tokens:
        if token.id == "objective":
            yield Destination("objective", token.id, token.name, token.spaces)
    for kind in ("key", "weapon", "token"):
        yield from (token for token in tokens if token.kind == kind and token.id != "objective")
    for piece in setup.placed("teleporter"):
        if piece.at not in setup.respawn_points:
            yield Destination("teleporter", None, piece.mark.label.capitalize(), piece.spaces)


def _portals(setup: Setup2016) -> dict[Space, list[str]]:
    """The tiers on each space that has a portal."""
    portals = [setup.mission.portals[int(piece.path[1])] for piece in setup.placed("portal")]
    stacked = {(portal.at, portal.tier) for portal in portals}
    spaces = sorted({portal.at for portal in portals}, key=reading_order)
    return {at: [tier for tier in TIERS if (at, tier) in stacked] for at in spaces}


def _summoned_at(setup: Setup2016, tier: str) -> dict[str, Demon]:
    cards = parties(setup.mission, setup.pack, tier)
    return {demon.id: demon for groups in cards for party in groups for demon in party.figures}


def _from_portals(setup: Setup2016, arrivals: Arrivals) -> Section:
    summoned: dict[str, dict[str, Demon]] = {tier: _summoned_at(setup, tier) for tier in TIERS}
    records, demons = [], []
    for at, tiers in _portals(setup).items() if setup.starts else ():
        for demon in {id: d for tier in tiers for id, d in summoned[tier].items()}.values():
            its_tiers = [tier for tier in tiers if demon.id in summoned[tier]]
            poses = setup.summoning.poses(at, demon.size)
            records.append((at, its_tiers, *arrivals.record(demon, poses)))
            demons.append(demon)
    note = arrivals.note(demons, "the best landing space", "No portal has a demon to summon.")
    columns = (*_PORTAL_COLUMNS, *arrivals.columns)
    return Section("portals", "From each portal to a start", columns, records, note)


def _respawn_sight(setup: Setup2016, bare: Setup2016) -> Section:
    teleporters = [piece.at for piece in setup.placed("teleporter")]

    def seen(scene: Setup2016, origins: Collection[Space]) -> list[Space]:
        return [
            at for at in teleporters if any(map(CornerSight(scene.for_sight, at).sees, origins))
        ]

    def named(spaces: list[Space]) -> str:
        marked = (xy(at) + "*" * (at in setup.respawn_points) for at in spaces)
        return " ".join(marked) or spaces_text(())

    records = [
        (at, tiers, seen(setup, [at]), seen(bare, [at]), seen(bare, setup.summoning.landing(at)))
        for at, tiers in _portals(setup).items()
    ]
    columns = (
        *_PORTAL_COLUMNS,
        Column("sees", "Doors closed", named),
        Column("sees_with_doors_open", "Doors open", named),
        Column("landing_sees_with_doors_open", "From a landing space", named),
    )
    note = (
        "The teleporters in sight, at any range; * is active at setup. The last column is for any "
        "space that a demon can be summoned to, with doors open."
    )
    note = note if records else "The map has no portal."
    return Section("respawn_sight", "Portals that see a respawn point", columns, records, note)
