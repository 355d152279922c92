"""The changes to a game that effects and moves are made of."""

from collections.abc import Mapping
from typing import NamedTuple

from authoring import limits
from authoring.games.doom.core.pieces import FigurePiece, Piece, PieceId
from authoring.games.doom.core.state import Figure, State
from authoring.games.doom.model.triggers import Sort
from authoring.games.doom.script.events import Events
from authoring.games.doom.script.game_state import Call, GameState
from authoring.grid import Space


class Drop(NamedTuple):
    """A token that a fragged marine lets go, and the spaces that are nearest."""

    token: PieceId
    spaces: tuple[Space, ...]


class Aftermath(NamedTuple):
    """The game after one effect, and what is still to be dealt with."""

    game: GameState
    calls: tuple[Call, ...] = ()
    fragged: tuple[PieceId, ...] = ()
    drops: tuple[Drop, ...] = ()


class Changes:
    """Wounds, cards, stun and argent are not in a `GameState`. A caller that keeps them reads
    those effects from the log, and overrides `is_lethal`."""

    def __init__(
        self, events: Events, *, figures_take_room: bool = True, ignores_wins: bool = False
    ) -> None:
        """`ignores_wins` is for asking where the marines could get if nobody ever won."""
        self._events, self._figures_take_room = events, figures_take_room
        self._script, self._map = events.script, events.script.map
        self.ignores_wins = ignores_wins

    def victims(self, state: State, who: str, call: Call) -> list[PieceId]:
        """The figures on the map that a name stands for, which may be marines."""
        if who in ("marine", "marines"):
            marines = sorted(figure.id for figure in state.figures if not figure.monster_id)
            return [id for id in marines if who == "marines" or id == call.marine]
        return self.on_map(state, who, "figure", call)

    def is_lethal(self, game: GameState, figure: PieceId, damage: int) -> bool:
        """With no wounds known, only a hit that takes a demon's full health is sure to frag."""
        return damage >= (self._script.health(figure, self._events.marines) or limits.COUNT + 1)

    def open(self, game: GameState, *doors: PieceId, by: PieceId | None) -> Aftermath:
        about, pieces = self._events.about, self._map.by_id
        calls = tuple(call for id in doors for call in about("open", id, pieces[id].at, by))
        return Aftermath(game.with_state(game.state.without(*doors)), calls)

    def frag(
        self, game: GameState, *ids: PieceId, by: PieceId | None, before: State | None = None
    ) -> Aftermath:
        """`before` is the map on which a dropped token finds its nearest space."""
        calls: list[Call] = []
        drops, state, frags = [], game.state, game.frags
        for figure in filter(None, map(state.figure, ids)):
            if figure.id in self._map.by_id:
                calls += self._events.about("frag", figure.id, figure.at, by)
            elif figure.monster_id:
                calls += self._events.frag_of(figure.monster_id, figure.id, figure.at, by)
            else:
                calls += self._events.frag_of("marine", None, figure.at, figure.id)
                frags = _held(frags + 1)
            if token := state.load_of(figure.id):
                drops.append(Drop(token, self._nearest_free(before or state, state, figure)))
                state = state.without(token)
            state = state.without(figure.id)
        return Aftermath(game._replace(state=state, frags=frags), (*calls,), ids, (*drops,))

    def named(self, state: State, name: str, sort: Sort, call: Call) -> list[PieceId]:
        """The things that a name stands for, whether they are on the map or not."""
        if name != "this":
            return [*self._script.named(name, sort), *self._events.summoned(state, name)]
        piece = call.this and self._map.by_id.get(call.this)
        fits = self._script.is_a(piece, sort) if piece else sort in ("thing", "figure")
        return [call.this] if call.this and fits else []

    def on_map(self, state: State, name: str, sort: Sort, call: Call) -> list[PieceId]:
        ids = self.named(state, name, sort, call)
        listed = self._events.present(state, filter(self._map.by_id.__contains__, ids))
        return listed + [id for id in ids if id not in self._map.by_id and state.figure(id)]

    def count(self, game: GameState, add: Mapping[str, int], set: Mapping[str, int]) -> GameState:
        counters, numbers = list(game.counters), self._events.counter_number
        for name in (name for name in (*add, *set) if name in numbers):
            counters[numbers[name]] = _held(
                set.get(name, counters[numbers[name]] + add.get(name, 0))
            )
        return game._replace(counters=(*counters,), frags=_held(game.frags + add.get("frags", 0)))

    def place(self, state: State, name: str, at: Space | None = None) -> State:
        """With those things of a name on the map that were not: at `at`, or else as listed."""
        for id in self._script.named(name):
            state = self._place(state, self._map.by_id[id], at)
        return state

    def _place(self, state: State, piece: Piece, at: Space | None) -> State:
        if piece.id not in state.absent or not self._map.entry(piece.id).exists_with(
            self._events.marines
        ):
            return state
        if isinstance(piece, FigurePiece):
            figure = Figure(piece.id, at or piece.at, piece.pose[1], piece.monster_id)
            if self._figures_take_room or (at and len(piece.spaces) > 1):
                position = self._events.position(state)
                position = position if self._figures_take_room else position.without_figures
                figure = position.with_room(figure, piece.may_stand_on, is_moved=bool(at))
            return state.with_figure(figure)
        active = state.active - {piece.id} | self._map.setup.active & {piece.id}
        state = state.with_pieces(piece.id)._replace(active=active)
        is_moved = at and at != piece.at and piece.id.field not in ("tiles", "doors")
        return state.with_piece_at(piece.id, at) if at and is_moved else state

    def crush(self, game: GameState, state: State) -> Aftermath:
        """Frags the marines whose spaces have vanished or turned solid."""
        after = game.with_state(state)
        marines = sorted(figure for figure in state.figures if not figure.monster_id)
        if not marines or state is game.state:
            return Aftermath(after)
        walkable = self._events.position(state).walkable
        lost = [marine.id for marine in marines if not self._map.footprint(marine) & walkable]
        return self.frag(after, *lost, by=None, before=game.state)

    def _nearest_free(self, before: State, state: State, marine: Figure) -> tuple[Space, ...]:
        position = self._events.position(state)
        free = position.walkable
        if self._figures_take_room:
            free = free & ~position.occupied(marine.__ne__) or free
        nearest = self._events.position(before).nearest(marine.at, free)
        return tuple(position.numbering.spaces(nearest))


def _held(number: int) -> int:
    return min(max(number, 0), limits.COUNTER)
