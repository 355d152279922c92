"""Behavior shared by both DOOM games."""

from abc import abstractmethod

from authoring.checks.runner import Subjects
from authoring.games.doom.model.documents import DoomMission
from authoring.games.doom.views.scene import DoomScene
from authoring.games.game import Game
from authoring.model.document import Document, MapDocument
from authoring.packs.pack import Pack


class DoomGame(Game):
    @abstractmethod
    def scene(self, document: MapDocument, pack: Pack) -> DoomScene: ...

    def subjects(self, document: Document, pack: Pack) -> Subjects:
        if not isinstance(document, DoomMission):
            return Subjects()
        scene = self.scene(document, pack)
        layout = scene.position.map.layout
        built = (layout, scene.position) if layout.is_assembled else (layout,)
        return Subjects(built, lambda: scene.picture)
