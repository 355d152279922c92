"""Collects the rules of each game."""

from collections.abc import Iterable
from functools import cache

from authoring.checks import rules as shared_rules
from authoring.checks.policy import Options
from authoring.checks.rule import Rule, rules_in
from authoring.checks.runner import Runner
from authoring.errors import DoomkitError
from authoring.games import GAMES, game_of
from authoring.i18n import rules as translation_rules
from authoring.packs.pack import Pack
from authoring.phrases import quoted, suggestion
from authoring.printing import rules as print_rules


@cache
def rules_for(game_id: str) -> tuple[Rule, ...]:
    return rules_in(shared_rules, translation_rules, print_rules, *GAMES[game_id].checks)


def runner_for(pack: Pack, options: Options) -> Runner:
    return Runner(pack, game_of(pack), rules_for(pack.game.id), options)


@cache
def rule_book() -> dict[str, list[tuple[Rule, list[str]]]]:
    """For each rule id: its versions, each with the titles of the games that use that version."""
    book: dict[str, dict[str, tuple[Rule, list[str]]]] = {}
    for game in GAMES.values():
        for rule in rules_for(game.id):
            _, titles = book.setdefault(rule.id, {}).setdefault(rule.explanation, (rule, []))
            if game.title not in titles:
                titles.append(game.title)
    return {id: list(book[id].values()) for id in sorted(book)}


def require_rules(ids: Iterable[str]) -> None:
    for id in ids:
        if id not in rule_book():
            raise DoomkitError(f"there is no rule {quoted(id)}; {suggestion(id, rule_book())}")
