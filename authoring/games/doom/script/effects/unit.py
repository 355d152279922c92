"""What the interpreter, the search, the wording and the editor ask of each effect."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import ClassVar, Protocol, TypeAlias

from authoring.games.doom.core.pieces import Piece, PieceId, TilePiece
from authoring.games.doom.core.state import State
from authoring.games.doom.model.triggers import Effect, Sort, Trigger
from authoring.games.doom.script.changes import Aftermath, Changes
from authoring.games.doom.script.effects.menu import MenuLine
from authoring.games.doom.script.game_state import Call, GameState
from authoring.games.doom.script.script import LiveTrigger, Script

Variable: TypeAlias = PieceId | str
"""A piece, a counter, `round` or `frags`."""


class EffectWords(Protocol):
    """Makes the sentences of one trigger, in the reader's language."""

    @property
    def trigger(self) -> Trigger: ...

    def say(self, english: str, /, **values: object) -> str:
        """Translates a row of `i18n/labels.csv`, and fills in its placeholders."""

    def each(self, name: str, sort: Sort) -> list[str]:
        """What a name stands for. Each is in the singular, so it can be a sentence's subject."""

    def all_of(self, name: str, sort: Sort) -> str:
        """The same, joined with `and`. Use it only where no language makes it the subject."""

    def counter(self, name: str) -> str:
        """Such as `the counter “alarm”`."""

    def amount(self, name: str) -> str:
        """A counter, `frags` or `argent`."""

    def inner(self, effects: Iterable[Effect]) -> str:
        """The sentences of a list inside this effect."""

    def as_list(self, lines: Iterable[str], *, numbered: bool = False) -> str:
        """Each on a line of its own."""


class EffectUnit(ABC):
    """All that doomkit knows of one verb, apart from its field in `Effect`."""

    verb: ClassVar[str]
    menu: ClassVar[tuple[MenuLine, ...]]
    """Its lines in the editor's menu of effects."""

    @abstractmethod
    def apply(self, effect: Effect, game: GameState, call: Call, changes: Changes) -> Aftermath:
        """What it does."""

    @abstractmethod
    def writes(
        self, effect: Effect, trigger: LiveTrigger, script: Script, marines: int
    ) -> Iterable[Variable]:
        """All that `apply` can change. The search is wrong if anything is missing."""

    def hazards(self, effect: Effect, trigger: LiveTrigger, script: Script) -> Iterable[Piece]:
        """The pieces with which it can take away a space that a marine stands on."""
        return ()

    @abstractmethod
    def words(self, effect: Effect, words: EffectWords) -> Iterable[str]:
        """Its sentences on the mission's sheet."""


class PieceEffect(EffectUnit):
    """An effect that changes the pieces of one name, and sets off no event of its own."""

    sort: ClassVar[Sort]
    """The sort of piece that it changes."""

    @abstractmethod
    def change(self, effect: Effect, state: State, call: Call, changes: Changes) -> State:
        """The map afterwards."""

    def apply(self, effect: Effect, game: GameState, call: Call, changes: Changes) -> Aftermath:
        return changes.crush(game, self.change(effect, game.state, call, changes))

    def writes(
        self, effect: Effect, trigger: LiveTrigger, script: Script, marines: int
    ) -> Iterable[Variable]:
        return script.targets(trigger, effect.name)

    def hazards(self, effect: Effect, trigger: LiveTrigger, script: Script) -> Iterable[Piece]:
        ids = script.targets(trigger, effect.name, self.sort)
        return filter(self.is_hazard, map(script.map.by_id.__getitem__, ids))

    def is_hazard(self, piece: Piece) -> bool:
        return piece.is_barrier or isinstance(piece, TilePiece)


class InertEffect(EffectUnit):
    """An effect that changes nothing in a `GameState`, which holds no wounds and no cards."""

    def apply(self, effect: Effect, game: GameState, call: Call, changes: Changes) -> Aftermath:
        return Aftermath(game)

    def writes(
        self, effect: Effect, trigger: LiveTrigger, script: Script, marines: int
    ) -> Iterable[Variable]:
        return ()
