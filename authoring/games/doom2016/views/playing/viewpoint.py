"""What a player may know of a game, and what he calls the things in it."""

import re
from collections import Counter
from collections.abc import Collection, Iterable
from functools import cache, cached_property
from typing import NamedTuple, cast

from authoring.games.doom.core.pieces import PieceId
from authoring.games.doom.core.position import Position
from authoring.games.doom.model.documents import Token, Weapon
from authoring.games.doom.model.triggers import Trigger
from authoring.games.doom.script.script import LiveTrigger
from authoring.games.doom.views import wording
from authoring.games.doom.views.names import MapNames, names_in
from authoring.games.doom.views.secrets import secret_names, secret_pieces
from authoring.games.doom.views.trigger_wording import TriggerWording
from authoring.games.doom2016.model import cards
from authoring.games.doom2016.model.ruled_cards import Holder, ruled_cards
from authoring.games.doom2016.play.actions import Team
from authoring.games.doom2016.play.cards import AttackDie, PlayCard, Shot
from authoring.games.doom2016.play.scenario import Scenario2016
from authoring.games.doom2016.play.table import INVADER, MARINES, Fighter
from authoring.i18n.localize import words_of
from authoring.model.document import Document
from authoring.model.icons import fragments
from authoring.phrases import capital, counted, one_line

BOTH_SIDES: tuple[Team, ...] = (MARINES, INVADER)
_WHOLE_CARDS = cards.ClassCard, cards.GloryKill, cards.Squad, cards.Objective, cards.Threat
_HOLDERS = cards.WeaponSet, cards.EventSet, cards.Demon, cards.Marine
_COUNTED_ICONS = "main", "bonus", "shield"
_ICON_WORDS = {"main": "main action", "bonus": "bonus action", "special": "special defense"}


class CardWords(NamedTuple):
    name: str
    text: str = ""


class Viewpoint:
    """The marines do not know the secret triggers. Neither side sees the other's hand."""

    def __init__(self, scenario: Scenario2016, sides: Collection[Team] = BOTH_SIDES) -> None:
        self.scenario, self.sides, self.pack = scenario, sides, scenario.pack
        script = scenario.script
        self.knows_secrets = INVADER in sides
        self.hidden = frozenset() if self.knows_secrets else secret_pieces(script, scenario.setup)
        self.names = MapNames(script, self.hidden)
        self.wording = TriggerWording(self.names, words_of(scenario.map.pack))
        existing = [each for each in script.triggers if each.exists_with(scenario.marines)]
        self.triggers = [each for each in existing if self.knows(each.entry)]
        self._by_id = {t.id: t for t in sorted(existing, key=lambda t: t.entry.secret)}
        self.card = cache(self._card)
        self._bosses: dict[str, str] = {}
        secret = () if self.knows_secrets else secret_names(script)
        self.counters = [name for name in script.counters if name not in secret]

    def knows(self, trigger: Trigger) -> bool:
        return self.knows_secrets or not trigger.secret

    def sees_hand_of(self, owner: str) -> bool:
        """`owner` is a marine's id, or `invader`."""
        return (INVADER if owner == INVADER else MARINES) in self.sides

    def trigger(self, id: str) -> LiveTrigger:
        return self._by_id[id]

    @cached_property
    def known_names(self) -> set[str]:
        """The tags and counters that the known triggers use."""
        return {name for trigger in self.triggers for name in names_in(trigger.entry)}

    # Names

    def name(self, model: type[Document], id: str) -> str:
        document = self.pack.get(model, id)
        return one_line(document.label) if document else id

    def figure(self, figure: Fighter | str) -> str:
        """`Alpha`, or `Imp 3` for the log's `imp#3`."""
        name = figure if isinstance(figure, str) else figure.name
        id, _, number = name.rpartition("#")
        if id:
            return self._bosses.get(name) or f"{self.name(cards.Demon, id)} {number}"
        return "the invader" if number == INVADER else self.name(cards.Marine, number)

    def meet(self, demons: Iterable[Fighter]) -> None:
        """Notes which of them are bosses, since the log does not say."""
        for demon in demons:
            entry = self.scenario.map.marked.get(demon.id)
            self._bosses[demon.name] = one_line(getattr(entry, "name", None) or "")

    def token(self, id: str) -> str:
        return self.name(Token if self.pack.get(Token, id) else Weapon, id)

    def thing(self, id: PieceId, position: Position | None = None) -> str:
        """With a position, it also says where the thing is."""
        piece, is_placed = self.scenario.map.by_id[id], position is not None
        return wording.thing(piece, position or self.scenario.setup, with_place=is_placed)

    def argent_holder(self, id: str) -> str:
        return f"the {self.name(cards.Demon, id)} card" if id else "the invasion card"

    def plain(self, text: str) -> str:
        """A card's text on one line, with words for its icons."""
        words = ""
        for piece, is_icon in fragments(text, self.pack.icons):
            if is_icon:
                is_plural = piece in _COUNTED_ICONS and re.search(r"\b(?!1\b)\d+\s*$", words)
                piece = _ICON_WORDS.get(piece, piece) + "s" * bool(is_plural)
                piece = capital(piece) if words.rstrip().endswith(".") else piece
            words += piece
        return capital(one_line(words))

    def _card(self, id: str | int) -> CardWords:
        """By its name in the log, `SET/CARD`."""
        holder, _, own = str(id).partition("/")
        found = [self.pack.get(model, own) for model in _WHOLE_CARDS if model.kind == holder]
        holders = (cast("Holder | None", self.pack.get(model, holder)) for model in _HOLDERS)
        parts = (
            part
            for each in holders
            for index, (_, part, _) in enumerate(ruled_cards(each) if each else ())
            if own
            == (
                part.handle(index) if isinstance(part, cards.SetCard) else part.id or str(index + 1)
            )
        )
        if (card := next(filter(None, (*found, *parts)), None)) is None:
            return CardWords(own)
        idle = " Its text has no effect in this game." * (str(id) in self.idle_cards)
        return CardWords(one_line(card.name), (self.plain(card.text) + idle).strip())

    @cached_property
    def idle_cards(self) -> list[str]:
        """Those whose rule is only words, named as the log would name them."""
        keys = (key.split(".") for key in self.scenario.not_simulated)
        return [f"{key[len(key) > 2]}/{key[-1]}" for key in keys]

    def die(self, die: AttackDie) -> str:
        return self.name(cards.Die2016, die.id).lower().removesuffix(" die")

    def dice(self, dice: Iterable[AttackDie]) -> str:
        counts = Counter(map(self.die, dice))
        kinds = (f"{number} " * (number > 1) + name for name, number in counts.items())
        return "+".join(kinds) or "no dice"

    def shot(self, shot: Shot) -> str:
        return f"range {shot.range}: {self.dice(shot.dice)}"

    def numbers(self, card: PlayCard) -> str:
        """What an action card gives: `move 3, range 6: 3 red`."""
        parts = [f"move {card.speed}"] * bool(card.speed)
        return ", ".join(parts + ([self.shot(card.shot)] if card.shot else []))

    def rule(self, trigger: Trigger) -> str:
        """A trigger in the author's words, or else in those of the script."""
        return self.plain(f"{self.wording.when(trigger)} {self.wording.text(trigger)}")


def shields(number: int | str | None) -> str:
    """None is a dodge, as it is for the engine."""
    if isinstance(number, int):
        return counted(number, "shield") if number else "no shield"
    return "special defense" if number == "special" else "a dodge"


def health_left(figure: Fighter) -> int:
    return max(figure.health - figure.damage, 0)
