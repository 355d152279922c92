"""What a game tells the rest of doomkit about itself."""

import inspect
from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import cached_property
from importlib import import_module
from pathlib import Path
from types import ModuleType

from authoring.checks.runner import Subjects
from authoring.model.document import Document, MapDocument
from authoring.model.header import PackHeader
from authoring.packs.pack import Pack
from authoring.scene import Scene


class Game(ABC):
    id: str
    """Also the name of its base pack's folder in `content/`."""
    title: str
    documents: tuple[type[Document], ...]
    map_model: type[MapDocument]
    icons: tuple[str, ...]
    rule_packages: tuple[str, ...]
    """Where its own rules are."""
    example: str
    """The folder of its example pack in `content/`."""

    @cached_property
    def kinds(self) -> Mapping[str, type[Document]]:
        return {PackHeader.kind: PackHeader} | {model.kind: model for model in self.documents}

    @property
    def folder(self) -> Path:
        return Path(inspect.getfile(type(self))).parent

    def module(self, name: str) -> ModuleType:
        """A module of its folder, such as `editing`, imported only when it is needed."""
        return import_module(f"..{name}", type(self).__module__)

    @abstractmethod
    def scene(self, document: MapDocument, pack: Pack) -> Scene:
        """Sets a map up, as far as that can be done."""

    def subjects(self, document: Document, pack: Pack) -> Subjects:
        """What its rules look at, besides the document itself."""
        if not isinstance(document, MapDocument):
            return Subjects()
        scene = self.scene(document, pack)
        return Subjects(() if scene.unassembled else (scene,), lambda: scene.picture)
