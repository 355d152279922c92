"""A mission's script with that of its cards, and what the names in it stand for."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from authoring.games.doom.core import pieces
from authoring.games.doom.core.map import DoomMap
from authoring.games.doom.core.pieces import Piece, PieceId
from authoring.games.doom.model.documents import PlacedFigure, PlacedToken, ScriptCard
from authoring.games.doom.model.numbers import ByMarines, number_for
from authoring.games.doom.model.triggers import (
    RESERVED,
    Bounds,
    Effect,
    Event,
    Names,
    Sort,
    Trigger,
    nested,
)
from authoring.model.walk import Marked, marked
from authoring.packs.pack import Pack

_CLASSES: dict[Sort, type[Piece]] = {
    "door": pieces.DoorPiece,
    "teleporter": pieces.TeleporterPiece,
    "portal": pieces.PortalPiece,
    "figure": pieces.FigurePiece,
}
SUBJECTS: dict[str, Sort] = {"enter": "place", "open": "door", "frag": "figure", "bring": "load"}
_CARD_RULES = {"triggers", "counters", "text", "victory"}
NO_LIMIT = 1_000_000


@dataclass(frozen=True, eq=False)
class LiveTrigger:
    """A trigger that is run."""

    number: int
    """Its place in the script, from 0."""
    entry: Trigger
    path: tuple[str | int, ...]
    """Its path in the mission. For a card's trigger, the field that names the card."""
    index: int
    """Its place in the `triggers` of its mission or card, from 0."""
    card: ScriptCard | None = None

    @property
    def id(self) -> str:
        """Its own id, or else its place in its list, as `#1`."""
        return self.entry.id or f"{self.card.id if self.card else ''}#{self.index + 1}"

    @property
    def doubt(self) -> str:
        """Names its card, if what the card does is unverified."""
        is_unverified = self.card and _CARD_RULES.intersection(self.card.unverified)
        return f"the script of {self.card.id}" if self.card and is_unverified else ""

    @cached_property
    def verb(self) -> str:
        """Its kind of event, such as `use` or `round-end`. Empty if it has none."""
        event = self.entry.event
        return event.verb if isinstance(event, Event) else event or ""

    @cached_property
    def name(self) -> str:
        """The name in its event, if there is one."""
        return self.entry.event.name if isinstance(self.entry.event, Event) else ""

    @property
    def zone(self) -> str:
        """The name of the spaces that a marine or a token must enter."""
        event = self.entry.event
        return (isinstance(event, Event) and (event.enter or event.to)) or ""

    @cached_property
    def conditions(self) -> tuple[tuple[str, int, int], ...]:
        """Each name, with the least and the most that it may be."""
        return tuple(
            (name, want.min or 0, NO_LIMIT if want.max is None else want.max)
            if isinstance(want, Bounds)
            else (name, want, want)
            for name, want in self.entry.conditions.items()
        )

    @cached_property
    def effects(self) -> tuple[Effect, ...]:
        """All of them, also those inside `random` and `choose`."""
        return tuple(effect for effect, _ in nested(self.entry.do or ()))

    @cached_property
    def names(self) -> list[Marked[Names]]:
        """Every name in it, with where it stands."""
        return list(marked(self.entry, Names))

    def wins_for(self, side: str) -> bool:
        return any(effect.win == side for effect in self.effects)

    def exists_with(self, marines: int) -> bool:
        return self.entry.exists_with(marines)


def _cards_triggers(pack: Pack) -> dict[tuple[str, str, int], list[LiveTrigger]]:
    """The missions of a pack share a few cards, so what is known of their triggers is kept."""
    return {}


class Script:
    """A name that stands for nothing is no error here; `check` reports it."""

    def __init__(self, map: DoomMap) -> None:
        self.map, mission = map, map.mission
        self.triggers: list[LiveTrigger] = []
        self.counters: dict[str, int | ByMarines] = dict(mission.counters)
        """Each counter's start."""
        self._named: dict[tuple[str, Sort], tuple[PieceId, ...]] = {}
        for index, entry in enumerate(mission.triggers):
            if entry.is_run:
                self.triggers.append(
                    LiveTrigger(len(self.triggers), entry, ("triggers", index), index)
                )
        known = map.pack.derived(_cards_triggers)
        for field, card in map.script_cards.items():
            if (key := (field, card.id, len(self.triggers))) not in known:
                run = ((index, entry) for index, entry in enumerate(card.triggers) if entry.is_run)
                known[key] = [
                    LiveTrigger(number, entry, (field,), index, card)
                    for number, (index, entry) in enumerate(run, start=len(self.triggers))
                ]
            self.triggers += known[key]
            for name, start in card.counters.items():
                self.counters.setdefault(name, start)

    @cached_property
    def names(self) -> dict[str, list[Piece]]:
        """The pieces that each tag, token's id and demon's id stands for, in the file's order."""
        names: dict[str, list[Piece]] = {}
        marked = self.map.marked
        for id, piece in self.map.by_id.items():
            if own := piece.document_id:
                names.setdefault(own, []).append(piece)
            if id in marked and (tag := marked[id].tag) and tag != own:
                names.setdefault(tag, []).append(piece)
        return {name: found for name, found in names.items() if name not in RESERVED}

    def named(self, name: str, sort: Sort = "thing") -> tuple[PieceId, ...]:
        """The pieces of a name that are of one sort. `any` is every door, `demons` every figure."""
        if (name, sort) not in self._named:
            found: Iterable[Piece] = self.names.get(name, ())
            if name in ("any", "demon", "demons"):
                found = self.map.by_kind.get(_CLASSES["door" if name == "any" else "figure"], ())
            self._named[name, sort] = tuple(p.id for p in found if self.is_a(p, sort))
        return self._named[name, sort]

    def is_a(self, piece: Piece, sort: Sort) -> bool:
        match sort:
            case "thing" | "counter":
                return sort == "thing"
            case "place":
                return not isinstance(piece, pieces.DoorPiece)
            case "load":
                return self.is_carried(piece.id) or bool(self.escort_steps(piece.id))
        return isinstance(piece, _CLASSES[sort])

    def is_carried(self, id: PieceId) -> bool:
        entry = self.map.entry(id)
        return isinstance(entry, PlacedToken) and entry.carry and not self.map.by_id[id].is_barrier

    def escort_steps(self, id: PieceId) -> int:
        entry = self.map.entry(id)
        steps = (isinstance(entry, PlacedToken) and entry.escort) or 0
        return steps and steps * (not self.map.by_id[id].is_barrier)

    def health(self, id: PieceId, marines: int) -> int | None:
        """A listed figure's, if it is known."""
        piece = self.map.by_id.get(id)
        if not isinstance(piece, pieces.FigurePiece):
            return None
        entry = self.map.entry(id)
        own = number_for(entry.health, marines) if isinstance(entry, PlacedFigure) else None
        return own or (self.map.health_of(piece.monster) if piece.monster else None)

    def is_fragged_by_chance(self, name: str, marines: int) -> bool:
        """Whether a figure that the mission does not list can answer to this name."""
        can_be_summoned = self.map.can_summon(marines) and name in self.map.monster_ids
        return can_be_summoned or name in ("marine", "demon")

    def subjects(self, trigger: LiveTrigger) -> tuple[PieceId, ...]:
        """The pieces that its event can be about, and so `this` can be."""
        return self.named(trigger.name, SUBJECTS.get(trigger.verb, "thing"))

    def targets(self, trigger: LiveTrigger, name: str, sort: Sort = "thing") -> tuple[PieceId, ...]:
        """The pieces that a name in one of its effects can stand for."""
        if name != "this":
            return self.named(name, sort)
        return tuple(id for id in self.subjects(trigger) if self.is_a(self.map.by_id[id], sort))

    def placed_by(self, triggers: Iterable[LiveTrigger]) -> set[PieceId]:
        """The pieces that these triggers can put on the map."""
        return {id for t in triggers for e in t.effects if e.place for id in self.named(e.place)}

    def _touched(self, verb: str, sort: Sort = "thing") -> set[PieceId]:
        names = ((t, getattr(effect, verb)) for t in self.triggers for effect in t.effects)
        return {id for trigger, name in names if name for id in self.targets(trigger, name, sort)}

    @cached_property
    def cleared_barriers(self) -> frozenset[PieceId]:
        """The solid terrain, obstacles and barrels that a trigger can remove."""
        return frozenset(id for id in self._touched("remove") if self.map.by_id[id].is_barrier)

    @cached_property
    def forced_doors(self) -> set[PieceId]:
        """The doors that a trigger can open or remove."""
        return self._touched("open", "door") | self._touched("remove", "door")

    @cached_property
    def activated(self) -> set[PieceId]:
        return self._touched("activate", "teleporter")

    @cached_property
    def summoning(self) -> set[PieceId]:
        """The portals at which a trigger can summon."""
        return self._touched("summon", "portal")

    @property
    def is_complete(self) -> bool:
        """False if a card, a token or a demon is unknown, so that a name may be missing."""
        pieces = self.map.pieces
        unknown = (
            p for p in pieces if getattr(p, "token", p) is None or getattr(p, "monster", p) is None
        )
        return self.map.has_all_cards and not any(unknown)

    def winning(self, side: str) -> list[LiveTrigger]:
        return [trigger for trigger in self.triggers if trigger.wins_for(side)]
