"""Whether characters and their weapons belong together."""

from collections.abc import Iterator

from authoring.checks.rule import Rule, rule
from authoring.findings import Fault, Severity
from authoring.games.adrenaline.cards import AdrenalineWeapon, Character
from authoring.model.fields import Refers
from authoring.model.walk import marked
from authoring.packs.pack import Pack
from authoring.phrases import counted, listed, quoted

WEAPONS_EACH = 2


def _weapons_of(pack: Pack, character: str) -> list[str]:
    return [weapon.id for weapon in pack.all(AdrenalineWeapon) if weapon.character == character]


@rule("character-weapons", Severity.ERROR, on=Character)
def character_weapons(character: Character, pack: Pack) -> Iterator[Fault]:
    """A character does not have exactly two personal weapons.

    At setup, each character gets one of its two weapons. To change a weapon of a bundled character,
    give your weapon the same id and `replaces: true`.

    ```yaml
    kind: weapon
    id: arc-lash
    character: volt    # good, on two weapons
    ```
    """
    weapons, sound = _weapons_of(pack, character.id), pack.all(AdrenalineWeapon)
    # A weapon that is broken, or whose owner is misspelt, may be the missing one.
    may_be_elsewhere = len(sound) < len(pack.ids(AdrenalineWeapon.kind)) or any(
        weapon.character and not pack.entry(Character.kind, weapon.character) for weapon in sound
    )
    if len(weapons) > WEAPONS_EACH or (len(weapons) < WEAPONS_EACH and not may_be_elsewhere):
        names = f" ({listed(weapons)})" if weapons else ""
        yield Fault(
            ("id",),
            f"{character.id} has {counted(len(weapons), 'weapon')}{names}, not {WEAPONS_EACH}",
            f"exactly two weapons must say 'character: {character.id}'",
        )


def _third_weapon(weapon: AdrenalineWeapon, pack: Pack) -> Iterator[Fault]:
    """For a character of another pack, whose own document is not being checked."""
    if not weapon.character:
        return
    others = [id for id in _weapons_of(pack, weapon.character) if id != weapon.id]
    hidden = pack.inherited(AdrenalineWeapon.kind, weapon.id)
    is_added = not hidden or getattr(hidden.document, "character", "") is None
    if (
        is_added
        and len(others) >= WEAPONS_EACH
        and (Character.kind, weapon.character) not in pack.own
    ):
        yield Fault(
            ("character",),
            f"{weapon.character} has two weapons already ({listed(others)})",
            "give this one the id of one of them and 'replaces: true', or another character",
        )


third_weapon: Rule = character_weapons.also(AdrenalineWeapon, _third_weapon)


@rule("foreign-token", Severity.ERROR, on=AdrenalineWeapon)
def foreign_token(weapon: AdrenalineWeapon, pack: Pack) -> Iterator[Fault]:
    """A weapon uses a token that does not belong to the weapon's character.

    That token is in play only when its own character is, so the effect could not be used.

    ```yaml
    character: dozer
    effects:
      - {name: Sting, applies: [venom]}                   # bad
      - {name: Surge, cost: {tokens: {overload: 1}}}      # good
    ```
    """
    owner = pack.get(Character, weapon.character)
    for use in marked(weapon, Refers):
        is_token = use.marker.kinds == ("token",) and pack.entry("token", use.value)
        characters = (each.id for each in pack.all(Character) if use.value in each.tokens)
        if is_token and not weapon.character and (user := next(characters, None)):
            yield Fault(
                use.path,
                f"the token {quoted(use.value)} is {user}'s, but this weapon is nobody's",
                "say whose it is under 'character', or use a token that no character has",
            )
        elif owner and is_token and use.value not in owner.tokens:
            yield Fault(
                use.path,
                f"the token {quoted(use.value)} is not one of {owner.id}'s",
                f"{owner.id} has {listed(owner.tokens) or 'none'}; add it to its 'tokens'",
            )
