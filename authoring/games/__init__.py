"""The games. Outside this folder, nothing asks which game it has."""

from collections.abc import Iterator, Mapping
from importlib import import_module

from authoring.games.game import Game
from authoring.packs.pack import Pack

_FOLDERS = {"doom-2016": "doom2016", "doom-2004": "doom2004", "adrenaline": "adrenaline"}


class _Games(Mapping[str, Game]):
    def __getitem__(self, game_id: str) -> Game:
        game: Game = import_module(f"{__name__}.{_FOLDERS[game_id]}.game").GAME
        return game

    def __contains__(self, game_id: object) -> bool:
        return game_id in _FOLDERS

    def __iter__(self) -> Iterator[str]:
        return iter(_FOLDERS)

    def __len__(self) -> int:
        return len(_FOLDERS)


GAMES: Mapping[str, Game] = _Games()


def game_of(pack: Pack) -> Game:
    return GAMES[pack.game.id]
