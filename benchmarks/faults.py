"""Puts a fault into a sound translation, as a tired translator might.

Nothing here uses the checks' code or their word lists. Each function returns None if the
translation offers no place for its fault.
"""

import re
from collections.abc import Callable, Iterable
from random import Random
from typing import NamedTuple


class Translated(NamedTuple):
    source: str
    lang: str
    text: str


def _swaps(*pairs: str) -> dict[str, list[str]]:
    return {old: new.split("/") for old, _, new in (pair.partition(">") for pair in pairs)}


_MUST = {
    "pl": _swaps("możesz>musisz/powinieneś", "może>musi", "mogą>muszą", "można>należy/trzeba"),
    "de": _swaps("darfst>musst/sollst", "darf>muss", "dürfen>müssen", "kannst>musst", "kann>muss"),
    "it": _swaps("puoi>devi/dovrai", "può>deve", "possono>devono", "potete>dovete"),
    "ru": _swaps("можете>должны/обязаны", "может>должен/обязан", "могут>должны", "можно>нужно"),
    "fr": _swaps(
        "pouvez>devez", "peut>doit", "peuvent>doivent", "a le droit de>doit",
        "avez le droit de>devez/êtes obligé de", "avez le droit d'>devez /avez l'obligation d'",
    ),
    "es": _swaps("puedes>debes/tienes que", "puede>debe/tiene que", "pueden>deben"),
    "zh": _swaps("可以>必須/必须/需要"),
    "ko": _swaps("도 됩니다>야 합니다/야만 합니다", "할 수 있습니다>해야 합니다"),
}  # fmt: skip
_AFFIRMED = {
    "pl": _swaps("nie >"),
    "de": _swaps(" nicht>", "keine>eine", "keinen>einen", "kein>ein", "keinem>einem"),
    "it": _swaps("non >"),
    "ru": _swaps("не >", "нельзя>можно", "нет>есть"),
    "fr": {r"(?:ne |n')(\w+(?: \w+)?) (?:pas|plus|jamais)": [r"\1"]},
    "es": _swaps("no >"),
    "zh": _swaps("不>", "沒>", "没>", "無法>可以", "无法>可以", "未>已"),
    "ko": _swaps("없>있", "지 않습니다>ㅂ니다", "지 않>", "아니라면>라면", "아닌>인", "지 못>"),
}


def _replaced(text: str, match: re.Match[str], new: str) -> str:
    return text[: match.start()] + new + text[match.end() :]


def _one_of(pattern: str, text: str, luck: Random) -> re.Match[str] | None:
    found = list(re.finditer(pattern, text))
    return luck.choice(found) if found else None


def _exchanged(pattern: str, text: str, luck: Random) -> str | None:
    found = list(re.finditer(pattern, text))
    pairs = [(a, b) for at, a in enumerate(found) for b in found[at:] if a[0] != b[0]]
    if not pairs:
        return None
    first, second = luck.choice(pairs)
    return _replaced(_replaced(text, second, first[0]), first, second[0])


def _reworded(each: Translated, swaps: dict[str, list[str]], luck: Random) -> str | None:
    edge = "" if each.lang[:2] in ("zh", "ko") else r"\b"
    places: Iterable[tuple[re.Match[str], list[str]]] = (
        (match, new)
        for old, new in swaps.items()
        for match in re.finditer(f"(?i){edge}{old}{edge}", each.text)
    )
    if not (places := list(places)):
        return None
    match, choices = luck.choice(places)
    new = match.expand(luck.choice(choices))
    if match[0][0].isupper():
        rest = new + each.text[match.end() :]
        return each.text[: match.start()] + rest[:1].upper() + rest[1:]
    return _replaced(each.text, match, new)


def changed_number(each: Translated, luck: Random) -> str | None:
    """Any number in digits becomes one more, one less, or another digit."""
    if match := _one_of(r"\d+", each.text, luck):
        old = int(match[0])
        other = luck.choice([digit for digit in range(1, 10) if digit != old])
        return _replaced(each.text, match, str(luck.choice([old + 1, abs(old - 1), other])))
    return None


def dropped_number(each: Translated, luck: Random) -> str | None:
    """Only one that the source has in digits: "1 card" for "a card" does not need its 1."""
    numbers = "|".join(re.findall(r"\d+", each.source)) or "(?!)"
    match = _one_of(rf"[-+−–]?(?<!\d)(?:{numbers})(?!\d) ?", each.text, luck)
    return match and _replaced(each.text, match, "")


def exchanged_numbers(each: Translated, luck: Random) -> str | None:
    return _exchanged(r"\d+", each.text, luck)


def dropped_sentence(each: Translated, luck: Random) -> str | None:
    """Any sentence, even one of a single word. Its line goes with it, if nothing else is on it."""
    found = list(re.finditer(r"[^\s.。][^.。\n]*[.。][)）\"”»]? ?", each.text))
    if len(found) < 2:
        return None
    return re.sub(r" *\n\s*", "\n", _replaced(each.text, luck.choice(found), "")).strip()


def exchanged_icons(each: Translated, luck: Random) -> str | None:
    return _exchanged(r"\[\w+\]", each.text, luck)


def may_to_must(each: Translated, luck: Random) -> str | None:
    has_may = re.search(r"(?i)\bmay\b", each.source)
    return _reworded(each, _MUST.get(each.lang[:2], {}), luck) if has_may else None


def lost_negation(each: Translated, luck: Random) -> str | None:
    has_not = re.search(r"(?i)\b(?:not|cannot|no|never)\b|n't", each.source)
    return _reworded(each, _AFFIRMED.get(each.lang[:2], {}), luck) if has_not else None


FAULTS: dict[str, tuple[Callable[[Translated, Random], str | None], int]] = {
    "changed number": (changed_number, 95),
    "dropped number": (dropped_number, 75),
    "exchanged numbers": (exchanged_numbers, 0),
    "dropped sentence": (dropped_sentence, 80),
    "exchanged icons": (exchanged_icons, 75),
    "may to must": (may_to_must, 90),
    "lost negation": (lost_negation, 55),
}
"""Each kind of fault, with the percentage that the checks should catch."""
