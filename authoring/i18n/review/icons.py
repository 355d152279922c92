"""Whether a translation shows the icons that its source shows."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator

from authoring.findings import Severity
from authoring.i18n.review.problems import ICONS, Problem
from authoring.model.icons import icon_names
from authoring.phrases import counted, listed, quoted
from authoring.spelling import nearest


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
            meant = nearest(name, lost or icons)
            advice = f"the icons are {_bracketed(icons)}; write [[ for a plain bracket"
            if meant or lost:
                advice = (
                    f"icons keep their names: write {_bracketed([meant] if meant else lost, 'or')}"
                )
            yield Problem(ICONS, f"there is no icon {quoted(f'[{name}]')}", advice, f"[{name}]")
    elif lost and gained:
        message = (
            f"the translation has {_bracketed(gained)} where the source has {_bracketed(lost)}"
        )
        yield Problem(ICONS, message, "use the source's icons", f"[{gained[0]}]")
    else:
        for name in (*lost, *gained):
            message = (
                f"[{name}] is in the source {counted(before[name], 'time')}, "
                f"but in the translation {counted(after[name], 'time')}"
            )
            yield Problem(ICONS, message, culprit=f"[{name}]", severity=Severity.WARNING)


def _bracketed(names: Iterable[str], conjunction: str = "and") -> str:
    return listed((f"[{name}]" for name in names), conjunction, most=30)
