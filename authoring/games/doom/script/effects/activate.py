"""`activate`: makes teleporters active."""

from collections.abc import Iterable

from authoring.games.doom.core.state import State
from authoring.games.doom.model.triggers import Effect
from authoring.games.doom.script.changes import Changes
from authoring.games.doom.script.effects.menu import AskThing, MenuLine
from authoring.games.doom.script.effects.unit import EffectWords, PieceEffect
from authoring.games.doom.script.game_state import Call


class ActivateEffect(PieceEffect):
    verb = "activate"
    sort = "teleporter"
    menu = (
        MenuLine(
            "The map",
            "Activate a teleporter…",
            {"activate": AskThing("Pick the teleporter", ("teleporters",), may_be_new=True)},
            only_with="portals",
        ),
    )

    def change(self, effect: Effect, state: State, call: Call, changes: Changes) -> State:
        return state.with_active(*changes.on_map(state, effect.name, self.sort, call))

    def words(self, effect: Effect, words: EffectWords) -> Iterable[str]:
        return [words.say("Activate {thing}.", thing=words.all_of(effect.name, self.sort))]
