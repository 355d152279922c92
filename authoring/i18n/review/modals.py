"""Whether a translation keeps what a rule allows, demands and forbids."""

from collections.abc import Iterator

from authoring.i18n.review.problems import MAY_MUST, NEGATION, Problem
from authoring.i18n.review.sentences import Comparison
from authoring.phrases import one_line, quoted


def modal_problems(pair: Comparison) -> Iterator[Problem]:
    before, after = pair.source_words.find, pair.words.find
    for source, text in filter(all, pair.segments):
        for one, other in ("may", "must"), ("must", "may"):
            kept, opposite = (one, f"like {one}"), (other, f"like {other}")
            said, turned = before(source, *kept), after(text, *opposite)
            is_lost = any(len(after(text, *k)) < len(before(source, *k)) for k in (kept, [one]))
            if (
                is_lost
                and (one == "may" or before(source, one))
                and len(turned) > len(before(source, *opposite))
            ):
                message = f"the translation has {quoted(turned[0])} where the source has "
                advice = "check whether the player has a choice"
                yield Problem(MAY_MUST, message + quoted(said[0]), advice, turned[0])
        denied = before(source, "not")
        if pair.words["not"] and len(after(text, "not", "like not")) < len(denied):
            place = quoted(one_line(source).rstrip("."))
            message = f"the translation seems to lack the {quoted(denied[-1])} of {place}"
            yield Problem(NEGATION, message, "check that it does not say the opposite")
