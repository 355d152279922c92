"""The report on new weapons, as text and as JSON."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from authoring.analysis.tables import paragraph, table_lines
from authoring.findings import StyledLine
from authoring.games.adrenaline.appraisal import Appraisal, Appraiser, not_weighed
from authoring.games.adrenaline.cards import AdrenalineWeapon
from authoring.games.adrenaline.firing import ENEMIES, Dealt, Firing
from authoring.packs.pack import Pack
from authoring.phrases import one_line

_CAVEAT = "This sets a weapon's numbers against its cost. It does not predict play."
_HEADINGS = ("Weapon", "Fired as", "Cubes", "Rate", "To 1", f"To {ENEMIES}", "Reach")
_NEVER_WEIGHED = (
    "Anything that only the text of a card says.",
    "The colors of the cubes, and that the first shot of a weapon is cheaper.",
    "The worth of having several ways to fire; each is judged alone.",
    "Where players really stand, and how often they stand together.",
)


class WeaponReport:
    def __init__(self, pack: Pack, weapons: Sequence[AdrenalineWeapon]) -> None:
        self._base = Appraiser(pack)
        self._appraised = [(weapon, self._base.appraise(weapon)) for weapon in weapons]

    def as_json(self) -> dict[str, object]:
        rate = self._base.rate
        return {
            "weapons": [
                {
                    "id": weapon.id,
                    "name": weapon.name,
                    "ways": [self._judged(each) for each in appraisals],
                    "not_weighed": list(not_weighed(weapon)),
                }
                for weapon, appraisals in self._appraised
            ],
            "base_weapons": [
                {
                    "id": weapon.id,
                    "name": weapon.name,
                    "ways": [self._way(f) for f in self._base.firings if f.weapon is weapon],
                }
                for weapon in self._base.weapons
            ],
            "prices": {name: _rounded(price) for name, price in rate.prices._asdict().items()},
            "leeway": _rounded(rate.leeway),
            "notes": self._notes(),
            "not_weighed": _NEVER_WEIGHED,
        }

    def lines(self, width: int) -> Iterator[StyledLine]:
        yield [(f"Beside the {len(self._base.weapons)} weapons of the base game", "bold")]
        yield [(_CAVEAT, "dim")]
        yield []
        yield from self._table()
        yield []
        for note in self._notes().values():
            yield from paragraph(note, width, "dim")
        for weapon, appraisals in self._appraised:
            for each in appraisals:
                yield from _part(each.firing.label, each.advice, width)
            yield from _part(f"Not weighed in {weapon.name}", list(not_weighed(weapon)), width)
        yield from _part("Never weighed", _NEVER_WEIGHED, width)

    def _table(self) -> Iterator[StyledLine]:
        ours = [each.firing for _, appraisals in self._appraised for each in appraisals]
        rows = [(firing, firing in ours) for firing in self._base.firings]
        rows += [(firing, True) for firing in ours if firing not in self._base.firings]
        rows.sort(key=lambda row: (row[0].cubes, self._base.rate.of(row[0]) or 0))
        head, *body = table_lines(_HEADINGS, [self._cells(firing) for firing, _ in rows])
        yield head
        for line, (_, is_ours) in zip(body, rows, strict=True):
            yield [(f">{line[0][0][1:]}", "bold yellow")] if is_ours else line

    def _cells(self, firing: Firing) -> tuple[str, ...]:
        rate, reach = self._base.rate.of(firing), firing.reach
        return (
            one_line(firing.weapon.name),
            firing.way,
            f"{firing.cubes}{'+' * bool(firing.other_costs)}" if firing.weapon.cost else "?",
            "-" if rate is None else f"{float(rate):.1f}",
            _dealt(firing.to_one),
            _dealt(firing.to_all),
            "-" if reach is None else f"{float(reach):.0%}",
        )

    def _notes(self) -> dict[str, str]:
        rate = self._base.rate
        base, damage, mark, others, reach = (float(price) for price in rate.prices)
        return {
            "cubes": "Cubes: to reload, and to pay for the effects. Free effects are always used. "
            "+ stands for other costs.",
            "dealt": f"To 1, To {ENEMIES}: the most damage (d) and marks (m) to one enemy, and to "
            f"{ENEMIES} that stand where it suits you.",
            "reach": "Reach: how often that one enemy can be hit, if you both stand anywhere on "
            "the base game's arenas. The weapon's own moves count.",
            "rate": f"Rate: the cubes that fit the base weapons best: {damage:.2f} for each "
            f"damage, {mark:.2f} for each mark, {others:.2f} for either to a further enemy, "
            f"{reach / 10:.2f} for each 10% of reach, and {base:+.2f}. "
            "None is further from it than about "
            f"{float(rate.leeway):.1f}. This is our own measure, not a rule of the game.",
        }

    def _way(self, firing: Firing) -> dict[str, object]:
        return {
            "way": firing.way,
            "effects": [effect.id or effect.name for effect in firing.effects],
            "cubes": firing.cubes if firing.weapon.cost else None,
            "other_costs": firing.other_costs,
            "damage": firing.to_one.damage,
            "marks": firing.to_one.marks,
            "total_damage": firing.to_all.damage,
            "total_marks": firing.to_all.marks,
            "reach": _rounded(firing.reach),
            "rate": _rounded(self._base.rate.of(firing)),
        }

    def _judged(self, each: Appraisal) -> dict[str, object]:
        return self._way(each.firing) | {"verdict": each.verdict, "advice": each.advice}


def _part(title: str, sentences: Sequence[str], width: int) -> Iterator[StyledLine]:
    if sentences:
        yield from ([], [(title, "bold")])
    for sentence in sentences:
        yield from paragraph(sentence, width, bullet="- ")


def _dealt(dealt: Dealt) -> str:
    return " ".join(f"{n}{unit}" for n, unit in zip(dealt, "dm", strict=True) if n) or "-"


def _rounded(number: Fraction | None) -> float | None:
    return None if number is None else round(float(number), 3)
