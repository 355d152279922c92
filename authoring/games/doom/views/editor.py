"""What the editor's palette and overlays have in common in both DOOM games."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import replace
from typing import Any

from authoring.board.board import Board
from authoring.editing.forms import entry_id
from authoring.editing.overlays import MOVEMENT, SIGHT, off_the_map, saying
from authoring.editing.tools import (
    MapState,
    MapTools,
    OverlayQuery,
    OverlayTool,
    Pruning,
    Stamp,
    Thing,
    Tray,
)
from authoring.errors import DoomkitError
from authoring.findings import FieldPath
from authoring.games.doom.core.pieces import DoorPiece, TilePiece
from authoring.games.doom.model.documents import LaidTerrain, Monster, Token, Weapon
from authoring.games.doom.script.script import Script
from authoring.games.doom.views.picture import whole_picture
from authoring.games.doom.views.scene import DoomScene
from authoring.games.doom.views.scripting.pruning import pruned
from authoring.games.doom.views.supply import Stock, tile_stock, token_stock
from authoring.games.doom.views.wording import lock_order, noun
from authoring.grid import Edge, Side, Space, beside, edges_round, ends_of
from authoring.model.tile import Run, Tile
from authoring.model.walk import fields_of
from authoring.packs.pack import Pack
from authoring.phrases import counted
from authoring.render.picture import Highlight, MapPicture, Overlay, Tone
from authoring.source.patching import Append, Change, Put

_NO_TILE = "?"


class Supply:
    """What is still in the box."""

    def __init__(self, taken: Iterable[tuple[FieldPath, Stock]]) -> None:
        self._taken = Counter((stock.name, stock.area) for _, stock in taken)

    def left(self, stock: Stock) -> int | None:
        """Of a stock that is counted for each area apart, what the fullest area leaves."""
        taken = max((n for (name, _), n in self._taken.items() if name == stock.name), default=0)
        return None if stock.number is None else stock.number - taken


def tile_tray(pack: Pack, supply: Supply) -> Tray:
    stamps = []
    for tile in pack.all(Tile):
        for name, face in tile.faces.items():
            side = name if len(tile.faces) > 1 else ""
            label = tile.id + side if tile.id.isdigit() else f"{tile.id} {side}".strip()
            values = {"tile": tile.id} | ({} if name == "A" else {"face": name})
            exits = "dead end" if len(face.exits) == 1 else counted(len(face.exits), "exit")
            note = f"{face.size[0]}x{face.size[1]}, {exits}"
            left = supply.left(tile_stock(pack, tile.id))
            stamps.append(Stamp(f"tile {label}", "tiles", values, left, note))
    return Tray("tile", stamps, "t")


def token_stamps(pack: Pack, supply: Supply, tokens: Sequence[Token | Weapon]) -> list[Stamp]:
    stamps = (
        Stamp(token.name, "tokens", {"token": token.id}, supply.left(token_stock(pack, token.id)))
        for token in tokens
        if not (isinstance(token, Weapon) and token.tokens == 0)
    )
    return list(stamps)


def figure_stamp(monster: Monster, left: int | None) -> Stamp:
    note = f"{monster.size[0]}x{monster.size[1]}" if monster.is_large else ""
    return Stamp(monster.name, "figures", {"figure": monster.id}, left, note)


def at_once(noun: str, key: str, stamps: Sequence[Stamp], usual: int = 0) -> Tray:
    return Tray(noun, stamps, key, stamps[usual])


START_TRAY = at_once("start", "s", [Stamp("marine start", "starts")])


def _keep_sightline(query: OverlayQuery) -> Change:
    if not query.pins or query.pins[0] == query.cursor or off_the_map(query):
        raise DoomkitError("pin the space that looks, then put the cursor on its target")
    origin, target = query.pins[0], query.cursor
    position = query.scene_as(DoomScene).position
    expect = position.trace(origin, target).outcome
    for index, kept in enumerate(position.map.mission.sightlines):
        if (kept.origin, kept.to) == (origin, target):
            return Put(("sightlines", index, "expect"), expect)
    return Append(("sightlines",), {"from": list(origin), "to": list(target), "expect": expect})


def opened_up(query: OverlayQuery) -> OverlayQuery:
    """The same question, with all that the script can open, clear or bring, unless it is
    about a moment of a game."""
    scene = query.scene_as(DoomScene)
    return query if _marines_on(scene) else replace(query, scene=scene.opened_up)


def _marines_on(scene: DoomScene) -> list[Space]:
    return sorted(figure.at for figure in scene.position.state.figures if not figure.monster_id)


def _reach(query: OverlayQuery) -> Overlay:
    setup = query.scene_as(DoomScene)
    scene = setup.opened_up
    position, starts = scene.position, _marines_on(setup) or scene.position.starts
    if not starts:
        return saying("Marines have nowhere to start yet.")
    costs, free = scene.costs_from(*starts), position.numbering.spaces(position.walkable)
    cut_off = set(free) - costs.keys()
    waiting = costs.keys() - setup.costs_from(*starts).keys() if scene is not setup else set()
    reached, beyond = Highlight(Tone.GOOD), Highlight(Tone.BAD, frame="//")
    late = Highlight(Tone.CAUTION, frame="()")
    caption = f"Marines reach {len(costs)} of {counted(len(free), 'space')}"
    caption += f", {len(waiting)} of them only after a trigger fires." if waiting else "."
    if query.cursor in costs:
        caption += f" This one costs {counted(costs[query.cursor], 'movement point')}."
    elif query.cursor in cut_off:
        caption += f" Not this one: {scene.marine_routes.obstruction(starts, query.cursor).reason}."
    spaces = dict.fromkeys(costs, reached) | dict.fromkeys(cut_off, beyond)
    legend = [(reached, "within reach"), (beyond, "out of reach")]
    legend += [(late, "after a trigger")] if waiting else []
    spaces |= dict.fromkeys(waiting, late)
    return Overlay(spaces, tuple(legend), (caption, *lock_order(position)))


DOOM_OVERLAYS = (
    replace(SIGHT, keep=_keep_sightline),
    MOVEMENT,
    OverlayTool("Reach", "Where marines can get to from their start", _reach),
)


class DoomTools(MapTools):
    scene: DoomScene
    stand_ins = {"tiles": [{"tile": _NO_TILE, "at": [0, 0]}]}  # noqa: RUF012
    hiding_fields = ("later", "marines")

    def picture(self) -> MapPicture:
        return whole_picture(self.scene.position)

    def undrawn(self, drawn: Set[FieldPath]) -> Iterator[Thing]:
        position = self.scene.position
        for id, piece in reversed(position.map.by_id.items()):
            if id in drawn:
                continue
            entry = position.map.entry(id)
            label = noun(piece, position)
            if isinstance(piece, TilePiece):
                label = f"tile {piece.label}"
            label = "door" if isinstance(piece, DoorPiece) else label
            label += f" {entry.tag}" * bool(entry.tag) + ", later" * entry.later
            yield Thing(
                id, label, piece.spaces, piece.edges if isinstance(piece, DoorPiece) else ()
            )

    def standable(self) -> Set[Space]:
        now, whole = self.scene.position.board, self.scene.position.map.board
        return now.standable | (whole.standable - now.terrain.keys())

    @property
    def squads(self) -> Sequence[int]:
        return self.scene.position.map.mission.squads

    def setup_for(self, marines: int) -> MapState:
        scene = self.scene.with_marines(marines)
        return MapState(scene, scene.picture)

    def pruning(self, data: Mapping[str, Any], lost: Sequence[FieldPath]) -> Pruning:
        return pruned(data, lost, self.scene.position.map.monster_ids)

    def zone_tray(self) -> Tray:
        """Each new zone gets a tag of its own. Zones and terrain start as one space."""
        zones = self.scene.position.map.mission.zones
        tag = entry_id("zones", [{"id": zone.tag} for zone in zones])
        kinds = fields_of(LaidTerrain)["kind"].words
        laid = (Stamp(f"{kind} terrain", "terrain", {"kind": kind}) for kind in kinds)
        return Tray("zone", [Stamp("zone", "zones", {"tag": tag}, note="for triggers"), *laid], "h")

    def doorways(self) -> list[Run]:
        map = self.scene.position.map
        layout = map.layout
        exits = [way for laid in layout.tiles.values() for way in laid.shape.exits]
        joined = [way for way in exits if layout.assembly.joints.issuperset(way.edges)]
        runs = [
            Run(at=way.spaces[0], side=way.side, length=len(way.spaces))
            for way in (*joined, *(layout.open_exits if map.has_ways_out else ()))
        ]
        # A corridor is a neck all along, so only necks that walls within a tile make count.
        runs += [run for run in _necks(map.board) if _is_made_by_inner_walls(map.board, run)]
        return list({run.edges(): run for run in runs[::-1]}.values())[::-1]

    @property
    def has_winning_trigger(self) -> bool:
        return bool(Script(self.scene.position.map).winning("marines"))

    def building_step(self) -> str:
        map = self.scene.position.map
        if not map.layout.tiles:
            return "Press t to choose the first tile, or click Tile below."
        doors = map.placement.doors_at
        if loose := [way for way in map.layout.open_exits if way.edges[0] not in doors]:
            return (
                f"{counted(len(loose), 'exit')} open. Press t for another tile, which snaps to "
                "the nearest, or shift+t for dead ends."
            )
        return ""


def _necks(board: Board) -> Iterator[Run]:
    """Runs of one or two open edges with a barrier at both ends."""
    passable = board.for_steps.edges
    for one, other in sorted(passable):
        side: Side = "east" if one[1] == other[1] else "south"
        following = beside(one, "south" if side == "east" else "east")
        for length in (1, 2) if (following, beside(following, side)) in passable else (1,):
            run = Run(at=one, side=side, length=length)
            if all(edge not in passable for edge in _continuations(run)):
                yield run


def _continuations(run: Run) -> tuple[Edge, Edge]:
    """The edges that would carry a run on at either end."""
    first, last = ends_of(run.edges()[0])[0], ends_of(run.edges()[-1])[1]
    before, after = (0, 2) if run.side == "east" else (3, 1)
    return edges_round(first)[before], edges_round(last)[after]


def _is_made_by_inner_walls(board: Board, run: Run) -> bool:
    standable = board.standable
    return any(set(edge) <= standable for edge in _continuations(run))
