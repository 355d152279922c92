"""DOOM 2016, as the rest of doomkit sees it."""

from typing import TYPE_CHECKING

from authoring.games.doom import checks as doom_checks
from authoring.games.doom.game import DoomGame
from authoring.games.doom.model.operation import Operation
from authoring.games.doom2016 import checks
from authoring.games.doom2016.core.map import Map2016
from authoring.games.doom2016.core.position import Position2016
from authoring.games.doom2016.model import cards
from authoring.games.doom2016.model.mission import Mission
from authoring.games.doom2016.views.scene import Scene2016
from authoring.model.document import MapDocument
from authoring.model.tile import Tile
from authoring.packs.pack import Pack
from authoring.scene import Scene

if TYPE_CHECKING:
    from authoring.analysis.odds import Odds, Question
    from authoring.analysis.report import Survey
    from authoring.editing.tools import MapTools
    from authoring.printing.printer import Printer


class Doom2016(DoomGame):
    id = "doom-2016"
    title = "DOOM 2016"
    documents = (
        Mission,
        Operation,
        Tile,
        cards.Demon,
        cards.Invasion,
        cards.WeaponSet,
        cards.EventSet,
        cards.Objective,
        cards.Threat,
        cards.Marine,
        cards.ClassCard,
        cards.Squad,
        cards.GloryKill,
        cards.Condition,
        cards.Token2016,
        cards.Die2016,
        cards.BoxContents2016,
    )
    map_model = Mission
    icons = ("damage", "shield", "dodge", "special", "argent", "main", "bonus", "reaction")
    checks = (doom_checks, checks)
    example = "cinder-deep"
    has_engine = True

    def scene(self, document: MapDocument, pack: Pack) -> Scene2016:
        assert isinstance(document, Mission)
        return Scene2016(Position2016(Map2016(document, pack)))

    @property
    def map_tools(self) -> "type[MapTools]":
        from authoring.games.doom2016.views.editor import Tools2016

        return Tools2016

    @property
    def printer(self) -> "type[Printer]":
        from authoring.games.doom2016.views.printing import Printer2016

        return Printer2016

    def survey(self, scene: Scene) -> "Survey":
        from authoring.games.doom2016.views.report import survey

        return survey(scene)

    def odds(self, question: "Question", pack: Pack) -> "Odds":
        from authoring.games.doom2016.views.odds import answer

        return answer(question, pack)


DOOM_2016 = Doom2016()
