"""A small Valkyrie: it reads a package and runs its events. It shares no code with doomkit."""

import json
import operator
import re
import zipfile
from typing import NamedTuple

EVENTS = ("Event", "Spawn", "Token", "Door")
BOX_MONSTERS = "Imp Possessed CacoDemon Pinky Revenant Mancubus Baron_of_Hell CyberDemon"
OPERATORS = {
    "=": lambda _, new: new,
    "+": operator.add,
    "-": operator.sub,
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


def read_ini(text):
    sections = {}
    for line in filter(None, text.split("\n")):
        assert line.strip(), "a line of only spaces crashes the app"
        if line.startswith("["):
            assert line[1:-1] not in sections
            keys = sections[line[1:-1]] = {}
        elif line[0] not in ";#":
            key, _, value = line.partition("=")
            keys[key] = value
    return sections


def read_texts(text):
    assert "\r" not in text
    first, *lines = text.removesuffix("\n").split("\n")
    texts = {}
    for line in lines:
        key, value = re.fullmatch(r'([\w.]+),\|\|\|"((?:[^"]|"")*)"\|\|\|', line).groups()
        texts[key] = value.replace("\\n", "\n").replace('""', '"')
    return first.removeprefix(".,"), texts


class Game(NamedTuple):
    """The app while it waits for a click."""

    variables: frozenset = frozenset()
    board: frozenset = frozenset()
    groups: frozenset = frozenset()
    """Each monster that has a portrait, with each mark that was shown for it."""
    ending: str = ""
    """The text of the event that has ended the game."""

    def value(self, name):
        return dict(self.variables).get(name, 0)

    @property
    def monsters(self):
        return {monster for monster, _ in self.groups}


class App:
    def __init__(self, path):
        with zipfile.ZipFile(path) as archive:
            self.files = {name: archive.read(name) for name in archive.namelist()}
        quest = read_ini(self.files["quest.ini"].decode())
        self.quest, self.parts = quest["Quest"], {}
        for file in quest["QuestData"]:
            sections = read_ini(self.files[file].decode())
            assert self.parts.keys().isdisjoint(sections)
            self.parts |= sections
        self.languages = dict(read_texts(self.files[file].decode()) for file in quest["QuestText"])
        self.texts = self.languages[self.quest["defaultlanguage"]]
        self.shown = []
        """The text of each dialog so far, on any way."""
        self._refuse_what_crashes()

    def _refuse_what_crashes(self):
        monsters = {f"Monster{name}" for name in BOX_MONSTERS.split()}
        assert all(texts.keys() == self.texts.keys() for texts in self.languages.values())
        for name, keys in self.parts.items():
            assert re.fullmatch(r"\w+", name, re.ASCII)
            for key, value in keys.items():
                if re.fullmatch(r"add|remove|event\d+|placement\d", key):
                    assert self.parts.keys() >= set(value.split()), (name, key)
                if key in ("customImage", "image", "imageplace"):
                    assert value in self.files
                if key in ("monster", "base"):
                    assert value in monsters or value in self.parts
                if key == "activation":
                    assert f"Activation{value}.minion" in self.texts
            if name.startswith(EVENTS) and keys.get("display") != "false":
                assert self.texts[f"{name}.text"]
                assert all(self.texts[f"{name}.button{n}"] for n in self._numbers(name))

    @property
    def pieces(self):
        """By the mission's list and place in it, as doomkit has noted them."""
        noted = json.loads(self.files["doomkit.json"])["pieces"]
        return {tuple(id): name for name, id in noted.items()}

    def space(self, name):
        keys = self.parts[name]
        return round(float(keys["xposition"])), -round(float(keys["yposition"]))

    # What players do. Each returns every way in which it can end.

    def start(self, marines):
        values = {"#heroes": marines, "$%morale": marines, "#round": 1}
        games = self._raise(Game(frozenset(values.items())), "EventStart")
        return self.each(games, lambda game: self._raise(game, "StartRound"))

    def buttons(self, game, name):
        """The labels that a click on a door or a token offers, with their numbers."""
        if name not in game.board:
            return {}
        numbers = (n for n in self._enabled(game, name) if self._next(game, name, n))
        return {self.texts[f"{name}.button{n}"]: n for n in numbers}

    def press(self, game, name, label):
        return self._run(game, self._next(game, name, self.buttons(game, name)[label]))

    def end_round(self, game):
        def next_round(game):
            return self._raise(self._set(game, "#round", game.value("#round") + 1), "StartRound")

        return self.each(self._raise(game, "EndRound"), next_round)

    def knock_out(self, game):
        game = self._set(game, "$%morale", game.value("$%morale") - 1)
        return self._raise(game, "NoMorale") if game.value("$%morale") < 0 else [game]

    def defeat(self, game, monster):
        groups = frozenset(group for group in game.groups if group[0] != monster)
        return self._raise(game._replace(groups=groups), f"Defeated{monster}")

    @staticmethod
    def each(games, act):
        ends = (end for game in games for end in ([game] if game.ending else act(game)))
        return list(dict.fromkeys(ends))

    # Events

    def _raise(self, game, trigger):
        games = [game]
        for name in (n for n in reversed(self.parts) if self.parts[n].get("trigger") == trigger):
            games = self.each(games, lambda g, n=name: self._run(g, self._passing(g, [n])))
        return games

    def _run(self, game, names):
        """Each of the names is one way to go on. With none, the chain has ended."""
        waiting, seen, ends = [(game, name) for name in names or [None]], set(), []
        for game, name in waiting:
            if name is None:
                ends.append(game)
            elif (game, name) not in seen:
                seen.add((game, name))
                assert len(seen) < 100_000, "the events never end"
                game = self._perform(game, name)
                numbers = self._enabled(game, name)
                numbers = numbers[:1] if self.parts[name].get("display") == "false" else numbers
                for number in numbers:
                    following = [] if game.ending else self._next(game, name, number)
                    waiting += ((game, each) for each in following or [None])
        return list(dict.fromkeys(ends))

    def _perform(self, game, name):
        keys = self.parts[name]
        for operation in keys.get("operations", "").split():
            assert not operation.startswith("#"), "it is read-only"
            game = self._set(game, operation.split(",")[0], self._work_out(game, operation))
        if name.startswith("Spawn"):
            marks = keys.get(f"placement{game.value('#heroes'):g}", "").split() or [None]
            game = game._replace(groups=game.groups | {(keys["monster"], m) for m in marks})
        board = game.board.union(keys.get("add", "").split()) - {*keys.get("remove", "").split()}
        if keys.get("display") != "false":
            self.shown.append(self.texts[f"{name}.text"])
        ending = self.texts[f"{name}.text"] if game.value("$end") else ""
        return game._replace(board=board, ending=ending)

    def _numbers(self, name):
        return range(1, int(self.parts[name].get("buttons", 0)) + 1)

    def _enabled(self, game, name):
        keys = self.parts[name]
        return [n for n in self._numbers(name) if self._holds(game, keys.get(f"event{n}Condition"))]

    def _next(self, game, name, number):
        keys = self.parts[name]
        passing = self._passing(game, keys[f"event{number}"].split())
        return passing if keys.get("randomevents") == "true" else passing[:1]

    def _passing(self, game, names):
        return [name for name in names if self._holds(game, self.parts[name].get("vartests"))]

    def _holds(self, game, tests):
        result, joint = True, "AND"
        for kind, _, text in (word.partition(":") for word in (tests or "").split()):
            if kind == "VarTestsLogicalOperator":
                joint = text
            else:
                assert kind == "VarOperation"
                passes = self._work_out(game, text)
                result = (result and passes) if joint == "AND" else (result or passes)
        return result

    def _work_out(self, game, operation):
        def value(word):
            if word == "#monsters":
                return len(game.monsters)
            return float(word) if word[0] in "-.0123456789" else game.value(word)

        variable, sign, operand = operation.split(",")
        return OPERATORS[sign](value(variable), value(operand))

    @staticmethod
    def _set(game, name, value):
        values = dict(game.variables) | {name: value}
        return game._replace(variables=frozenset(pair for pair in values.items() if pair[1]))
