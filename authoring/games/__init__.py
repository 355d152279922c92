"""The games. Only commands that belong to one game look inside this folder."""

from collections.abc import Iterator, Mapping

from authoring.games.game import Game
from authoring.packs.pack import Pack

_IDS = ("doom-2016", "doom-2004", "adrenaline")


class _Games(Mapping[str, Game]):
    """A game is imported when it is first asked for."""

    def __getitem__(self, game_id: str) -> Game:
        if game_id == "doom-2016":
            from authoring.games.doom2016.game import DOOM_2016

            return DOOM_2016
        if game_id == "doom-2004":
            from authoring.games.doom2004.game import DOOM_2004

            return DOOM_2004
        if game_id == "adrenaline":
            from authoring.games.adrenaline.game import ADRENALINE

            return ADRENALINE
        raise KeyError(game_id)

    def __contains__(self, game_id: object) -> bool:
        return game_id in _IDS

    def __iter__(self) -> Iterator[str]:
        return iter(_IDS)

    def __len__(self) -> int:
        return len(_IDS)


GAMES: Mapping[str, Game] = _Games()


def game_of(pack: Pack) -> Game:
    return GAMES[pack.game.id]
