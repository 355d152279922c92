"""An attack, from naming the defender to the damage."""

from authoring.board.masks import Mask
from authoring.games.doom2016.play.actions import STOP, Flow, GameAction, Team, ask
from authoring.games.doom2016.play.cards import NO_SHOT, PlayCard, Shot
from authoring.games.doom2016.play.rules import moments, wounds
from authoring.games.doom2016.play.table import Fighter, Strike, Tabletop


def targets(table: Tabletop, attacker: Fighter, shot: Shot) -> list[Fighter]:
    seen = table.field.line_of_fire(attacker.base, shot.range + attacker.aim.range)
    return [enemy for enemy in table.enemies_of(attacker) if enemy.base & seen]


def has_cover(table: Tabletop, attacker: Fighter, base: Mask, defender: Fighter) -> bool:
    """If the attacker stood on `base`. Any of its corners counts, in range or not."""
    if defender.is_large:
        return False
    others = table.occupied(attacker) & ~defender.base
    return table.field.has_cover(base, defender.base, others)


def attack(
    table: Tabletop,
    attacker: Fighter,
    defender: Fighter,
    shot: Shot,
    card: PlayCard | None,
    *,
    is_extra: bool = False,
) -> Flow[None]:
    aim, attacker.aim, attacker.last_shot = attacker.aim, NO_SHOT, shot
    strike = Strike(
        attacker,
        defender,
        card,
        [*shot.dice, *aim.dice],
        table.field.range(attacker.base, defender.base) or 0,
        has_cover(table, attacker, attacker.base, defender),
        is_extra,
    )
    yield from moments.happen(table, "before-attack", attacker, strike)
    yield from moments.happen(table, "before-defense", defender, strike)
    yield from _roll(table, strike)
    yield from _reveal(strike)
    yield from moments.happen(table, "defend", defender, strike)
    yield from moments.happen(table, "attack", attacker, strike)
    strike.dealt, shields = strike.damage, strike.shields
    table.note(
        "attack",
        figure=attacker.name,
        target=defender.name,
        rolls=strike.rolls,
        cover=strike.cover,
        defense=[each.id for each in strike.revealed],
        damage=strike.dealt,
        dice=[die.id for die in strike.dice],
        shields="dodge" if shields is None else shields,
        card=card and card.id,
    )
    if strike.revealed:
        defender.piles.put_away(strike.revealed[-1])
    yield from wounds.suffer(table, defender, strike.dealt, "damage", attacker)
    for rule in strike.afterwards:
        yield from rule
    yield from moments.happen(table, "after-attack", attacker, strike)
    yield from moments.happen(table, "after-defense", defender, strike)


def _roll(table: Tabletop, strike: Strike) -> Flow[None]:
    attacker = strike.attacker
    for _ in range(min(strike.to_drop + attacker.is_stunned, len(strike.dice))):
        kinds = {die.id: index for index, die in enumerate(strike.dice)}
        options = [GameAction("die", index) for index in kinds.values()]
        choice = yield from ask(attacker.side, "drop", options, attacker, strike)
        del strike.dice[int(choice.what)]
    attacker.is_stunned = False
    strike.rolls = [table.luck.pick(die.faces) for die in strike.dice]


def _reveal(strike: Strike) -> Flow[None]:
    defender = strike.defender
    if defender.is_stunned:
        defender.is_stunned = False
    elif card := defender.piles.reveal():
        strike.revealed.append(card)
        options = [GameAction("redraw"), STOP] if strike.cover else []
        if (yield from ask(defender.side, "redraw", options, defender, strike)) != STOP:
            redraw(strike)


def redraw(strike: Strike) -> None:
    if strike.revealed:
        piles = strike.defender.piles
        piles.put_away(strike.revealed[-1])
        strike.revealed += filter(None, [piles.reveal()])


def reroll(table: Tabletop, strike: Strike, side: Team, most: int) -> Flow[None]:
    """All the dice are picked before any is rolled."""
    picked: list[int] = []
    while len(picked) < most:
        options = [GameAction("die", n) for n in range(len(strike.dice)) if n not in picked]
        if (choice := (yield from ask(side, "reroll", [*options, STOP], None, strike))) == STOP:
            break
        picked.append(int(choice.what))
    for index in picked:
        strike.rolls[index] = table.luck.pick(strike.dice[index].faces)
