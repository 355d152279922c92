"""Which triggers an event reaches, and whether they can fire."""

from collections.abc import Iterable
from functools import lru_cache

from authoring import limits
from authoring.board.masks import Mask
from authoring.budget import Budget
from authoring.games.doom.core.pieces import PieceId
from authoring.games.doom.core.position import Position
from authoring.games.doom.core.state import State
from authoring.games.doom.model.numbers import number_for
from authoring.games.doom.script.game_state import Call, GameState
from authoring.games.doom.script.script import LiveTrigger, Script
from authoring.grid import Space


class Events:
    """For one number of marines. Calls come in the order in which the triggers are written."""

    def __init__(
        self,
        script: Script,
        setup: Position,
        only: Iterable[LiveTrigger] | None = None,
        budget: Budget | None = None,
    ) -> None:
        """With `only`, the other triggers do not exist."""
        self.script, self.marines = script, setup.state.marines
        self._setup, self.budget = setup, budget or Budget(limits.SEARCH_STEPS)
        self.position = lru_cache(256)(self._position)
        self.counter_number = {name: number for number, name in enumerate(script.counters)}
        self._by_verb: dict[str, list[LiveTrigger]] = {}
        for trigger in script.triggers if only is None else only:
            if trigger.exists_with(self.marines):
                self._by_verb.setdefault(trigger.verb, []).append(trigger)
        self._tiles = frozenset(tile.id for tile in script.map.layout.tiles.values())

    def _position(self, state: State) -> Position:
        grounds = len(self._setup.map.grounds)
        position = self._setup.after(state)
        if len(self._setup.map.grounds) > grounds:
            self.budget.spend(min(len(position.board.terrain) / 10, 500))
        return position

    @property
    def new_game(self) -> GameState:
        """Before `setup` has fired."""
        starts = (number_for(each, self.marines) for each in self.script.counters.values())
        return GameState(self._setup.state, tuple(start or 0 for start in starts))

    def triggers(self, *verbs: str) -> list[LiveTrigger]:
        """Those of some kinds of event. The empty verb gives those that have none."""
        found = [trigger for verb in verbs for trigger in self._by_verb.get(verb, ())]
        return sorted(found, key=lambda trigger: trigger.number)

    # Conditions

    def present(self, state: State, ids: Iterable[PieceId]) -> list[PieceId]:
        """Those of the pieces that are on the map."""
        if self._tiles.isdisjoint(state.absent):
            return [id for id in ids if id not in state.absent]
        has, pieces = self.position(state).has, self.script.map.by_id
        return [id for id in ids if has(pieces[id])]

    def value(self, game: GameState, name: str) -> int:
        """What a name in an `if` reads."""
        match name:
            case "round":
                return game.round
            case "frags":
                return game.frags
            case "marines":
                return self.marines
        if name in self.counter_number:
            return game.counters[self.counter_number[name]]
        listed = len(self.present(game.state, self.script.named(name)))
        return listed + len(self.summoned(game.state, name))

    def summoned(self, state: State, name: str) -> list[PieceId]:
        """The figures of a name that the mission does not list."""
        return sorted(
            figure.id
            for figure in state.figures
            if figure.monster_id and name in ("demons", figure.monster_id)
            if figure.id not in self.script.map.by_id
        )

    def holds(self, game: GameState, trigger: LiveTrigger) -> bool:
        for name, least, most in trigger.conditions:  # the search's hottest loop
            if not least <= self.value(game, name) <= most:
                return False
        return True

    def can_fire(self, game: GameState, trigger: LiveTrigger) -> bool:
        return trigger.number not in game.spent and self.holds(game, trigger)

    # Events

    def moment(self, verb: str) -> tuple[Call, ...]:
        """`setup`, `round-start` or `round-end`."""
        return tuple(Call(trigger.number) for trigger in self._by_verb.get(verb, ()))

    def about(
        self, verb: str, thing: PieceId, at: Space | None, marine: PieceId | None = None
    ) -> tuple[Call, ...]:
        """A listed piece is used, opened or fragged."""
        return tuple(
            Call(trigger.number, thing, marine, at)
            for trigger in self._by_verb.get(verb, ())
            if thing in self.script.subjects(trigger)
        )

    def frag_of(
        self,
        name: str,
        this: PieceId | None = None,
        at: Space | None = None,
        marine: PieceId | None = None,
    ) -> tuple[Call, ...]:
        """A figure that the mission does not list is fragged: `marine`, `demon` or a demon's id."""
        names = (name,) if name == "marine" else (name, "demon")
        triggers = self._by_verb.get("frag", ())
        return tuple(Call(t.number, this, marine, at) for t in triggers if t.name in names)

    def step(
        self,
        state: State,
        origin: Space,
        target: Space,
        marine: PieceId | None,
        load: PieceId | None,
        *,
        is_escort: bool = False,
    ) -> tuple[Call, ...]:
        """A marine steps, with the token that he carries; or an escorted token does."""
        calls = []
        mask = self.position(state).numbering.mask
        before, after = mask([origin]), mask([target])
        for trigger in self.triggers("bring") if is_escort else self.triggers("enter", "bring"):
            if trigger.verb == "bring" and load not in self.script.subjects(trigger):
                continue
            parts = self.parts_of(state, trigger.zone)
            entered = next((id for id, spaces in parts.items() if spaces & after), None)
            if entered and not any(spaces & before for spaces in parts.values()):
                this = entered if trigger.verb == "enter" else load
                calls.append(Call(trigger.number, this, marine, target))
        return tuple(calls)

    def parts_of(self, state: State, zone: str) -> dict[PieceId, Mask]:
        """The things of a name that can be entered now, with their spaces."""
        position, pieces = self.position(state), self.script.map.by_id
        carried = {token for token, _ in state.carried}
        return {
            id: position.mask([position.now(pieces[id])])
            for id in self.present(state, self.script.named(zone, "place"))
            if id not in carried
        }
