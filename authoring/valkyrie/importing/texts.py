"""A scenario's texts in our markup, each with its translations."""

import re
from collections.abc import Callable, Iterable, Iterator

from authoring import limits
from authoring.i18n.units import tidy
from authoring.phrases import one_line
from authoring.valkyrie.format.doom_pack import SYMBOLS, tile_of
from authoring.valkyrie.format.scenario import Component, ValkyrieScenario
from authoring.valkyrie.importing.names import readable

_STYLED = re.compile(r"<([bi])>([^<]*)</\1>", re.IGNORECASE)
_TAG = re.compile(r"</?(b|i|color|size|material|quad)\b[^<>]*>", re.IGNORECASE)
_COMMAND = re.compile(r"\{(\w+)(?::([^{}]*))?\}")
_ICONS = {symbol: f"[{icon}]" for icon, symbol in SYMBOLS.items()} | {"{action}": "•"}
_STAR, _BOLD, _ITALIC = "\ufdd0", "\ufdd1", "\ufdd2"
_LOOKUPS_DEEP = 3


class ScenarioTexts:
    def __init__(self, scenario: ValkyrieScenario) -> None:
        self._scenario, self.language = scenario, scenario.language
        self.translations: dict[str, dict[str, str]] = {
            lang: {} for lang in scenario.texts if lang != self.language
        }
        """By language and source text."""
        self.has_values = False
        """Whether a text showed a variable, or something else that only the app knows."""

    def made(self, words: Callable[[str], str]) -> str:
        """`words` gives the text in a language, or nothing if that lacks it."""
        source = tidy(words(self.language))[: limits.TEXT_LENGTH].strip()
        for lang, known in self.translations.items():
            if source and (text := tidy(words(lang))):
                known.setdefault(source, text)
        return source

    def name(self, key: str) -> str:
        """On one line, with no marks."""

        def words(lang: str) -> str:
            text = _TAG.sub("", self._filled(self._raw(key, lang), key, lang))
            return one_line(text.replace("*", "\\*"))[:500].strip()

        return self.made(words)

    def prose(self, keys: Iterable[str], gap: str = "\n\n") -> str:
        """A paragraph for each key. A translation that lacks one shows its source there."""
        wanted = list(keys)

        def words(lang: str) -> str:
            if not any(self._raw(key, lang) for key in wanted):
                return ""
            texts = (self.text(key, lang) or self.text(key) for key in wanted)
            return "\n\n".join(filter(None, dict.fromkeys(texts))).replace("\n\n", gap)

        return self.made(words)

    def text(self, key: str, lang: str = "") -> str:
        lang = lang or self.language
        text = re.sub(f"[{_STAR}-{_ITALIC}]", "", self._raw(key, lang)).replace("*", _STAR)
        text = self._filled(text.replace("[", "[["), key, lang)
        for _ in range(2):  # one style may be inside the other
            text = _STYLED.sub(_styled, text)
        text = _TAG.sub("", text).replace(_STAR, "\\*").replace(_BOLD, "**").replace(_ITALIC, "*")
        lines = map(one_line, tidy(text).split("\n"))
        return re.sub("\n{3,}", "\n\n", "\n".join(lines)).strip()

    def authors(self) -> list[str]:
        raw = self._raw("quest.authors", self.language) or self._raw(
            "quest.authors_short", self.language
        )
        lines = map(one_line, tidy(_TAG.sub("", raw)).splitlines())
        return [*filter(None, lines)][: limits.LIST_LENGTH]

    def shown_by(self, events: Iterable[Component]) -> Iterator[str]:
        """The keys of the texts that these events show."""
        return (f"{event.name}.text" for event in events if event.is_shown)

    def _raw(self, key: str, lang: str) -> str:
        text = self._scenario.texts[lang].get(key, "").strip()
        for _ in range(_LOOKUPS_DEEP):
            text = _COMMAND.sub(
                lambda found: self._looked_up(found, lang), text[: limits.TEXT_LENGTH]
            )
        return text[: limits.TEXT_LENGTH]

    def _looked_up(self, found: re.Match[str], lang: str) -> str:
        texts = self._scenario.texts
        key = found[2] if found[1] == "qst" else ""
        return (texts[lang].get(key) or texts[self.language].get(key) or found[0])[:2000]

    def _filled(self, text: str, key: str, lang: str) -> str:
        def value(found: re.Match[str]) -> str:
            name = key.partition(".")[0] if found[0] == "{type}" else found[2]
            component = self._scenario.components.get(name) if found[1] in ("c", "type") else None
            if component and (called := self._called(component, lang)):
                return called
            if found[0] in _ICONS or found[2] is None:
                return _ICONS.get(found[0], found[0])
            self.has_values = True
            return "…"

        return _COMMAND.sub(value, text)

    def _called(self, component: Component, lang: str) -> str:
        section = component.section
        if tile := tile_of(section.get("side")):
            return "".join(tile)
        monster = next(iter(section.names("monster")), component.name)
        own = self._raw(f"{monster}.monstername", lang)
        is_monster = component.kind in ("Spawn", "CustomMonster")
        return own or readable(monster.removeprefix("Monster")) * is_monster


def _styled(found: re.Match[str]) -> str:
    """Our marks must touch their words, and close on their line."""
    mark = _BOLD if found[1].lower() == "b" else _ITALIC
    return re.sub(r"\S(.*\S)?", lambda words: f"{mark}{words[0]}{mark}", found[2])
