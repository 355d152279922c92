"""What a mistyped part of a card's effects may mean. Each is validated before it is proposed."""

from collections.abc import Collection, Iterator
from typing import Any

from authoring.games.doom.model import guesses

_TIMINGS = {
    "round-start": "status",
    "status-phase": "status",
    "while-attacking": "attack",
    "attacking": "attack",
    "while-defending": "defend",
    "defending": "defend",
    "defense": "defend",
    "passive": "always",
    "fragged": "frag",
}


def _word(value: object) -> str:
    return "-".join(value.lower().replace("_", " ").split()) if isinstance(value, str) else ""


def timings(value: object) -> Iterator[str]:
    """`while attacking`, and the `round-start` of a trigger."""
    if _word(value) in _TIMINGS:
        yield _TIMINGS[_word(value)]


def timing_advice(value: object) -> str:
    return "write one effect for each timing" if isinstance(value, list) else ""


def costs(value: object) -> Iterator[dict[str, object]]:
    """`exhaust`, `2` and `[exhaust, discard]`."""
    words = [_word(each) for each in (value if isinstance(value, list) else [value])]
    if len(words) == 1 and words[0].isdecimal() and len(words[0]) < 4:
        yield {"argent": int(words[0])}
    elif words:
        yield dict.fromkeys(words, True)


def conditions(value: object) -> Iterator[dict[str, Any]]:
    """`adjacent`, `large` and `range > 1`."""
    if _word(value) == "adjacent" or (isinstance(value, dict) and list(value) == ["adjacent"]):
        is_near = not isinstance(value, dict) or _word(value["adjacent"]) == "true"
        yield {"range": 1 if is_near else {"min": 2}}
    elif not isinstance(value, dict):
        yield {_word(value).replace("-", "_"): True}
        yield from guesses.conditions(value)


def recipients(value: object) -> Iterator[object]:
    """`marines`, `demon` and `true`."""
    word = _word(value)
    if word in ("true", "target"):
        yield "defender"
    yield {"each": word[:-1]} if word.endswith("s") else {"one": word}


def acts(value: object) -> Iterator[object]:
    """`{ignore: cover}`, and `{attack: {range: 2}}`."""
    if not isinstance(value, dict) or len(value) != 1:
        return
    if _word(value.get("ignore")) == "cover" or _word(value.get("ignore_cover")) == "true":
        yield {"cover": False}
    elif isinstance(value.get("attack"), dict):
        yield {"attack": "any", "using": guesses.with_numbers(value["attack"])}


def effects(act_fields: Collection[str], value: object) -> Iterator[dict[str, Any]]:
    """An effect whose act has no `do` round it."""
    if isinstance(value, dict) and "do" not in value:
        act = {key: each for key, each in value.items() if key in act_fields}
        rest = {key: each for key, each in value.items() if key not in act}
        yield guesses.with_numbers(rest | {"do": [act]})
