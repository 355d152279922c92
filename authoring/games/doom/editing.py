"""What the editor's palette and overlays have in common in both DOOM games."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from authoring.editing.kit import Lens, Stamp, Tray, View
from authoring.editing.lenses import MOVEMENT, SIGHT, off_the_map, saying
from authoring.errors import DoomkitError
from authoring.games.doom.documents import Monster, Token, Weapon
from authoring.games.doom.game import DoomGame
from authoring.games.doom.setup import Setup
from authoring.games.doom.supply import Stock, tile_stock, token_stock
from authoring.grid import Edge, Side, beside, edges_round, ends_of
from authoring.model.document import MapDocument
from authoring.model.tile import Run, Tile
from authoring.packs.pack import Pack
from authoring.phrases import counted
from authoring.render.picture import Highlight, MapPicture, Overlay, Tone
from authoring.source.patching import Append, Change, Put

_NO_TILE = "?"


class Supply:
    """What is still in the box."""

    def __init__(self, setup: Setup) -> None:
        self._taken = Counter(stock.name for _, stock in setup.pieces_taken())

    def left(self, stock: Stock) -> int | None:
        """Of a stock that is counted for each area apart, what the fullest area leaves."""
        shares = (n for name, n in self._taken.items() if name.startswith(f"{stock.name} in "))
        taken = max(shares, default=self._taken[stock.name])
        return None if stock.count is None else stock.count - taken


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


def _keep_sightline(view: View[Setup]) -> Change:
    if not view.pins or view.pins[0] == view.cursor or off_the_map(view):
        raise DoomkitError("pin the space that looks, then put the cursor on its target")
    origin, target = view.pins[0], view.cursor
    expect = view.scene.outcome(origin, target)
    for index, kept in enumerate(view.scene.mission.sightlines):
        if (kept.origin, kept.to) == (origin, target):
            return Put(("sightlines", index, "expect"), expect)
    return Append(("sightlines",), {"from": list(origin), "to": list(target), "expect": expect})


def _reach(view: View[Setup]) -> Overlay:
    setup = view.scene
    if not setup.starts:
        return saying("Marines have nowhere to start yet.")
    costs = setup.costs_from(*setup.starts)
    cut_off = setup.walk.free - costs.keys()
    reached, beyond = Highlight(Tone.GOOD), Highlight(Tone.BAD, frame="//")
    caption = [f"Marines reach {len(costs)} of {counted(len(setup.walk.free), 'space')}."]
    if view.cursor in costs:
        caption[0] += f" This one costs {counted(costs[view.cursor], 'movement point')}."
    elif view.cursor in cut_off:
        reason = setup.marine.obstruction(setup.starts, view.cursor).reason
        caption[0] += f" Not this one: {reason}."
    spaces = dict.fromkeys(costs, reached) | dict.fromkeys(cut_off, beyond)
    legend = (reached, "within reach"), (beyond, "out of reach")
    return Overlay(spaces, legend, (*caption, *Setup.remarks(setup)))


DOOM_LENSES = (
    replace(SIGHT, keep=_keep_sightline),
    MOVEMENT,
    Lens("Reach", "Where marines can get to from their start", _reach),
)


class DoomKit:
    stand_ins: Mapping[str, Any] = {"tiles": [{"tile": _NO_TILE, "at": [0, 0]}]}

    def __init__(self, game: DoomGame) -> None:
        self.model = game.map_model
        self._game = game

    def scene(self, document: MapDocument, pack: Pack) -> Setup:
        return self._game.scene(document, pack)

    def picture(self, scene: Any) -> MapPicture:
        picture: MapPicture = scene.picture
        return picture

    def doorways(self, scene: Setup) -> list[Run]:
        layout = scene.layout
        exits = [way for laid in layout.tiles.values() for way in laid.shape.exits]
        joined = [way for way in exits if layout.assembly.joints.issuperset(way.edges)]
        runs = [
            Run(at=way.spaces[0], side=way.side, length=len(way.spaces))
            for way in (*joined, *(layout.open_exits if scene.has_ways_out else ()))
        ]
        # A corridor is a neck all along, so only necks that walls within a tile make count.
        runs += [run for run in _necks(scene) if _is_made_by_inner_walls(scene, run)]
        return list({run.edges(): run for run in runs[::-1]}.values())[::-1]

    def building_step(self, scene: Setup) -> str:
        if not scene.layout.tiles:
            return "Press t to choose the first tile, or click Tile below."
        doors = scene.placement.door_at
        if loose := [way for way in scene.layout.open_exits if way.edges[0] not in doors]:
            return (
                f"{counted(len(loose), 'exit')} open. Press t for another tile, which snaps to "
                "the nearest, or shift+t for dead ends."
            )
        return ""


def _necks(setup: Setup) -> Iterator[Run]:
    """Runs of one or two open edges with a barrier at both ends."""
    passable = setup.board.for_steps.edges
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


def _is_made_by_inner_walls(setup: Setup, run: Run) -> bool:
    standable = setup.board.standable
    return any(set(edge) <= standable for edge in _continuations(run))
