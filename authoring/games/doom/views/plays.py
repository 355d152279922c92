"""Tells a play in a fan's words."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from authoring.games.doom.core.pieces import PieceId, TeleporterPiece
from authoring.games.doom.core.position import Position
from authoring.games.doom.core.state import State
from authoring.games.doom.model.documents import DoomMission, Token
from authoring.games.doom.script.referee import Move
from authoring.games.doom.script.script import LiveTrigger, Script
from authoring.games.doom.search.walking import Play, PlayedMove
from authoring.games.doom.views import wording
from authoring.grid import Space, xy
from authoring.phrases import counted_any, listed, quoted

_MOST_TOLD = 24
_WINS = {"marines": "the marines win", "invader": "the invader wins"}


class ToldMove(NamedTuple):
    """One step of a play: what is done, and what the script makes of it."""

    deed: str
    triggers: tuple[str, ...] = ()
    """The ids of those that fire, in order."""
    picks: tuple[str, ...] = ()
    """What `random` and `choose` give."""
    results: tuple[str, ...] = ()
    after: State | None = None
    way: tuple[Space, ...] = ()
    """The spaces that were walked since the step before."""

    @property
    def text(self) -> str:
        happens = "; ".join((*self.picks, *self.results))
        return f"{self.deed}: {happens}" if happens else self.deed


class ToldPlay(NamedTuple):
    """A play that can be shown on the map. Its states fit only this mission."""

    mission: DoomMission
    start: State
    steps: tuple[ToldMove, ...]


def with_marines(numbers: Sequence[int]) -> str:
    """`with 1 marine`, `with 2, 3 or 4 marines`."""
    return f"with {counted_any(numbers, 'marine')}"


def only_with_marines(numbers: Iterable[int], squads: tuple[int, ...]) -> str:
    """To end a sentence with. Empty if these are all the numbers that the mission is for."""
    some = tuple(sorted(numbers))
    return "" if some == squads else f" {with_marines(some)}"


def trigger_name(trigger: LiveTrigger) -> str:
    own = quoted(trigger.entry.id) if trigger.entry.id else f"number {trigger.index + 1}"
    return f"the trigger {own}" + (f" of {trigger.card.id}" if trigger.card else "")


def in_one_sentence(steps: Sequence[ToldMove]) -> str:
    """The deeds, and what the last one leads to."""
    told = [s.deed + (f" ({listed(s.picks)})" if s.picks else "") for s in steps[:-1]]
    if len(told) > _MOST_TOLD:
        half = _MOST_TOLD // 2
        told[half:-half] = [f"... {len(told) - _MOST_TOLD} more steps ..."]
    if steps:
        happens = ", ".join((*steps[-1].picks, *steps[-1].results)[:4])
        told.append(steps[-1].deed + (f" ({happens})" if happens else ""))
    return "; ".join(told)


class Narrator:
    """Tells one play. Walking is told only where it matters."""

    def __init__(self, script: Script, setup: Position, play: Play) -> None:
        self._script, self._setup, self._map, self._play = script, setup, script.map, play
        movers = dict.fromkeys(each.move.marine for each in play if each.move.marine)
        self._numbers = {id: number for number, id in enumerate(movers, start=1)}
        """Marines are all alike, so they are numbered as they first move."""
        self._landings = {each.move.spaces[1] for each in play if _is_jump(each.move)}

    def tell(self) -> list[ToldMove]:
        told, first_round, way = [], 0, list[Space]()
        for index, played in enumerate(self._play):
            move, first_round = played.move, first_round or played.before.round
            way += move.spaces if move.kind in ("step", "escort") else ()
            if not self._is_eventful(played) and self._goes_without_saying(move, index):
                first_round *= move.kind == "end-round"
                continue
            deed, last_round = self._deed(played), played.before.round
            if move.kind == "end-round" and first_round < last_round:
                deed = f"let rounds {first_round} to {last_round} pass"
            if len(self._numbers) > 1 and move.marine:
                deed = f"marine {self._numbers[move.marine]}, {deed}"
            triggers = tuple(self._script.triggers[n].id for n in played.outcome.fired)
            picks, results = tuple(_picks(played)), tuple(self._results(played))
            told.append(
                ToldMove(deed, triggers, picks, results, played.outcome.game.state, (*way,))
            )
            first_round, way = 0, []
        return told

    def told_play(self, *ending: ToldMove) -> ToldPlay:
        """It starts with the marines in their places, unless setting up is a step to tell."""
        steps, start = self.tell(), self._setup.state
        if self._play:
            first = self._play[0]
            is_told = bool(steps) and steps[0].after is first.outcome.game.state
            start = first.before.state if is_told else first.outcome.game.state
        return ToldPlay(self._map.mission, start, (*steps, *ending))

    @property
    def ends_with_a_walk(self) -> bool:
        last = self._play[-1:]
        return any(each.move.kind == "step" and not self._is_eventful(each) for each in last)

    def plain_deed(self, move: Move, position: Position) -> str:
        """Without knowing what it sets off."""
        match move.kind:
            case "setup" if len({*position.starts}) > 1 and move.spaces:
                return f"begin the game at {listed(dict.fromkeys(map(xy, move.spaces)))}"
            case "setup":
                return "begin the game"
            case "end-round":
                return "end the round"
            case "chance" if isinstance(move.chance, int):
                return f"play on until the invader's frags are {move.chance}"
            case "chance" if move.chance == "marine":
                return "let a marine be fragged"
            case "chance":
                return f"frag any {move.chance} that the invader has brought on"
            case "step":
                return f"go to {xy(move.spaces[-1])}"
        assert move.thing
        return f"{move.kind.replace('-', ' ')} {self._name(move.thing, position)}"

    def _name(self, id: PieceId, position: Position, *, with_place: bool = True) -> str:
        return wording.thing(self._map.by_id[id], position, with_place=with_place)

    def _deed(self, played: PlayedMove) -> str:
        move, position = played.move, self._setup.after(played.before.state)
        if move.kind == "end-round":
            return f"end round {played.before.round}"
        if move.kind not in ("step", "escort"):
            return self.plain_deed(move, position)
        fired = [self._script.triggers[number] for number in played.outcome.fired[:1]]
        zone = self._zone(fired[0].zone) if fired and fired[0].zone else ""
        there = f"{zone} at {xy(move.spaces[-1])}" if zone else xy(move.spaces[-1])
        if move.thing and (move.kind == "escort" or (zone and fired[0].verb == "bring")):
            verb = "escort" if move.kind == "escort" else "bring"
            return f"{verb} {self._name(move.thing, position, with_place=False)} to {there}"
        if _is_jump(move):
            return f"teleport from {xy(move.spaces[0])} to {there}"
        return f"enter {there}" if zone and not zone.startswith("the ") else f"go to {there}"

    def _zone(self, name: str) -> str:
        ids = self._script.named(name)
        if ids and self._map.by_id[ids[0]].document_id == name:
            return self._name(ids[0], self._setup, with_place=False)
        labels = (self._map.entry(id).label for id in ids)
        return quoted(next(filter(None, labels), name))

    def _is_eventful(self, played: PlayedMove) -> bool:
        before, after = played.before, played.outcome.game
        is_changed = (before.tallies, before.state.keys) != (after.tallies, after.state.keys)
        return bool(
            played.outcome.log or is_changed or _is_jump(played.move) or self._woken(played)
        )

    def _woken(self, played: PlayedMove) -> list[PieceId]:
        """The teleporters that become active, but not one that is only passed and never used."""
        before, after = played.before.state, played.outcome.game.state
        pieces = (
            self._map.by_id[id] for id in sorted(after.active - before.active - before.absent)
        )
        return [
            piece.id
            for piece in pieces
            if isinstance(piece, TeleporterPiece) and not piece.color
            if piece.at in self._landings or played.move.spaces[-1:] != (piece.at,)
        ]

    def _goes_without_saying(self, move: Move, index: int) -> bool:
        """Whether a quiet move only leads up to what is told next."""
        later = (each.move for each in self._play[index + 1 :])
        following = next(later, None)
        if following is None or move.kind not in ("setup", "step", "escort", "end-round"):
            return False
        if move.kind == "escort":
            moves = (each for each in (following, *later) if each.kind not in ("step", "open"))
            following = next(moves, following)
            return (following.kind, following.thing) == ("escort", move.thing)
        if move.kind == "step":
            return following.marine == move.marine
        return move.kind in ("setup", following.kind)

    def _results(self, played: PlayedMove) -> Iterator[str]:
        before, after, move = played.before, played.outcome.game, played.move
        yield from self._comings_and_goings(played)
        now = self._setup.after(after.state)
        yield from (f"{self._name(id, now)} is now active" for id in self._woken(played))
        for key in sorted(after.state.keys - before.state.keys):
            token = self._map.pack.get(Token, key)
            yield f"they have the {token.name if token else key}"
        counters = zip(self._script.counters, before.counters, after.counters, strict=True)
        yield from (f"{quoted(name)} is now {new}" for name, old, new in counters if old != new)
        for id in (id for line in played.outcome.log for id in line.fragged):
            if id.field == "marines":
                is_named = len(self._numbers) > 1 and id in self._numbers
                yield (
                    f"marine {self._numbers[id]} is fragged" if is_named else "a marine is fragged"
                )
        if after.winner:
            yield _WINS[after.winner]
        elif move.kind == "use" and after.tallies - before.tallies:
            yield "it must be used again"

    def _comings_and_goings(self, played: PlayedMove) -> Iterator[str]:
        before, after, move = played.before.state, played.outcome.game.state, played.move
        effects = [line.effect for line in played.outcome.log if line.effect]
        hurt = {id for line in played.outcome.log for id in line.fragged}
        groups: dict[tuple[str, str], dict[str, None]] = {}
        for id in sorted((before.absent ^ after.absent) & self._map.by_id.keys()):
            is_gone = id in after.absent
            if id == move.thing and move.kind in ("open", "frag"):
                continue
            verbs = ("is removed", "are removed") if is_gone else ("appears", "appear")
            if id.field == "doors":
                verbs = ("opens", "open") if is_gone else ("closes", "close")
            elif id in hurt:
                verbs = "is fragged", "are fragged"
            elif id.field == "portals" and is_gone and any(effect.summon for effect in effects):
                verbs = "summons demons", "summon demons"
            name = self._name(id, self._setup.after(before if is_gone else after))
            groups.setdefault(verbs, {})["it" if id == move.thing else name] = None
        for verbs, names in sorted(groups.items(), key=lambda group: "it" not in group[1]):
            yield f"{listed(names, most=4)} {verbs[len(names) > 1]}"


def _is_jump(move: Move) -> bool:
    if move.kind != "step":
        return False
    (x, y), (to_x, to_y) = move.spaces
    return max(abs(x - to_x), abs(y - to_y)) > 1


def _picks(played: PlayedMove) -> Iterator[str]:
    for line in played.outcome.log:
        if line.effect and line.option is not None:
            options = line.effect.choose
            if not options:
                yield f"chance gives list {line.option + 1} of {len(line.effect.branches)}"
            elif text := options[line.option].text:
                yield f"the marines choose {quoted(text)}"
            else:
                yield f"the marines choose option {line.option + 1}"
