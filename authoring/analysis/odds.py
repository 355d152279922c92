"""A question about one attack, and its exact answer. Each game works the answer out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from fractions import Fraction

from authoring.analysis.dice import Distribution, mean
from authoring.analysis.tables import paragraph, table_lines
from authoring.errors import DoomkitError
from authoring.findings import StyledLine
from authoring.packs.pack import Pack
from authoring.phrases import listed

_BAR_WIDTH = 24


@dataclass(frozen=True)
class Question:
    """Each field is the option of `doomkit odds` that has its name. A number overrides a card's."""

    attacker: str | None = None
    dice: tuple[str, ...] = ()
    bonus: int | None = None
    attacker_stunned: bool = False
    distance: int | None = None
    accuracy: int | None = None
    melee: bool = False
    defender: str | None = None
    health: int | None = None
    suffered: int | None = None
    stagger: int | None = None
    deck: tuple[str, ...] = ()
    cards: tuple[str, ...] = ()
    shields: int | None = None
    special: str | None = None
    tough: bool = False
    cover: bool = False
    stunned: bool = False
    armor: int | None = None
    attacker_uses: tuple[str, ...] = ()
    defender_uses: tuple[str, ...] = ()
    moved: int | None = None
    attacker_suffered: int | None = None
    least_damaged: bool = False

    @property
    def given(self) -> list[str]:
        return [field.name for field in fields(self) if getattr(self, field.name) != field.default]


@dataclass(frozen=True)
class Chance:
    key: str
    label: str
    value: Fraction


@dataclass(frozen=True)
class Odds:
    attacker: str | None
    dice: Sequence[str]
    defender: str | None
    amounts: Mapping[str, Distribution]
    """By what is counted: damage, or wounds."""
    chances: Sequence[Chance]
    assumptions: Sequence[str]
    not_modelled: Sequence[str]
    counted: Sequence[str] = ()
    """The effects of cards that are in the figures."""

    def as_json(self) -> dict[str, object]:
        amounts = {
            name: [{"amount": amount, **_exactly(chance)} for amount, chance in chances.items()]
            for name, chances in self.amounts.items()
        }
        return {
            "attacker": self.attacker,
            "dice": self.dice,
            "defender": self.defender,
            **amounts,
            "mean": {name: _exactly(mean(chances)) for name, chances in self.amounts.items()},
            "chances": {chance.key: _exactly(chance.value) for chance in self.chances},
            "counted": self.counted,
            "assumptions": self.assumptions,
            "not_modelled": self.not_modelled,
        }

    def lines(self, width: int) -> list[StyledLine]:
        dice = ", ".join(self.dice) or "no dice"
        title = f"{self.attacker} ({dice})" if self.attacker else f"A roll of {dice}"
        title += f" against {self.defender}" if self.defender else ""
        lines: list[StyledLine] = [[(title, "bold")]]
        for name, chances in self.amounts.items():
            lines += [[], *_distribution_lines(name, chances)]
        if self.chances:
            rows = [(c.label, percent(c.value), str(c.value)) for c in self.chances]
            lines += [[], *table_lines(("Outcome", "Chance", "Exactly"), rows)]
        for heading, items in (
            ("Counted", self.counted),
            ("Assumed", self.assumptions),
            ("Not modelled", self.not_modelled),
        ):
            lines += [[], [(heading, "bold")]] if items else []
            lines += [line for item in items for line in paragraph(item, width, bullet="- ")]
        return lines


def refuse_others(question: Question, pack: Pack, known: Sequence[str]) -> None:
    """An option that the game has no use for must not look as if it had counted."""
    if others := [_option(name) for name in question.given if name not in known]:
        raise DoomkitError(
            f"{pack.game.title} has no use for {listed(others, 'or')}; "
            f"its options are {listed(map(_option, known), most=len(known))}"
        )


def _option(field: str) -> str:
    return "--" + field.replace("_", "-")


def percent(chance: Fraction) -> str:
    """Only what is certain, or impossible, is rounded to 100 or to 0."""
    text = f"{float(chance):.1%}"
    return {"0.0%": "<0.1%", "100.0%": ">99.9%"}.get(text, text) if 0 < chance < 1 else text


def _exactly(value: Fraction) -> dict[str, object]:
    return {"fraction": str(value), "value": float(value)}


def _distribution_lines(name: str, chances: Distribution) -> list[StyledLine]:
    rows, rest, likeliest = [], Fraction(1), max(chances.values())
    for amount, chance in chances.items():
        bar = "#" * round(_BAR_WIDTH * chance / likeliest)
        rows.append((str(amount), percent(chance), percent(rest), f"{chance}", bar))
        rest -= chance
    table = table_lines((name.capitalize(), "Chance", "At least", "Exactly", ""), rows)
    return [*table, [(f"  Mean {name}: {float(mean(chances)):.2f}", "")]]
