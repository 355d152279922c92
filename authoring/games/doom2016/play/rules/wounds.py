"""Damage, healing, stun and frags."""

from collections.abc import Iterable
from typing import Literal, TypeAlias

from authoring.games.doom.script.game_state import Call
from authoring.games.doom2016.model.cards import GLORY_KILL_HEALS
from authoring.games.doom2016.play.actions import Flow, GameOver
from authoring.games.doom2016.play.cards import PlayCard
from authoring.games.doom2016.play.rules import hands, moments, placing, scripting, threats
from authoring.games.doom2016.play.table import INVADER, Fighter, Tabletop

Cause: TypeAlias = Literal["damage", "glory-kill", "telefrag", "script"]


def hurt(
    table: Tabletop, figure: Fighter, amount: int, source: Fighter | None, card: PlayCard | None
) -> Flow[None]:
    """Damage from a card, or else from the script."""
    if amount and figure.is_on_map:
        by = source and source.name
        table.note("damage", figure=figure.name, amount=amount, source=by, card=card and card.id)
        yield from suffer(table, figure, amount, "damage" if card else "script", source)


def suffer(
    table: Tabletop, figure: Fighter, amount: int, cause: Cause, source: Fighter | None
) -> Flow[None]:
    if amount and figure.is_on_map:
        figure.damage += amount
        if figure.damage >= figure.health:
            yield from frag(table, figure, cause, source)


def lose_health(table: Tabletop, figure: Fighter) -> Flow[None]:
    """After it has given up a card, which may have been all that kept it alive."""
    if figure.is_on_map and figure.damage >= figure.health:
        yield from frag(table, figure, "damage", None)


def heal(table: Tabletop, figure: Fighter, amount: int) -> None:
    if figure.is_on_map and (amount := min(amount, figure.damage)):
        figure.damage -= amount
        table.note("heal", figure=figure.name, amount=amount)


def stun(table: Tabletop, figure: Fighter) -> None:
    if figure.is_on_map and not (figure.is_stunned or "stun" in figure.ignores):
        figure.is_stunned = True
        table.note("stun", figure=figure.name)


def frag(
    table: Tabletop,
    figure: Fighter,
    cause: Cause,
    source: Fighter | None,
    calls: Iterable[Call] = (),
) -> Flow[None]:
    """`calls` are the other events of the same step. They wait with the frag, and so do those
    that cards cause in answer to it, so that no trigger without an event gets ahead of them."""
    by = source.id if source and source.is_marine else None
    told = table.scenario.interpreter.changes.frag(table.current_game(), figure.id, by=by)
    table.set_game(told.game)
    table.drops += told.drops
    earlier = table.waiting
    table.waiting = [*(earlier or ()), *told.calls, *calls]
    yield from fall(table, figure, cause, source)
    if earlier is None:
        calls, table.waiting = table.waiting, None
        yield from scripting.run(table, calls)


def fall(table: Tabletop, figure: Fighter, cause: Cause, source: Fighter | None) -> Flow[None]:
    """All of a frag but the script's part."""
    at, by = table.place_of(figure), source and source.name
    table.note("frag", figure=figure.name, by=cause, at=at, source=by)
    table.take_off(figure)
    if figure.is_marine:
        figure.damage, figure.is_stunned = 0, False
        figure.piles.shuffle_all()
        hands.fill(table, figure.piles, hands.MARINES_HAND)
        check_frags(table)
        yield from threats.marine_fragged(table)
    is_glorious = source is not None and cause == "glory-kill"
    if source and is_glorious and "glory-kill" not in table.scenario.mission.without:
        heal(table, source, GLORY_KILL_HEALS)
        if card := table.glory_kills.take_top():
            yield from moments.gain(table, source, card)
    yield from moments.happen(table, "frag", figure)
    placing.drop_lost_argent(table)
    if source and is_glorious and source.is_on_map:
        yield from moments.happen(table, "glory-kill", source)


def check_frags(table: Tabletop) -> None:
    if (limit := table.scenario.frag_limit) and table.game.frags >= limit:
        raise GameOver(INVADER, "frags")
