"""Whether cards, sets and decks are whole."""

from collections import Counter
from collections.abc import Iterator

from authoring.checks.rule import Rule, rule
from authoring.findings import Fault, Severity
from authoring.games.doom.checks.supply import map_supply_rules, supply
from authoring.games.doom.views.supply import group_faults
from authoring.games.doom2016.core.map import Map2016
from authoring.games.doom2016.model.cards import TIERS, Demon, EventSet, Invasion, WeaponSet
from authoring.games.doom2016.model.mission import Mission
from authoring.games.doom2016.views.supply import figure_stock, pieces_taken
from authoring.packs.pack import Pack
from authoring.phrases import counted, listed

GROUPS_PER_TIER = 2
EVENT_SET_CARDS = 6
EVENT_DECK_CARDS = 18
ACTION_DECK_CARDS = 10


@rule("invasion-groups", Severity.ERROR, on=Invasion)
def invasion_groups(card: Invasion, pack: Pack) -> Iterator[Fault]:
    """An invasion card does not have exactly two groups for each tier.

    At each portal the invader chooses between the two groups of its tier. A card is not checked if
    its `groups` are empty and listed under `unverified`, since only its name is known.

    ```yaml
    groups:
      - {tier: blue, demons: {imp: 3}}                  # bad on its own
      - {tier: blue, demons: {possessed-soldier: 2}}    # good, and so for yellow and red
    ```
    """
    if card.is_name_only:
        return
    have = Counter(group.tier for group in card.groups)
    if wrong := [f"{have[tier]} {tier}" for tier in TIERS if have[tier] != GROUPS_PER_TIER]:
        message = f"an invasion card has two groups for each tier, but this has {listed(wrong)}"
        yield Fault(("id",), message, "list six groups: two blue, two yellow and two red")


def _group_supply(card: Invasion, pack: Pack) -> Iterator[Fault]:
    return group_faults([group.demons for group in card.groups], lambda id: figure_stock(pack, id))


group_supply: Rule = supply.also(Invasion, _group_supply)
supply_at_setup, supply_in_play = map_supply_rules(Map2016, pieces_taken)


@rule("card-values", Severity.ERROR, on=Demon)
def card_values(demon: Demon, pack: Pack) -> Iterator[Fault]:
    """A demon's stagger value is above its health.

    It would be fragged before it could be staggered. Check whether you have swapped the two
    numbers.

    ```yaml
    health: 2
    stagger: 3    # bad
    stagger: 1    # good
    ```
    """
    if demon.stagger and demon.health and demon.stagger > demon.health:
        doubted = [field for field in ("stagger", "health") if field in demon.unverified]
        yield Fault(
            ("stagger",),
            f"stagger {demon.stagger} is above health {demon.health}",
            "lower the stagger value, or raise the health",
            doubt=f"its {doubted[0]}" if doubted else "",
        )


@rule("card-set", Severity.WARNING, on=WeaponSet)
def card_set(weapon: WeaponSet, pack: Pack) -> Iterator[Fault]:
    """A weapon set, an event set or a mission's fixed deck has the wrong number of cards, or its
    cards are numbered wrongly.

    The cards of a weapon set are numbered from 1 to the size of the set. An event set has 6 cards,
    and three sets make the event deck of 18. A marine's deck has 10 cards: the standard set and two
    different weapons. A set that lists `cards` under `unverified` counts as complete.

    ```yaml
    event_sets: [blood-rush, seek-and-destroy]                     # bad: 12 cards
    event_sets: [blood-rush, seek-and-destroy, savage-strength]    # good
    ```
    """
    if "cards" in weapon.unverified:
        return
    size = weapon.full_size
    numbers = [card.number or index + 1 for index, card in enumerate(weapon.cards)]
    if len(numbers) != size:
        message = f"this set has {counted(len(numbers), 'card')}, but a whole one has {size}"
        yield Fault(
            ("cards",) if numbers else ("id",), message, "add or remove cards, or give 'set_size'"
        )
        return
    for index, number in enumerate(numbers):
        if number > size or number in numbers[:index]:
            free = min(set(range(1, size + 1)) - set(numbers))
            problem = "is past the end of the set" if number > size else "is used twice"
            yield Fault(
                ("cards", index), f"the number {number}/{size} {problem}", f"{free} is free"
            )


def _event_set(events: EventSet, pack: Pack) -> Iterator[Fault]:
    count = sum(card.copies for card in events.cards)
    if count != EVENT_SET_CARDS and "cards" not in events.unverified:
        yield Fault(
            ("cards",) if count else ("id",),
            f"this set has {counted(count, 'card')}, but a whole one has {EVENT_SET_CARDS}",
            "add or remove cards, or change their 'copies'",
        )


def _decks(mission: Mission, pack: Pack) -> Iterator[Fault]:
    # Sets count at their proper size: a short one has a finding of its own.
    events = len(set(mission.event_sets)) * EVENT_SET_CARDS
    if mission.event_sets and events != EVENT_DECK_CARDS:
        message = f"these sets make an event deck of {events} cards, not {EVENT_DECK_CARDS}"
        yield Fault(("event_sets",), message, "name three different event sets")
    for index, loadout in enumerate(mission.loadouts):
        weapons = [pack.get(WeaponSet, id) for id in dict.fromkeys(loadout.weapons)]
        if None in weapons:
            continue
        chosen = list(filter(None, weapons))
        if all(weapon.role != "standard" for weapon in chosen):
            chosen += [weapon for weapon in pack.all(WeaponSet) if weapon.role == "standard"][-1:]
        if (cards := sum(weapon.full_size for weapon in chosen)) != ACTION_DECK_CARDS:
            yield Fault(
                ("loadouts", index),
                f"{loadout.marine}'s action deck has {cards} cards, not {ACTION_DECK_CARDS}",
                "name two different weapons of 3 cards; the standard set of 4 is added to them",
            )


event_set: Rule = card_set.also(EventSet, _event_set)
decks: Rule = card_set.also(Mission, _decks)
