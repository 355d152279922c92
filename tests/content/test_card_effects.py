"""Every bundled card of DOOM 2016 that has a rule also has it as data."""

import pytest

from authoring.games.doom2016.model import cards
from authoring.workspace.opening import open_pack
from tests.support import CONTENT

WITHOUT_EFFECTS = {
    "condition.stunned": "it only repeats a rule of the game, which holds without the card",
    "demon.revenant.homing-missiles": "no act makes a defender take the weakest card",
    "event-set.blood-rush.ambush": "no act reorders the initiative deck",
    "event-set.blood-rush.darkness": "its amount is unknown",
    "event-set.savage-strength.execution": "its timing is unknown",
    "weapon.burst-rifle.magnum-shot": "its timing and its attack are unknown",
}


def cards_with_rules(pack):
    """By key, each card and ability that has a rule of its own."""
    for holder in (*pack.all(cards.Demon), *pack.all(cards.Marine)):
        yield from ((f"{holder.kind}.{holder.id}.{each.id}", each) for each in holder.abilities)
    for holder in (*pack.all(cards.WeaponSet), *pack.all(cards.EventSet)):
        with_text = (each for each in holder.cards if each.text)
        yield from ((f"{holder.kind}.{holder.id}.{each.id}", each) for each in with_text)
    for model in (cards.ClassCard, cards.GloryKill, cards.Squad, cards.Condition):
        known = (each for each in pack.all(model) if not each.is_name_only)
        yield from ((f"{each.kind}.{each.id}", each) for each in known)


@pytest.mark.parametrize("id", ["doom-2016", "cinder-deep"])
def test_every_card_with_a_rule_has_effects(id):
    found = dict(cards_with_rules(open_pack(CONTENT / id)))
    lacking = {key for key, card in found.items() if getattr(card, "effects", None) is None}
    assert lacking == set(WITHOUT_EFFECTS)
    # A sprint is played by the marine card's number.
    empty = {key for key in found.keys() - lacking if not found[key].effects}
    assert empty == {f"marine.{name}.sprint" for name in ("alpha", "bravo", "charlie", "delta")}


def test_every_threat_and_objective_with_a_text_can_be_played():
    pack = open_pack(CONTENT / "cinder-deep")
    for threat in pack.all(cards.Threat):
        assert threat.doors_open_portals or threat.portal_spaces or threat.threat_tokens
    for objective in pack.all(cards.Objective):
        assert bool(objective.triggers) == bool(objective.text)
