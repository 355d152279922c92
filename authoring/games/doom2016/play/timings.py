"""Who may have an effect at each timing, so that nobody else's cards need be looked through."""

from collections.abc import Iterable
from typing import get_args

from authoring.games.doom2016.model.card_effects import Timing
from authoring.games.doom2016.play.actions import Team
from authoring.games.doom2016.play.cards import PlayCard

_RIVALS: dict[Team, Team] = {"marines": "invader", "invader": "marines"}


class Timings:
    def __init__(
        self, marines: Iterable[PlayCard], demons: Iterable[PlayCard], events: Iterable[PlayCard]
    ) -> None:
        of_figures = {"marines": _kinds(marines), "invader": _kinds(demons)}
        self.onlookers = {
            side: {timing for timing, of in kinds if of != "self"}
            for side, kinds in of_figures.items()
        }
        """For each side, the timings at which a figure may answer what another one does."""
        kinds = of_figures | {"invader": of_figures["invader"] | _kinds(events)}
        self.sides: dict[tuple[Timing, Team], list[Team]] = {}
        """For a timing and the side of its figure, the sides that may answer, that one first."""
        for timing in get_args(Timing):
            for side, rival in _RIVALS.items():
                has_own = not kinds[side].isdisjoint([(timing, "self"), (timing, "friend")])
                has_other = (timing, "enemy") in kinds[rival]
                self.sides[timing, side] = [side] * has_own + [rival] * has_other


def _kinds(cards: Iterable[PlayCard]) -> set[tuple[Timing, str]]:
    return {(r.timing, r.of) for card in cards for rules in card.rules.values() for r in rules}
