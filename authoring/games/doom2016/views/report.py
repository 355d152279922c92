"""The design report of a DOOM 2016 mission."""

from collections.abc import Collection, Iterator

from authoring.analysis.report import Survey
from authoring.analysis.tables import Column, ReportSection, spaces_text
from authoring.games.doom.core.pieces import PortalPiece, TeleporterPiece
from authoring.games.doom.views import report
from authoring.games.doom.views.report import Arrivals, Destination
from authoring.games.doom2016.core.position import Position2016
from authoring.games.doom2016.core.summoning import parties
from authoring.games.doom2016.model.cards import TIERS, Demon, Marine
from authoring.games.doom2016.views.scene import Scene2016
from authoring.grid import Space, reading_order, xy
from authoring.scene import Scene

_PORTAL_COLUMNS = Column("at", "Portal", xy), Column("tiers", "Tier", ", ".join)


def survey(scene: Scene) -> Survey:
    assert isinstance(scene, Scene2016)
    setup, active = scene.opened_up.position, scene.position.state.active
    at_first = [piece.at for piece in setup.placed(TeleporterPiece) if piece.id in active]
    places, arrivals = list(_destinations(setup, at_first)), Arrivals(setup, "speed")
    sprints = [marine.sprint for marine in scene.pack.all(Marine) if marine.sprint]
    sections = (
        report.distances(setup, places, min(sprints, default=None)),
        report.chokepoints(setup, places),
        _from_portals(setup.without_figures, arrivals),
        arrivals.of_placed_figures(),
        _respawn_sight(setup.without_figures, at_first),
    )
    return report.survey_of(scene, sections)


def _destinations(setup: Position2016, active: Collection[Space]) -> Iterator[Destination]:
    tokens = list(report.token_destinations(setup))
    for token in tokens:
        if token.id == "objective":
            yield Destination("objective", token.id, token.name, token.spaces)
    for kind in ("key", "weapon", "token"):
        yield from (token for token in tokens if token.kind == kind and token.id != "objective")
    for piece in setup.placed(TeleporterPiece):
        if piece.at not in active:
            yield Destination("teleporter", None, "Inactive teleporter", piece.spaces)


def _portals(setup: Position2016) -> dict[Space, list[str]]:
    """The tiers on each space that has a portal."""
    stacked = {(portal.at, portal.tier) for portal in setup.placed(PortalPiece)}
    spaces = sorted({at for at, _ in stacked}, key=reading_order)
    return {at: [tier for tier in TIERS if (at, tier) in stacked] for at in spaces}


def _summoned_at(setup: Position2016, tier: str) -> dict[str, Demon]:
    cards = parties(setup.map.mission, setup.map.pack, tier)
    return {demon.id: demon for groups in cards for party in groups for demon in party.figures}


def _from_portals(setup: Position2016, arrivals: Arrivals) -> ReportSection:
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
    return ReportSection("portals", "From each portal to a start", columns, records, note)


def _respawn_sight(setup: Position2016, active: Collection[Space]) -> ReportSection:
    teleporters, bare = [piece.at for piece in setup.placed(TeleporterPiece)], setup.with_doors_open

    def seen(position: Position2016, origins: Collection[Space]) -> list[Space]:
        return [at for at in teleporters if position.sees(at) & setup.numbering.mask(origins)]

    def named(spaces: list[Space]) -> str:
        marked = (xy(at) + "*" * (at in active) for at in spaces)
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
    return ReportSection(
        "respawn_sight", "Portals that see a respawn point", columns, records, note
    )
