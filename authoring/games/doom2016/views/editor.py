"""The editor's palette and overlays for DOOM 2016."""

from authoring.editing.overlays import off_the_map
from authoring.editing.tools import OverlayQuery, OverlayTool, Stamp, Tray
from authoring.games.doom.model.documents import Token
from authoring.games.doom.views import editor
from authoring.games.doom.views.picture import symbol_for
from authoring.games.doom2016.core.summoning import Party, parties
from authoring.games.doom2016.model.cards import TIERS, Demon, WeaponSet
from authoring.games.doom2016.views.scene import Scene2016, party_label, why_no_room
from authoring.games.doom2016.views.supply import box_stock, figure_stock, pieces_taken
from authoring.games.doom2016.views.threats import lacks_a_threat
from authoring.grid import rectangle, xy
from authoring.phrases import counted, listed
from authoring.render.picture import Highlight, Overlay, Tone

_LANDING = Highlight(Tone.INFO, frame="()")
_CRAMPED = Highlight(Tone.BAD, frame="{}")


def _groups(query: OverlayQuery) -> list[Party]:
    """Those of the portals under the cursor; where there is none, those of every tier."""
    map = query.scene_as(Scene2016).position.map
    mission = map.mission
    tiers = dict.fromkeys(p.tier for p in mission.portals if p.at == query.cursor) or TIERS
    return [party for t in tiers for card in parties(mission, map.pack, t) for party in card]


def _name(party: Party) -> str:
    return f"{party_label(party)} ({party.card.name}, {party.group.tier})"


def _summoning(query: OverlayQuery) -> Overlay:
    query = editor.opened_up(query)  # as `check` judges a portal
    position = query.scene_as(Scene2016).position.without_figures
    at, summoning, groups = query.cursor, position.summoning, _groups(query)
    if nothing := off_the_map(query):
        return nothing
    if at not in position.board.standable:
        return Overlay(caption=(f"No portal can lie at {xy(at)}.",))
    landing = dict.fromkeys(summoning.landing(at), _LANDING)
    if not groups:
        return Overlay(landing, ((_LANDING, "landing space"),), ("No invasion card applies.",))
    party = groups[query.variant]
    failing = [g for g in groups if not summoning.fits(at, g.sizes)]
    is_portal = any(portal.at == at for portal in position.map.mission.portals)
    summary = f"At {'this' if is_portal else 'a'} portal{'' if is_portal else ' here'}, " + (
        f"{len(failing)} of {counted(len(groups), 'group')} would have no room: "
        f"{listed(map(party_label, failing), most=2)}."
        if failing
        else "every group fits."
    )
    heading = f"Group {query.variant + 1} of {len(groups)}, {_name(party)},"
    poses = summoning.arrange(at, party.sizes)
    if poses is None:
        caption = f"{heading} does not fit: {why_no_room(summoning, at, party)}.", summary
        return Overlay(dict.fromkeys(landing, _CRAMPED), ((_CRAMPED, "too little room"),), caption)
    marks = {demon.id: Highlight(Tone.GOOD, symbol_for(demon)) for demon in party.figures}
    standing = {
        space: marks[demon.id]
        for demon, pose in zip(party.figures, poses, strict=True)
        for space in rectangle(*pose)
    }
    legend = (*((marks[d.id], d.name) for d, _ in party.members), (_LANDING, "free landing space"))
    return Overlay(landing | standing, legend, (f"{heading} fits.", summary))


class Tools2016(editor.DoomTools):
    scene: Scene2016
    templates = {  # noqa: RUF012
        "mission": {"tiles": []},
        "invasion": {"groups": [{"tier": t, "demons": {"imp": n}} for t in TIERS for n in (2, 3)]},
        "demon": {"figures": 1},
    }
    overlays = (
        *editor.DOOM_OVERLAYS,
        OverlayTool(
            "Summoning",
            "Each invasion group standing at a portal, or why it cannot",
            _summoning,
            variant="group",
            variants=lambda query: list(map(_name, _groups(query))),
        ),
    )

    def trays(self) -> list[Tray]:
        map = self.scene.position.map
        pack, supply = map.pack, editor.Supply(pieces_taken(map))
        left = {f: supply.left(box_stock(pack, f)) for f in ("doors", "portals", "teleporters")}
        locks = [tier for tier in TIERS if pack.get(Token, f"{tier}-key")]
        doors = [Stamp("door", "doors", {}, left["doors"])]
        doors += [Stamp(f"{c} locked door", "doors", {"lock": c}, left["doors"]) for c in locks]
        portals = [Stamp(f"{t} portal", "portals", {"tier": t}, left["portals"]) for t in TIERS]
        teleporters = [
            Stamp("active teleporter", "teleporters", {"active": True}, left["teleporters"]),
            Stamp("inactive teleporter", "teleporters", {}, left["teleporters"]),
        ]
        has_respawn = any(teleporter.active for teleporter in map.mission.teleporters)
        weapons = [w for w in pack.all(WeaponSet) if w.role == "pickup" or w.tokens]
        figures = [
            editor.figure_stamp(demon, supply.left(figure_stock(pack, demon.id)))
            for demon in pack.all(Demon)
        ]
        return [
            editor.tile_tray(pack, supply),
            editor.at_once("door", "d", doors),
            editor.at_once("portal", "p", portals),
            editor.at_once("teleporter", "e", teleporters, usual=has_respawn),
            Tray("token", editor.token_stamps(pack, supply, [*pack.all(Token), *weapons]), "o"),
            Tray("figure", figures, "g"),
            editor.START_TRAY,
            self.zone_tray(),
        ]

    def next_step(self) -> str:
        mission = self.scene.position.map.mission
        has_end = mission.objective or mission.victory or self.has_winning_trigger
        steps = (
            (mission.teleporters, "Press e to put down a teleporter: marines start on it."),
            (
                mission.portals or mission.figures,
                "Press p to put down a portal for the demons, and d for a door.",
            ),
            (
                has_end,
                "Press i to say how the marines win, or shift+a to script it: a boss, an exit.",
            ),
            (
                not lacks_a_threat(self.scene.position.map),
                "Press i to choose a threat card: it says when the portals summon.",
            ),
        )
        return self.building_step() or next((step for done, step in steps if not done), "")
