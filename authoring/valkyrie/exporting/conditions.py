"""A trigger's `if` as tests of variables. What the app cannot know, it asks."""

from authoring.games.doom.script.script import NO_LIMIT, LiveTrigger
from authoring.valkyrie.exporting.demons import Demons
from authoring.valkyrie.exporting.draft import ScenarioDraft
from authoring.valkyrie.exporting.frags import FRAGS, Frags
from authoring.valkyrie.exporting.listing import plain_name
from authoring.valkyrie.exporting.program import Target, Tests, assign, equals
from authoring.valkyrie.exporting.things import AppPieces
from authoring.valkyrie.format.doom_pack import HEROES
from authoring.valkyrie.format.scenario import VarOperation

ROUND = "round"
"""Unlike the app's own, it is 0 during setup."""


class ConditionTests:
    def __init__(
        self, draft: ScenarioDraft, things: AppPieces, demons: Demons, frags: Frags
    ) -> None:
        self._draft, self._things, self._demons, self._frags = draft, things, demons, frags
        self.counters = {
            name: f"counter_{number}_{plain_name(name)}".rstrip("_")
            for number, name in enumerate(draft.script.counters, start=1)
        }
        """The variable of each."""

    def branch(self, trigger: LiveTrigger, yes: Target, no: Target) -> Target:
        draft, tests, sums = self._draft, list[VarOperation](), list[VarOperation]()
        known = self.counters | {"round": ROUND, "marines": HEROES, "frags": FRAGS}
        for number, (name, least, most) in enumerate(trigger.conditions, start=1):
            terms, is_exact = ([known[name]], True) if name in known else self._terms(name)
            if not is_exact and (least > 1 or 0 < most < NO_LIMIT):
                words = draft.wording.condition(name, trigger.entry.conditions[name])
                yes = draft.ask_whether(words, yes, no)
                least, most = min(least, 1), NO_LIMIT
            variable = terms[0] if len(terms) == 1 else f"count_{number}"
            if len(terms) != 1:
                sums += [
                    assign(variable, 0),
                    *(VarOperation(variable, "+", each) for each in terms),
                ]
            sums += self._frags.counting * (name == "frags")
            if least == most:
                tests.append(equals(variable, least))
            else:
                tests += [VarOperation(variable, ">=", least)] * (least > 0)
                tests += [VarOperation(variable, "<=", most)] * (most < NO_LIMIT)
        return draft.program.do(draft.program.when(Tests(tests), yes, no), *sums)

    def _terms(self, name: str) -> tuple[list[str], bool]:
        """The variables that add up to how many things of a name are on the map.

        If that is not exact, it still tells none from some.
        """
        things, demons = self._things, self._demons
        named = things.of(self._draft.script.named(name))
        kinds = [demons.type(each) for each in demons.summonable if name in ("demons", each.id)]
        kinds += (t.demon for t in named if t.demon and t.piece.id not in things.watched)
        listed = [thing.is_on for thing in named if thing.demon not in kinds]
        return listed + [kind.variable for kind in dict.fromkeys(kinds)], not kinds
