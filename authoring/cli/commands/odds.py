"""`doomkit odds`."""

import re
from pathlib import Path
from typing import Any

import click

from authoring import limits
from authoring.cli import console
from authoring.cli.options import PATH, format_option, lang_option

_MOST_DICE = 20
_COUNT = click.IntRange(0, limits.COUNT)
_POSITIVE = click.IntRange(1, limits.COUNT)


class _ListType(click.ParamType):  # type: ignore[type-arg]  # not generic in click 8.2
    """Words with commas between them. `3:red` is three of them."""

    name = "LIST"

    def __init__(self, most: int) -> None:
        self._most = most

    def convert(
        self, value: object, param: click.Parameter | None, ctx: click.Context | None
    ) -> tuple[str, ...]:
        words: list[str] = []
        for item in filter(str.strip, str(value).split(",")):
            repeated = re.fullmatch(r"\s*([1-9][0-9]{0,3})\s*:(.+)", item)
            words += [repeated[2].strip()] * int(repeated[1]) if repeated else [item.strip()]
            if len(words) > self._most:
                self.fail(f"it may list at most {self._most}", param, ctx)
        return tuple(words) or self.fail("the list is empty", param, ctx)


@click.command("odds")
@click.argument("pack", type=PATH, default=".")
@click.option("--attacker", metavar="ID", help="A demon, an invader, a weapon, or WEAPON/CARD.")
@click.option("--dice", type=_ListType(_MOST_DICE), help="Roll these, such as red,red,black.")
@click.option(
    "--bonus", type=click.IntRange(-limits.COUNT, limits.COUNT), metavar="N", help="Extra damage."
)
@click.option("--defender", metavar="ID", help="A demon, an invader or a marine.")
@click.option("--health", type=_POSITIVE, metavar="N", help="The damage or wounds that frag it.")
@click.option("--suffered", type=_COUNT, metavar="N", help="The damage or wounds that it has.")
@click.option("--distance", type=_POSITIVE, metavar="N", help="How many spaces away it is.")
@click.option("--stagger", type=_POSITIVE, metavar="N", help="2016: its stagger value.")
@click.option("--deck", type=_ListType(20), help="2016: the event or weapon sets of its deck.")
@click.option(
    "--cards", type=_ListType(limits.COUNT), help="2016: its deck, such as 0,1,1,dodge,special."
)
@click.option("--shields", type=_COUNT, metavar="N", help="2016: shields on top of any card.")
@click.option("--special", metavar="N|dodge", help="2016: what the special icon gives it.")
@click.option("--tough", is_flag=True, help="2016: it has toughness.")
@click.option("--cover", is_flag=True, help="2016: it has cover.")
@click.option("--stunned", is_flag=True, help="2016: it is stunned.")
@click.option("--attacker-stunned", is_flag=True, help="2016: the attacker is stunned.")
@click.option(
    "--attacker-uses", type=_ListType(20), help="2016: cards and paid abilities that it uses."
)
@click.option("--defender-uses", type=_ListType(20), help="2016: the same for the defender.")
@click.option("--moved", type=_COUNT, metavar="N", help="2016: the steps that the attacker took.")
@click.option("--attacker-suffered", type=_COUNT, metavar="N", help="2016: the attacker's damage.")
@click.option(
    "--least-damaged", is_flag=True, help="2016: none of the defender's side has less damage."
)
@click.option("--armor", type=_POSITIVE, metavar="N", help="2004: its armor.")
@click.option("--accuracy", type=_COUNT, metavar="N", help="2004: extra range.")
@click.option("--melee", is_flag=True, help="2004: the rolled range does not count.")
@lang_option
@format_option
def command(pack: Path, lang: str | None, output_format: str, **options: Any) -> None:
    """Work out the exact odds of one attack.

    PACK is a pack's folder, or a bundled pack's id; by default, the pack that you are in. A number
    given here overrides the card's. In a list, 3:red is short for red,red,red.

    \b
    doomkit odds cinder-deep --attacker nail-down --defender stoker --deck iron-hide --cover
    doomkit odds cinder-deep --attacker point-blank --distance 1 --attacker-uses blaster
    doomkit odds doom-2016 --dice 2:red,black --cards 0,1,1,dodge --health 5 --stagger 3
    """
    from authoring.analysis.odds import Question
    from authoring.games import game_of
    from authoring.i18n.localize import localized
    from authoring.workspace.guesses import without_guesses
    from authoring.workspace.opening import bundled_at, open_pack

    pack = bundled_at(pack) or pack
    question = Question(**{name: value for name, value in options.items() if value is not None})
    opened = localized(without_guesses(open_pack(pack)), lang)
    answer = game_of(opened).odds(question, opened)
    if output_format == "json":
        console.write_json(answer.as_json())
    else:
        console.show(answer.lines(console.text_width()))
