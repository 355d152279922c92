"""What all the parts of a scenario share while it is built in one language."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from authoring.games.doom.core.pieces import DoorPiece, Piece, PieceId, TilePiece
from authoring.games.doom.model.numbers import number_for
from authoring.games.doom2016.model.cards import Objective, Threat
from authoring.games.doom2016.model.mission import Mission
from authoring.games.doom2016.views.printing import Printer2016
from authoring.phrases import Remarks, capital
from authoring.printing.legend import door_name
from authoring.valkyrie.exporting.pictures import Pictures
from authoring.valkyrie.exporting.program import (
    ALWAYS,
    DialogButton,
    Program,
    Target,
    Tests,
    equals,
)
from authoring.valkyrie.exporting.text import Line
from authoring.valkyrie.format.doom_pack import HEROES

_T = TypeVar("_T")


class ScenarioDraft:
    def __init__(self, mission: Mission, printer: Printer2016, pictures: Pictures) -> None:
        """The mission must be in the printer's language."""
        self.mission, self.printer, self.pictures = mission, printer, pictures
        self.shown = printer.shown(mission)
        self.map, self.script, self.wording = self.shown.map, self.shown.script, self.shown.wording
        self.threat = printer.pack.get(Threat, mission.threat)
        self.objective = printer.pack.get(Objective, mission.objective)
        self.program = Program(self.say("Continue"))
        self.by_hand = Remarks()
        """What the players must do for the app, each with the things that it is about."""

    def say(self, english: str, /, **values: object) -> Line:
        return self.printer.text(capital(self.printer.words(english, **values)))

    def name(self, piece: Piece) -> str:
        """What the rules call it."""
        if own := self.shown.names.name_of(piece.id):
            return own
        if isinstance(piece, DoorPiece):
            return self.printer.word("Sealed door" if piece.is_sealed else door_name(piece.lock))
        return piece.label if isinstance(piece, TilePiece) else self.kind(piece)

    def kind(self, piece: Piece) -> str:
        return self.printer.emblem(piece, self.shown.setup).label

    def quoted(self, piece: Piece) -> str:
        return self.printer.words("“{name}”", name=self.name(piece))

    def leave_to_players(self, job: str, about: str = "") -> None:
        self.by_hand.add(job, about)

    def squads_of(self, id: PieceId) -> tuple[int, ...]:
        return tuple(filter(self.map.entry(id).exists_with, self.mission.squads))

    def squads_by(self, value: Callable[[int], _T]) -> dict[_T, list[int]]:
        """The numbers of marines that give each value."""
        squads: dict[_T, list[int]] = {}
        for marines in self.mission.squads:
            squads.setdefault(value(marines), []).append(marines)
        return squads

    def only_with(self, squads: Iterable[int]) -> Tests:
        """Tests the number of marines. None of them is a test that always fails."""
        numbers = sorted({*squads})
        if {*numbers} >= {*self.mission.squads}:
            return ALWAYS
        return Tests(any_of=[equals(HEROES, number) for number in numbers or [0]])

    def frag_limit(self, marines: int) -> int | None:
        on_the_card = self.objective.frags if self.objective else None
        return number_for(self.mission.frag_limit or on_the_card, marines)

    def ask_whether(self, condition: str, yes: Target, no: Target) -> Target:
        """For what only the players can see."""
        self.leave_to_players("answer whether this is true", condition)
        answers = [DialogButton(self.say("Yes"), yes), DialogButton(self.say("No"), no)]
        return self.program.ask(
            [self.say("Is this true: {condition}?", condition=condition)], answers
        )
