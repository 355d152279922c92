"""Draws a position, for the terminal and the editor."""

from authoring.colors import Color
from authoring.games.doom.core import pieces
from authoring.games.doom.core.position import Position
from authoring.games.doom.model.documents import Monster, Token, Weapon
from authoring.games.doom.views.wording import noun
from authoring.render.picture import DoorMark, MapPicture, Mark, Patch

_FIXED: dict[type[pieces.Piece], tuple[str, str, Color]] = {
    pieces.StartPiece: (" @ ", "marine start", "green"),
    pieces.GoalPiece: ("<!>", "goal", "green"),
    pieces.EncounterPiece: ("(?)", "encounter", "cyan"),
}


def picture_of(position: Position) -> MapPicture:
    """Misplaced pieces are drawn too, so that the author can find them."""
    map, placement = position.map, position.map.placement
    tiles = [tile for tile in map.layout.tiles.values() if tile.id not in position.state.absent]
    moved = {piece.id: piece for piece in position.placed(pieces.FigurePiece)}
    fixed = {
        p.id: p
        for p in map.pieces
        if position.has(p) and p not in map.by_kind.get(pieces.FigurePiece, ())
    }
    shown = filter(None, (moved.get(piece.id) or fixed.get(piece.id) for piece in map.pieces))
    marks = [Mark(p.spaces, *look, p.id) for p in shown if (look := _look(p, position))]
    for figure in (figure for figure in position.figures if figure.id not in moved):
        monster = map.pack.get(map.monster_model, figure.monster_id)
        mark = Mark(figure.spaces, "[M]", "marine", "green")
        marks.append(Mark(figure.spaces, *_figure(monster), "purple") if monster else mark)
    return MapPicture(
        map.mission.title,
        position.board,
        tuple(Patch(tile.spaces, tile.label, path=tile.id) for tile in tiles),
        tuple(_door(door) for door in (*placement.misplaced_doors, *position.doors)),
        tuple(marks),
        frozenset(edge for way in map.layout.open_exits for edge in way.edges),
    )


def symbol_for(document: Token | Weapon | Monster) -> str:
    """Its own symbol, else the start of a one-word name, else the name's initials."""
    words = document.name.split() or ["?"]
    made = words[0][:3] if len(words) == 1 else "".join(word[0] for word in words[:3])
    symbol = document.symbol or (made if isinstance(document, Monster) else made.lower())
    # A wide or invisible character would push the rest of its row out of line.
    narrow = "".join(c if c.isprintable() and c < "\u1100" else "?" for c in symbol[:3])
    return f"{narrow:^3}"


def _door(door: pieces.DoorPiece) -> DoorMark:
    label = f"{door.lock} locked door" if door.lock else "door"
    return DoorMark(door.edges, label + " (way out)" * door.is_way_out, door.lock, door.id)


def _figure(monster: Monster) -> tuple[str, str]:
    return symbol_for(monster), monster.name


def _look(piece: pieces.Piece, position: Position) -> tuple[str, str, Color] | None:
    """Its symbol, label and color. Laid terrain has none, since the board shows it."""
    is_active = piece.id in position.state.active
    match piece:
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
            symbol, label = (
                _figure(monster) if monster else (" ? ", f"unknown figure {piece.monster_id}")
            )
            if color:  # the last letter tells the color where there is none to see
                return f"{symbol.strip()[:2]:<2}{color[0].upper()}", f"{label}, {color}", color
            return symbol, label, "purple" if monster else "grey"
    return _FIXED.get(type(piece))
