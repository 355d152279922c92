"""What a mistyped part of a script may mean. Each guess is validated before it is proposed."""

import re
from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import Any

from authoring.model.phrase import Phrase
from authoring.phrases import listed, quoted
from authoring.spelling import nearest

SQUAD_KEYS = ("one", "two", "three", "four")
MOMENTS = ("setup", "round-start", "round-end")
_YES, _NO = ("true", "yes", "on"), ("false", "no", "off", "never")
# Not compiled here, which would slow every start.
_NUMBER = "([0-9]{1,3})"
_RANGE = rf"{_NUMBER} *(?:[-\u2013\u2014]|\.\.|to) *{_NUMBER}"
_AND_UP = rf"{_NUMBER} *(?:\+|or more)"
_SIGN = "(>=|=>|≥|<=|=<|≤|>|<|==|=|:|is |at least |at most )"
_COMPARED = rf"{_SIGN} *{_NUMBER}"
_NAMED = rf"([\w-]+) *({_SIGN}.*| [0-9].*)?"
_CHANGE = r"([\w-]*[^\W_])[ :=]+([-+]?[0-9]{1,2})"
_LONGEST = 200


def _word(value: object) -> str:
    """Empty for all but a short text."""
    return value.strip().lower() if isinstance(value, str) and len(value) < _LONGEST else ""


def _bare(value: Any) -> Any:
    """`{open vault}` is read as a key with no value. This gives the text back."""
    is_bare = isinstance(value, dict) and set(map(type, value.values())) == {type(None)}
    return ", ".join(value) if is_bare else value


def _entries(value: Any) -> list[Any]:
    return value if isinstance(value, list) else re.split(" *[,/;] *| and ", _word(value))


def _as_number(value: Any) -> Any:
    return int(value) if re.fullmatch(_NUMBER, _word(value)) else value


def with_numbers(value: Any) -> Any:
    """A file's values come as text. In a proposal, numbers and switches go without quotes."""
    if isinstance(value, dict):
        return {key: with_numbers(each) for key, each in value.items()}
    if isinstance(value, list):
        return list(map(with_numbers, value))
    return {"true": True, "false": False}.get(_word(value), _as_number(value))


def squads(value: Any) -> Iterator[list[int]]:
    """`4`, `2-4`, `2+` and `two, three`."""
    for most in (len(SQUAD_KEYS), len(SQUAD_KEYS) - 1):
        numbers: list[Any] = []
        for entry in _entries(value):
            if ends := re.fullmatch(_RANGE, word := _word(entry)):
                numbers += range(int(ends[1]), int(ends[2]) + 1)
            elif ends := re.fullmatch(_AND_UP, word):
                numbers += range(int(ends[1]), most + 1)
            else:
                numbers.append(
                    SQUAD_KEYS.index(word) + 1 if word in SQUAD_KEYS else _as_number(entry)
                )
        if numbers:
            yield numbers


def by_marines(value: Any) -> Iterator[dict[str, Any]]:
    """`[4, 4, 3, 3]`, `4/4/3/3` and `{1: 4, 2-4: 3}`."""
    if not isinstance(value, dict):
        numbers = list(map(_as_number, _entries(value)))
        for keys in combinations(SQUAD_KEYS, len(numbers)) if len(numbers) > 1 else ():
            yield dict(zip(keys, numbers, strict=True))
    elif not value.keys() <= set(SQUAD_KEYS):
        given = {n: _as_number(value[key]) for key in value for n in next(squads(key), [0])}
        if given.keys() <= {1, 2, 3, 4}:
            yield {SQUAD_KEYS[n - 1]: given[n] for n in sorted(given)}
            closest = (min(given, key=lambda other: abs(other - n)) for n in (1, 2, 3, 4))
            yield {key: given[n] for key, n in zip(SQUAD_KEYS, closest, strict=True)}


def counter_value(value: Any) -> Iterator[int]:
    if value is None or _word(value) in (*_YES, *_NO):
        yield int(_word(value) in _YES)


def counter_start(value: Any) -> Iterator[object]:
    yield from counter_value(value)
    yield from by_marines(value)


def counters(value: Any, number: int = 0) -> Iterator[dict[str, Any]]:
    """`alarm`, `alarm = 2`, `[alarm, kills]` and `[{alarm: 2}]`."""
    table: dict[str, Any] = {}
    if isinstance(value := _bare(value), dict):
        return
    for entry in _entries(value):
        if isinstance(entry, dict):
            table |= {name: _as_number(each) for name, each in entry.items()}
        elif change := re.fullmatch(_CHANGE, _word(entry)):
            table[change[1]] = int(change[2])
        elif re.fullmatch(r"[^\W\d][\w-]*", _word(entry)):
            table[_word(entry)] = number
        else:
            return
    yield table


def bounds(value: Any) -> Iterator[object]:
    """`>2`, `2+`, `2-4`, `[2, 4]` and `true`."""
    word = _word(value)
    if compared := re.fullmatch(_COMPARED, word):
        sign, number = compared[1].strip(), int(compared[2])
        if sign in (">", ">=", "=>", "≥", "at least"):
            yield {"min": number + (sign == ">")}
        elif sign in ("<", "<=", "=<", "≤", "at most"):
            yield {"max": number - (sign == "<")}
        else:
            yield number
    elif ends := re.fullmatch(_RANGE, word):
        yield {"min": int(ends[1]), "max": int(ends[2])}
    elif ends := re.fullmatch(_AND_UP, word):
        yield {"min": int(ends[1])}
    elif word in (*_YES, *_NO):
        yield {"min": 1} if word in _YES else 0
    elif isinstance(value, list) and len(value) == 2:
        yield {"min": _as_number(value[0]), "max": _as_number(value[1])}


def conditions(value: Any) -> Iterator[dict[str, Any]]:
    """`alarm > 2 and round = 3`, `alarm`, and a list of conditions."""
    pairs: list[tuple[str, Any]] = []
    value = _bare(value)
    for entry in [value] if isinstance(value, dict) else _entries(value):
        if isinstance(entry, dict):
            pairs += entry.items()
        elif named := re.fullmatch(_NAMED, _word(entry)):
            pairs.append((named[1], named[2] or "true"))
        else:
            return
    table: dict[str, Any] = {}
    for name, written in pairs:
        want = next(bounds(written), _as_number(written))
        if name in table:
            if not (isinstance(want, dict) and isinstance(table[name], dict)):
                return
            want = table[name] | want
        table[name] = want
    yield table


def _verb_and_rest(phrase: type[Phrase], value: Any) -> tuple[str | None, list[str]]:
    first, *rest = re.split("[ :,]+", _word(_bare(value)))
    known = (verb for verb in phrase.synonyms.get(first, ()) if verb in phrase.verbs())
    return next(known, None) or nearest(first, phrase.verbs()), rest


def phrases(phrase: type[Phrase], value: Any) -> Iterator[object]:
    """`open vault`, `add alarm 1` and `bring cell to lift`."""
    verb, rest = _verb_and_rest(phrase, value)
    rest = [word for word in rest if word not in ("the", *phrase.companions(verb or ""))]
    if verb and rest:
        if len(rest) <= len(fields := [verb, *phrase.companions(verb)]):
            yield dict(zip(fields, map(_as_number, rest), strict=False))
        yield from ({verb: table} for table in counters(" ".join(rest), int(verb == "add")))


def _moment(value: Any) -> str | None:
    """`round_end`, `end of round`, `round-ned` and `{round-end: true}`."""
    if isinstance(value, dict) and len(value) == 1:
        ((key, inner),) = value.items()
        value = key if inner is None or _word(inner) in _YES else f"{key} {inner}"
    words = [w for w in re.findall(r"[^\W_]+", _word(value)) if w not in ("of", "the", "at", "on")]
    if any(word.isdigit() for word in words) or words in (["round"], []):
        return None
    if words in (["start"], ["begin"], ["game", "start"], ["start", "game"]):
        return "setup"
    return nearest("-".join(sorted(words, key=lambda word: word != "round")), MOMENTS)


def events(phrase: type[Phrase], value: Any) -> Iterator[object]:
    if isinstance(value, list):
        yield from value if len(value) == 1 else ()
    elif not (isinstance(value, dict) and value.keys() & phrase.model_fields.keys()):
        yield from filter(None, [_moment(value)])
        yield from phrases(phrase, value)


def verb_advice(phrase: type[Phrase], value: Any, others: Iterable[str] = ()) -> str:
    if isinstance(value, list):
        return phrase.only_one
    if verb := _verb_and_rest(phrase, value)[0]:
        return phrase.usage(verb)
    return f"choose from {listed([*others, *phrase.verbs()], 'or', most=30)}"


def event_advice(phrase: type[Phrase], value: Any) -> str:
    if turn := re.fullmatch(rf"(?:round|turn)[ :-]*{_NUMBER}", _word(value)):
        return f"for one round, use 'event: round-start' with 'if: {{round: {turn[1]}}}'"
    return verb_advice(phrase, value, MOMENTS)


def when_advice(phrase: type[Phrase], value: Any) -> str:
    keys = list(value) if isinstance(value, dict) and None not in value.values() else []
    if not keys or any(" " in key for key in keys):
        return ""
    field = "event" if keys[0] in phrase.verbs() else "if"
    return f"'when' is only printed; to have this run, call it {quoted(field)}"


def effect_lists(phrase: type[Phrase], value: Any) -> Iterator[list[Any]]:
    """An effect with no list round it, and `[damage: 2, to: marine]`, which is read as two."""
    effects: list[Any] = []
    for entry in [value] if isinstance(value, dict) else _entries(value):
        entry = next(phrases(phrase, entry), entry)
        if not (entry and isinstance(entry, dict)):
            return
        for key, each in entry.items():
            if key in phrase.verbs() or not effects:
                effects.append({})
            effects[-1][key] = with_numbers(each)
    yield effects


def branches(phrase: type[Phrase], value: Any) -> Iterator[list[Any]]:
    """`random: [{...}, {...}]`, where each effect is meant as a list of its own."""
    if isinstance(value, list):
        yield [next(effect_lists(phrase, branch), branch) for branch in value]


def no_stagger(value: Any) -> Iterator[str]:
    if _word(value) in (*_NO, "-", "0") or nearest(_word(value), ["none"]):
        yield "none"
