"""Runs the mission's script with the one interpreter, and does the parts that need the table."""

from collections.abc import Callable, Iterable

from authoring.board.masks import Mask
from authoring.games.doom.model.triggers import Effect
from authoring.games.doom.script.game_state import Call, Happening
from authoring.games.doom.script.interpreter import Cascade, Pause
from authoring.games.doom2016.play.actions import Flow, GameAction, GameOver, ask
from authoring.games.doom2016.play.rules import argent, hands, movement, placing, summoning, wounds
from authoring.games.doom2016.play.table import MARINES, Fighter, Tabletop
from authoring.games.doom2016.play.things import Things

_MOST_EFFECTS = 10_000
"""Of one event. `check` finds the scripts that loop by themselves, but not those that need dice."""


def calls_of_step(table: Tabletop, marine: Fighter, origin: Mask) -> tuple[Call, ...]:
    state, space = table.current_game().state, table.field.numbering.space
    way = space(origin), space(marine.base)
    return table.scenario.events.step(state, *way, marine.id, state.load_of(marine.id))


def run(table: Tabletop, calls: Iterable[Call]) -> Flow[None]:
    """Also with no calls, since a trigger with no event may hold now."""
    if table.waiting is not None:
        table.waiting += calls
        return
    table.waiting, cascade = list(calls), Cascade(table.game)
    for _ in range(_MOST_EFFECTS):
        cascade = cascade._replace(
            game=table.current_game(),
            waiting=(*cascade.waiting, *table.waiting),
            drops=(*cascade.drops, *table.drops),
        )
        table.waiting, table.drops, before = [], [], table.things
        pause = table.scenario.interpreter.advance(cascade, stepwise=True)
        table.set_game((cascade := pause.run).game)
        for happening in pause.log:
            yield from _carry_out(table, happening, before)
        if pause.options:
            cascade = yield from _decide(table, pause)
            table.set_game(cascade.game)
        elif pause.loop:
            break
        elif not (pause.log and pause.log[-1].effect):
            table.waiting = None
            return
    raise GameOver(None, "stuck")


def _decide(table: Tabletop, pause: Pause) -> Flow[Cascade]:
    if not pause.effect:
        return (yield from _land(table, pause))
    options = [GameAction("option", number) for number in range(len(pause.options))]
    if pause.effect.random:
        choice = table.luck.pick(options)
    else:
        choice = yield from ask(MARINES, "choose", options, about=pause)
    table.note("branch", number=choice.what)
    return pause.options[options.index(choice)]


def _land(table: Tabletop, pause: Pause) -> Flow[Cascade]:
    """A token that a fragged marine has dropped."""
    token, spaces = pause.run.drops[0]
    if not spaces:
        return pause.options[0]
    options = [GameAction("place", at=at) for at in spaces]
    choice = yield from ask(MARINES, "landing", options, about=pause)
    table.note("drop", index=token.number, at=list(choice.at))
    return pause.options[options.index(choice)]


def _carry_out(table: Tabletop, happening: Happening, before: Things) -> Flow[None]:
    """The interpreter has changed the `GameState`, and the table follows."""
    call, effect, _, crushed = happening
    trigger = table.scenario.script.triggers[call.trigger]
    if effect is None:
        table.note("trigger", id=trigger.id)
    elif effect.win:
        raise GameOver(effect.win, "trigger", trigger.id)
    elif effect.add:
        wounds.check_frags(table)
        yield from argent.gain(table, effect.add.get("argent", 0))
        yield from argent.lose(table, -effect.add.get("argent", 0))
    elif effect.summon:
        for id in [id for id in before.portals if id not in table.things.portals]:
            yield from summoning.summon(table, id, before.portals[id])
    elif on_figures := ON_FIGURES.get(effect.verb):
        ids = table.scenario.interpreter.changes.victims(table.game.state, effect.name, call)
        yield from on_figures(table, effect, [f for f in table.on_map() if f.id in ids]) or ()
    elif not (effect.set or effect.activate):  # nothing on the table follows from these
        yield from _change_the_map(table, before, [m for m in table.marines if m.id in crushed])


def _change_the_map(table: Tabletop, before: Things, crushed: list[Fighter]) -> Flow[None]:
    doors, was = table.field.position.doors, before.field.position.doors
    for door in was:
        if door not in doors and door.id in table.game.state.absent:
            table.note("open", figure=None, door=door.id.number)
    if closed := [door.id.number for door in doors if door not in was]:
        table.note("close", doors=closed)
    came, gone = placing.follow_the_script(table)
    if gone:
        table.note("remove", figures=[demon.name for demon in gone])
        placing.drop_lost_argent(table)
    if came:
        table.note("place", **placing.places(table, came))
    frags = table.game.frags
    for marine in crushed:
        table.take_off(marine)
    for after, marine in enumerate(crushed, start=1 - len(crushed)):
        # The script has counted them all, but the game ends at the one that reaches the limit.
        table.set_game(table.game._replace(frags=frags + after))
        yield from wounds.fall(table, marine, "script", None)
    for marine in (marine for marine in table.marines if marine.is_on_map):
        movement.take_keys(table, marine)
    yield from placing.make_room(table)


def _damage(table: Tabletop, effect: Effect, figures: list[Fighter]) -> Flow[None]:
    for figure in figures:
        yield from wounds.hurt(table, figure, effect.damage or 0, None, None)


def _heal(table: Tabletop, effect: Effect, figures: list[Fighter]) -> None:
    for figure in figures:
        wounds.heal(table, figure, effect.heal or 0)


def _stun(table: Tabletop, effect: Effect, figures: list[Fighter]) -> None:
    for figure in figures:
        wounds.stun(table, figure)


def _draw(table: Tabletop, effect: Effect, figures: list[Fighter]) -> None:
    is_for_invader = effect.to in ("invader", "demons")
    for piles in [table.invader] if is_for_invader else dict.fromkeys(f.piles for f in figures):
        hands.draw(table, piles, effect.draw or 0)


ON_FIGURES: dict[str, Callable[[Tabletop, Effect, list[Fighter]], Flow[None] | None]] = {
    "damage": _damage,
    "heal": _heal,
    "stun": _stun,
    "draw": _draw,
}
"""The effects that concern wounds or cards, which only the table has."""
