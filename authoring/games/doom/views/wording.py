"""English names for the things on a map, as messages use them."""

from collections.abc import Iterable

from authoring.games.doom.core import pieces
from authoring.games.doom.core.layout import Layout
from authoring.games.doom.core.position import Position
from authoring.grid import Edge, Space, Terrain, xy
from authoring.phrases import listed, quoted


def noun(piece: pieces.Piece, position: Position) -> str:
    """`objective token`, `blue portal`, `imp`."""
    if isinstance(piece, pieces.TeleporterPiece) and not piece.color:
        return f"{'active' if piece.id in position.state.active else 'inactive'} teleporter"
    return _plain_noun(piece)


def _plain_noun(piece: pieces.Piece) -> str:
    match piece:
        case pieces.TeleporterPiece(color=color):
            return f"{color} teleporter" if color else "teleporter"
        case pieces.DoorPiece():
            return "way out" if piece.is_way_out else "door"
        case pieces.PortalPiece():
            return f"{piece.tier} portal"
        case pieces.TokenPiece():
            return f"{piece.token_id} token"
        case pieces.PropPiece():
            return piece.role
        case pieces.FigurePiece():
            return piece.monster_id
        case pieces.TerrainPiece():
            return f"{piece.terrain} terrain"
    nouns = {
        pieces.GoalPiece: "goal",
        pieces.EncounterPiece: "encounter",
        pieces.TilePiece: "tile",
        pieces.ZonePiece: "zone",
    }
    return nouns.get(type(piece), "start")


def piece_at(piece: pieces.Piece, position: Position) -> str:
    return f"the {noun(piece, position)} at {xy(piece.at)}"


def plain_thing(piece: pieces.Piece) -> str:
    """`the door at 3,1`, whatever state it is in."""
    if isinstance(piece, pieces.TilePiece):
        return f"the tile {piece.label}"
    return f"the {_plain_noun(piece)} at {xy(piece.at)}"


def thing(piece: pieces.Piece, position: Position, *, with_place: bool = True) -> str:
    """As a play names it: by its label or its name if it has one, and where it is now."""
    map, piece = position.map, position.now(piece)
    entry = map.entry(piece.id)
    fellows = (
        e for id, e in map.marked.items() if e.tag == entry.tag and id.field == piece.id.field
    )
    shared = {each.label for each in fellows if entry.tag and each.label}
    own = entry.label or getattr(entry, "name", None) or (shared.pop() if len(shared) == 1 else "")
    document = getattr(piece, "token", None) or getattr(piece, "monster", None)
    if isinstance(piece, pieces.TilePiece):  # a tile has no one space
        return f"the tile {quoted(own)}" if (own := own or entry.tag) else plain_thing(piece)
    if isinstance(piece, pieces.ZonePiece):
        name = f"the zone {quoted(own or entry.tag)}"
    else:
        name = quoted(own) if own else f"the {document.name if document else _plain_noun(piece)}"
    return f"{name} at {xy(piece.at)}" if with_place else name


def occupant(space: Space, position: Position) -> tuple[str, Space] | None:
    """The name and the top left space of the figure, obstacle or barrel on a space."""
    if figure := position.figure_at.get(space):
        return f"the {figure.monster_id or 'marine'}", figure.at
    prop = position.filler_at.get(space)
    return (f"the {prop.role}", prop.at) if prop else None


def barrier(edge: Edge, position: Position) -> str:
    """What closes an edge."""
    board, between = position.board, f"between {xy(edge[0])} and {xy(edge[1])}"
    if door := position.door_at(edge):
        return f"the {'sealed' if door.is_sealed else door.lock or 'closed'} door {between}"
    if edge not in board.unwalled:
        return f"the wall {between}"
    for kind in (Terrain.BLOCKING, Terrain.IMPASSABLE):
        if spaces := [space for space in edge if board.terrain[space] is kind]:
            return f"the {kind} space at {xy(spaces[0])}"
        if board.edge_terrain.get(edge) is kind:
            return f"the {kind} edge {between}"
    return f"the edge {between}"


def why_unassembled(layout: Layout) -> str:
    """Empty if the tiles can be put together."""
    if layout.missing:
        placed = layout.mission.tiles[layout.missing[0]]
        return f"face {placed.face} of the tile {quoted(placed.tile)} is unknown or broken"
    if layout.too_large_at is not None:
        return "the map is past the limits of size"
    if overlaps := layout.assembly.overlaps:
        one, other = (layout.tiles[at].label for at in (overlaps[0].later, overlaps[0].earlier))
        return f"the tiles {one} and {other} overlap"
    return ""


def doubt(position: Position, *aspects: str, at: Iterable[Space] | None = None) -> str:
    """Names the unverified `terrain` or `exits` of the tiles at some spaces, or of all."""
    layout, phrases = position.map.layout, []
    tiles = list(layout.tiles.values() if at is None else filter(None, map(layout.tile_at, at)))
    for aspect in aspects:
        if labels := dict.fromkeys(tile.label for tile in tiles if tile.doubts(aspect)):
            what = "exit layout" if aspect == "exits" else aspect
            phrases.append(f"the {what} of {listed(labels, most=4)}")
    return " or ".join(phrases)


def lock_order(position: Position) -> list[str]:
    """The order in which the locks open, a sentence for each."""
    locks = {door.key: door.lock for door in position.doors if door.key}
    keys = position.winnable_keys
    opened = [
        f"{number}. The {locks[key]} lock opens once marines reach {piece_at(giver, position)}."
        for number, (key, giver) in enumerate(keys.items(), start=1)
    ]
    return opened + [f"The {locks[key]} lock never opens." for key in locks if key not in keys]
