"""What the DooM content pack for Valkyrie calls the things in the box."""

import re

PACK = "DooM"
MORALE, END = "$%morale", "$end"
ROUND, HEROES, GROUPS = "#round", "#heroes", "#monsters"

MONSTERS = {
    "imp": "MonsterImp",
    "possessed-soldier": "MonsterPossessed",
    "cacodemon": "MonsterCacoDemon",
    "pinky": "MonsterPinky",
    "revenant": "MonsterRevenant",
    "mancubus": "MonsterMancubus",
    "baron-of-hell": "MonsterBaron_of_Hell",
    "cyberdemon": "MonsterCyberDemon",
}
TOKENS = {
    "objective": "Token_DM1_Objective",
    "progress": "Token_DM1_Progress",
    "threat": "Token_DM1_Threat",
    "health-pack": "Token_DM_MedPack",
    "frag-grenade": "Token_DM_FGrenade",
    "siphon-grenade": "Token_DM_Grenade",
    "combat-shotgun": "Token_DM_CombatShotgun",
    "super-shotgun": "Token_DM_SuperShotgun",
    "burst-rifle": "Token_DM_BurstRifle",
    "heavy-assault-rifle": "Token_DM_HeavyAssaultRifle",
    "plasma-rifle": "Token_DM_PlasmaRifle",
    "static-rifle": "Token_DM_StaticRifle",
    "chaingun": "Token_DM_Chaingun",
    "gauss-cannon": "Token_DM_GaussCannon",
    "bfg-9000": "Token_DM_BFG9000",
    "rocket-launcher": "Token_DM_RocketLauncher",
    "chainsaw": "Token_DM_Chainsaw",
}
PERSON = "Token_DM_Copy"
TELEPORTERS = {True: "Token_DM_A_Teleport", False: "Token_DM_I_Teleport"}
"""By whether it is active."""
PORTALS = {
    (tier, is_up): f"Token_DM_{tier.title()}_Portal_{'A' if is_up else 'I'}"
    for tier in ("blue", "yellow", "red")
    for is_up in (True, False)
}
SYMBOLS = {"damage": "{heart}", "shield": "{shield}"}
"""The app's signs for our icons."""

_SIDE = re.compile(r"TileSideDooM_(\d\d)_([AB])")


def tile_side(tile_id: str, face: str) -> str:
    return f"TileSideDooM_{tile_id}_{face}"


def tile_of(side: str) -> tuple[str, str] | None:
    """The tile's id and its face."""
    found = _SIDE.fullmatch(side)
    return (found[1], found[2]) if found else None


def demon_of(monster: str) -> str:
    """Its id, or nothing. A scenario may leave `Monster` out of the name."""
    return next((id for id, name in MONSTERS.items() if name in (monster, f"Monster{monster}")), "")
