"""DOOM 2004, as the rest of doomkit sees it."""

from typing import TYPE_CHECKING

from authoring.games.doom import checks as doom_checks
from authoring.games.doom.game import DoomGame
from authoring.games.doom.model.operation import Operation
from authoring.games.doom2004 import checks
from authoring.games.doom2004.core.map import Map2004
from authoring.games.doom2004.core.position import Position2004
from authoring.games.doom2004.model import cards
from authoring.games.doom2004.model.mission import Scenario
from authoring.games.doom2004.views.scene import Scene2004
from authoring.model.document import MapDocument
from authoring.model.tile import Tile
from authoring.packs.pack import Pack
from authoring.scene import Scene

if TYPE_CHECKING:
    from authoring.analysis.odds import Odds, Question
    from authoring.analysis.report import Survey
    from authoring.editing.tools import MapTools
    from authoring.printing.printer import Printer


class Doom2004(DoomGame):
    id = "doom-2004"
    title = "DOOM 2004"
    documents = (
        Scenario,
        Operation,
        Tile,
        cards.Invader,
        cards.Weapon2004,
        cards.SpawnCard,
        cards.EventCard2004,
        cards.MarineCard,
        cards.Token2004,
        cards.Die2004,
        cards.BoxContents2004,
    )
    map_model = Scenario
    icons = ("damage", "range", "ammo", "miss", "wound", "armor")
    checks = (doom_checks, checks)
    example = "dead-air"

    def scene(self, document: MapDocument, pack: Pack) -> Scene2004:
        assert isinstance(document, Scenario)
        return Scene2004(Position2004(Map2004(document, pack)))

    @property
    def map_tools(self) -> "type[MapTools]":
        from authoring.games.doom2004.views.editor import Tools2004

        return Tools2004

    @property
    def printer(self) -> "type[Printer]":
        from authoring.games.doom2004.views.printing import Printer2004

        return Printer2004

    def survey(self, scene: Scene) -> "Survey":
        from authoring.games.doom2004.views.report import survey

        return survey(scene)

    def odds(self, question: "Question", pack: Pack) -> "Odds":
        from authoring.games.doom2004.views.odds import answer

        return answer(question, pack)


DOOM_2004 = Doom2004()
