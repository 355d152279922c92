"""Adrenaline has no dice, so it has no odds."""

from authoring.analysis.odds import Odds, Question
from authoring.errors import DoomkitError
from authoring.packs.pack import Pack


def answer(question: Question, pack: Pack) -> Odds:
    raise DoomkitError(
        "Adrenaline has no dice: a weapon always deals what its card says, so there are no odds; "
        "'doomkit targets' shows what it can hit"
    )
