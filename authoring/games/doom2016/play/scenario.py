"""All that the games of one mission, with one number of marines, have in common."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cache, cached_property
from math import inf
from typing import cast

from authoring.budget import Budget
from authoring.errors import DoomkitError
from authoring.games.doom.core.pieces import FigurePiece, Piece, PieceId, PortalPiece, TokenPiece
from authoring.games.doom.model.numbers import number_for
from authoring.games.doom.script.changes import Changes
from authoring.games.doom.script.events import Events
from authoring.games.doom.script.game_state import GameState
from authoring.games.doom.script.interpreter import Interpreter
from authoring.games.doom.script.script import LiveTrigger, Script
from authoring.games.doom2016.core.healing import heals_of
from authoring.games.doom2016.core.position import Position2016
from authoring.games.doom2016.model import cards as model
from authoring.games.doom2016.play import stock
from authoring.games.doom2016.play.battlefield import Battlefields
from authoring.games.doom2016.play.cards import CardSet, PlayCard, Profile
from authoring.games.doom2016.play.components import Components, MissingNumbersError
from authoring.games.doom2016.play.stand_ins import StandIn, in_order
from authoring.games.doom2016.play.timings import Timings
from authoring.packs.pack import require
from authoring.phrases import counted


class _ChangesInPlay(Changes):
    def is_lethal(self, game: GameState, figure: PieceId, damage: int) -> bool:
        """The engine keeps the wounds, and deals the damage itself."""
        return False


class Scenario2016:
    """It raises `MissingNumbersError` if a card that may come into play lacks a number, and no
    stand-in has it."""

    def __init__(self, setup: Position2016, parts: Components | None = None) -> None:
        self._parts = parts = parts or Components(setup.map.pack)
        self.setup, self.map, self.marines = setup, setup.map, setup.state.marines
        self.mission, self.pack = mission, pack = setup.map.mission, parts.pack
        """The pack has its gaps filled with stand-ins; the map's has not."""
        self.script, self.battlefields = Script(setup.map), Battlefields(setup)
        self.events = Events(self.script, setup, budget=Budget(cast("int", inf)))
        self.interpreter = Interpreter(self.events, _ChangesInPlay(self.events))
        self.objective = setup.map.pack.get(model.Objective, mission.objective)
        self.threat = setup.map.pack.get(model.Threat, mission.threat)
        self.has_argent = "argent" not in mission.without
        self.listed = cache(self._listed)

        self.squad = [parts.marine(card) for card in stock.marine_cards(pack, self.marines)]
        self.pick_ups = self._pick_ups()
        """What each token on the map gives: a weapon's cards, or the damage that it heals."""
        self.standard_set = self._standard_set()
        given = {loadout.marine: loadout.weapons for loadout in mission.loadouts}
        self.loadouts = {m.id: given[m.id] for m in self.squad if given.get(m.id)}
        self.weapon_tokens = self._weapon_tokens()
        """How many are left of each starting weapon, for the marines with no loadout."""
        ids = (*(id for ids in self.loadouts.values() for id in ids), *self.weapon_tokens)
        self.weapons = {id: parts.weapon(id) for id in ids}
        self.classes = self._kept(pack.all(model.ClassCard), self.marines)
        self.glory_kills = self._kept(pack.all(model.GloryKill), 1)
        self.squad_cards = self._squad_cards()
        self.event_sets = self._event_sets()
        self.invasions = self._invasions()
        self.demons = self._demons()
        self.frag_limit = self._frag_limit()
        if parts.missing:
            raise MissingNumbersError(parts.missing.values())
        self.dice = parts.dice
        self.not_simulated = sorted((*parts.not_simulated, *self._idle_cards()))
        self.stand_ins = in_order(parts.stand_ins)

    @property
    def not_played(self) -> list[str]:
        """The rules of the mission that are only words."""
        triggers = enumerate(self.mission.triggers, 1)
        prose = (
            f"trigger.{each.id or f'#{number}'}"
            for number, each in triggers
            if not each.is_run and each.exists_with(self.marines)
        )
        return [*prose, *(["special_rules"] if self.mission.special_rules else [])]

    @cached_property
    def timings(self) -> Timings:
        gifts = (gift for gift in self.pick_ups.values() if isinstance(gift, CardSet))
        sets = self.standard_set, *self.weapons.values(), *gifts
        marines = [card for each in sets for card in each.cards]
        marines += [card for marine in self.squad for card in marine.abilities]
        return Timings(
            [*marines, *self.classes, *self.glory_kills, *self.squad_cards],
            [card for demon in self.demons.values() for card in demon.abilities],
            [card for each in self.event_sets for card in each.cards],
        )

    @cached_property
    def uses(self) -> dict[PieceId, list[LiveTrigger]]:
        """The things that a marine may use, with their triggers."""
        found: dict[PieceId, list[LiveTrigger]] = {}
        for trigger in self.events.triggers("use"):
            for id in self.script.subjects(trigger):
                found.setdefault(id, []).append(trigger)
        return found

    def _listed(self, kind: type[Piece]) -> tuple[PieceId, ...]:
        """The pieces of one kind that exist with this number of marines."""
        ids = (piece.id for piece in self.map.by_kind.get(kind, ()))
        return tuple(id for id in ids if self.map.entry(id).exists_with(self.marines))

    def _pick_ups(self) -> dict[PieceId, CardSet | int]:
        found: dict[PieceId, CardSet | int] = {}
        for id in self.listed(TokenPiece):
            name = self.mission.tokens[id.number].token
            if self.script.is_carried(id) or self.script.escort_steps(id):
                continue
            if token := self.pack.get(model.Token2016, name):
                if heals := heals_of(self.pack, token):
                    found[id] = heals
            else:
                found[id] = self._parts.weapon(name)
        return found

    def _weapons_of(self, role: str) -> list[model.WeaponSet]:
        return [weapon for weapon in self.pack.all(model.WeaponSet) if weapon.role == role]

    def _standard_set(self) -> CardSet:
        sets = stock.preferring_own(self.map.pack, self._weapons_of("standard"))
        return self._parts.weapon(sets[0].id) if sets else CardSet("", ())

    def _weapon_tokens(self) -> dict[str, int]:
        unarmed = self.marines - len(self.loadouts)
        taken = Counter(id for ids in self.loadouts.values() for id in ids)
        taken.update(gift.id for gift in self.pick_ups.values() if isinstance(gift, CardSet))

        def left(weapons: Sequence[model.WeaponSet]) -> dict[str, int]:
            boxes = self.pack.boxes_of
            return {
                w.id: unarmed if w.tokens is None else w.tokens * boxes(w) - taken[w.id]
                for w in weapons
            }

        weapons = stock.preferring_own(
            self.map.pack,
            self._weapons_of("starting") if unarmed else (),
            lambda weapons: stock.can_arm(left(weapons), unarmed),
            lambda parts, weapon: parts.weapon(weapon.id),
        )
        if not stock.can_arm(left(weapons), unarmed):
            raise DoomkitError(
                f"there are too few starting weapons for {counted(unarmed, 'marine')}, who need "
                "two different ones each; raise their 'tokens', or give the mission 'loadouts'"
            )
        return {id: tokens for id, tokens in left(weapons).items() if tokens > 0}

    def _kept(self, cards: Iterable[model.MarinesCard], wanted: int = 1) -> list[PlayCard]:
        cards = (card for card in cards if card.kind not in self.mission.without)
        return self._parts.kept(
            stock.preferring_own(self.map.pack, cards, lambda c: sum(k.copies for k in c) >= wanted)
        )

    def _squad_cards(self) -> list[PlayCard]:
        """The rules deal them, so one that is known by name only is dealt too."""
        cards = [each for each in self.pack.all(model.Squad) if each.marines == self.marines]
        is_left_out = model.Squad.kind in self.mission.without
        return self._kept(cards) or self._parts.kept(() if is_left_out else cards)

    def _event_sets(self) -> list[CardSet]:
        pack = self.pack
        sets = [require(pack, model.EventSet, id) for id in self.mission.event_sets]
        sets = sets or stock.preferring_own(
            self.map.pack,
            pack.all(model.EventSet),
            lambda sets: len(sets) >= stock.EVENT_SETS,
            Components.event_set,
        )
        return [self._parts.event_set(each) for each in sets]

    def _summoned_by(self, card: model.Invasion) -> list[str]:
        tiers = {self.mission.portals[id.number].tier for id in self.listed(PortalPiece)}
        return [id for group in card.groups if group.tier in tiers for id in group.demons]

    def _invasions(self) -> list[model.Invasion]:
        pack = self.pack

        def build(parts: Components, card: model.Invasion) -> None:
            for id in self._summoned_by(card):
                parts.demon(require(pack, model.Demon, id))

        cards = [require(pack, model.Invasion, id) for id in self.mission.invasion]
        if self.listed(PortalPiece):
            every = pack.all(model.Invasion)
            cards = cards or stock.preferring_own(self.map.pack, every, build=build)
            for card in cards:
                self._parts.taken(card)
        return cards

    def _demons(self) -> dict[str, Profile]:
        placed = [self.mission.figures[id.number] for id in self.listed(FigurePiece)]
        summoned = [id for card in self.invasions for id in self._summoned_by(card)]
        defenses = {card.defense for events in self.event_sets for card in events.cards}
        found = {}
        for id in dict.fromkeys((*(entry.figure for entry in placed), *summoned)):
            own = [entry for entry in placed if entry.figure == id]
            unused = [] if "special" in defenses else ["special_defense"]
            if id not in summoned:  # a boss brings its own
                unused += [f for f in ("health", "stagger") if all(getattr(e, f) for e in own)]
            found[id] = self._parts.demon(require(self.pack, model.Demon, id), unused)
        return found

    def _frag_limit(self) -> int | None:
        limit = number_for(self.mission.frag_limit, self.marines)
        if limit or not (objective := self.pack.get(model.Objective, self.mission.objective)):
            return limit
        where = self._parts.taken(objective)
        if not objective.frags and "frags" in objective.unverified:
            self._parts.lack(where, "frags")
        return objective.frags

    def _idle_cards(self) -> Iterable[str]:
        """An objective or a threat whose rule is only words, or unknown."""
        objective, threat = self.objective, self.threat
        is_played = any(trigger.card is objective for trigger in self.script.triggers)
        if objective and (objective.text or objective.is_name_only) and not is_played:
            yield f"{objective.kind}.{objective.id}"
        if threat and threat.text and not any(t.is_run for t in threat.triggers):
            switches = threat.doors_open_portals, threat.portal_spaces, threat.threat_tokens
            yield from [] if any(switches) else [f"{threat.kind}.{threat.id}"]


def stand_ins_used(setup: Position2016) -> list[StandIn]:
    """With any number of marines that the mission is for, even if it cannot be played yet."""
    parts = Components(setup.map.pack)
    for marines in setup.map.mission.squads:
        with suppress(DoomkitError):
            Scenario2016(setup.after(setup.map.setup_for(marines)), parts)
    return in_order(parts.stand_ins)
