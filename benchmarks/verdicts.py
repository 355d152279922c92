"""Says whether a measured figure meets its goal."""

import click


def verdict(what: str, value: float, goal: str, is_met: bool) -> bool:
    click.echo(f"{what}: {value:.2f} (goal: {goal}){'' if is_met else '  MISSED'}\n")
    return is_met
