"""The tiles, doors and tokens that show the mission's pieces in the app."""

from collections import Counter
from collections.abc import Iterator, Sequence

from authoring.games.doom.core import pieces
from authoring.games.doom.model.documents import Token, Weapon
from authoring.grid import Space
from authoring.render.svg_emblems import Emblem
from authoring.valkyrie.exporting.draft import ScenarioDraft
from authoring.valkyrie.exporting.pictures import MARGIN
from authoring.valkyrie.exporting.program import EventStep
from authoring.valkyrie.exporting.things import SPREAD, AppPiece, AppPieces
from authoring.valkyrie.format import doom_pack, geometry

_MOST_MARKERS = 36
_SEALED = "#404040"
_ZONE = Emblem("", "slab", "green", "flag", hollow=True, is_pale=True)


class PieceComponents:
    """Gives each thing its `faces`. `clicks` gives them their texts and buttons."""

    def __init__(self, draft: ScenarioDraft, things: AppPieces) -> None:
        self._draft, self._things, self._map = draft, things, draft.map
        self._stacked = Counter[Space]()
        # Zones and terrain come last, so that their markers know which spaces are taken.
        for thing in sorted(things.all, key=lambda thing: isinstance(thing.piece, SPREAD)):
            thing.faces = self._faces(thing)
        draft.program.roots += (step for thing in things.all for step in thing.parts)

    def marker(self, about: str, name: str, emblem: Emblem, at: Space) -> EventStep:
        """A token with a picture of our own. The app needs a type for it all the same."""
        step = _token(about, doom_pack.TOKENS["objective"], self._spot(at))
        step.keys |= {"customImage": self._draft.pictures.token(name, emblem), "tokensize": "small"}
        return step

    def _faces(self, thing: AppPiece) -> dict[bool, list[EventStep]]:
        piece, is_active = thing.piece, thing.piece.id in self._map.setup.active
        about = self._map.entry(piece.id).tag or piece.document_id
        about = about or thing.name.removeprefix("door")
        if isinstance(piece, pieces.TeleporterPiece):
            types = {up: doom_pack.TELEPORTERS[up] for up in (is_active, True)}
        elif isinstance(piece, pieces.PortalPiece):
            can_turn = self._draft.threat and self._draft.threat.threat_tokens
            sides = (is_active, not is_active) if can_turn else (is_active,)
            types = {up: doom_pack.PORTALS[piece.tier, up] for up in sides}
        else:
            return {False: list(self._components(thing, about))}
        spot = self._spot(piece.at)
        return {up: [_token(about, type, spot)] for up, type in types.items()}

    def _components(self, thing: AppPiece, about: str) -> Iterator[EventStep]:
        piece, draft = thing.piece, self._draft
        emblem = draft.printer.emblem(piece, draft.shown.setup)
        match piece:
            case pieces.TilePiece():
                yield self._tile(piece)
                if self._is_visited(thing):
                    taken = {at for each in self._map.pieces for at in each.spaces}
                    yield self.marker(
                        about, "zone", _ZONE, min(piece.spaces, key=taken.__contains__)
                    )
            case pieces.DoorPiece(lock=lock, is_sealed=is_sealed):
                color, door = _SEALED if is_sealed else lock, draft.mission.doors[piece.id.number]
                yield EventStep(
                    about,
                    "Door",
                    spot=geometry.door_spot(door),
                    keys={"color": color} if color else {},
                )
            case pieces.ZonePiece():
                yield from (self.marker(about, "zone", _ZONE, at) for at in self._marked(piece))
            case pieces.TerrainPiece(terrain=kind):
                yield from (self.marker(about, kind, emblem, at) for at in self._marked(piece))
            case pieces.TokenPiece(token=token) if type := self._type_in_the_pack(token):
                yield _token(about, type, self._spot(piece.at))
            case pieces.TokenPiece():
                yield self.marker(about, f"token {piece.token_id}", emblem, piece.at)
            case pieces.FigurePiece() if self._needs_marker(thing):
                yield self.marker(about, f"demon {piece.monster_id}", emblem, piece.at)

    def _type_in_the_pack(self, token: Token | Weapon | None) -> str | None:
        if token and self._draft.printer.pack.is_from_the_box(token) and not token.picture:
            return doom_pack.TOKENS.get(token.id)
        return None

    def _tile(self, laid: pieces.TilePiece) -> EventStep:
        placed, step = self._draft.mission.tiles[laid.id.number], EventStep(laid.label, "Tile")
        side, anchor = doom_pack.tile_side(laid.tile.id, laid.face_name), (0, 0)
        if self._draft.printer.pack.is_from_the_box(laid.tile) and doom_pack.tile_of(side):
            step.keys["side"], anchor = side, geometry.box_anchor(laid.tile.id)
        else:
            picture = self._draft.pictures.tile(laid)
            step.keys |= {"customImage": picture, "left": str(MARGIN), "top": str(MARGIN)}
        step.spot = geometry.tile_spot(placed.at, placed.rotate, laid.face.size, anchor)
        return step

    def _is_visited(self, thing: AppPiece) -> bool:
        """Whether a trigger waits for a marine to enter it or to use it."""
        return any(self._things.listening(verb, thing) for verb in ("enter", "use"))

    def _needs_marker(self, figure: AppPiece) -> bool:
        """One that is alone of its type is reported with its portrait."""
        things = self._things
        return figure.piece.id in things.watched and (
            self._is_visited(figure) or not things.is_alone(figure)
        )

    def _marked(self, piece: pieces.Piece) -> Sequence[Space]:
        """The spaces of an area that get a marker: the free ones, or a large one's corners."""
        spaces = [at for at in piece.spaces if at in self._map.board.terrain]
        if len(spaces) > _MOST_MARKERS:
            signs = ((x, y) for y in (1, -1) for x in (1, -1))
            spaces = sorted({min(spaces, key=lambda at: at[0] * x + at[1] * y) for x, y in signs})
        return [at for at in spaces if not self._stacked[at]] or spaces[:1]

    def _spot(self, at: Space) -> geometry.AppSpot:
        """Tokens on one space are fanned out, so that each can be clicked."""
        shift = (0, 0.2, -0.2, 0.4, -0.4)[self._stacked[at] % 5]
        self._stacked[at] += 1
        return geometry.AppSpot(round(at[0] + shift, 1), round(-at[1] - shift, 1))


def _token(about: str, type: str, spot: geometry.AppSpot) -> EventStep:
    return EventStep(about, "Token", spot=spot, keys={"type": type})
