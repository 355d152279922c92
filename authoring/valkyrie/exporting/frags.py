"""The frag limit and the two endings. The app counts frags down, as its morale."""

from functools import cached_property

from authoring import limits
from authoring.valkyrie.exporting.draft import ScenarioDraft
from authoring.valkyrie.exporting.program import DialogButton, EventStep, Target, assign
from authoring.valkyrie.exporting.text import bold
from authoring.valkyrie.format.doom_pack import END, MORALE
from authoring.valkyrie.format.scenario import VarOperation

FRAGS = "frags"
_FULL = "full_morale"


class Frags:
    def __init__(self, draft: ScenarioDraft) -> None:
        self._draft, self._program = draft, draft.program

    def start(self, then: Target) -> Target:
        """The app ends the game when its morale drops below 0."""
        draft, program = self._draft, self._program
        by_limit = draft.squads_by(lambda marines: draft.frag_limit(marines) or limits.COUNT)
        program.on("NoMorale", self.endings["invader"])
        target: Target = ()
        for limit, squads in by_limit.items():
            marks = assign(MORALE, limit - 1), assign(_FULL, limit - 1)
            target = program.when(draft.only_with(squads), program.do(then, *marks), target)
        return target

    @property
    def counting(self) -> list[VarOperation]:
        """Brings `FRAGS` up to date."""
        return [assign(FRAGS, _FULL), VarOperation(FRAGS, "-", MORALE)]

    def add(self, number: int, then: Target) -> Target:
        program = self._program
        if number < 0:
            held = program.do(then, assign(MORALE, _FULL))
            then = program.when(VarOperation(MORALE, ">", _FULL), held, then)
        else:
            then = program.when(VarOperation(MORALE, "<", 0), self.endings["invader"], then)
        return program.do(then, VarOperation(MORALE, "+" if number < 0 else "-", abs(number)))

    @cached_property
    def endings(self) -> dict[str, Target]:
        """By the side that wins."""
        words = {
            "marines": ("Victory", "The marines win."),
            "invader": ("Defeat", "The invader wins."),
        }
        return {side: (self._ending(*each),) for side, each in words.items()}

    def _ending(self, name: str, words: str) -> EventStep:
        text, answers = [bold(self._draft.say(words))], [DialogButton(self._program.go_on, ())]
        return EventStep(name, "Event", text, answers, operations=[assign(END, 1)], is_named=True)
