"""Tells a play in a fan's words."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from authoring.games.doom.core import pieces
from authoring.games.doom.core.pieces import PieceId
from authoring.games.doom.core.position import Position
from authoring.games.doom.script.game_state import Happening
from authoring.games.doom.script.referee import Move
from authoring.games.doom.script.script import LiveTrigger, Script
from authoring.games.doom.search.replay import Play, PlayedMove
from authoring.games.doom.views import wording
from authoring.grid import xy
from authoring.phrases import listed, quoted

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
    last: PlayedMove | None = None

    @property
    def text(self) -> str:
        happens = listed((*self.picks, *self.results), most=8)
        return f"{self.deed}: {happens}" if happens else self.deed


def with_marines(numbers: Sequence[int]) -> str:
    """`with 1 marine`, `with 2, 3 or 4 marines`."""
    return f"with {listed(numbers, 'or')} marine{'s' * (list(numbers) != [1])}"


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
        happens = listed((*steps[-1].picks, *steps[-1].results), most=4)
        told.append(steps[-1].deed + (f" ({happens})" if happens else ""))
    return "; ".join(told)


class Narrator:
    """Walking is told only where it matters."""

    def __init__(self, script: Script, setup: Position) -> None:
        self._script, self._setup, self._map = script, setup, script.map

    def tell(self, play: Play) -> list[ToldMove]:
        is_crew = len({each.move.marine for each in play} - {None}) > 1
        told = []
        runs = [list(run) for _, run in groupby(play, key=self._run_of)]
        for run, following in zip(runs, [*runs[1:], None], strict=False):
            last, next_move = run[-1], following[0].move if following else None
            is_quiet = not self._is_eventful(last)
            if is_quiet and next_move and self._goes_without_saying(last.move, next_move):
                continue
            deed = self._rounds(run) if last.move.kind == "end-round" else self.deed(last)
            if is_crew and last.move.marine:
                deed = f"marine {last.move.marine.number + 1}, {deed}"
            triggers = tuple(self._script.triggers[n].id for n in last.outcome.fired)
            picks = tuple(self._picks(last.outcome.log))
            told.append(ToldMove(deed, triggers, picks, tuple(self._results(last)), last))
        return told

    def name(self, id: PieceId, position: Position | None = None) -> str:
        return wording.thing(self._map.by_id[id], position or self._setup)

    def deed(self, played: PlayedMove) -> str:
        move, position = played.move, self._setup.after(played.before.state)
        if move.kind not in ("step", "escort"):
            return self.plain_deed(move, position)
        there, triggers = xy(move.spaces[-1]), self._script.triggers
        calls = [line.call for line in played.outcome.log[:1] if triggers[line.call.trigger].zone]
        zone = self._zone(triggers[calls[0].trigger].zone) if calls else ""
        is_brought = bool(calls) and triggers[calls[0].trigger].verb == "bring"
        if move.thing and (move.kind == "escort" or is_brought):
            verb = "escort" if move.kind == "escort" else "bring"
            token = wording.thing(self._map.by_id[move.thing], position, with_place=False)
            return f"{verb} {token} to {f'{zone} at ' if zone else ''}{there}"
        (x, y), (to_x, to_y) = move.spaces
        if max(abs(x - to_x), abs(y - to_y)) > 1:
            return f"teleport from {xy((x, y))} to {there}" + (f", into {zone}" if zone else "")
        return f"enter {zone} at {there}" if zone else f"go to {there}"

    def plain_deed(self, move: Move, position: Position) -> str:
        """Without knowing what it sets off."""
        match move.kind:
            case "setup" if len({*position.starts}) > 1 and move.spaces:
                return f"start at {listed(dict.fromkeys(map(xy, move.spaces)))}"
            case "setup":
                return "set the game up"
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
        return f"{move.kind.replace('-', ' ')} {self.name(move.thing, position)}"

    def _zone(self, name: str) -> str:
        labels = (self._map.entry(id).label for id in self._script.named(name))
        return quoted(next(filter(None, labels), name))

    def _run_of(self, played: PlayedMove) -> object:
        """Moves in a row with the same answer are told as one."""
        kind, marine, thing, *_ = played.move
        if self._is_eventful(played) or kind not in ("step", "escort", "end-round"):
            return id(played)
        return kind if kind == "end-round" else (kind, marine, thing)

    def _is_eventful(self, played: PlayedMove) -> bool:
        before, after = played.before, played.outcome.game
        if played.move.kind == "step":
            (x, y), (to_x, to_y) = played.move.spaces
            if max(abs(x - to_x), abs(y - to_y)) > 1:
                return True
        changes = before.tallies, before.state.keys, before.state.active
        return bool(played.outcome.log) or changes != (
            after.tallies,
            after.state.keys,
            after.state.active,
        )

    def _goes_without_saying(self, move: Move, following: Move) -> bool:
        if move.kind == "setup":
            return True
        is_same_marine = move.marine == following.marine
        return is_same_marine and (
            move.kind == "step" or (move.kind == "escort" and following.kind == "step")
        )

    def _rounds(self, run: list[PlayedMove]) -> str:
        first, last = run[0].before.round, run[-1].before.round
        return f"end round {last}" if first == last else f"let rounds {first} to {last} pass"

    def _picks(self, log: Iterable[Happening]) -> Iterator[str]:
        for line in log:
            if line.effect and line.option is not None:
                options = line.effect.choose
                if not options:
                    yield f"chance gives list {line.option + 1} of {len(line.effect.branches)}"
                elif text := options[line.option].text:
                    yield f"the marines choose {quoted(text)}"
                else:
                    yield f"the marines choose option {line.option + 1}"

    def _results(self, played: PlayedMove) -> Iterator[str]:
        before, after = played.before, played.outcome.game
        then, now = self._setup.after(before.state), self._setup.after(after.state)
        changed = (before.state.absent ^ after.state.absent) - {played.move.thing}
        if played.move.kind == "use" and played.move.thing in after.state.absent:
            yield "it is removed"
        for id in sorted(changed & self._map.by_id.keys()):
            is_door, is_gone = (
                isinstance(self._map.by_id[id], pieces.DoorPiece),
                id in after.state.absent,
            )
            verbs = ("closes", "opens") if is_door else ("appears", "is removed")
            yield f"{self.name(id, then if is_gone else now)} {verbs[is_gone]}"
        for id in sorted(after.state.active - before.state.active - changed):
            if id.field == "teleporters" and not getattr(self._map.by_id[id], "color", None):
                yield f"the teleporter at {xy(now.now(self._map.by_id[id]).at)} is now active"
        yield from (f"they win the {key}" for key in sorted(after.state.keys - before.state.keys))
        for name, old, new in zip(
            self._script.counters, before.counters, after.counters, strict=True
        ):
            yield from [f"{name} is now {new}"] * (old != new)
        for line in played.outcome.log:
            yield from (
                f"marine {id.number + 1} is fragged" for id in line.fragged if id.field == "marines"
            )
        if after.winner:
            yield _WINS[after.winner]
