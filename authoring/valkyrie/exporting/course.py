"""The course of a game: the set-up step by step, the rounds, and the tokens that hold the rules."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial
from typing import TypeVar

from authoring.games.doom.core import pieces
from authoring.games.doom.core.pieces import Piece
from authoring.games.doom.model.numbers import number_for
from authoring.games.doom.views.sheet_map import in_short, tokens_for
from authoring.games.doom2016.core.position import Position2016
from authoring.games.doom2016.play.rules.argent import MOST_DISCARDS
from authoring.grid import Box
from authoring.phrases import capital
from authoring.printing.content import Section, SectionKind, Sheet
from authoring.printing.legend import door_name
from authoring.valkyrie.exporting.clicks import Clicks
from authoring.valkyrie.exporting.components import PieceComponents
from authoring.valkyrie.exporting.conditions import ROUND, ConditionTests
from authoring.valkyrie.exporting.demons import Demons
from authoring.valkyrie.exporting.draft import ScenarioDraft
from authoring.valkyrie.exporting.frags import Frags
from authoring.valkyrie.exporting.portals import Portals, gaining_argent
from authoring.valkyrie.exporting.program import (
    DialogButton,
    EventStep,
    JumpLabel,
    Target,
    Tests,
    assign,
    equals,
)
from authoring.valkyrie.exporting.text import Line, ValueOf, bold, headed, lines_of, pages
from authoring.valkyrie.exporting.things import AppPiece, AppPieces
from authoring.valkyrie.exporting.triggers import TriggerEvents
from authoring.valkyrie.format import doom_pack
from authoring.valkyrie.format.geometry import spot_of
from authoring.valkyrie.format.scenario import VarOperation

_T = TypeVar("_T")

_HOW_TO_PLAY = (
    "The app plays the invader. After a marine's activation, click his portrait and end his turn. "
    "A group of demons then acts.",
    "When a marine is fragged, mark him as knocked out, and let him recover when he returns. When "
    "the last demon of a type leaves the map, mark its group as defeated.",
    "Click a door or a token when something happens to it. The tokens beside the map hold the "
    "objective and the rules.",
    "Use the event cards only for the demons' defense. Where the invader would choose, take what "
    "is worst for the marines.",
)
_REPORTING = "Who is fragged? First mark a marine as knocked out, or a whole group as defeated."
_STEPS: tuple[tuple[type[Piece], ...], ...] = (
    (pieces.TilePiece,),
    (pieces.DoorPiece,),
    (pieces.TeleporterPiece, pieces.PortalPiece),
    (pieces.TokenPiece, pieces.TerrainPiece, pieces.ZonePiece),
)


class Course:
    """Builds the whole scenario into the draft's program."""

    def __init__(self, draft: ScenarioDraft, sheet: Sheet) -> None:
        """`sheet` is the marines' own, without secrets."""
        self._draft, self._program, self._sheet = draft, draft.program, sheet
        self.demons, self._frags = Demons(draft), Frags(draft)
        self.things = things = AppPieces(draft, self.demons)
        self._components = PieceComponents(draft, things)
        self._portals = Portals(draft, things, self.demons, self._frags)
        self._conditions = ConditionTests(draft, things, self.demons, self._frags)
        self._triggers = TriggerEvents(draft, things, self._conditions, self._portals, self._frags)
        self._clicks = Clicks(draft, things, self.demons, self._portals, self._triggers)

    def build(self) -> None:
        program = self._program
        program.about = "round start"
        round_start = self._round_start()
        # Setup leads into the first round, whether or not the app raises StartRound for it.
        is_new = Tests([VarOperation(ROUND, ">", 0), VarOperation(ROUND, "<", doom_pack.ROUND)])
        program.on("StartRound", round_start, is_new)
        program.about = "round end"
        program.on("EndRound", self._round_end())
        program.about = "setup"
        program.on("EventStart", self._setup(round_start))
        self._clicks.give_buttons()
        self._clicks.hear_of_defeats()

    def _moment(self, verb: str, then: Target) -> Target:
        triggers = self._triggers
        return triggers.happen(verb, triggers.of_verb(verb), None, triggers.settle(then))

    def _round_start(self) -> Target:
        program = self._program
        then: Target = ()
        if "argent" not in self._draft.mission.without:
            gain = program.tell([gaining_argent(self._draft, MOST_DISCARDS)], ())
            then = program.when(VarOperation(doom_pack.GROUPS, ">", 0), gain, ())
        then = self._portals.at_round_start(self._moment("round-start", then))
        return program.do(then, assign(ROUND, doom_pack.ROUND))

    def _round_end(self) -> Target:
        escorted = (t for t in self.things.all if self._draft.script.escort_steps(t.piece.id))
        steps = (partial(self._escort, thing) for thing in escorted)
        return self._program.each(steps, self._moment("round-end", ()))

    def _escort(self, thing: AppPiece, then: Target) -> Target:
        again, program = JumpLabel(), self._program
        answers = [*self._clicks.bringing(thing, self._triggers.settle((again,)))]
        asked = program.ask(
            self._clicks.about(thing), [*answers, DialogButton(program.go_on, then)]
        )
        again.target = self.things.if_on(thing, asked, then)
        return (again,)

    # Setup

    def _setup(self, round_start: Target) -> Target:
        draft, program, squads = self._draft, self._program, self._draft.mission.squads
        types = dict.fromkeys(thing.demon for thing in self.things.all if thing.demon)
        figures = ([thing for thing in self.things.all if thing.demon is kind] for kind in types)
        layers = (self.things.of_kind(kinds) for kinds in _STEPS)
        steps: list[Callable[[Target], Target]] = [
            self._frags.start,
            self._start_counters,
            self._portals.pick_a_card,
            partial(self._read, headed(self._sheet.title, [self._sheet.briefing])),
            *(partial(self._lay, things) for things in layers),
            *(partial(self._stand, things) for things in figures),
            self._start_marines,
            self._rules_tokens,
            self._portals.at_setup,
            partial(self._moment, "setup"),
        ]
        refusal = [draft.say("Only for a squad of {numbers}", numbers=in_short(squads))]
        answers = [DialogButton(program.go_on, ())]
        ended = EventStep(
            "wrong squad", text=refusal, answers=answers, operations=[assign(doom_pack.END, 1)]
        )
        gaps = [
            equals(doom_pack.HEROES, n) for n in range(squads[0], squads[-1]) if n not in squads
        ]
        target = program.each(steps, round_start)
        return program.when(Tests(any_of=gaps), (ended,), target) if gaps else target

    def _start_counters(self, then: Target) -> Target:
        def starts(marines: int) -> tuple[VarOperation, ...]:
            counters, variables = self._draft.script.counters, self._conditions.counters
            numbers = {variables[name]: number_for(n, marines) for name, n in counters.items()}
            return tuple(assign(variable, n) for variable, n in numbers.items() if n)

        return self._by_squad(starts, lambda marks: self._program.do(then, *marks))

    def _by_squad(
        self, value: Callable[[int], tuple[_T, ...]], build: Callable[[tuple[_T, ...]], Target]
    ) -> Target:
        """One way for each value that a number of marines gives."""
        squads = self._draft.squads_by(value)
        first, *others = squads
        target = build(first)
        for each in others:
            target = self._program.when(self._draft.only_with(squads[each]), build(each), target)
        return target

    @cached_property
    def _setups(self) -> dict[int, Position2016]:
        map = self._draft.map
        return {
            marines: Position2016(map, map.setup_for(marines)) for marines in map.mission.squads
        }

    def _placed(
        self, things: Sequence[AppPiece], marines: int
    ) -> tuple[tuple[AppPiece, bool], ...]:
        """Those that are placed at setup, each with whether its tile is there too."""
        setup = self._setups[marines]
        return tuple(
            (t, setup.has(t.piece)) for t in things if t.piece.id not in setup.state.absent
        )

    def _put(self, placed: Sequence[tuple[AppPiece, bool]], then: Target) -> Target:
        marks = (
            mark for thing, is_on in placed for mark in self.things.starting(thing, is_on=is_on)
        )
        parts = [step for thing, is_on in placed if is_on for step in self.things.first_face(thing)]
        return self._program.do(then, *marks, add=parts)

    def _lay(self, things: Sequence[AppPiece], then: Target) -> Target:
        def build(placed: Sequence[tuple[AppPiece, bool]]) -> Target:
            shown = [thing.piece for thing, is_on in placed if is_on]
            tally = Counter(self._part_name(p) for p in shown for _ in range(tokens_for(p)))
            parts = "\n".join(f"{number} × {name}" for name, number in tally.items())
            text = [self._draft.say("Place these as shown:"), (parts,)] if tally else []
            return self._put(
                placed, self._program.tell(text, then, spot_of(shown[0].at) if shown else None)
            )

        return self._by_squad(partial(self._placed, things), build)

    def _part_name(self, piece: Piece) -> str:
        if isinstance(piece, pieces.DoorPiece):
            return self._draft.printer.word(door_name(piece.lock))
        return piece.label if isinstance(piece, pieces.TilePiece) else self._draft.kind(piece)

    def _stand(self, things: Sequence[AppPiece], then: Target) -> Target:
        """Figures of one type."""

        def shown(marines: int) -> tuple[AppPiece, ...]:
            return tuple(thing for thing, is_on in self._placed(things, marines) if is_on)

        spawn = self.things.spawn(shown, then)
        return self._by_squad(
            partial(self._placed, things), lambda placed: self._put(placed, spawn)
        )

    def _start_marines(self, then: Target) -> Target:
        draft, program = self._draft, self._program
        starts = draft.map.by_kind.get(pieces.StartPiece, [])
        emblems = ((draft.printer.emblem(start, draft.shown.setup), start.at) for start in starts)
        markers = [self._components.marker("start", "start", *each) for each in emblems]
        words = "Place the marines on or next to an active teleporter."
        words = "Place the marines on the marked spaces." if starts else words
        text = [draft.say(words), *self._sections("setup")]
        first = next(iter(draft.shown.setup.starts), None)
        told = program.tell(text, program.do(then, remove=markers), first and spot_of(first))
        return program.do(told, add=markers)

    # The tokens beside the map

    def _rules_tokens(self, then: Target) -> Target:
        draft, program = self._draft, self._program
        goal, how_to = self._sections("objective"), [draft.say(words) for words in _HOW_TO_PLAY]
        own_rules = self._sections("rules")
        rules = pages([*how_to, *own_rules, *self._sections("script"), *self._secrets()])
        reports = list(self._clicks.frag_reports())
        tokens = [
            ("objective", [*goal, *self._counters()], list(self._endings())),
            ("progress", rules[0], [DialogButton(program.go_on, self._read_pages(rules[1:], ()))]),
            *[("threat", [draft.say(_REPORTING)], reports)] * bool(reports),
        ]
        box, steps = Box.around(draft.map.board.terrain), []
        for row, (token, text, answers) in enumerate(tokens):
            spot = spot_of((box.left - 2, box.top + row))
            steps.append(EventStep(f"rules {token}", "Token", text, answers, spot=spot))
            steps[-1].keys["type"] = doom_pack.TOKENS[token]
        for section in (goal, how_to, own_rules)[::-1]:
            then = self._read(section, then)
        return program.do(then, add=steps)

    def _sections(self, kind: SectionKind) -> list[Line]:
        sections: Sequence[Section] = self._sheet.sections
        return [line for each in sections if each.kind == kind for line in lines_of(each)]

    def _secrets(self) -> Iterator[Line]:
        """With no invader, the players must know the secret rules that the app does not run."""
        draft = self._draft
        for number, trigger in enumerate(draft.mission.triggers, start=1):
            if not trigger.is_run:
                draft.leave_to_players(
                    "follow the triggers that have no script", trigger.id or f"#{number}"
                )
                if trigger.secret:
                    yield (
                        *bold(draft.printer.text(trigger.when)),
                        " ",
                        *draft.printer.text(trigger.text),
                    )

    def _counters(self) -> Iterator[Line]:
        public = (t for t in self._draft.script.triggers if not t.entry.secret)
        names = {use.value for trigger in public for use in trigger.names}
        for name, variable in self._conditions.counters.items():
            if name in names:
                yield capital(self._draft.wording.counter(name)), ": ", ValueOf(variable)

    def _endings(self) -> Iterator[DialogButton]:
        draft, endings = self._draft, self._frags.endings
        yield DialogButton(self._program.go_on, ())
        if not draft.script.winning("marines"):
            draft.leave_to_players("say on the objective token beside the map that they have won")
            yield DialogButton(draft.say("Marines win"), endings["marines"])
        yield DialogButton(draft.say("Invader wins"), endings["invader"])

    def _read(self, text: Sequence[Line], then: Target) -> Target:
        return self._read_pages(pages(text), then)

    def _read_pages(self, some: Sequence[Sequence[Line]], then: Target) -> Target:
        return self._program.each((partial(self._program.tell, page) for page in some), then)
