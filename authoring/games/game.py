"""What a game tells the rest of doomkit about itself."""

import inspect
from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING

from authoring.checks.runner import Subjects
from authoring.model.answer import BoxAnswer
from authoring.model.document import Document, MapDocument
from authoring.model.header import PackHeader
from authoring.packs.pack import Pack
from authoring.scene import Scene

if TYPE_CHECKING:
    from authoring.analysis.odds import Odds, Question
    from authoring.analysis.report import MeasurableGame, Survey
    from authoring.editing.tools import MapTools
    from authoring.printing.printer import PrintableGame, Printer

    def _as_lower_layers_see_it(game: "Game") -> tuple[MeasurableGame, PrintableGame]:
        """They cannot import `Game`, so mypy checks here that it is what they expect."""
        return game, game


class Game(ABC):
    """Each game imports what a method needs inside that method, so that commands start quickly."""

    id: str
    """Also the name of its base pack's folder in `content/`."""
    title: str
    documents: tuple[type[Document], ...]
    map_model: type[MapDocument]
    icons: tuple[str, ...]
    checks: tuple[ModuleType, ...]
    """The folders that hold its own rules."""
    example: str
    """The folder of its example pack in `content/`."""
    has_engine = False
    """True if its missions can be played and playtested."""

    @cached_property
    def kinds(self) -> Mapping[str, type[Document]]:
        models: tuple[type[Document], ...] = PackHeader, *self.documents, BoxAnswer
        return {model.kind: model for model in models}

    @property
    def folder(self) -> Path:
        return Path(inspect.getfile(type(self))).parent

    @property
    @abstractmethod
    def map_tools(self) -> "type[MapTools]": ...

    @property
    @abstractmethod
    def printer(self) -> "type[Printer]": ...

    @abstractmethod
    def scene(self, document: MapDocument, pack: Pack) -> Scene:
        """Sets a map up, as far as that can be done."""

    @abstractmethod
    def survey(self, scene: Scene) -> "Survey":
        """Its part of the design report."""

    @abstractmethod
    def odds(self, question: "Question", pack: Pack) -> "Odds":
        """Raises DoomkitError, saying what to fill in, if a number is missing."""

    def subjects(self, document: Document, pack: Pack) -> Subjects:
        """What its rules look at, besides the document itself."""
        if not isinstance(document, MapDocument):
            return Subjects()
        scene = self.scene(document, pack)
        return Subjects(lambda _: () if scene.unassembled else (scene,), lambda _: scene.picture)
