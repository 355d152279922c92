"""Going through the unknowns one after the other, in the editor."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from authoring.box.box_file import Updates, store
from authoring.box.other_boxes import keep_when_saved
from authoring.box.priorities import agenda_for
from authoring.box.questions import FactPath
from authoring.box.unknowns import Unknown, unknowns_of
from authoring.editing.faces import INNER_EDGES, FaceDraft
from authoring.editing.files import UndoStep
from authoring.editing.session import Session, data_of
from authoring.model.document import MapDocument

_LISTS = ("exits", *INNER_EDGES, "unverified")


class Walk:
    """Each answer goes into the session at once, so the walk can be left anywhere."""

    def __init__(self, session: Session, maps: Sequence[MapDocument]) -> None:
        self.session, self.maps = session, maps
        self.mistyped: dict[tuple[str, FactPath], str] = {}
        """Texts that are no answer yet, to show again on coming back to their card."""
        self._agenda = agenda_for(session.pack, maps)
        self._planned = session.files.version
        self._visited: list[str] = []
        self._steps: list[tuple[UndoStep, str, FactPath | None]] = []
        self._erased: set[tuple[str, FactPath]] = set()
        keep_when_saved(session, self._erased)

    @property
    def needed(self) -> list[Unknown]:
        return list(map(self._current, self._agenda.needed))

    @property
    def others(self) -> list[Unknown]:
        return list(map(self._current, self._agenda.others))

    @property
    def own_copies(self) -> list[Unknown]:
        return self._agenda.own_copies

    def __getitem__(self, key: str) -> Unknown:
        return self._current(next(each for each in self._agenda.everything if each.key == key))

    def plan(self) -> None:
        """An answer can change what the mission rests on, as when an invasion card is read."""
        if self._planned != self.session.files.version:
            self._planned = self.session.files.version
            self._agenda = agenda_for(self.session.pack, self.maps)

    def section_of(self, key: str) -> list[Unknown]:
        """The mission's unknowns, or else the rest of the box."""
        is_needed = any(each.key == key for each in self._agenda.needed)
        return self.needed if is_needed else self.others

    def after(self, key: str) -> Unknown | None:
        """The next that is not done; None at the end of its section."""
        section = self.section_of(key)
        earlier = {each.key for each in section[: [each.key for each in section].index(key) + 1]}
        is_needed = bool(section[0].why)
        self._visited.append(key)
        self.plan()
        section = self.needed if is_needed else self.others
        return next((u for u in section if u.key not in earlier and not u.is_done), None)

    def before(self, key: str) -> Unknown | None:
        """The one that was left for this one, or else the one above it."""
        while self._visited:
            if (last := self._visited.pop()) != key:
                return self[last]
        section = self.section_of(key)
        place = [each.key for each in section].index(key)
        return section[place - 1] if place else None

    def answer(self, key: str, path: FactPath, value: object, *, typing: bool = False) -> None:
        """With `typing`, it is one step to undo with the answer to this question just before."""
        files, unknown = self.session.files, self[key]
        last = self._steps[-1] if self._steps and files.done else None
        goes_on = typing and last is not None and last == (files.done[-1], key, path)
        first, version = len(files.done) - goes_on, files.version
        label = next((q.label.lower() for q in unknown.questions if q.path == path), "a change")
        store(self.session, f"{label} of {unknown.title}", {key: {path: value}})
        if value is None:
            self._erased.add((key, path))
        if files.version != version:
            files.join_last_steps(first)
            self._steps.append((files.done[-1], key, path if typing else None))

    def take(self, updates: Updates) -> None:
        store(self.session, "add the answers from your other packs", updates)
        self.plan()

    def key_of(self, step: UndoStep) -> str | None:
        """The unknown that a step answered."""
        return next((key for each, key, _ in self._steps if each is step), None)

    def face(self, key: str) -> FaceDraft:
        unknown = self[key]
        entry = self.session.pack.base.own[unknown.subject]
        values = data_of(entry)["faces"][unknown.face] | unknown.given.get(unknown.face_path, {})
        return FaceDraft(entry, unknown.face, {name: v for name, v in values.items() if v})

    def trace(self, key: str, values: dict[str, Any]) -> None:
        """The face is kept whole. An empty list says that the bundled one's is not there."""
        unknown = self[key]
        bundled = data_of(self.session.pack.base.own[unknown.subject])["faces"][unknown.face]
        gone = {name: () for name in _LISTS if name in bundled and name not in values}
        self.answer(key, unknown.face_path, values | gone)

    def _current(self, planned: Unknown) -> Unknown:
        unknown = self.session.pack.derived(unknowns_of)[planned.key]
        return replace(unknown, why=planned.why) if planned.why else unknown
