"""The moves of a game with no dice, in which figures hinder nobody and demons stay put."""

from collections.abc import Callable, Iterable, Iterator
from functools import reduce
from itertools import pairwise, product
from typing import Literal, NamedTuple, TypeAlias

from authoring.board.masks import Mask, union
from authoring.budget import Budget
from authoring.games.doom.core.pieces import DoorPiece, Piece, PieceId, TeleporterPiece
from authoring.games.doom.core.position import Position
from authoring.games.doom.core.state import Figure, State, marine_id
from authoring.games.doom.script.changes import Aftermath, Changes
from authoring.games.doom.script.events import Events
from authoring.games.doom.script.game_state import GameState, Outcome, Result
from authoring.games.doom.script.interpreter import Interpreter
from authoring.games.doom.script.script import LiveTrigger, Script
from authoring.grid import Space

MoveKind: TypeAlias = Literal[
    "setup", "step", "open", "use", "pick-up", "escort", "frag", "end-round", "chance"
]


class Move(NamedTuple):
    kind: MoveKind
    marine: PieceId | None = None
    thing: PieceId | None = None
    """What is opened, used, picked up, escorted or fragged. In a step, what is carried."""
    spaces: tuple[Space, ...] = ()
    """The way of a step or an escort, from its first space. For `setup`, each marine's start.
    For `use`, the thing's space if the state does not tell it."""
    chance: str | int = ""
    """Who is fragged by chance: `marine`, `demon` or a demon's id. Or the new number of frags."""


class Referee:
    """Says which moves are allowed, and makes them. A search may leave the marines out of a
    state; `resolve` then does all of a move that does not need them."""

    def __init__(
        self,
        script: Script,
        setup: Position,
        only: Iterable[LiveTrigger] | None = None,
        budget: Budget | None = None,
        *,
        ignores_wins: bool = False,
    ) -> None:
        self.script, self.setup, self.map = script, setup, script.map
        self.events = Events(script, setup, only, budget)
        self._changes = Changes(self.events, figures_take_room=False, ignores_wins=ignores_wins)
        self._interpreter = Interpreter(self.events, self._changes)

    def with_only(self, triggers: Iterable[LiveTrigger]) -> "Referee":
        ignores_wins, budget = self._changes.ignores_wins, self.events.budget
        return Referee(self.script, self.setup, triggers, budget, ignores_wins=ignores_wins)

    @property
    def new_game(self) -> GameState:
        """Before the `setup` move."""
        return self.events.new_game

    def play(self, game: GameState, move: Move) -> Result:
        """A whole move. Marines whom it frags have come back, in every way that they can."""
        result = self.resolve(game, move)
        outcomes = (
            Outcome(each, log) for after, log in result.outcomes for each in self._respawned(after)
        )
        return result._replace(outcomes=tuple(outcomes))

    def resolve(self, game: GameState, move: Move) -> Result:
        events, resolve = self.events, self._interpreter.resolve
        if move.kind not in ("setup", "end-round"):
            return resolve(self._begin(game, move))
        for number, at in enumerate(move.spaces):
            game = game.with_state(game.state.with_figure(Figure(marine_id(number), at)))
        ended = resolve(Aftermath(game, events.moment(move.kind.replace("end-round", "round-end"))))
        return _then(
            ended,
            lambda g: resolve(
                Aftermath(g._replace(round=g.round + 1), events.moment("round-start"))
            ),
        )

    def _begin(self, game: GameState, move: Move) -> Aftermath:
        state, (kind, marine, thing, spaces, chance) = game.state, move
        if kind == "chance":
            if isinstance(chance, int):
                return Aftermath(game._replace(frags=chance))
            return Aftermath(game, self.events.frag_of(chance))
        if kind == "step":
            calls = self.events.step(state, spaces[0], spaces[1], marine, thing)
            if marine:
                state = state.with_figure(Figure(marine, spaces[1]))
            return Aftermath(game.with_state(self._arrived(state, spaces[1])), calls)
        assert thing
        match kind:
            case "open":
                return self._changes.open(game, thing, by=marine)
            case "frag":
                return self._changes.frag(game, thing, by=marine)
            case "pick-up":
                return Aftermath(game.with_state(state.with_carried(thing, marine or thing)))
            case "escort":
                origin, target = spaces[-2:]
                calls = self.events.step(state, origin, target, marine, thing, is_escort=True)
                return Aftermath(game.with_state(state.with_piece_at(thing, target)), calls)
        at = spaces[0] if spaces else self.events.position(state).now(self.map.by_id[thing]).at
        return Aftermath(game, self.events.about("use", thing, at, marine))

    def _arrived(self, state: State, at: Space) -> State:
        teleporters = self.events.position(state).placed(TeleporterPiece)
        state = state.with_active(*(each.id for each in teleporters if each.at == at))
        return self.with_keys_at(state, self.setup.numbering.mask([at]))

    def keys_to_win(self, state: State) -> Iterator[tuple[str, Mask]]:
        """Each key that a door needs and the marines lack, with a space where it is to be had."""
        if wanted := self.map.keys - state.keys:
            position = self.events.position(state)
            for giver in position.givers:
                for key in wanted.intersection(giver.gives):
                    yield key, position.numbering.mask([giver.at])

    def with_keys_at(self, state: State, spaces: Mask) -> State:
        if not self.map.keys:
            return state
        won = [key for key, at in self.keys_to_win(state) if at & spaces]
        return state._replace(keys=state.keys.union(won)) if won else state

    def _respawned(self, game: GameState) -> Iterator[GameState]:
        state, position = game.state, self.events.position(game.state)
        lost = [id for id in map(marine_id, range(state.marines)) if not state.figure(id)]
        points = position.numbering.spaces(position.returning_spaces) if lost else []
        for spaces in product(points, repeat=len(lost)) if points and not game.winner else [()]:
            after = reduce(State.with_figure, map(Figure, lost, spaces), state)
            marines = self.events.position(after).occupied(lambda figure: not figure.monster_id)
            yield game.with_state(self.with_keys_at(after, marines))

    # What is allowed

    def allows(self, game: GameState, move: Move) -> bool:
        state, position = game.state, self.events.position(game.state)
        if game.winner or (move.kind == "setup") != (game.round == 0):
            return False
        if move.kind == "setup":
            return len(move.spaces) == state.marines and set(move.spaces) <= set(position.starts)
        if move.kind == "chance" and isinstance(move.chance, str):
            return move.chance in self.chance_frags()
        if move.kind in ("end-round", "chance"):
            return True
        if not (marine := state.figure(move.marine)):
            return False
        here, load = self.map.footprint(marine), state.load_of(marine.id)
        if move.kind == "step":
            is_from_here = (move.spaces[0], move.thing) == (marine.at, load)
            return is_from_here and bool(steps(position, here) & position.mask_at(move.spaces[1]))
        if not (move.thing and self.offers(game, move.kind, move.thing)):
            return False
        if any(token == move.thing for token, _ in state.carried):
            return move.kind == "use" and load == move.thing
        if move.kind == "escort" and not self._is_escort_route(game, move):
            return False
        has_a_hand = move.kind != "pick-up" or not load
        return has_a_hand and bool(here & standing_spaces(position, move.kind, move.thing))

    def offers(self, game: GameState, kind: MoveKind, thing: PieceId) -> bool:
        """Whether this can be done to a thing by a marine who is in the right place."""
        events, piece = self.events, self.map.by_id[thing]
        if not events.present(game.state, [thing]):
            return False
        match kind:
            case "use":
                users = (t for t in events.triggers("use") if thing in self.script.subjects(t))
                return any(events.can_fire(game, trigger) for trigger in users)
            case "open":
                is_door = isinstance(piece, DoorPiece) and piece.has_handle
                return is_door and getattr(piece, "key", None) in (None, *game.state.keys)
            case "pick-up":
                return self.script.is_carried(thing)
            case "escort":
                return bool(self.script.escort_steps(thing))
        return self.script.is_a(piece, "figure")

    def chance_frags(self) -> list[str]:
        """Who can be fragged by chance, of those that a trigger listens for."""
        names = dict.fromkeys(trigger.name for trigger in self.events.triggers("frag"))
        return [n for n in names if self.script.is_fragged_by_chance(n, self.events.marines)]

    def _is_escort_route(self, game: GameState, move: Move) -> bool:
        """It ends at the first step that sets a trigger off."""
        assert move.thing
        events, position = self.events, self.events.position(game.state)
        legs, triggers = list(pairwise(move.spaces)), self.script.triggers
        on_the_way = (
            events.step(game.state, *leg, None, move.thing, is_escort=True) for leg in legs[:-1]
        )
        return (
            move.spaces[0] == position.now(self.map.by_id[move.thing]).at
            and 1 <= len(legs) <= self.script.escort_steps(move.thing)
            and all(walks(position, position.mask_at(a)) & position.mask_at(b) for a, b in legs)
            and not any(events.can_fire(game, triggers[c.trigger]) for cs in on_the_way for c in cs)
        )


def walks(position: Position, spaces: Mask) -> Mask:
    """Where one step on foot leads."""
    return position.for_steps.step(spaces) & position.walkable


def steps(position: Position, spaces: Mask) -> Mask:
    """Where a marine's step leads, on foot or by teleporter."""
    jumps = (targets for sources, targets in position.jumps if sources & spaces)
    return (position.for_steps.step(spaces) | union(jumps)) & position.walkable


def standing_spaces(
    position: Position, kind: MoveKind, thing: PieceId, piece: Piece | None = None
) -> Mask:
    """Where a marine must stand to do this to a thing. `piece` has its spaces, if not the state."""
    piece = piece or position.now(position.map.by_id[thing])
    spaces = position.mask([piece]) & position.ground.spaces
    if kind == "frag":
        spaces = union(map(position.without_figures.sees, position.numbering.spaces(spaces)))
    elif kind != "pick-up" and not isinstance(piece, DoorPiece):
        spaces |= position.for_sight.step(spaces)
    return spaces & position.walkable


def _then(first: Result, go_on: Callable[[GameState], Result]) -> Result:
    outcomes: dict[GameState, Outcome] = {}
    fired, loop = first.fired, first.loop
    for before in first.outcomes:
        second = Result((Outcome(before.game),)) if before.game.winner else go_on(before.game)
        fired, loop = fired | second.fired, loop | second.loop
        for game, log in second.outcomes:
            outcomes.setdefault(game, Outcome(game, before.log + log))
    return Result(tuple(outcomes.values()), fired, loop)
