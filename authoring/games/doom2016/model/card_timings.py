"""The moments at which the effect of a card can be used."""

from typing import Literal, TypeAlias

Timing: TypeAlias = Literal[
    "play",
    "always",
    "gain",
    "status",
    "activate",
    "activation-end",
    "round-end",
    "before-attack",
    "before-defense",
    "defend",
    "attack",
    "after-attack",
    "after-defense",
    "open",
    "frag",
    "glory-kill",
]
BEFORE_ROLL: tuple[Timing, ...] = ("before-attack", "before-defense")
AFTER_ROLL: tuple[Timing, ...] = ("defend", "attack")
AFTER_DAMAGE: tuple[Timing, ...] = ("after-attack", "after-defense")
IN_AN_ATTACK: tuple[Timing, ...] = (*BEFORE_ROLL, *AFTER_ROLL, *AFTER_DAMAGE)

ABOUT_ATTACKER: tuple[Timing, ...] = ("before-attack", "attack", "after-attack")
ABOUT_NOBODY: tuple[Timing, ...] = ("status", "round-end")
