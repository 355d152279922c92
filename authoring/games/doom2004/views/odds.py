"""The odds of a DOOM 2004 attack, with the dice that the pack supplies."""

from collections.abc import Iterator

from authoring.analysis.dice import Distribution, at_least, distribution
from authoring.analysis.odds import Chance, Odds, Question, refuse_others
from authoring.errors import DoomkitError
from authoring.games.doom.views.odds import dice_of, doubts, look_up, missing, still_to_take
from authoring.games.doom2004.model.cards import Die2004, Invader, Weapon2004
from authoring.games.doom2004.views.combat import roll
from authoring.packs.pack import Pack, require

_OPTIONS = (
    *("attacker", "dice", "bonus", "distance", "accuracy", "melee"),
    *("defender", "armor", "health", "suffered"),
)
_NOT_MODELLED = {
    "aim": "Aim: its reroll.",
    "blast": "Blast: the other spaces hit, and the scatter of a miss.",
    "blow-through": "Blow-through: the further attacks.",
    "knockback": "Knockback: the push.",
    "seeking": "Seeking: that it needs no line of sight, and reaches 8 spaces at most.",
    "sweep": "Sweep: the other figures hit.",
    "watchful": "Watchful: its free attacks.",
}


def answer(question: Question, pack: Pack) -> Odds:
    refuse_others(question, pack, _OPTIONS)
    attacker = look_up(pack, Weapon2004, Invader, question.attacker) if question.attacker else None
    defender = require(pack, Invader, question.defender) if question.defender else None
    abilities = attacker.abilities if attacker else ()
    notes = list(doubts(attacker, ("melee", "abilities")))
    dice = dice_of(pack, Die2004, question, attacker, attacker.dice if attacker else (), notes)
    bonus = abilities.count("deadly") if question.bonus is None else question.bonus
    if bonus:
        notes.append(f"A hit gets {bonus:+} damage.")
    result = roll([die.faces for die in dice], _range_needed(question, attacker, notes), bonus)
    amounts = {"damage": result.damage}
    chances = [
        Chance("hit", "Hit", 1 - result.miss - result.short),
        Chance("miss", "A die shows a miss", result.miss),
        Chance("short", "No miss, but out of range", result.short),
    ]
    if attacker is None or (isinstance(attacker, Weapon2004) and attacker.ammo):
        chances.append(Chance("ammo", "A die shows ammo", result.ammo))
    if wounds := _wounds(question, pack, defender, result.damage, notes):
        amounts["wounds"] = wounds
        chances += _kill(question, pack, defender, wounds, notes)
    return Odds(
        attacker.name if attacker else None,
        [die.id for die in dice],
        defender.name if defender else None,
        amounts,
        chances,
        notes,
        [
            *(text for ability, text in _NOT_MODELLED.items() if ability in abilities),
            *(f"{card.name}: {card.text}" for card in (attacker, defender) if card and card.text),
            "The Aim and Dodge orders, and marine and event cards.",
        ],
    )


def _range_needed(
    question: Question, attacker: Weapon2004 | Invader | None, notes: list[str]
) -> int:
    if question.melee or (attacker and attacker.melee):
        if (question.distance or 1) > 1:
            raise DoomkitError("a melee attack reaches only adjacent spaces; leave out --distance")
        notes.append("It is a melee attack, so the range rolled does not count.")
        return 0
    if question.distance is None:
        raise DoomkitError(
            "say how many spaces away the target is with --distance, or give --melee"
        )
    accuracy = question.accuracy
    if accuracy is None:
        accuracy = attacker.abilities.count("accuracy") if attacker else 0
    extra = f", and accuracy adds {accuracy} to the range rolled" * bool(accuracy)
    notes.append(f"The distance is {question.distance}{extra}.")
    return question.distance - accuracy


def _wounds(
    question: Question, pack: Pack, defender: Invader | None, damage: Distribution, notes: list[str]
) -> Distribution | None:
    armor = question.armor or (defender.armor if defender else None)
    if armor is None:
        if defender:
            raise missing(pack, defender, "'armor'", "--armor")
        if question.health or question.suffered:
            raise DoomkitError("give the defender's --armor too, or name a --defender")
        return None
    notes.append(f"With armor {armor}, each full {armor} damage is one wound.")
    notes += doubts(defender, () if question.armor else ("armor",))
    return distribution((amount // armor, chance) for amount, chance in damage.items())


def _kill(
    question: Question, pack: Pack, defender: Invader | None, wounds: Distribution, notes: list[str]
) -> Iterator[Chance]:
    yield Chance("wounded", "At least one wound", at_least(wounds, 1))
    health = question.health or (defender.wounds if defender else None)
    if defender and not health:
        if question.suffered:
            raise missing(pack, defender, "'wounds'", "--health")
        notes.append(
            f"The wounds that frag {defender.name} are unknown; "
            "give --health for the chance to frag it."
        )
    if left := still_to_take(question, health):
        notes.append(f"The defender has {left} of its {health} wounds left.")
        notes += doubts(defender, () if question.health else ("wounds",))
        yield Chance("fragged", "Fragged", at_least(wounds, left))
