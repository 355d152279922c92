"""A scenario as the app reads it: its header, its components and its texts."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from authoring import limits
from authoring.errors import DoomkitError
from authoring.i18n.files import code_page
from authoring.phrases import quoted, shown_path
from authoring.valkyrie.format import doom_pack
from authoring.valkyrie.format.geometry import AppSpot
from authoring.valkyrie.format.ini import IniSection, read_ini
from authoring.valkyrie.format.localization import language_of, read_localization
from authoring.valkyrie.format.package import QUEST_FILE, Package

FORMAT = 21
EVENT_KINDS = ("Event", "Spawn", "Token", "Door", "UI", "Puzzle")
KINDS = (*EVENT_KINDS, "Tile", "MPlace", "CustomMonster", "Activation", "QItem")

_OTHER_GAMES = {"MoM": "Mansions of Madness", "IA": "Imperial Assault", "D2E": "Descent"}
_MOST_BUTTONS = 20


class VarOperation(NamedTuple):
    """Changes a variable, or compares it. The value is a number, a variable or `#rand6`."""

    variable: str
    operator: str
    value: str | int

    def __str__(self) -> str:
        return ",".join(map(str, self))


Formula = tuple[VarOperation | str, ...]
"""Tests, with `AND`, `OR` and parentheses between them. It is read from left to right."""


class Button(NamedTuple):
    number: int
    events: tuple[str, ...]
    """Only the first whose tests pass is run, or one of those by chance."""
    condition: Formula


class Component:
    """A section of a data file. Doors, tokens and spawns are events too."""

    def __init__(self, section: IniSection, kind: str) -> None:
        self.section, self.name, self.kind = section, section.name, kind

    @property
    def has_place(self) -> bool:
        return bool(self.section.get("xposition") or self.section.get("yposition"))

    @cached_property
    def spot(self) -> AppSpot:
        x, y = map(self.section.number, ("xposition", "yposition"))
        if max(abs(x), abs(y)) > limits.COORDINATE / 4:
            key = "xposition" if abs(x) > abs(y) else "yposition"
            raise self.section.broken(key, f"{quoted(key)} is too far from 0")
        turn = 90 if self.section.flag("rotate") else self.section.number("rotation")
        return AppSpot(x, y, round(turn / 90) % 4 * 90)

    @property
    def is_shown(self) -> bool:
        return self.section.flag("display", default=True)

    @cached_property
    def tests(self) -> Formula:
        """The app ignores those of a token. `conditions` is from its older formats."""
        if self.kind == "Token":
            return ()
        older = (part for test in self._operations("conditions") for part in ("AND", test))
        return self._formula("vartests") or tuple(older)[1:]

    @cached_property
    def operations(self) -> list[VarOperation]:
        return self._operations("operations")

    @cached_property
    def buttons(self) -> list[Button]:
        count = min(int(self.section.number("buttons")), _MOST_BUTTONS)
        numbers = range(1, max(count, self.is_shown) + 1)
        return [self._button(number) for number in numbers]

    @cached_property
    def following(self) -> list[str]:
        return [name for button in self.buttons for name in button.events]

    def _button(self, number: int) -> Button:
        key = f"event{number}"
        is_gated = self.section.get(f"{key}ConditionAction").lower() != "none"
        condition = self._formula(f"{key}Condition") if is_gated else ()
        return Button(number, tuple(self.section.names(key)), condition)

    def _operations(self, key: str) -> list[VarOperation]:
        return [self._operation(key, each) for each in self.section.names(key)]

    def _formula(self, key: str) -> Formula:
        parts = (each.partition(":") for each in self.section.names(key))
        return tuple(
            self._operation(key, text or kind) if kind == "VarOperation" or not text else text
            for kind, _, text in parts
        )

    def _operation(self, key: str, text: str) -> VarOperation:
        parts = text.split(",")
        if len(parts) != len(VarOperation._fields) or not parts[0]:
            advice = "write a variable, an operator and a value, such as keys,+,1"
            raise self.section.broken(key, f"{quoted(text)} cannot be read", advice)
        return VarOperation(*parts)


@dataclass(frozen=True)
class ValkyrieScenario:
    package: Package
    header: IniSection
    components: dict[str, Component]
    texts: dict[str, dict[str, str]]
    """By the code of a language. The scenario's own is first."""
    unread: list[str]
    """Text files that are missing, or whose language is not known."""

    @property
    def language(self) -> str:
        return next(iter(self.texts))

    def of_kind(self, kind: str) -> list[Component]:
        return [each for each in self.components.values() if each.kind == kind]


def read_scenario(package: Package) -> ValkyrieScenario:
    """Raises DoomkitError if it is broken, or for another game."""
    quest = read_ini(package.where(QUEST_FILE), package.text(QUEST_FILE))
    if "Quest" not in quest:
        raise DoomkitError(f"{shown_path(package.where(QUEST_FILE))}:1: it has no [Quest] section")
    header, sections = quest["Quest"], dict(quest)
    if not (game := header.get("type")):
        raise header.broken("type", "it has no 'type', which names its game", "add type=D2E")
    if game != "D2E":
        raise _other_game(header, "type", _OTHER_GAMES.get(game, quoted(game)))
    for name in _listed(quest, "QuestData"):
        if not package.has(name):
            raise quest["QuestData"].broken(name, f"the file {quoted(name)} is missing")
        for section in read_ini(package.where(name), package.text(name)).values():
            if (first := sections.setdefault(section.name, section)).file != section.file:
                raise section.broken("", f"{quoted(section.name)} is in {first.file.name} too")
        if len(sections) > limits.SCENARIO_COMPONENTS:
            cause = f"it has more than {limits.SCENARIO_COMPONENTS:,} sections"
            raise DoomkitError(f"{shown_path(package.path)} is too large: {cause}")
    kinds = ((each, next(filter(each.name.startswith, KINDS), "")) for each in sections.values())
    components = {section.name: Component(section, kind) for section, kind in kinds if kind}
    sides = (each.section.get("side") for each in components.values())
    if doom_pack.PACK not in header.names("packs") and not any(map(doom_pack.tile_of, sides)):
        raise _other_game(header, "packs", _OTHER_GAMES[game])
    return ValkyrieScenario(package, header, components, *_read_texts(package, quest))


def _listed(quest: dict[str, IniSection], section: str) -> list[str]:
    return list(quest[section].values) if section in quest else []


def _read_texts(
    package: Package, quest: dict[str, IniSection]
) -> tuple[dict[str, dict[str, str]], list[str]]:
    own = language_of(quest["Quest"].get("defaultlanguage")) or "en"
    found: dict[str, dict[str, str]] = {}
    unread = []
    for file in _listed(quest, "QuestText"):
        named = language_of(file.rpartition(".")[0].rpartition(".")[2])
        text = package.text(file, code_page(named or own)) if package.has(file) else ""
        stated, texts = read_localization(text)
        if package.has(file) and (lang := language_of(stated) or named):
            found[lang] = texts | found.get(lang, {})
        else:
            unread.append(file)
    own = own if own in found else next(iter(found), own)
    return {own: {}} | found, unread


def _other_game(header: IniSection, key: str, game: str) -> DoomkitError:
    advice = f"a DOOM scenario has type=D2E and packs={doom_pack.PACK}"
    return header.broken(key, f"this scenario is for another game, {game}", advice)
