"""Whether teleporters, ducts and weapons have what they need to work."""

from collections import Counter
from collections.abc import Iterator

from authoring.checks.rule import Rule, rule
from authoring.findings import Fault, Severity
from authoring.games.doom.checks.supply import map_supply_rules, supply
from authoring.games.doom.core.pieces import PropPiece
from authoring.games.doom.views.supply import group_faults
from authoring.games.doom2004.core.map import Map2004
from authoring.games.doom2004.core.position import Position2004
from authoring.games.doom2004.model.cards import BoxContents2004, SpawnCard, Weapon2004
from authoring.games.doom2004.views.supply import figure_stock, pieces_taken
from authoring.grid import xy
from authoring.packs.pack import Pack


@rule("teleporter-unpaired", Severity.ERROR, on=Position2004)
def teleporter_unpaired(setup: Position2004, pack: Pack) -> Iterator[Fault]:
    """A color has only one teleporter.

    A teleporter leads to the other of its color, so this one leads nowhere.

    ```yaml
    teleporters:
      - {at: [2, 0], color: blue}     # bad on its own
      - {at: [20, 0], color: blue}    # good
    ```
    """
    teleporters = setup.map.mission.teleporters
    have = Counter(teleporter.color for teleporter in teleporters)
    for index, teleporter in enumerate(teleporters):
        if have[teleporter.color] == 1:
            yield Fault(
                ("teleporters", index),
                f"the {teleporter.color} teleporter at {xy(teleporter.at)} leads nowhere",
                f"add a second {teleporter.color} one, or take it away",
                (teleporter.at,),
            )


@rule("lone-duct", Severity.WARNING, on=Position2004)
def lone_duct(setup: Position2004, pack: Pack) -> Iterator[Fault]:
    """The scenario has only one duct.

    An invader with Scuttle moves from one duct to another, so a single duct does nothing.

    ```yaml
    tokens:
      - {token: duct, at: [2, 0]}    # bad on its own
      - {token: duct, at: [9, 3]}    # good
    ```
    """
    ducts = [
        piece for piece in setup.map.pieces if isinstance(piece, PropPiece) and piece.role == "duct"
    ]
    if len(ducts) == 1:
        message = f"the duct at {xy(ducts[0].at)} is the only one, so it leads nowhere"
        yield Fault(ducts[0].id, message, "add another, or take it away", ducts[0].spaces)


@rule("fixed-prop", Severity.WARNING, on=Position2004)
def fixed_prop(setup: Position2004, pack: Pack) -> Iterator[Fault]:
    """An obstacle or a barrel has `carry` or `escort`.

    Obstacles and barrels fill their spaces, so nobody can move them. The script is checked as if
    the token stays where it is.

    ```yaml
    - {token: barrel, at: [2, 0], escort: 2}    # bad
    - {token: armor, at: [2, 0], escort: 2}     # good
    ```
    """
    for piece in (piece for piece in setup.map.pieces if isinstance(piece, PropPiece)):
        entry = setup.map.mission.tokens[piece.id.number]
        if piece.is_barrier and (entry.carry or entry.escort):
            message = f"the {piece.role} at {xy(piece.at)} cannot be carried or escorted"
            yield Fault(piece.id, message, "use a token that does not fill its space", piece.spaces)


@rule("no-ammo", Severity.WARNING, on=Position2004)
def no_ammo(setup: Position2004, pack: Pack) -> Iterator[Fault]:
    """A weapon can be picked up, but the scenario has no ammo for it.

    It can never be fired. Marines start with bullets; rockets and cells must lie on the map
    or come from an encounter.

    ```yaml
    tokens:
      - {token: plasma-gun, at: [2, 0]}    # bad on its own
      - {token: cells, at: [3, 0]}         # good
    ```
    """
    box = pack.get(BoxContents2004, "box")
    to_be_had = {id for piece in setup.map.pieces for id in piece.gives}
    to_be_had.update(id for kit in (box.kits if box else ()) for id in kit.ammo)
    for piece in setup.map.pieces:
        for weapon in filter(None, (pack.get(Weapon2004, id) for id in piece.gives)):
            if weapon.ammo and weapon.ammo not in to_be_had and pack.entry("token", weapon.ammo):
                yield Fault(
                    piece.id,
                    f"the {weapon.id} needs {weapon.ammo}, and nothing in the scenario gives any",
                    f"put a {weapon.ammo} token on the map, or have an encounter give one",
                    piece.spaces,
                    doubt="its kind of ammo" if "ammo" in weapon.unverified else "",
                )


def _group_supply(card: SpawnCard, pack: Pack) -> Iterator[Fault]:
    return group_faults(
        [group.invaders for group in card.groups], lambda id: figure_stock(pack, id)
    )


group_supply: Rule = supply.also(SpawnCard, _group_supply)
supply_at_setup, supply_in_play = map_supply_rules(Map2004, pieces_taken)
