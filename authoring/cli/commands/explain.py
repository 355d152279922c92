"""`doomkit explain`."""

import textwrap

import click

from authoring.cli import console
from authoring.findings import StyledLine


@click.command("explain")
@click.argument("rule", required=False)
def command(rule: str | None) -> None:
    """Say what a check means, why it matters, and how to fix it.

    With no RULE, list them all.
    """
    from authoring.games import GAMES
    from authoring.workspace.rules import require_rules, rule_book

    width = console.text_width() - 1
    lines: list[StyledLine] = []
    if rule is None:
        for id, ((first, _), *_) in rule_book().items():
            head, *rest = textwrap.wrap(first.summary, max(width - 35, 30), break_on_hyphens=False)
            lines.append([(f"{id:<26}", "bold"), (f"{first.severity:<9}", "dim"), (head, "")])
            lines += [[(" " * 35 + line, "")] for line in rest]
        return console.show(lines)
    require_rules([rule.lower()])
    for meaning, titles in rule_book()[rule.lower()]:
        games = "every game" if len(titles) == len(GAMES) else " and ".join(titles)
        lines += [[(meaning.id, "bold"), (f" ({meaning.severity}, in {games})", "dim")], []]
        lines += _as_lines(meaning.explanation, width)
    return console.show(lines[:-1])


def _as_lines(markdown: str, width: int) -> list[StyledLine]:
    lines: list[StyledLine] = []
    for index, part in enumerate(markdown.split("```")):
        if index % 2:
            lines += [*([(f"    {line}", "cyan")] for line in part.splitlines()[1:]), []]
            continue
        for paragraph in filter(str.strip, part.split("\n\n")):
            lines += [*([(line, "")] for line in textwrap.wrap(paragraph.strip(), width)), []]
    return lines
