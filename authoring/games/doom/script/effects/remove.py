"""`remove`: takes things off the map."""

from collections.abc import Iterable

from authoring.games.doom.core.pieces import Piece, TilePiece
from authoring.games.doom.core.state import State
from authoring.games.doom.model.triggers import Effect
from authoring.games.doom.script.changes import Changes
from authoring.games.doom.script.effects.menu import ANYTHING, AskThing, MenuLine
from authoring.games.doom.script.effects.unit import EffectWords, PieceEffect
from authoring.games.doom.script.game_state import Call


class RemoveEffect(PieceEffect):
    verb = "remove"
    sort = "thing"
    menu = (
        MenuLine(
            "The map",
            "Remove something…",
            {"remove": AskThing("Pick what is removed", ANYTHING)},
            rank=4,
        ),
        MenuLine(
            "The map",
            "Remove the thing that set it off",
            {"remove": "this"},
            rank=5,
            only_with="this",
        ),
    )

    def change(self, effect: Effect, state: State, call: Call, changes: Changes) -> State:
        return state.without(*changes.named(state, effect.name, self.sort, call))

    def is_hazard(self, piece: Piece) -> bool:
        return isinstance(piece, TilePiece)

    def words(self, effect: Effect, words: EffectWords) -> Iterable[str]:
        for thing in words.each(effect.name, self.sort):
            yield words.say("Remove {thing}.", thing=thing)
