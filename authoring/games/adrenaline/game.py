"""Adrenaline, as the rest of doomkit sees it."""

from authoring.games.adrenaline.arena import Arena
from authoring.games.adrenaline.cards import Character, Token, Weapon
from authoring.games.adrenaline.targeting import ArenaTable
from authoring.games.game import Game
from authoring.model.document import MapDocument
from authoring.packs.pack import Pack


class Adrenaline(Game):
    id = "adrenaline"
    title = "Adrenaline"
    documents = (Arena, Character, Weapon, Token)
    map_model = Arena
    icons = ("damage", "mark", "move", "rush", "power-up", "red", "blue", "yellow", "any")
    rule_packages = ("authoring.games.adrenaline.rules",)
    example = "overtime"

    def scene(self, document: MapDocument, pack: Pack) -> ArenaTable:
        assert isinstance(document, Arena)
        return ArenaTable(document, pack)


GAME = Adrenaline()
