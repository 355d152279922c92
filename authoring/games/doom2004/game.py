"""DOOM 2004, as the rest of doomkit sees it."""

from authoring.games.doom.documents import Operation
from authoring.games.doom.game import DoomGame
from authoring.games.doom2004 import cards
from authoring.games.doom2004.mission import Scenario
from authoring.games.doom2004.spawning import Table2004
from authoring.model.document import MapDocument
from authoring.model.tile import Tile
from authoring.packs.pack import Pack


class Doom2004(DoomGame):
    id = "doom-2004"
    title = "DOOM 2004"
    documents = (
        Scenario,
        Operation,
        Tile,
        cards.Invader,
        cards.Weapon,
        cards.SpawnCard,
        cards.EventCard,
        cards.MarineCard,
        cards.Token,
        cards.Die,
        cards.BoxContents,
    )
    map_model = Scenario
    icons = ("damage", "range", "ammo", "miss", "wound", "armor")
    rule_packages = ("authoring.games.doom.rules", "authoring.games.doom2004.rules")
    example = "dead-air"

    def scene(self, document: MapDocument, pack: Pack) -> Table2004:
        assert isinstance(document, Scenario)
        return Table2004(document, pack)


GAME = Doom2004()
