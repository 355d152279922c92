"""`summon`: uses up portals. The demons are not in a `GameState`, so the engine brings them."""

from collections.abc import Iterable

from authoring.games.doom.core.state import State
from authoring.games.doom.model.triggers import Effect
from authoring.games.doom.script.changes import Changes
from authoring.games.doom.script.effects.menu import AskThing, MenuLine
from authoring.games.doom.script.effects.unit import EffectWords, PieceEffect
from authoring.games.doom.script.game_state import Call


class SummonEffect(PieceEffect):
    verb = "summon"
    sort = "portal"
    menu = (
        MenuLine(
            "The map",
            "Summon at a portal…",
            {"summon": AskThing("Pick the portal", ("portals",), may_be_new=True)},
            only_with="portals",
        ),
    )

    def change(self, effect: Effect, state: State, call: Call, changes: Changes) -> State:
        return state.without(*changes.on_map(state, effect.name, self.sort, call))

    def words(self, effect: Effect, words: EffectWords) -> Iterable[str]:
        for portal in words.each(effect.name, self.sort):
            yield words.say("The invader summons a group at {thing}, using it up.", thing=portal)
