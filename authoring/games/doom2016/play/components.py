"""Turns the documents of a pack into cards to play with, and notes what they lack."""

from collections.abc import Collection, Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple, TypeVar

from authoring.errors import DoomkitError
from authoring.findings import FieldPath
from authoring.games.doom2016.model import cards as model
from authoring.games.doom2016.model.card_effects import Attack, CardEffect, Price, Timing
from authoring.games.doom2016.play.cards import (
    AttackDie,
    CardRule,
    CardSet,
    CardSort,
    PlayCard,
    Profile,
    Shot,
)
from authoring.games.doom2016.play.stand_ins import StandIn, stand_ins_for, with_stand_ins
from authoring.model.document import Document
from authoring.packs.pack import Pack, require
from authoring.phrases import shown_path

_T = TypeVar("_T")


class Missing(NamedTuple):
    """A number that play needs, and the place where it belongs."""

    key: str
    """Such as `demon.imp.attack.dice`."""
    path: Path
    line: int


class MissingNumbersError(DoomkitError):
    def __init__(self, missing: Iterable[Missing]) -> None:
        self.missing = list(missing)
        lines = ["it cannot be played until these numbers are filled in:"]
        lines += [f"  {shown_path(each.path)}:{each.line}: {each.key}" for each in self.missing]
        super().__init__("\n".join(lines))

    def __reduce__(self) -> tuple[type["MissingNumbersError"], tuple[list[Missing]]]:
        return type(self), (self.missing,)


class _Where(NamedTuple):
    """A part of a document."""

    document: Document
    key: str
    path: FieldPath = ()

    @classmethod
    def of(cls, document: Document) -> "_Where":
        return cls(document, f"{document.kind}.{document.id}")

    def item(self, field: str, index: int, id: str) -> "_Where":
        return _Where(self.document, f"{self.key}.{field}.{id}", (*self.path, field, index))

    def part(self, field: str) -> "_Where":
        return _Where(self.document, f"{self.key}.{field}", (*self.path, field))


class Components:
    """A number with no stand-in counts as 0 here, and `missing` names it."""

    def __init__(self, pack: Pack) -> None:
        self._as_written, self.pack = pack, pack.derived(with_stand_ins)
        self.stand_ins: dict[StandIn, None] = {}
        """Those that the cards built so far use."""
        self.missing: dict[str, Missing] = {}
        self.not_simulated: dict[str, None] = {}
        self.dice: dict[str, AttackDie] = {}
        self.weapon = cache(self._weapon)

    def marine(self, card: model.Marine) -> Profile:
        where = self.taken(card)
        health, sprint = (self._number(card, where, field) for field in ("health", "sprint"))
        return Profile(card.id, health, sprint, self._abilities(card))

    def demon(self, card: model.Demon, unused: Collection[str] = ()) -> Profile:
        """`unused` are the fields that this mission never reads."""
        where = self.taken(card, unused)
        for field in ("speed", "health", "stagger", "special_defense"):
            if getattr(card, field) is None and field not in unused:
                self.lack(where, field)
        return Profile(
            card.id,
            card.health or 0,
            card.speed or 0,
            self._abilities(card),
            card.stagger,
            self._shot(card.attack or Attack(), where.part("attack")),
            card.special_defense or 0,
            card.tough,
            card.flying,
            card.size,
            card.figures * self.pack.boxes_of(card),
        )

    def _weapon(self, id: str) -> CardSet:
        weapon, cards = require(self.pack, model.WeaponSet, id), []
        self._require_whole(weapon)
        for index, card in enumerate(weapon.cards):
            name = card.handle(index)
            where, own = _Where.of(weapon).item("cards", index, name), f"{id}/{name}"
            action = self._known(card.action, where, "action")
            defense = self._known(card.defense, where, "defense")
            cards.append(
                PlayCard(
                    own,
                    "action",
                    self._rules(own, "action", card, where, is_optional=action == "reaction"),
                    action,
                    0 if action == "reaction" else self._number(card, where, "speed"),
                    self._shot(card.attack, where.part("attack")) if card.attack else None,
                    defense or 0,
                )
            )
        return CardSet(id, tuple(cards))

    def event_set(self, events: model.EventSet) -> CardSet:
        self._require_whole(events)
        cards = []
        for index, card in enumerate(events.cards):
            name = card.handle(index)
            where, own = _Where.of(events).item("cards", index, name), f"{events.id}/{name}"
            rules = self._rules(own, "event", card, where, is_optional=True)
            defense = self._known(card.defense, where, "defense") or 0
            cards += [PlayCard(own, "event", rules, defense=defense)] * card.copies
        return CardSet(events.id, tuple(cards))

    def kept(self, cards: Iterable[model.MarinesCard]) -> list[PlayCard]:
        """Class, Glory Kill or squad cards, each as often as it has copies."""
        found = []
        for card in cards:
            own = f"{card.kind}/{card.id}"
            rules = self._rules(own, "kept", card, _Where.of(card))
            found += [PlayCard(own, "kept", rules)] * card.copies
        return found

    def _abilities(self, owner: model.Marine | model.Demon) -> tuple[PlayCard, ...]:
        found = []
        for index, ability in enumerate(owner.abilities):
            name = ability.id or str(index + 1)
            where, own = _Where.of(owner).item("abilities", index, name), f"{owner.id}/{name}"
            rules = self._rules(own, "ability", ability, where, argent=ability.argent)
            found.append(PlayCard(own, "ability", rules, ability.action))
        return tuple(found)

    def _rules(
        self,
        id: str,
        sort: CardSort,
        card: model.SetCard | model.Ability | model.MarinesCard,
        where: _Where,
        *,
        is_optional: bool = False,
        argent: int = 0,
    ) -> dict[Timing, tuple[CardRule, ...]]:
        doubts = where.document.unverified
        is_unknown = not where.path and "text" in doubts
        if sort == "event":  # every printed one has a rule
            is_unknown = "cards" in doubts or self.pack.is_from_the_box(where.document)
        elif sort == "action":  # a card that is guessed whole is named as a stand-in
            written = require(self._as_written, model.WeaponSet, where.document.id)
            is_unknown = "cards" in doubts and int(where.path[1]) < len(written.cards)
        if card.effects is None and (card.text or is_unknown):
            self.not_simulated[where.key] = None
        rules: dict[Timing, tuple[CardRule, ...]] = {}
        for index, effect in enumerate(card.effects or ()):
            self._note_dice(effect, where.item("effects", index, str(index + 1)))
            price = effect.cost or Price()
            price = price.model_copy(update={"argent": price.argent + argent})
            rule = CardRule(
                f"{id}#{index + 1}",
                effect.timing,
                effect.of or ("friend" if sort == "event" else "self"),
                effect.conditions,
                price,
                is_optional or effect.optional or price.model_dump() != Price().model_dump(),
                tuple((act.verb, act) for act in effect.do),
            )
            rules[rule.timing] = (*rules.get(rule.timing, ()), rule)
        return rules

    def _note_dice(self, effect: CardEffect, where: _Where) -> None:
        for index, act in enumerate(effect.do):
            for id in act.dice:
                self._die(id)
            if act.using:
                self._shot(act.using, where.item("do", index, str(index + 1)).part("using"))

    def _shot(self, attack: Attack, where: _Where) -> Shot:
        self._known(attack.dice or None, where, "dice")
        return Shot(self._number(attack, where, "range"), tuple(map(self._die, attack.dice)))

    def _die(self, id: str) -> AttackDie:
        if id not in self.dice:
            die = require(self.pack, model.Die2016, id)
            faces = self._known(die.faces or None, self.taken(die), "faces")
            self.dice[id] = AttackDie(id, faces or (0,))
        return self.dice[id]

    def taken(self, document: Document, unused: Collection[str] = ()) -> _Where:
        """Notes the stand-ins of a document that comes into play."""
        written = require(self._as_written, type(document), document.id)
        guessed = stand_ins_for(written, self._as_written)
        self.stand_ins |= dict.fromkeys(each for each in guessed if each.field not in unused)
        return _Where.of(document)

    def _require_whole(self, cards: model.CardHolder) -> None:
        where = self.taken(cards)
        if cards.unknown_cards:
            self.lack(where, "cards")

    def _number(self, part: object, where: _Where, field: str) -> int:
        return int(self._known(getattr(part, field), where, field) or 0)

    def _known(self, value: _T, where: _Where, field: str) -> _T:
        if value is None:
            self.lack(where, field)
        return value

    def lack(self, where: _Where, field: str) -> None:
        entry = self.pack.entry(where.document.kind, where.document.id)
        assert entry
        key = f"{where.key}.{field}"
        self.missing[key] = Missing(key, entry.file.path, entry.place(where.path).line or 1)
