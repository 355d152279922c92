"""Whether a translation shows the icons that its source shows."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator

from authoring.findings import Severity
from authoring.i18n.review.problems import ICON_ORDER, ICONS, Problem
from authoring.i18n.review.sentences import Comparison
from authoring.model.icons import icon_names
from authoring.phrases import counted, listed, quoted
from authoring.spelling import nearest

_COUNTED = re.compile(r"(\d{0,9}) ?\[([\w-]+)\]")


def icon_problems(
    source: str, text: str, icons: Collection[str], *, strict: bool
) -> Iterator[Problem]:
    """If not `strict`, brackets may also be ordinary punctuation."""
    before, after = Counter(icon_names(source)), Counter(icon_names(text))
    lost = [name for name in before - after if name in icons]
    gained = [name for name in after - before if name in icons]
    unknown = [name for name in after if name not in icons and name not in before]
    if unknown and (strict or lost):
        for name in unknown:
            meant = [match] if (match := nearest(name, lost or icons)) else []
            advice = f"the icons are {_bracketed(icons)}; write [[ for a plain bracket"
            if meant or lost:
                advice = f"icons keep their names: write {_bracketed(meant or lost, 'or')}"
            yield Problem(ICONS, f"there is no icon {quoted(f'[{name}]')}", advice, f"[{name}]")
    elif lost and gained:
        ours, theirs = _bracketed(lost), _bracketed(gained)
        message = f"the translation has {theirs} where the source has {ours}"
        yield Problem(ICONS, message, "use the source's icons", f"[{gained[0]}]")
    else:
        for name in (*lost, *gained):
            ours, theirs = counted(before[name], "time"), counted(after[name], "time")
            message = f"[{name}] is in the source {ours}, but in the translation {theirs}"
            yield Problem(ICONS, message, culprit=f"[{name}]", severity=Severity.WARNING)


def icon_order_problems(pair: Comparison) -> Iterator[Problem]:
    """Finds two icons that have changed places. One that takes its number along has only moved."""
    before, after = (_COUNTED.findall(each.lower()) for each in (pair.source, pair.text))
    moved = [(a, b) for a, b in zip(before, after, strict=False) if a[1] != b[1]]
    names = [a[1] for a, b in moved if a[0] == b[0] or (b[0] == "1" and not a[0])]
    if len(before) != len(after) or len(moved) != 2 or names[::-1] != [b[1] for _, b in moved]:
        return
    is_free = "other word order" in (*pair.words["traits"], *pair.source_words["traits"])
    if not (is_free and all(_places(source) == _places(text) for source, text in pair.segments)):
        message = f"{_bracketed(names)} seem to have changed places"
        yield Problem(ICON_ORDER, message, "check that each is where it belongs", f"[{names[1]}]")


def _places(sentence: str) -> list[list[str]]:
    """The icons before and after a colon, which stay there in any word order."""
    return [sorted(icons) for part in re.split("[:：]", sentence) if (icons := icon_names(part))]


def _bracketed(names: Iterable[str], conjunction: str = "and") -> str:
    return listed((f"[{name}]" for name in names), conjunction, most=30)
