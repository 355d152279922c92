"""A card's effect at a moment when it can be used."""

from functools import lru_cache
from typing import NamedTuple

from authoring.games.doom2016.play.actions import GameAction, Team
from authoring.games.doom2016.play.cards import CardRule, PlayCard
from authoring.games.doom2016.play.table import Fighter, Strike


class Offer(NamedTuple):
    """An effect that can be used now."""

    side: Team
    owner: Fighter | None
    """For an event card, the same as `this`."""
    card: PlayCard
    rule: CardRule
    this: Fighter | None
    strike: Strike | None

    @property
    def choice(self) -> GameAction:
        is_named = self.owner and self.card.sort != "event"
        return _to_use(self.rule.id, self.owner.name if self.owner and is_named else "")

    @property
    def is_from_the_hand(self) -> bool:
        return self.card.sort in ("event", "action") and not self.card.is_an_action


@lru_cache(4096)
def _to_use(effect: str, owner: str) -> GameAction:
    return GameAction("effect", effect, owner)
