"""A round: the status phase, the initiative deck, and the end."""

from authoring.games.doom2016.play.actions import Flow, GameAction, GameOver, ask
from authoring.games.doom2016.play.rules import (
    activations,
    argent,
    hands,
    moments,
    scripting,
    setup,
    threats,
    tokens,
)
from authoring.games.doom2016.play.table import INVADER, Tabletop

MOST_ROUNDS = 40


def play(table: Tabletop, seed: int) -> Flow[None]:
    """It ends only by raising `GameOver`."""
    yield from setup.set_up(table, seed)
    for number in range(1, MOST_ROUNDS + 1):
        table.set_game(table.game._replace(round=number))
        yield from status_phase(table)
        while table.initiative:
            if (name := table.initiative.pop(0)) == INVADER:
                yield from activate_a_type(table)
            else:
                yield from activations.activate(table, table.named(name))
        yield from tokens.escort(table)
        yield from moments.happen(table, "round-end")
        yield from scripting.run(table, table.scenario.events.moment("round-end"))
    raise GameOver(None, "rounds")


def status_phase(table: Tabletop) -> Flow[None]:
    yield from threats.in_status_phase(table)
    yield from scripting.run(table, table.scenario.events.moment("round-start"))
    cards = [marine.name for marine in table.marines for _ in range(marine.initiative)]
    cards += [INVADER] * min(len(table.types_on_map()), threats.INVADER_CARDS)
    table.initiative, table.newcomers = table.luck.shuffled(cards), 0
    table.note("round", number=table.game.round, initiative=list(table.initiative))
    table.exhausted.clear()
    hands.fill(table, table.invader, hands.INVADERS_HAND)
    yield from argent.discard_for_argent(table)
    yield from moments.happen(table, "status")


def activate_a_type(table: Tabletop) -> Flow[None]:
    ready = [GameAction("type", id) for id in table.types_on_map() if id not in table.exhausted]
    if not ready:
        return
    id = str((yield from ask(INVADER, "type", ready)).what)
    table.exhausted.add(id)
    waiting = [demon for demon in table.demons if demon.profile.id == id]
    while waiting := [demon for demon in waiting if demon.is_on_map]:
        options = [GameAction("figure", who=demon.name) for demon in waiting]
        demon = waiting.pop(options.index((yield from ask(INVADER, "figure", options))))
        yield from activations.activate(table, demon)
