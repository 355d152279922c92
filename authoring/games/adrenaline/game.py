"""Adrenaline, as the rest of doomkit sees it."""

from typing import TYPE_CHECKING

from authoring.errors import DoomkitError
from authoring.games.adrenaline import checks
from authoring.games.adrenaline.arena import Arena
from authoring.games.adrenaline.cards import AdrenalineToken, AdrenalineWeapon, AmmoTile, Character
from authoring.games.adrenaline.targeting import ArenaScene
from authoring.games.game import Game
from authoring.model.document import MapDocument
from authoring.packs.pack import Pack
from authoring.scene import Scene

if TYPE_CHECKING:
    from authoring.analysis.odds import Odds, Question
    from authoring.analysis.report import Survey
    from authoring.editing.tools import MapTools
    from authoring.printing.printer import Printer


class Adrenaline(Game):
    id = "adrenaline"
    title = "Adrenaline"
    documents = (Arena, Character, AdrenalineWeapon, AdrenalineToken, AmmoTile)
    map_model = Arena
    icons = ("damage", "mark", "move", "rush", "power-up", "red", "blue", "yellow", "any")
    checks = (checks,)
    example = "overtime"

    def scene(self, document: MapDocument, pack: Pack) -> ArenaScene:
        assert isinstance(document, Arena)
        return ArenaScene(document, pack)

    @property
    def map_tools(self) -> "type[MapTools]":
        from authoring.games.adrenaline.editor import ArenaTools

        return ArenaTools

    @property
    def printer(self) -> "type[Printer]":
        from authoring.games.adrenaline.printing import ArenaPrinter

        return ArenaPrinter

    def survey(self, scene: Scene) -> "Survey":
        from authoring.games.adrenaline.report import survey

        return survey(scene)

    def odds(self, question: "Question", pack: Pack) -> "Odds":
        raise DoomkitError(
            "Adrenaline has no dice: a weapon always deals what its card says, so there are no "
            "odds; 'doomkit targets' shows what it can hit"
        )


ADRENALINE = Adrenaline()
