"""What being a DOOM game comes to."""

from abc import abstractmethod

from authoring.checks.runner import Subjects
from authoring.games.doom.documents import DoomMission
from authoring.games.doom.setup import Setup
from authoring.games.game import Game
from authoring.model.document import Document, MapDocument
from authoring.packs.pack import Pack


class DoomGame(Game):
    @abstractmethod
    def scene(self, document: MapDocument, pack: Pack) -> Setup: ...

    def subjects(self, document: Document, pack: Pack) -> Subjects:
        if not isinstance(document, DoomMission):
            return Subjects()
        setup = self.scene(document, pack)
        built = (setup.layout,) if setup.unassembled else (setup.layout, setup)
        return Subjects(built, lambda: setup.picture)
