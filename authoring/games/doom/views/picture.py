"""Draws a position, for the terminal and the editor."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from string import ascii_lowercase

from authoring.colors import Color
from authoring.games.doom.core import pieces
from authoring.games.doom.core.map import DoomMap
from authoring.games.doom.core.pieces import Piece, PieceId
from authoring.games.doom.core.position import Position
from authoring.games.doom.model.documents import (
    MapEntry,
    Monster,
    PlacedFigure,
    PlacedToken,
    Token,
    Weapon,
)
from authoring.games.doom.views.wording import noun
from authoring.grid import Terrain
from authoring.render.picture import DoorMark, MapPicture, Mark, Patch
from authoring.render.terminal import LATER
from authoring.render.terminal_names import narrow

_FIXED: dict[type[Piece], tuple[str, str, Color]] = {
    pieces.StartPiece: (" @ ", "marine start", "green"),
    pieces.GoalPiece: ("<!>", "goal", "green"),
    pieces.EncounterPiece: ("(?)", "encounter", "cyan"),
}
_LAID: dict[Terrain, tuple[str, Color]] = {
    Terrain.DIFFICULT: ("[~]", "blue"),
    Terrain.BLOCKING: ("[#]", "red"),
    Terrain.IMPASSABLE: ("[x]", "red"),
}


def picture_of(position: Position, *, show_later: bool | None = None) -> MapPicture:
    """What is on the map. By default, only a set-up also shows what comes later.

    Misplaced pieces are drawn too, so that the author can find them.
    """
    map, state = position.map, position.state
    if show_later is None:
        show_later = bool(state.absent) and state == map.setup_for(state.marines)
    if not show_later:
        return _picture(position, position, lambda piece: False)
    marked = map.marked.items()
    coming = {id for id, entry in marked if entry.later and entry.exists_with(state.marines)}
    coming &= state.absent
    figures = map.state_without(state.absent - coming, state.marines).figures
    full = state.with_pieces(*coming)
    full = full._replace(figures=state.figures | {each for each in figures if each.id in coming})
    picture = _picture(position.after(full), position, lambda piece: not is_on(position, piece))
    if not any(id.field == "tiles" for id in coming):
        return picture
    tiles_only = state.with_pieces(*(id for id in coming if id.field == "tiles"))
    return replace(picture, with_later_tiles=position.after(tiles_only).board)


def whole_picture(position: Position, without: frozenset[PieceId] = frozenset()) -> MapPicture:
    """Every entry, for any number of marines, as the editor and the sheet need it.

    Its board has the later tiles, so that things can be put on them, and no laid terrain.
    """
    map = position.map
    if not (map.marked or map.terrain):
        return picture_of(position)
    at_first = position.all_but(without.union(map.presence.later))
    bare = position.all_but(without.union(piece.id for piece in map.terrain))
    return _picture(position.all_but(without), bare, lambda piece: not is_on(at_first, piece))


def is_on(position: Position, piece: Piece) -> bool:
    """As `Position.has`, but a misplaced piece counts too."""
    placement = position.map.placement
    if piece in placement.misplaced or piece in placement.misplaced_doors:
        return piece.id not in position.state.absent
    if isinstance(piece, pieces.FigurePiece) and piece not in placement.overlapping:
        return position.state.figure(piece.id) in position.figures
    return position.has(piece)


def symbol_for(document: Token | Weapon | Monster) -> str:
    """Its own symbol, else the start of a one-word name, else the name's initials."""
    words = document.name.split() or ["?"]
    made = words[0][:3] if len(words) == 1 else "".join(word[0] for word in words[:3])
    symbol = document.symbol or (made if isinstance(document, Monster) else made.lower())
    return f"{narrow(symbol[:3]):^3}"


def own_name(entry: MapEntry) -> str:
    """Its label, or else a boss's name."""
    name = entry.label or (entry.name if isinstance(entry, PlacedFigure) else None)
    return " ".join((name or "").split())


def is_boss(entry: MapEntry) -> bool:
    return isinstance(entry, PlacedFigure) and bool(entry.name or entry.health or entry.stagger)


def _picture(shown: Position, ground: Position, is_later: Callable[[Piece], bool]) -> MapPicture:
    """The pieces of one position on the board of another."""
    map, placement = shown.map, shown.map.placement
    tiles = (tile for tile in map.layout.tiles.values() if tile.id not in shown.state.absent)
    doors = [door for door in (*placement.misplaced_doors, *placement.doors) if is_on(shown, door)]
    marks = (
        _mark(shown.now(piece), shown, is_later=is_later(piece))
        for piece in sorted(map.pieces, key=lambda piece: piece.id.field != "zones")
        if is_on(shown, piece)
    )
    laid = tuple(
        Patch(tile.spaces, tile.label, None, tile.id, _name(map, tile), is_later(tile))
        for tile in tiles
    )
    exits = (edge for way in map.layout.open_exits for edge in way.edges)
    return MapPicture(
        map.mission.title,
        ground.board,
        laid,
        tuple(_door(door, map, is_later=is_later(door)) for door in doors),
        (*marks, *_unlisted_figures(shown)),
        frozenset(edge for edge in exits if not shown.board.terrain.keys().isdisjoint(edge)),
    )


def _name(map: DoomMap, piece: Piece) -> str:
    entry = map.entry(piece.id)
    return own_name(entry) or entry.tag or ""


def _remarks(entry: MapEntry, *, is_later: bool) -> str:
    squads = "/".join(map(str, sorted({*entry.marines})))
    when = ", later" if entry.later else ", comes with its tile"
    return when * is_later + f", marines: {squads}" * bool(squads)


def _door(door: pieces.DoorPiece, map: DoomMap, *, is_later: bool) -> DoorMark:
    label = "sealed door" if door.is_sealed else f"{door.lock} locked door" if door.lock else "door"
    label += " (way out)" * door.is_way_out + _remarks(map.entry(door.id), is_later=is_later)
    mark = DoorMark(door.edges, label, door.lock, door.id)
    return replace(mark, is_sealed=door.is_sealed, name=_name(map, door), is_later=is_later)


def _mark(piece: Piece, position: Position, *, is_later: bool) -> Mark:
    """A sign at the end of its symbol tells what is special about it."""
    entry, sign = position.map.entry(piece.id), ""
    symbol, label, color = _look(piece, position)
    if isinstance(entry, PlacedToken) and entry.escort:
        sign, label = ">", f"{label}, to escort {entry.escort} a round" + " or carry" * entry.carry
    elif isinstance(entry, PlacedToken) and entry.carry:
        is_held = any(token == piece.id for token, _ in position.state.carried)
        sign, label = "^", f"{label}, {'carried' if is_held else 'to carry'}"
    elif isinstance(entry, PlacedFigure) and is_boss(entry):
        sign, label = "!", f"{entry.name or 'boss'} ({label})"
    elif not all(map(entry.exists_with, position.map.mission.squads)):
        sign = "*"
    if sign := LATER if is_later else sign:
        has_color = isinstance(piece, pieces.FigurePiece) and piece.color
        symbol = f"{symbol[::2] if has_color else symbol.strip()[:2]:>2}{sign}"
    label += _remarks(entry, is_later=is_later)
    is_flat = isinstance(piece, pieces.ZonePiece | pieces.TerrainPiece)
    name = _name(position.map, piece)
    return Mark(piece.spaces, symbol, label, color, piece.id, name, is_later, is_flat)


def _unlisted_figures(position: Position) -> Iterator[Mark]:
    """Marines, and demons that were summoned."""
    map = position.map
    for figure in position.figures:
        if figure.id not in map.by_id:
            if monster := map.pack.get(map.monster_model, figure.monster_id):
                yield Mark(figure.spaces, symbol_for(monster), monster.name, "purple")
            else:
                yield Mark(figure.spaces, "[M]", "marine", "green")


def _look(piece: Piece, position: Position) -> tuple[str, str, Color]:
    """Its symbol, label and color."""
    is_active = piece.id in position.state.active
    match piece:
        case pieces.ZonePiece():
            zones = position.map.mission.zones
            tags, tag = list(dict.fromkeys(zone.tag for zone in zones)), zones[piece.id.number].tag
            return f":{ascii_lowercase[tags.index(tag) % 26]}:", f"zone {tag}", "green"
        case pieces.TerrainPiece(terrain=terrain):
            symbol, shade = _LAID[terrain]
            return symbol, f"laid {terrain} terrain", shade
        case pieces.TeleporterPiece(color=color):
            letter = color[0].upper() if color else "T" if is_active else "t"
            return f"[{letter}]", noun(piece, position), color or "cyan"
        case pieces.PortalPiece(tier=tier):
            letter = tier[0].upper() if is_active else tier[0]
            return f"({letter})", noun(piece, position) + ", face up" * is_active, tier
        case pieces.TokenPiece(token=None):
            return " ? ", f"unknown token {piece.token_id}", "grey"
        case pieces.TokenPiece(token=token) | pieces.PropPiece(token=token) if token:
            return symbol_for(token), token.name, getattr(token, "color", "yellow")
        case pieces.FigurePiece(monster=monster, color=color):
            symbol = symbol_for(monster) if monster else " ? "
            label = monster.name if monster else f"unknown figure {piece.monster_id}"
            if color:  # the last letter tells the color where there is none to see
                return f"{symbol.strip()[:2]:<2}{color[0].upper()}", f"{label}, {color}", color
            return symbol, label, "purple" if monster else "grey"
    return _FIXED[type(piece)]
