"""Behavior shared by both DOOM games."""

from abc import abstractmethod
from functools import partial

from authoring.checks.runner import Subjects
from authoring.games.doom.checks.stages import stages
from authoring.games.doom.core.state import State
from authoring.games.doom.model.documents import DoomMission
from authoring.games.doom.views.picture import picture_of
from authoring.games.doom.views.scene import DoomScene
from authoring.games.game import Game
from authoring.model.document import Document, MapDocument
from authoring.packs.pack import Pack
from authoring.render.picture import MapPicture


class DoomGame(Game):
    @abstractmethod
    def scene(self, document: MapDocument, pack: Pack) -> DoomScene: ...

    def subjects(self, document: Document, pack: Pack) -> Subjects:
        if not isinstance(document, DoomMission):
            return Subjects()
        scene = self.scene(document, pack)

        def picture(state: State | None) -> MapPicture:
            return scene.picture if state is None else picture_of(scene.position.after(state))

        return Subjects(partial(stages, scene.position), picture)
