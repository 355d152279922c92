"""Whether a translation keeps the marks of its source for bold, italic and lists."""

from authoring.model.markup import UNCLOSED_ADVICE, read_markup
from authoring.phrases import counted, listed, quoted


def changed_marks(source: str, translation: str) -> tuple[str, str] | None:
    """What is wrong, and what to do."""
    if not any(mark in source + translation for mark in ("*", "- ")):
        return None  # most texts have none, and a large pack has tens of thousands
    theirs, ours = read_markup(source), read_markup(translation)
    if ours.unclosed and not theirs.unclosed:
        return f"the mark in {quoted(ours.unclosed[0])} has no partner", UNCLOSED_ADVICE
    if nouns := [noun for noun in theirs.marks if theirs.marks[noun] != ours.marks[noun]]:
        has, wanted = (listed(counted(each.marks[n], n) for n in nouns) for each in (ours, theirs))
        advice = "keep each **bold**, *italic* and '- ' of the source; write a plain star as \\*"
        return f"the translation has {has}, but its source has {wanted}", advice
    return None
