"""The editor's palette and overlays for DOOM 2016."""

from collections.abc import Mapping, Sequence
from typing import Any

from authoring.editing.kit import Kit, Lens, Stamp, Tray, View
from authoring.editing.lenses import off_the_map
from authoring.games.doom import editing
from authoring.games.doom.documents import Token
from authoring.games.doom.pieces import symbol_for
from authoring.games.doom2016.cards import TIERS, Demon, WeaponSet
from authoring.games.doom2016.game import GAME
from authoring.games.doom2016.setup import Setup2016, box_stock, figure_stock
from authoring.games.doom2016.summoning import Party, parties
from authoring.grid import rectangle, xy
from authoring.phrases import counted, listed
from authoring.render.picture import Highlight, Overlay, Tone

_LANDING = Highlight(Tone.INFO, frame="()")
_CRAMPED = Highlight(Tone.BAD, frame="{}")


def _groups(view: View[Setup2016]) -> list[Party]:
    """Those of the portals under the cursor; where there is none, those of every tier."""
    mission = view.scene.mission
    tiers = dict.fromkeys(p.tier for p in mission.portals if p.at == view.cursor) or TIERS
    return [party for t in tiers for card in parties(mission, view.scene.pack, t) for party in card]


def _name(party: Party) -> str:
    return f"{party.label} ({party.card.name}, {party.group.tier})"


def _summoning(view: View[Setup2016]) -> Overlay:
    at, summoning, groups = view.cursor, view.scene.summoning, _groups(view)
    if nothing := off_the_map(view):
        return nothing
    if at not in view.scene.board.standable:
        return Overlay(caption=(f"No portal can lie at {xy(at)}.",))
    landing = dict.fromkeys(summoning.landing(at), _LANDING)
    if not groups:
        return Overlay(landing, ((_LANDING, "landing space"),), ("No invasion card applies.",))
    party, failing = groups[view.variant], [g for g in groups if not summoning.arrange(at, g)]
    is_portal = any(portal.at == at for portal in view.scene.mission.portals)
    summary = f"At {'this' if is_portal else 'a'} portal{'' if is_portal else ' here'}, " + (
        f"{len(failing)} of {counted(len(groups), 'group')} would have no room: "
        f"{listed((group.label for group in failing), most=2)}."
        if failing
        else "every group fits."
    )
    heading = f"Group {view.variant + 1} of {len(groups)}, {_name(party)},"
    poses = summoning.arrange(at, party)
    if poses is None:
        caption = f"{heading} does not fit: {summoning.why_not(at, party)}.", summary
        return Overlay(dict.fromkeys(landing, _CRAMPED), ((_CRAMPED, "too little room"),), caption)
    marks = {demon.id: Highlight(Tone.GOOD, symbol_for(demon)) for demon in party.figures}
    standing = {
        space: marks[demon.id]
        for demon, pose in zip(party.figures, poses, strict=True)
        for space in rectangle(*pose)
    }
    legend = (*((marks[d.id], d.name) for d, _ in party.members), (_LANDING, "free landing space"))
    return Overlay(landing | standing, legend, (f"{heading} fits.", summary))


class Kit2016(editing.DoomKit):
    templates: Mapping[str, Mapping[str, Any]] = {
        "mission": {"tiles": []},
        "invasion": {"groups": [{"tier": t, "demons": {"imp": n}} for t in TIERS for n in (2, 3)]},
        "demon": {"figures": 1},
    }
    lenses: Sequence[Lens] = (
        *editing.DOOM_LENSES,
        Lens(
            "Summoning",
            "Each invasion group standing at a portal, or why it cannot",
            _summoning,
            variant="group",
            variants=lambda view: list(map(_name, _groups(view))),
        ),
    )

    def trays(self, scene: Setup2016) -> list[Tray]:
        pack, supply = scene.pack, editing.Supply(scene)
        left = {f: supply.left(box_stock(pack, f)) for f in ("doors", "portals", "teleporters")}
        locks = [tier for tier in TIERS if pack.get(Token, f"{tier}-key")]
        doors = [Stamp("door", "doors", {}, left["doors"])]
        doors += [Stamp(f"{c} locked door", "doors", {"lock": c}, left["doors"]) for c in locks]
        portals = [Stamp(f"{t} portal", "portals", {"tier": t}, left["portals"]) for t in TIERS]
        teleporters = [
            Stamp("active teleporter", "teleporters", {"active": True}, left["teleporters"]),
            Stamp("inactive teleporter", "teleporters", {}, left["teleporters"]),
        ]
        has_respawn = any(teleporter.active for teleporter in scene.mission.teleporters)
        weapons = [w for w in pack.all(WeaponSet) if w.role == "pickup" or w.tokens]
        figures = [
            editing.figure_stamp(demon, supply.left(figure_stock(pack, demon.id)))
            for demon in pack.all(Demon)
        ]
        return [
            editing.tile_tray(pack, supply),
            editing.at_once("door", "d", doors),
            editing.at_once("portal", "p", portals),
            editing.at_once("teleporter", "e", teleporters, usual=has_respawn),
            Tray("token", editing.token_stamps(pack, supply, [*pack.all(Token), *weapons]), "o"),
            Tray("figure", figures, "g"),
            editing.START_TRAY,
        ]

    def next_step(self, scene: Setup2016) -> str:
        mission = scene.mission
        steps = (
            (mission.teleporters, "Press e to put down a teleporter: marines start on it."),
            (mission.portals, "Press p to put down a portal for the demons, and d for a door."),
            (mission.objective or mission.victory, "Press i to choose the objective and threat."),
        )
        return self.building_step(scene) or next((step for done, step in steps if not done), "")


KIT: Kit = Kit2016(GAME)
