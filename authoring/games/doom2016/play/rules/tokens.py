"""Picking up, using and escorting the things on the map."""

from authoring.board.masks import Mask, singles
from authoring.games.doom.core.pieces import PieceId
from authoring.games.doom.script.script import LiveTrigger
from authoring.games.doom2016.play.actions import STOP, Flow, GameAction, ask
from authoring.games.doom2016.play.rules import hands, scripting, wounds
from authoring.games.doom2016.play.table import MARINES, Activation, Fighter, Tabletop


def pick_ups(table: Tabletop, turn: Activation) -> list[GameAction]:
    marine, scenario = turn.figure, table.scenario
    here = [id for id, at in table.things.pick_ups.items() if at & marine.base and marine.is_marine]
    has_a_hand = bool(here) and not table.game.state.load_of(marine.id)
    return [
        GameAction("pick-up", id.number) for id in here if has_a_hand or id in scenario.pick_ups
    ]


def pick_up(table: Tabletop, turn: Activation, choice: GameAction) -> Flow[None]:
    marine, id, state = turn.figure, PieceId("tokens", int(choice.what)), table.game.state
    gift, token = table.scenario.pick_ups.get(id), table.scenario.mission.tokens[id.number].token
    table.set_state(state.without(id) if gift else state.with_carried(id, marine.id))
    at, how = table.place_of(marine), {} if gift else {"carried": True}
    table.note("pickup", figure=marine.name, token=token, at=at, index=id.number, **how)
    if isinstance(gift, int):
        wounds.heal(table, marine, gift)
    elif gift:
        marine.piles.put_on_top(gift.cards)
    yield from scripting.run(table, ())


def choice_to_use(id: PieceId) -> GameAction:
    return GameAction("use", f"{id.field}/{id.number}")


def using_spaces(table: Tabletop, id: PieceId) -> Mask:
    """Where a marine must stand to use a thing."""
    state = table.game.state
    if id.field == "figures":
        spaces = next((demon.base for demon in table.demons if demon.id == id), 0)
    elif carrier := dict(state.carried).get(id):
        return table.marines[carrier.number].base
    else:
        spaces = table.things.spaces(id)
    return spaces if id.field == "doors" else table.field.within(spaces, 1)


def hearing(table: Tabletop, id: PieceId) -> list[LiveTrigger]:
    """The triggers that would hear of it if the thing were used now."""
    triggers = table.scenario.uses[id]
    game = table.current_game() if any(t.conditions for t in triggers) else table.game
    return [trigger for trigger in triggers if table.scenario.events.can_fire(game, trigger)]


def may_use(table: Tabletop, turn: Activation, triggers: list[LiveTrigger]) -> bool:
    """Whether the marine has the action and the cards that it takes."""
    if not triggers or (turn.mains < 1 and any(t.entry.is_main_action for t in triggers)):
        return False
    card = table.scenario.objective
    if card and any(trigger.card is card for trigger in triggers):
        has_cards = len(turn.figure.piles.hand) >= card.use_discards
        return has_cards and (card.uses is None or turn.uses < card.uses)
    return True


def uses(table: Tabletop, turn: Activation) -> list[GameAction]:
    marine = turn.figure
    near = (
        id
        for id in table.scenario.uses
        if marine.is_marine and using_spaces(table, id) & marine.base
    )
    return [choice_to_use(id) for id in near if may_use(table, turn, hearing(table, id))]


def use(table: Tabletop, turn: Activation, choice: GameAction) -> Flow[None]:
    field, _, number = str(choice.what).partition("/")
    marine, id, scenario = turn.figure, PieceId(field, int(number)), table.scenario
    triggers, card = hearing(table, id), scenario.objective
    turn.mains -= any(trigger.entry.is_main_action for trigger in triggers)
    table.note("use", figure=marine.name, thing=list(id))
    if card and any(trigger.card is card for trigger in triggers):
        turn.uses += 1
        yield from hands.choose_discards(table, marine.piles, card.use_discards)
    at = scenario.setup.after(table.current_game().state).now(scenario.map.by_id[id]).at
    yield from scripting.run(table, scenario.events.about("use", id, at, marine.id))


def escort(table: Tabletop) -> Flow[None]:
    """Each escorted token moves once in a round, whichever marines are next to it."""
    for id in list(table.things.escorted):
        near = table.field.within(table.things.escorted.get(id, 0), 1)
        if marine := next((m for m in table.marines if m.is_on_map and m.base & near), None):
            yield from _lead(table, marine, id)


def _lead(table: Tabletop, marine: Fighter, token: PieceId) -> Flow[None]:
    scenario, space = table.scenario, table.field.numbering.space
    for _ in range(scenario.script.escort_steps(token)):
        origin, gait = table.things.escorted.get(token, 0), table.gait(marine)
        options = [GameAction("step", at=space(at)) for at in singles(gait.step(origin))]
        choice = yield from ask(MARINES, "escort", [*options, STOP], marine, token)
        if choice == STOP:
            return
        state, target = table.current_game().state, (choice.at[0], choice.at[1])
        calls = scenario.events.step(state, space(origin), target, marine.id, token, is_escort=True)
        table.set_state(state.with_piece_at(token, target))
        table.note("escort", figure=marine.name, index=token.number, to=list(target))
        if calls:
            yield from scripting.run(table, calls)
