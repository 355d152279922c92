"""Effects of a weapon that build on its earlier ones."""

from collections.abc import Iterator, Sequence

from authoring.errors import DoomkitError
from authoring.findings import Fault
from authoring.games.adrenaline.cards import AdrenalineWeapon, EffectAdrenaline
from authoring.packs.pack import Pack, require
from authoring.phrases import quoted, shown_path, suggestion


def broken_links(weapon: AdrenalineWeapon) -> Iterator[Fault]:
    """Without these faults, every chain has a beginning."""
    for index, effect in enumerate(weapon.effects):
        earlier = [each.id for each in weapon.effects[:index] if each.id]
        for field, id in effect.links().items():
            path = ("effects", index, *field)
            if id not in earlier:
                advice = suggestion(id, earlier) or "give an effect above this one that 'id'"
                yield Fault(path, f"no earlier effect has the id {quoted(id)}", advice)
            elif "mode" in (effect.role, weapon.effect(id).role):
                message = f"this effect is never used with {quoted(id)}, since a mode is used alone"
                yield Fault(path, message, "an effect that adds to another has 'role: optional'")
            elif field[0] == "target" and not weapon.effect(id).target:
                yield Fault(path, f"the effect {quoted(id)} has no target", "give it a 'target'")


def usable_weapon(pack: Pack, id: str) -> AdrenalineWeapon:
    """The weapon that a user asked for, if its effects can be followed."""
    weapon = require(pack, AdrenalineWeapon, id)
    for fault in broken_links(weapon):
        entry = pack.entry(weapon.kind, weapon.id)
        assert entry and isinstance(fault.at, tuple)
        place = entry.place(fault.at)
        raise DoomkitError(f"{shown_path(place.file)}:{place.line}: {fault.message} ({fault.help})")
    return weapon


def chain_to(weapon: AdrenalineWeapon, effect: EffectAdrenaline) -> list[EffectAdrenaline]:
    """The effects whose targets lead to this one's, and then itself. Empty if it has no target."""
    if effect.target is None:
        return []
    link = effect.target.same_as or effect.target.from_target_of
    return [*(chain_to(weapon, weapon.effect(link)) if link else ()), effect]


def jumps(chain: Sequence[EffectAdrenaline]) -> int:
    """How often a chain goes on from one target to another."""
    return sum(bool(effect.target and effect.target.from_target_of) for effect in chain)


def most_aims(weapon: AdrenalineWeapon) -> int:
    """One for the first target, and one for each later link that another link looks from."""
    return max(1, *(jumps(chain_to(weapon, effect)) for effect in weapon.effects))
