"""The parts of a sheet that tell a mission's script: triggers, victory, bosses and loads."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cached_property

from authoring.games.doom.core.pieces import FigurePiece, Piece, TokenPiece
from authoring.games.doom.model.documents import PlacedFigure, PlacedToken, ScriptCard
from authoring.games.doom.model.numbers import ByMarines, number_for
from authoring.games.doom.model.triggers import Trigger
from authoring.games.doom.script.script import LiveTrigger
from authoring.games.doom.views.picture import is_boss
from authoring.games.doom.views.sheet_map import SheetMap, in_short
from authoring.grid import Space
from authoring.i18n.labels import Words
from authoring.printing.content import Paragraph, Section, Table
from authoring.printing.printer import NO_BREAK


class ScriptSections:
    """A section with nothing to say is empty, and is not printed."""

    def __init__(self, shown: SheetMap) -> None:
        self.shown, self.printer, self.mission = shown, shown.printer, shown.map.mission
        self._say = shown.wording.say

    @cached_property
    def _numbers(self) -> dict[tuple[str, int], str]:
        """By the kind of its document and its index. Secret ones count apart, to leave no gaps."""
        printed = {(self.mission.kind, n): each for n, each in enumerate(self.mission.triggers)}
        for card in self.shown.map.script_cards.values():
            printed |= {(card.kind, n): t for n, t in self.printer.card_triggers(card).items()}
        run = {key: trigger for key, trigger in printed.items() if trigger.is_run}
        public, secret = ([key for key in run if run[key].secret == kind] for kind in (False, True))
        numbers = {key: str(n) for n, key in enumerate(public, start=1)}
        return numbers | {key: self._say("S{number}", number=n) for n, key in enumerate(secret, 1)}

    def number_of(self, trigger: LiveTrigger) -> str:
        """Empty if it is not printed, since its card's text tells it."""
        return self._numbers.get(((trigger.card or self.mission).kind, trigger.index), "")

    @property
    def has_secrets(self) -> bool:
        cards = self.shown.map.script_cards.values()
        triggers = (*self.mission.triggers, *(each for card in cards for each in card.triggers))
        return not self.printer.for_marines and any(trigger.secret for trigger in triggers)

    def triggers(self, *, with_prose: bool = True) -> Section:
        triggers = {n: t for n, t in enumerate(self.mission.triggers) if with_prose or t.is_run}
        blocks = tuple(self._paragraphs(self.mission.kind, triggers))
        # A long script would fill one column and leave the other empty.
        is_long = sum(bool(block.number) for block in blocks) > 4
        return Section(self._say("Triggers"), "alert", blocks, is_wide=is_long, kind="script")

    def of_card(self, card: ScriptCard) -> Iterator[Paragraph]:
        return self._paragraphs(card.kind, self.printer.card_triggers(card))

    def _paragraphs(self, kind: str, triggers: Mapping[int, Trigger]) -> Iterator[Paragraph]:
        for index, trigger in triggers.items():
            if not (trigger.secret and self.printer.for_marines):
                number = self._numbers.get((kind, index), "")
                only = self.shown.only_with(trigger.marines)
                yield self.printer.trigger(trigger, self.shown.wording, only, number)

    def victory(self) -> Iterator[Paragraph]:
        """How the marines win, for a mission that has no words for it."""
        lead = (f"{self._say('Marine victory')}:",)
        winning = self.shown.script.winning("marines")
        known = [each for each in winning if not (each.entry.secret and self.printer.for_marines)]
        if winning and not known:
            yield Paragraph((self._say("It is a secret, which the invader will reveal."),), lead)
        for trigger in filter(self.number_of, known):
            entry = trigger.entry
            notes = [self._say("see trigger {number}", number=self.number_of(trigger))]
            if only := self.shown.only_with(entry.marines):
                notes.append(self._say("marines: {numbers}", numbers=only))
            cause = entry.when.strip().rstrip(".:") or self.shown.wording.cause(entry)
            yield Paragraph(self.printer.text(f"{cause} ({'; '.join(notes)})."), lead)

    def frag_limit(self) -> Iterator[Paragraph | Table]:
        limit, squads = self.mission.frag_limit, self.mission.squads
        words = self._say("Frags for the invader to win")
        if isinstance(limit, ByMarines):
            row = ((words,), *((str(number_for(limit, marines)),) for marines in squads))
            yield Table((self._say("Marines"), *map(str, squads)), (row,))
        elif limit:
            yield Paragraph((str(limit),), (f"{words}:",))

    def marines(self) -> Iterator[Paragraph]:
        if self.mission.marines:
            yield Paragraph(
                (in_short(self.mission.squads),), (f"{self._say('Number of marines')}:",)
            )

    def _pieces(self, within: Collection[Space] | None) -> list[Piece]:
        """Those on these spaces, and any that a trigger on the sheet names."""
        if within is None:
            return self.shown.pieces
        named = {id for name in self.shown.used_names for id in self.shown.script.named(name)}
        return [piece for piece in self.shown.pieces if piece.at in within or piece.id in named]

    def bosses(self, within: Collection[Space] | None = None) -> Section:
        figures = (piece for piece in self._pieces(within) if isinstance(piece, FigurePiece))
        blocks = dict.fromkeys(block for piece in figures for block in self.boss(piece))
        return Section(self._say("Bosses"), "skull", tuple(blocks), kind="script")

    def boss(self, piece: FigurePiece) -> Iterator[Paragraph]:
        entry, say = self.shown.map.entry(piece.id), self._say
        squads = list(filter(entry.exists_with, self.mission.squads))
        if not (isinstance(entry, PlacedFigure) and is_boss(entry) and squads):
            return
        kind = piece.monster.name if piece.monster else piece.monster_id
        facts = []
        if entry.health:
            facts.append(
                f"{say('Health')}: {by_marines(entry.health, squads, self.printer.words)}."
            )
        if entry.stagger == "none":
            facts.append(say("It is never staggered, and allows no Glory Kill."))
        elif entry.stagger:
            facts.append(f"{say('Stagger')}: {entry.stagger}.")
        figure = say("“{name}”", name=kind)
        facts.append(
            say("Otherwise as {thing}.", thing=figure)
            if facts
            else say("Plays as {thing}.", thing=figure)
        )
        names = dict.fromkeys(filter(None, (entry.name, self.shown.names.name_of(piece.id))))
        yield Paragraph((" ".join(facts),), (" · ".join(names) + ":",))

    def loads(self, within: Collection[Space] | None = None) -> Section:
        """How tokens are carried and escorted."""
        rules: dict[str, dict[str, None]] = {}
        for piece in self._pieces(within):
            entry = self.shown.map.entry(piece.id)
            if isinstance(piece, TokenPiece) and isinstance(entry, PlacedToken):
                for rule in self.rules_of(entry):
                    rules.setdefault(rule, {})[self.shown.names.name_of(piece.id)] = None
        blocks = (Paragraph((rule,), (", ".join(names) + ":",)) for rule, names in rules.items())
        return Section(self._say("Carrying and escorting"), "speed", tuple(blocks), kind="script")

    def rules_of(self, token: PlacedToken) -> Iterator[str]:
        if token.carry:
            yield self._say(
                "A marine on its space may pick it up. He carries one thing at a time. "
                "When he is fragged, he drops it on the nearest free space."
            )
        if token.escort == 1:
            yield self._say(
                "Can be moved {number} step by a marine within range {range}, "
                "just before each round ends.",
                range=1,
                number=1,
            )
        elif token.escort:
            yield self._say(
                "Can be moved up to {number} steps by a marine within range {range}, "
                "just before each round ends.",
                range=1,
                number=token.escort,
            )


def by_marines(number: int | ByMarines, squads: Iterable[int], words: Words) -> str:
    """`14 / 18 (marines: 2 / 3)`, or one number if they are all the same."""
    values = {marines: number_for(number, marines) for marines in squads}
    if len({*values.values()}) == 1:
        return str(next(iter(values.values())))
    each, keys = (" / ".join(map(str, some)) for some in (values.values(), values))
    note = words("marines: {numbers}", numbers=keys)
    return f"{each.replace(' ', NO_BREAK)} ({note.replace(' ', NO_BREAK)})"
