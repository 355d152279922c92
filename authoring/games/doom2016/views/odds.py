"""The odds of a DOOM 2016 attack, from cards or from plain numbers."""

from collections.abc import Iterator
from fractions import Fraction

from authoring.analysis.dice import Distribution, at_least
from authoring.analysis.odds import Chance, Odds, Question, refuse_others
from authoring.errors import DoomkitError, SearchTooLongError
from authoring.games.doom.views.odds import (
    dice_of,
    dice_with_faces,
    doubts,
    look_up,
    missing,
    still_to_take,
)
from authoring.games.doom2016.model.cards import (
    ActionCard,
    Attack,
    Demon,
    Die2016,
    EventSet,
    Marine,
    WeaponSet,
)
from authoring.games.doom2016.model.ruled_cards import RuledCard, ruled_cards
from authoring.games.doom2016.views.combat import Guard, Retry, damage_dealt
from authoring.games.doom2016.views.odds_cards import address, attacker_named, cards_named, handle
from authoring.games.doom2016.views.odds_effects import Combatant, EffectSorter, EffectTally
from authoring.packs.pack import Pack
from authoring.phrases import counted, listed, quoted

_OPTIONS = (
    *("attacker", "dice", "bonus", "attacker_stunned", "defender", "health", "suffered"),
    *("stagger", "deck", "cards", "shields", "special", "tough", "cover", "stunned"),
    *("attacker_uses", "defender_uses", "distance", "moved", "attacker_suffered", "least_damaged"),
)
_OTHER_CARDS = (
    "Other cards, such as class, event and reaction cards; --attacker-uses and --defender-uses "
    "count them."
)


def answer(question: Question, pack: Pack) -> Odds:
    refuse_others(question, pack, _OPTIONS)
    attacker = attacker_named(pack, question.attacker) if question.attacker else None
    defender = look_up(pack, Demon, Marine, question.defender) if question.defender else None
    effects = _effects(question, pack, attacker, defender)
    notes = [note for card in effects.cards for note in doubts(card.holder, ("effects",))]
    dice = _dice(question, pack, attacker, effects, notes)
    guard = _guard(question, pack, defender, effects, notes)
    bonus = (question.bonus or 0) + effects.total("add_damage")
    retries = _retries(effects, len(dice), notes)
    try:
        damage = damage_dealt([die.faces for die in dice], bonus, guard, retries)
    except SearchTooLongError:
        raise DoomkitError(
            "this attack has too many possible outcomes; give it fewer dice, rerolls or redraws"
        ) from None
    chances = list(_chances(question, pack, defender, effects.total("health"), damage, notes))
    return Odds(
        _name(attacker) if attacker else None,
        [die.id for die in dice],
        defender.name if defender else None,
        {"damage": damage},
        chances,
        list(dict.fromkeys(notes)),
        [*effects.left_out, _OTHER_CARDS],
        effects.counted,
    )


def _name(attacker: Demon | RuledCard) -> str:
    if isinstance(attacker, Demon):
        return attacker.name
    return f"{attacker.holder.name}: {attacker.card.name}"


def _attack_box(attacker: Demon | RuledCard | None) -> Attack:
    card = attacker.card if isinstance(attacker, RuledCard) else attacker
    return (card.attack if isinstance(card, Demon | ActionCard) else None) or Attack()


def _effects(
    question: Question,
    pack: Pack,
    attacker: Demon | RuledCard | None,
    defender: Demon | Marine | None,
) -> EffectTally:
    attacking = _combatant(question, pack, attacker, defender, is_attacker=True)
    defending = _combatant(question, pack, defender, attacker, is_attacker=False)
    reach = _attack_box(attacker).range
    effects = EffectSorter(question, attacking, defending, reach).tally()
    if reach and (farther := effects.total("add_range")):
        reach += farther
        effects = EffectSorter(question, attacking, defending, reach).tally()
    if reach and (question.distance or 0) > reach:
        raise DoomkitError(f"the attack has range {reach}, so --distance cannot be more")
    return effects


def _combatant(
    question: Question,
    pack: Pack,
    given: Demon | Marine | RuledCard | None,
    enemy: Demon | Marine | RuledCard | None,
    *,
    is_attacker: bool,
) -> Combatant:
    if isinstance(given, RuledCard):
        figure, own = None, [given]
    else:
        figure, own = given, list(ruled_cards(given)) if given else []
    names = question.attacker_uses if is_attacker else question.defender_uses
    combatant = Combatant(is_attacker, figure, own, cards_named(pack, names, own))
    is_demon = isinstance(given, Demon) if given else not isinstance(enemy, Demon)
    for card in combatant.named if given or enemy else ():
        if card.is_invaders != is_demon:
            owner = "the invader's" if card.is_invaders else "a marine's"
            role, other = ("attacker", "defender") if is_attacker else ("defender", "attacker")
            raise DoomkitError(
                f"{address(card)} is {owner} card, but the {role} is a "
                f"{'demon' if is_demon else 'marine'}; give it to --{other}-uses"
            )
    return combatant


def _is_stunned(effects: EffectTally, *, is_attacker: bool, is_asked: bool) -> bool:
    return is_asked and all(each.by_attacker != is_attacker for each in effects.of("ignore"))


def _dice(
    question: Question,
    pack: Pack,
    attacker: Demon | RuledCard | None,
    effects: EffectTally,
    notes: list[str],
) -> list[Die2016]:
    printed = _attack_box(attacker).dice
    lacking = "'dice' under 'attack'"
    if isinstance(attacker, RuledCard):
        lacking += f" on its card {handle(attacker)}"
    holder = attacker.holder if isinstance(attacker, RuledCard) else attacker
    dice = dice_of(pack, Die2016, question, holder, printed, notes, lacking)
    for each in effects.of("add_dice"):
        dice += dice_with_faces(pack, Die2016, each.act.add_dice or (), notes)
    if dropped := [_drop_weakest(dice) for _ in dice[: effects.total("drop_dice")]]:
        notes.append(f"The attacker gives up the weakest of its dice ({', '.join(dropped)}).")
    if dice and _is_stunned(effects, is_attacker=True, is_asked=question.attacker_stunned):
        weakest = _drop_weakest(dice)
        notes.append(f"The attacker is stunned, and gives up its weakest die ({weakest}).")
    if question.bonus:
        notes.append(f"The roll gets {question.bonus:+} damage.")
    return dice


def _drop_weakest(dice: list[Die2016]) -> str:
    weakest = min(dice, key=lambda die: Fraction(sum(die.faces), len(die.faces)))
    dice.remove(weakest)
    return weakest.id


def _retries(effects: EffectTally, dice: int, notes: list[str]) -> list[Retry]:
    retries = [
        Retry(
            each.by_attacker, dice if each.act.reroll == "all" else each.act.reroll, each.is_forced
        )
        for each in effects.of("reroll", "redraw")
    ]
    if retries:
        notes.append(
            "Rerolls and redraws come after the defense card is seen. The attacker plays for the "
            "highest mean damage, and the defender for the lowest."
        )
    return retries


def _guard(
    question: Question,
    pack: Pack,
    defender: Demon | Marine | None,
    effects: EffectTally,
    notes: list[str],
) -> Guard:
    is_tough = question.tough or (isinstance(defender, Demon) and defender.tough)
    shields = (question.shields or 0) + is_tough
    if shields:
        toughness = ", toughness included" * is_tough
        notes.append(f"The defender always has {counted(shields, 'shield')}{toughness}.")
    shields += effects.total("add_shields") - effects.total("pierce")
    if _is_stunned(effects, is_attacker=False, is_asked=question.stunned):
        notes.append("The defender is stunned, and reveals no card.")
        return Guard(shields=shields)
    icons = [*_deck(question, pack, notes), *map(_icon, question.cards)]
    if not icons:
        if question.cover:
            raise DoomkitError("cover redraws a defense card, so it needs --deck or --cards")
        notes.append("No defense card is revealed; --deck or --cards gives the defender some.")
        return Guard(shields=shields)
    tally = (f"{icons.count(i)} x {_icon_text(i)}" for i in sorted(set(icons), key=str))
    notes.append(f"The defender reveals one of {counted(len(icons), 'card')}: {listed(tally)}.")
    if "special" in icons:
        special = _special(question, pack, defender, notes)
        icons = [special if icon == "special" else icon for icon in icons]
    # An attack that ignores cover also ignores the cover that a card gives.
    by_effects = [bool(each.act.cover) for each in effects.of("cover")]
    has_cover = all(by_effects) if by_effects else question.cover
    is_large = isinstance(defender, Demon) and defender.is_large
    if has_cover and is_large:
        notes.append("A large figure never has cover, so there is no redraw.")
    elif has_cover:
        notes.append("In cover, it redraws whenever that lowers the mean damage of the roll.")
    deck = [icon if isinstance(icon, int) else None for icon in icons]
    return Guard(deck, shields, has_cover and not is_large)


def _deck(question: Question, pack: Pack, notes: list[str]) -> Iterator[int | str]:
    for id in question.deck:
        cards = look_up(pack, EventSet, WeaponSet, id)
        if not cards.cards:
            raise missing(pack, cards, "'cards'", "--cards in place of --deck")
        notes += doubts(cards, ("cards",))
        for card in cards.cards:
            if card.defense is None:
                what = f"'defense' on its card {quoted(card.name)} (0 is no icon)"
                raise missing(pack, cards, what, "--cards in place of --deck")
            yield from [card.defense] * (1 if isinstance(card, ActionCard) else card.copies)


def _icon(word: str) -> int | str:
    icon = word.strip().lower()
    if icon in ("dodge", "special"):
        return icon
    if icon.isascii() and icon.isdigit() and len(icon) < 4:
        return int(icon)
    raise DoomkitError(f"{quoted(word)} is no defense; write a number of shields, dodge or special")


def _icon_text(icon: int | str) -> str:
    return icon if isinstance(icon, str) else counted(icon, "shield") if icon else "blank"


def _special(
    question: Question, pack: Pack, defender: Demon | Marine | None, notes: list[str]
) -> int | str:
    if question.special is not None:
        special = _icon(question.special)
        if special == "special":
            raise DoomkitError("--special is a number of shields, or dodge")
    elif not isinstance(defender, Demon):
        raise DoomkitError(
            "the deck has special icons; name a demon as --defender, or give --special"
        )
    elif defender.special_defense is None:
        raise missing(pack, defender, "'special_defense'", "--special")
    else:
        special = defender.special_defense
        notes += doubts(defender, ("special_defense",))
    notes.append(f"The special icon counts as {_icon_text(special)}.")
    return special


def _chances(
    question: Question,
    pack: Pack,
    defender: Demon | Marine | None,
    more_health: int,
    damage: Distribution,
    notes: list[str],
) -> Iterator[Chance]:
    health = question.health or (
        defender.health + more_health if defender and defender.health else None
    )
    stagger = question.stagger or (defender.stagger if isinstance(defender, Demon) else None)
    if defender and not health:
        raise missing(pack, defender, "'health'", "--health")
    if isinstance(defender, Demon) and not stagger:
        raise missing(pack, defender, "'stagger'", "--stagger")
    left, suffered = still_to_take(question, health), question.suffered or 0
    if not (health and left):
        return
    values = f"health {health}" + f", stagger value {stagger}" * bool(stagger)
    notes.append(f"The defender has {values} and {suffered or 'no'} damage so far.")
    notes += doubts(defender, (f for f in ("health", "stagger") if f not in question.given))
    fragged = at_least(damage, left)
    if stagger:
        either = at_least(damage, min(stagger, health) - suffered)
        yield Chance("staggered", "Staggered, not fragged", either - fragged)
        yield Chance("staggered_or_fragged", "Staggered or fragged", either)
    yield Chance("fragged", "Fragged", fragged)
