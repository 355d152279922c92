"""What has happened in a game so far, as one viewpoint saw it."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from authoring.games.doom.core.pieces import PieceId
from authoring.games.doom2016.play.actions import Decision, GameAction
from authoring.games.doom2016.play.match import Match
from authoring.games.doom2016.play.table import Line, Tabletop
from authoring.games.doom2016.views.playing.questions import option_text
from authoring.games.doom2016.views.playing.sentences import LogSentences
from authoring.games.doom2016.views.playing.standing import frags_so_far
from authoring.games.doom2016.views.playing.viewpoint import Viewpoint, health_left
from authoring.grid import Space
from authoring.phrases import listed, sentence

_WOUNDS = {"attack": "target", "damage": "figure", "heal": "figure", "frag": "figure"}
"""The events that change a figure's health, each with the key that names the figure."""
_CAUSES = ("step", "teleport", "frag", "trigger", "secret")
_SCENERY = ("tiles", "terrain", "tokens", "teleporters", "portals")
"""The script's changes to these have no line in the log."""
_BY_SCRIPT = {"open", "close", "place", "remove", "summon", "damage", "heal", "stun", "draw"}
_BY_SCRIPT |= {"argent", "frag", "end", "change"}


class Passage(NamedTuple):
    """One or two sentences of the story."""

    text: str
    event: str
    """As in the log, or: `heading` for a round, `change` for what the script has done with no line
    of its own, `secret` for a trigger that is not known, `teleport`, and `teleporter`."""
    action: int = 0
    """How many actions had been taken."""
    figure: str = ""
    spaces: tuple[Space, ...] = ()
    """Where the figure has stepped, or where its target stood."""


class Story:
    """It follows a match one action at a time, since a log does not say how things then stood."""

    def __init__(self, view: Viewpoint, seed: int) -> None:
        self.view, self._sentences = view, LogSentences(view)
        self.match = Match(view.scenario, seed)
        self.passages: list[Passage] = []
        self._read, self._game = 0, view.scenario.events.new_game
        self._position = view.scenario.setup
        self._follow(None, {})

    def apply(self, action: GameAction) -> list[Passage]:
        """Returns what this viewpoint saw of it."""
        table, decision = self.match.table, self.match.decision
        bases = {figure.name: figure.base for figure in table.on_map()}
        self.match.apply(action)
        return self._follow(decision, bases)

    def go_back(self, actions: int) -> None:
        self.match = self.match.copy(actions)
        self.passages = [each for each in self.passages if each.action <= actions]
        self.view.meet(self.match.table.demons)
        self._remember(self.match.table)

    def _remember(self, table: Tabletop) -> None:
        self._read, self._game, self._position = len(table.log), table.game, table.things.position

    def _follow(self, decision: Decision | None, bases: dict[str, int]) -> list[Passage]:
        table = self.match.table
        self.view.meet(table.demons)
        indexes = range(self._read, len(table.log))
        told = [self._passage(index, decision, bases) for index in indexes]
        causes = (n for n, each in enumerate(told, 1) if each.event in _CAUSES)
        after = max(causes, default=len(told))
        told[after:after] = self._changes(table, table.log[self._read :])
        if table.game.round != self._game.round:
            start = next((n for n, each in enumerate(told) if each.figure == _ROUND), len(told))
            told.insert(start, Passage(f"Round {table.game.round}", "heading"))
        self._remember(table)
        told = [each._replace(action=len(self.match.actions)) for each in _noticed(told)]
        self.passages += told
        return told

    def _passage(self, index: int, decision: Decision | None, bases: dict[str, int]) -> Passage:
        table = self.match.table
        line = table.log[index]
        event, text, figure = line["event"], self._sentences.of(line), line.get("figure") or ""
        spaces: Sequence[Space] = ()
        if event == "step":
            spaces = table.field.numbering.spaces(bases.get(figure, 0))
            event = "teleport" if line.get("teleport") else event
        elif event == "attack":
            spaces = table.field.numbering.spaces(bases.get(line["target"], 0))
        elif event == "branch":
            text = self._branch(index, decision)
        elif event == "trigger":
            trigger = self.view.trigger(line["id"])
            figure = _ROUND if trigger.verb == "round-start" else ""
            event = event if self.view.knows(trigger.entry) else "secret"
        elif event in ("round", "turn-up") or (event == "summon" and not self._is_caused(index)):
            figure = _ROUND
        return Passage(text + _health_after(table, index), event, 0, figure, tuple(spaces))

    def _is_caused(self, index: int) -> bool:
        """Whether a summoning comes from a door or a trigger, and not from the status phase."""
        earlier = self.match.log[self._read : index]
        triggers = (self.view.trigger(line["id"]) for line in earlier if line["event"] == "trigger")
        is_scripted = any(effect.summon for each in triggers for effect in each.effects)
        return is_scripted or any(line["event"] == "open" for line in earlier)

    def _branch(self, index: int, decision: Decision | None) -> str:
        log = self.match.log
        if decision and decision.topic == "choose" and index == self._read:
            chosen = option_text(self.view, decision, log[index]["number"])
            return sentence(f"The marines choose: {chosen}")
        id = next(line["id"] for line in log[index::-1] if line["event"] == "trigger")
        return self._sentences.branch_of(self.view.trigger(id), log[index]["number"])

    def _changes(self, table: Tabletop, lines: list[Line]) -> Iterator[Passage]:
        """What is different now, and has no line of its own."""
        before, now, view = self._game, table.game, self.view
        for text in (
            self._on_the_map(table, lines) if self._position is not table.things.position else ()
        ):
            yield Passage(sentence(text), "change")
        for id in sorted(now.state.active - before.state.active - before.state.absent):
            if id.field == "teleporters":
                thing = view.thing(id, table.things.position)
                yield Passage(sentence(f"{thing} is now active"), "teleporter")
        counters = zip(view.scenario.script.counters, before.counters, now.counters, strict=True)
        for name, old, new in counters:
            if old != new and name in view.counters:
                yield Passage(f"The counter “{name}” is now {new}.", "change")
        if now.frags != before.frags:
            yield Passage(f"The invader has {frags_so_far(table)}.", "change")

    def _on_the_map(self, table: Tabletop, lines: list[Line]) -> Iterator[str]:
        before, now = self._position, table.things.position
        taken = {PieceId("tokens", line["index"]) for line in lines if line["event"] == "pickup"}
        changed = sorted((before.state.absent ^ now.state.absent) - taken)
        pieces = [self.view.scenario.map.by_id[id] for id in changed if id.field in _SCENERY]
        came = [self.view.thing(each.id, now) for each in pieces if now.has(each)]
        # A portal that is used up is told as it summons.
        gone = (each for each in pieces if before.has(each) and each.id.field != "portals")
        carried = dict(before.state.carried)
        if went := [self.view.thing(e.id, None if e.id in carried else before) for e in gone]:
            yield f"{listed(went, most=4)} {'is' if len(went) == 1 else 'are'} removed"
        if came:
            yield f"{listed(came, most=4)} {'appears' if len(came) == 1 else 'appear'}"


_ROUND = "#round"
"""In place of a figure, it marks what belongs to the status phase."""


def _health_after(table: Tabletop, index: int) -> str:
    """Only the last wound of a figure can be told with the health that it has now."""

    def wounded(line: Line) -> str:
        return str(line.get(_WOUNDS.get(line["event"], ""), ""))

    line = table.log[index]
    name = wounded(line)
    is_last = name not in map(wounded, table.log[index + 1 :])
    figure = next((each for each in table.on_map() if each.name == name), None)
    if not (figure and is_last and (line.get("damage") or line.get("amount"))):
        return ""
    return f" Health left: {health_left(figure)}{', staggered' * figure.is_staggered}."


def _noticed(told: list[Passage]) -> Iterator[Passage]:
    """A secret trigger shows only if something comes of it."""
    for number, each in enumerate(told):
        after = (later.event for later in told[number + 1 :] if later.event != "branch")
        if each.text and (each.event != "secret" or next(after, "") in _BY_SCRIPT):
            yield each


def _without_repeats(passages: Sequence[Passage]) -> Iterator[Passage]:
    """Argent comes one token at a time."""
    for text, alike in groupby(passages, lambda each: each.event == "argent" and each.text):
        *earlier, last = alike
        if text and earlier:
            yield last._replace(text=f"{last.text[:-1]}, {len(earlier) + 1} times.")
        else:
            yield from (*earlier, last)


def condensed(passages: Sequence[Passage]) -> list[Passage]:
    """A walk is told once, and a demon's activation goes without saying once it does something."""
    kept: list[Passage] = []
    for each in _without_repeats(passages):
        last = kept[-1] if kept else Passage("", "")
        is_walk = each.event == last.event and each.event in ("step", "escort")
        is_start = last.event == "activate" and "#" in last.figure
        if last.figure == each.figure and (is_walk or is_start):
            kept[-1] = each
        elif (last.event, each.event) == ("discard", "argent"):
            kept[-1] = each._replace(text=f"{last.text} {each.text}")
        else:
            kept.append(each)
    return kept
