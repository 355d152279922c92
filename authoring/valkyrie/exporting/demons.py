"""Demons in the app. It knows which types are on the map, but not how many of each."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from authoring.games.doom.core.pieces import FigurePiece, PieceId
from authoring.games.doom.views.picture import is_boss
from authoring.games.doom.views.script_sections import ScriptSections
from authoring.games.doom2016.model.cards import Demon, Invasion
from authoring.grid import Box, Space
from authoring.valkyrie.exporting.draft import ScenarioDraft
from authoring.valkyrie.exporting.listing import plain_name
from authoring.valkyrie.exporting.program import DialogButton, EventStep, Target, assign
from authoring.valkyrie.exporting.text import Line, block_lines
from authoring.valkyrie.format.doom_pack import MONSTERS
from authoring.valkyrie.format.geometry import base_spot, spot_of


@dataclass(eq=False)
class DemonType:
    """A demon, or one boss. It has one portrait in the app."""

    demon: Demon
    monster: str
    """Its name in the app."""
    variable: str
    """1 while it has a portrait."""


class Demons:
    def __init__(self, draft: ScenarioDraft) -> None:
        self._draft, self._pack = draft, draft.printer.pack
        self.types: dict[object, DemonType] = {}
        self.places: dict[tuple[Box, PieceId | None], EventStep] = {}
        """The mark of each base, with the listed figure that it is for."""

    @cached_property
    def invasions(self) -> list[Invasion]:
        """The cards that the app can pick: those whose groups are known."""
        ids = self._draft.mission.invasion or self._pack.ids(Invasion.kind)
        cards = (self._pack.get(Invasion, id) for id in dict.fromkeys(ids))
        return [card for card in cards if card and card.groups and self._draft.mission.portals]

    @cached_property
    def summonable(self) -> list[Demon]:
        tiers = {portal.tier for portal in self._draft.mission.portals}
        groups = (g for card in self.invasions for g in card.groups if g.tier in tiers)
        ids = dict.fromkeys(id for group in groups for id in group.demons)
        demons = self._pack.all(Demon) if tiers else []
        return [demon for demon in demons if demon.id in ids or not self.invasions]

    def type_of(self, figure: FigurePiece) -> DemonType:
        assert isinstance(figure.monster, Demon)
        return self.type(
            figure.monster, figure if is_boss(self._draft.map.entry(figure.id)) else None
        )

    def type(self, demon: Demon, boss: FigurePiece | None = None) -> DemonType:
        key = boss.id if boss else demon.id
        if key not in self.types:
            number = len(self.types) + 1
            monster = MONSTERS.get(demon.id) if self._pack.is_from_the_box(demon) else None
            if boss or not monster:
                monster = self._custom(f"{plain_name(demon.id)} {number}", demon, monster, boss)
            self.types[key] = DemonType(demon, monster, f"group_{number}")
        return self.types[key]

    def spawn(
        self,
        kind: DemonType,
        text: Sequence[Line],
        at: Space | None,
        marks: Mapping[int, Sequence[EventStep]],
        then: Target,
    ) -> Target:
        """`marks` are by the number of marines."""
        step = EventStep(
            kind.demon.id, "Spawn", text, [DialogButton(self._draft.program.go_on, then)]
        )
        step.operations, step.spot = [assign(kind.variable, 1)], at and spot_of(at)
        step.keys["monster"] = kind.monster
        step.keys |= {f"placement{marines}": some for marines, some in marks.items() if some}
        return (step,)

    def placing(self, who: str) -> Line:
        return self._draft.say("Place {thing} as shown, or as near as you can.", thing=who)

    def mark(self, box: Box, figure: FigurePiece | None = None) -> EventStep:
        key = box, figure.id if figure else None
        if key not in self.places:
            spot, size = base_spot(box)
            self.places[key] = EventStep(
                figure.monster_id if figure else "summoned", "MPlace", spot=spot
            )
            self.places[key].keys |= {"tokensize": size} if size else {}
        return self.places[key]

    def boss_rules(self, figure: FigurePiece) -> list[Line]:
        paragraphs = ScriptSections(self._draft.shown).boss(figure)
        return [line for paragraph in paragraphs for line in block_lines(paragraph)]

    def _custom(self, name: str, demon: Demon, base: str | None, boss: FigurePiece | None) -> str:
        draft, name = self._draft, plain_name(name)
        step = EventStep(name, "CustomMonster", keys={"base": base or MONSTERS["imp"]})
        info = self.boss_rules(boss) if boss else []
        title = getattr(draft.map.entry(boss.id), "name", None) if boss else None
        step.other_texts = {"monstername": [(title or demon.name,)], "info": info}
        draft.program.roots.append(step)
        if not base:
            portrait = replace(draft.printer.monster_emblem(demon), text="")
            picture = draft.pictures.token(f"portrait {demon.id}", portrait)
            step.keys |= {"image": picture, "imageplace": picture, "activation": f"_{name}"}
            rule = "Each demon of this type moves toward the nearest marine, and attacks if it can."
            info += self._card(demon)
            texts: dict[str, Sequence[Line]] = {"ability": info, "minion": [draft.say(rule)]}
            draft.program.roots.append(EventStep(name, "Activation", other_texts=texts))
            draft.leave_to_players("play each demon of your own by one simple rule", demon.name)
        return f"CustomMonster_{name}"

    def _card(self, demon: Demon) -> list[Line]:
        lines: list[Line] = []
        for face in self._draft.printer.cards(demon):
            stats = ((f"{stat.label}: ", *stat.value, "\n") for stat in face.stats if stat.value)
            lines.append(tuple(span for stat in stats for span in stat))
            lines += (line for block in face.body for line in block_lines(block))
        return lines
