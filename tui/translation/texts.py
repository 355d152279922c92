"""The texts shown beside a string: its source, findings, suggestions and glossary terms."""

from collections.abc import Iterable, Mapping, Sequence

from rich.text import Text

from authoring.findings import Severity
from authoring.i18n.memory import Suggestion
from authoring.i18n.messages import Message
from authoring.i18n.progress import TranslationState
from authoring.i18n.review.problems import GUESSES, ICONS, STALE, Problem
from authoring.i18n.review.reviewer import word_changes
from authoring.i18n.review.terms import Mention
from authoring.i18n.units import Unit
from authoring.phrases import listed, one_line, sentence
from tui.themes import SIGNS, ColorScheme

STATE_SIGNS = {
    TranslationState.TRANSLATED: "√",
    TranslationState.STALE: "▲",
    TranslationState.NEEDS_REVIEW: "?",
    TranslationState.MISSING: "·",
}


def shortened(text: str, most: int) -> str:
    line = one_line(text)
    return line if len(line) <= most else f"{line[: most - 1]}…"


def all_forms(texts: Mapping[str, str]) -> str:
    return " / ".join(texts.values())


def source_text(message: Message, unit: Unit, example: str, scheme: ColorScheme) -> Text:
    text = scheme.text(str(message.source))
    text.highlight_regex(r"\[[\w-]+\]|\{\w+\}", scheme.style("cyan"))
    if example:
        text += scheme.text((f"\n\nFor example: {example}", "dim"))
    if unit.is_stale(message.source):
        text += scheme.text(("\n\nChanged since it was translated:\n", "yellow"))
        text += changes_text(str(unit.translated_from), str(message.source), scheme)
    return text


def changes_text(old: str, new: str, scheme: ColorScheme, lead: int = 0) -> Text:
    """With `lead`, it starts only so many words before the first change."""
    text = Text()
    for kept, dropped, put_in in word_changes(old, new):
        if lead and not text and len(kept.split()) > lead:
            kept = " ".join(["…", *kept.split()[-lead:]])
        marked = (kept, "dim"), (dropped and f"[-{dropped}-]", "red")
        for words, style in (*marked, (put_in and f"{{+{put_in}+}}", "green")):
            text += scheme.text((f"{words} " * bool(words), style))
    return text


def suggestions_text(message: Message, found: Sequence[Suggestion], scheme: ColorScheme) -> Text:
    """Under a translation of a similar text stands how this one differs from that."""
    lines = []
    for each in found:
        score = f"{each.percent:>3}% ", "bold green" if each.percent == 100 else "bold"
        origin = f"  {each.pack_id}" * (each.pack_id != message.owner.id), "dim"
        lines.append(scheme.text(score, one_line(all_forms(each.texts)), origin))
        if each.percent < 100:
            lines.append(
                Text("     ") + changes_text(str(each.source), str(message.source), scheme)
            )
    return Text("\n").join(lines)


def severity_of(problem: Problem) -> Severity:
    usual = Severity.NOTE if problem.rule in GUESSES else Severity.WARNING
    return problem.severity or (Severity.ERROR if problem.rule == ICONS else usual)


def findings_text(problems: Sequence[Problem], unit: Unit, scheme: ColorScheme) -> Text:
    lines = []
    for problem in problems:
        sign, style = SIGNS[severity_of(problem)]
        message, help = sentence(problem.message), sentence(problem.help) if problem.help else ""
        if problem.rule == STALE:
            message, help = "The source has changed.", "Edit this, or press ctrl+r if it holds."
        lines.append(scheme.text((f"{sign} {message} ", style), (help, "dim")))
    if unit.needs_review and not unit.previous:
        lines.append(scheme.text(("? It needs review, so players get the source.", "yellow")))
    nothing = ("√ Nothing to fix.", "green") if unit.texts else ("Not translated yet.", "dim")
    return Text("\n").join(lines or [scheme.text(nothing)])


def glossary_text(mentions: Iterable[Mention], scheme: ColorScheme) -> Text:
    lines = [
        scheme.text(
            f"{mention.written} → ",
            (listed(term.approved, "or"), "bold"),
            (f", not {listed(term.forbidden, 'or')}" * bool(term.forbidden), "dim"),
        )
        for mention in mentions
        for term in [mention.term]
    ]
    return Text("\n").join(lines or [scheme.text(("No term of the glossary is in it.", "dim"))])
