"""A mission's triggers as sentences, each with the things that it names."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from authoring.editing.draft import Draft, Thing
from authoring.editing.forms import shown
from authoring.findings import FieldPath
from authoring.games.doom.model.documents import ScriptCard
from authoring.games.doom.model.triggers import Names, Trigger
from authoring.games.doom.script.script import Script
from authoring.games.doom.views.names import MapNames
from authoring.games.doom.views.scene import DoomScene
from authoring.games.doom.views.trigger_wording import TriggerWording
from authoring.grid import Edge, Space
from authoring.model.walk import marked
from authoring.phrases import one_line
from authoring.render.picture import Highlight, Overlay, Tone

_CAUSE = Highlight(Tone.INFO, frame="()")
_EFFECT = Highlight(Tone.CAUTION, frame="<>")


@dataclass(frozen=True)
class TriggerRow:
    number: int
    """Its place among the triggers of its mission or card, from 0."""
    id: str
    """As a play names it."""
    when: str
    text: str
    trigger: Trigger | None
    """None if it has a mistake."""
    card: ScriptCard | None = None
    causes: tuple[FieldPath, ...] = ()
    """The things that its event and its conditions name."""
    targets: tuple[FieldPath, ...] = ()

    @property
    def sentence(self) -> str:
        return f"{self.when} {self.text}"

    def names(self, thing: Thing) -> bool:
        return thing.path in self.causes or thing.path in self.targets


class ScriptListing:
    """The words are always those of the script, since the author's own may say something else."""

    def __init__(self, draft: Draft) -> None:
        assert isinstance(draft.scene, DoomScene)
        self.draft, self.script = draft, Script(draft.scene.position.map)
        self.wording = TriggerWording(MapNames(self.script))

    @cached_property
    def rows(self) -> list[TriggerRow]:
        """The mission's, and then those of its cards."""
        own = range(self.draft.count("triggers"))
        rows = [self._row(number, self.draft.value(("triggers", number))) for number in own]
        for card in self.script.map.script_cards.values():
            rows += (self._row(n, trigger, card) for n, trigger in enumerate(card.triggers))
        return rows

    def overlay(self, row: TriggerRow) -> Overlay:
        """Marks what a trigger waits for, and what it changes."""
        spaces, edges = dict[Space, Highlight](), set[Edge]()
        marks = dict.fromkeys(row.targets, _EFFECT) | dict.fromkeys(row.causes, _CAUSE)
        for thing in (thing for thing in self.draft.things[::-1] if thing.path in marks):
            spaces |= dict.fromkeys(() if thing.edges else thing.spaces, marks[thing.path])
            edges.update(thing.edges)
        meanings = {_CAUSE: "sets it off", _EFFECT: "is changed"}
        legend = tuple(pair for pair in meanings.items() if pair[0] in marks.values())
        doors = (thing.path for thing in self.draft.things if thing.edges and thing.path in marks)
        tone = Tone.CAUTION if any(marks[path] is _EFFECT for path in doors) else Tone.INFO
        return Overlay(spaces, legend, (row.sentence,), frozenset(edges), tone)

    def _row(
        self, number: int, trigger: Trigger | None, card: ScriptCard | None = None
    ) -> TriggerRow:
        id = (trigger and trigger.id) or f"{card.id if card else ''}#{number + 1}"
        if trigger is None:
            written = shown(self.draft.written(("triggers", number)))
            return TriggerRow(number, id, "This trigger has a mistake:", written, None)
        bare = trigger.model_copy(update={"when": "", "text": ""}) if trigger.is_run else trigger
        when, text = (one_line(say(bare)) for say in (self.wording.when, self.wording.text))
        causes, targets = (tuple(self._things(trigger, does=does)) for does in (False, True))
        return TriggerRow(number, id, when, text, trigger, card, causes, targets)

    def _things(self, trigger: Trigger, *, does: bool) -> Iterator[FieldPath]:
        for use in marked(trigger, Names):
            if (use.path[0] == "do") == does and use.value not in use.marker.words:
                ids = self.script.named(use.value, use.marker.sorts[0])
                yield from filter(None, (self.draft.in_file(tuple(id)) for id in ids))
