"""DOOM 2016, as the rest of doomkit sees it."""

from authoring.games.doom.documents import Operation, Token
from authoring.games.doom.game import DoomGame
from authoring.games.doom2016 import cards
from authoring.games.doom2016.mission import Mission
from authoring.games.doom2016.setup import Setup2016
from authoring.model.document import MapDocument
from authoring.model.tile import Tile
from authoring.packs.pack import Pack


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
        Token,
        cards.Die,
        cards.BoxContents,
    )
    map_model = Mission
    icons = ("damage", "shield", "dodge", "special", "argent", "main", "bonus", "reaction")
    rule_packages = ("authoring.games.doom.rules", "authoring.games.doom2016.rules")
    example = "cinder-deep"

    def scene(self, document: MapDocument, pack: Pack) -> Setup2016:
        assert isinstance(document, Mission)
        return Setup2016(document, pack)


GAME = Doom2016()
