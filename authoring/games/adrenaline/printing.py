"""Adrenaline on paper: arenas, weapons, characters, tokens and ammo tiles."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from authoring.games.adrenaline.arena import Arena
from authoring.games.adrenaline.cards import (
    AdrenalineToken,
    AdrenalineWeapon,
    Ammo,
    AmmoTile,
    Character,
    Cost,
)
from authoring.games.adrenaline.rooms import Rooms
from authoring.model.document import Document, MapDocument
from authoring.printing.content import (
    CardBack,
    CardFace,
    Checklist,
    Counter,
    Icon,
    Paragraph,
    PrintedTile,
    Section,
    Sheet,
    Span,
    Text,
)
from authoring.printing.printer import NO_BREAK, Printer
from authoring.render.svg import PIPS, Drawing
from authoring.render.svg_emblems import Emblem, emblem_drawing
from authoring.render.svg_plan import Placed, Plan
from authoring.render.svg_tags import Tag
from authoring.render.svg_weapons import Armament, weapon_picture

_SQUARE = 2.5
"""In ordinary spaces: a square must hold several figures and an ammo tile."""
_UNCOUNTED_TOKENS = 5
"""How many to print of a token with no count: one for each enemy in the largest game."""
_ROOMS = {
    "blue": "Blue room",
    "red": "Red room",
    "yellow": "Yellow room",
    "green": "Green room",
    "white": "White room",
    "purple": "Purple room",
}
_SPAWN_POINTS = {
    "blue": "Blue spawn point",
    "red": "Red spawn point",
    "yellow": "Yellow spawn point",
}
_CUBES: dict[str, Emblem] = {
    "any": Emblem("", "square", "white", text="?"),
    **{color: Emblem("", "square", color, pips=pips) for color, pips in PIPS.items()},
}
_POWER_UP = Emblem("", "disc", "white", "star")


class ArenaPrinter(Printer):
    motif = "range"
    icon_drawings = {  # noqa: RUF012
        "damage": Icon("blood"),
        "mark": Icon("target"),
        "move": Icon("speed"),
        "rush": Icon("argent"),
        "power-up": Icon("star"),
        **{name: emblem_drawing(cube) for name, cube in _CUBES.items()},
    }

    def plan(self, document: MapDocument) -> Plan:
        assert isinstance(document, Arena)
        floor, spawns = Rooms(document, self.pack), set(document.spawn_points())
        ammo = Emblem(
            self.word("Ammo tile"), "square", "grey", "ammo", hollow=True, is_scenery=True
        )
        pieces = []
        for at, color in floor.room_at.items():
            label = self.word(_SPAWN_POINTS.get(color, "Spawn point"))
            spawn = Emblem(
                label, "hexagon", color, "target", pips=PIPS.get(color, 0), is_scenery=True
            )
            pieces.append(Placed((at,), spawn if at in spawns else ammo))
        tags = (Tag(tuple(at), self.word(_ROOMS[color])) for color, at in floor.rooms.items())
        return Plan(floor.picture, tuple(pieces), tuple(tags), _SQUARE)

    def sheet(self, document: MapDocument) -> Sheet:
        assert isinstance(document, Arena)
        ammo = len(document.rooms()) - len(document.spawn_points())
        steps = self.word("Steps go straight, inside a room or through a door.")
        sight = self.word(
            "A square sees its own room, and the whole room behind each of its doors."
        )
        parts = Checklist(((ammo, self.word("Ammo tile")),))
        sections = (
            Section(self.word("Moving and seeing"), "eye", (Paragraph((f"{steps} {sight}",)),)),
            Section(self.word("Parts"), "ammo", (parts,) * bool(ammo)),
        )
        return Sheet(document.title, self.text(document.briefing), self.plan(document), sections)

    def boards(
        self, documents: Iterable[Document], maps: list[MapDocument], *, has_backs: bool = False
    ) -> Iterator[PrintedTile]:
        return (PrintedTile(arena.title, self.plan(arena)) for arena in maps)

    def counters(self, documents: Iterable[Document], maps: list[MapDocument]) -> Iterator[Counter]:
        tiles = self.pack.all(AmmoTile) if maps else []
        for token in (*(each for each in documents if each not in tiles), *tiles):
            if isinstance(token, AmmoTile):
                gifts = (*(_CUBES[cube] for cube in token.ammo), *[_POWER_UP] * token.power_up)
                label = self.word("Ammo tile")
                yield Counter(Emblem(label, "slab", "grey", holds=gifts), token.count)
            elif isinstance(token, AdrenalineToken):
                art = self.picture(token, token.picture)
                letters = "" if art else token.name.strip()[:2]
                emblem = Emblem(token.name, "disc", "purple", text=letters, art=art)
                yield Counter(emblem, _UNCOUNTED_TOKENS if token.count is None else token.count)

    def cards(self, document: Document) -> Iterator[CardFace]:
        if isinstance(document, Character):
            lead = (f"{document.ability}:",) if document.ability else ()
            ability = Paragraph(self.text(document.text), lead, path=("text",))
            yield self.card(document, "Character", "purple", "marine", ability)
        elif isinstance(document, AdrenalineWeapon):
            cube = _loaded_cube(document)
            color = "cyan" if cube is None or cube == "any" else cube
            face = self.card(document, "Weapon", color, "weapon", *self._effects(document))
            owner = document.character
            yield replace(
                face,
                footer=self.name_of(Character, owner) if owner else "",
                back=CardBack(face.caption, "cyan", "weapon"),
                art=(_weapon_art(document),),
            )
        else:
            yield from self.plain_cards(document)

    def cover_art(self, documents: Iterable[Document]) -> tuple[Drawing, ...]:
        return tuple(_weapon_art(d) for d in documents if isinstance(d, AdrenalineWeapon))[:3]

    def _effects(self, weapon: AdrenalineWeapon) -> Iterator[Paragraph]:
        doubt = ("*" if weapon.cost else "____*",) * ("cost" in weapon.unverified)
        loading = (*self._cost(weapon.cost), *doubt)
        if _loaded_cube(weapon):
            loading = ("(", loading[0], ")", *loading[1:])
        if loading:
            yield Paragraph(loading, (f"{self.word('Reload')}:",), path=("cost",))
        for index, effect in enumerate(weapon.effects):
            joint = {"basic": "", "optional": "+ ", "mode": f"{self.word('or')} "}[effect.role]
            cost = self._cost(effect.cost)
            lead = (joint, effect.name, *((" (", *cost, ")") if cost else ()), ":")
            text = self.text(effect.text) or self._yield_of(effect.damage, effect.marks)
            yield Paragraph(text, lead, path=("effects", index, "text"))

    def _yield_of(self, damage: tuple[int, ...], marks: int) -> Text:
        """In place of words, for an effect that has only numbers."""
        parts = [f"{amount} [damage]" for amount in damage] + [f"{marks} [mark]"] * bool(marks)
        return self.text(", ".join(parts))

    def _cost(self, cost: Cost | None) -> Text:
        if cost is None:
            return ()
        spans: list[Span] = [self.icon_drawings[cube] for cube in cost.ammo]
        for icon, number in (("rush", cost.rush), ("power-up", cost.power_ups)):
            if number:
                spans += (
                    " " * bool(spans) + f"{number}{NO_BREAK}" * (number > 1),
                    self.icon_drawings[icon],
                )
        for id, number in cost.tokens.items():
            spans.append(
                ", " * bool(spans) + f"{number}×{NO_BREAK}{self.name_of(AdrenalineToken, id)}"
            )
        return tuple(spans)


def _loaded_cube(weapon: AdrenalineWeapon) -> Ammo | None:
    """The cube that a weapon holds when it is picked up. It gives the card its color."""
    return (
        weapon.cost.ammo[0] if weapon.cost and weapon.cost.ammo and not weapon.character else None
    )


def _weapon_art(weapon: AdrenalineWeapon) -> Drawing:
    basic = weapon.effects[0]
    target, drawn = basic.target, Armament(weapon.id, dice=sum(basic.damage))
    if target is None:
        return weapon_picture(drawn)
    if target.max_moves == 0:
        return weapon_picture(replace(drawn, form="melee"))
    reach = target.min_moves * 2 + 5 if target.min_moves else target.max_moves
    return weapon_picture(replace(drawn, range=reach))
