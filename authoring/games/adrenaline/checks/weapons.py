"""Whether the effects of a weapon fit together."""

from collections.abc import Iterator

from authoring.checks.rule import rule
from authoring.findings import Fault, Severity
from authoring.games.adrenaline.cards import AdrenalineWeapon
from authoring.games.adrenaline.chains import broken_links
from authoring.packs.pack import Pack


@rule("effect-link", Severity.ERROR, on=AdrenalineWeapon)
def effect_link(weapon: AdrenalineWeapon, pack: Pack) -> Iterator[Fault]:
    """An effect of a weapon refers to an effect that cannot be used before it.

    `needs`, `same_as` and `from_target_of` name an earlier effect of the same weapon by its `id`. A
    mode is used alone, so it cannot refer to another effect, and no effect can refer to it.

    ```yaml
    effects:
      - {id: shot, name: Shot, target: {where: sight}, damage: [2]}
      - {role: optional, name: Boost, target: {same_as: Boost}, damage: [1]}    # bad
      - {role: optional, name: Boost, target: {same_as: shot}, damage: [1]}     # good
    ```
    """
    return broken_links(weapon)
