"""`place`: puts things on the map. This is also how a door closes."""

from collections.abc import Iterable

from authoring.games.doom.core.pieces import Piece
from authoring.games.doom.core.state import State
from authoring.games.doom.model.triggers import Effect
from authoring.games.doom.script.changes import Changes
from authoring.games.doom.script.effects.menu import (
    ANYTHING,
    PIECES,
    AskThing,
    AskWhatAppears,
    MenuLine,
)
from authoring.games.doom.script.effects.unit import EffectWords, PieceEffect
from authoring.games.doom.script.game_state import Call


class PlaceEffect(PieceEffect):
    verb = "place"
    sort = "thing"
    menu = (
        MenuLine(
            "The map",
            "Close a door…",
            {"place": AskThing("Pick the door to close", ("doors",))},
            rank=2,
        ),
        MenuLine("The map", "Place something…", {"place": AskWhatAppears(ANYTHING)}, rank=3),
        MenuLine(
            "The map",
            "Drop something where it happened…",
            {"place": AskWhatAppears((*PIECES, "zones", "terrain")), "at": "this"},
            rank=6,
            only_with="this",
        ),
    )

    def change(self, effect: Effect, state: State, call: Call, changes: Changes) -> State:
        return changes.place(state, effect.name, call.at if effect.at else None)

    def is_hazard(self, piece: Piece) -> bool:
        return piece.is_barrier

    def words(self, effect: Effect, words: EffectWords) -> Iterable[str]:
        things = words.all_of(effect.name, self.sort)
        if effect.at:
            return [words.say("Place {thing} where this happened.", thing=things)]
        return [words.say("Place {thing}.", thing=things)]
