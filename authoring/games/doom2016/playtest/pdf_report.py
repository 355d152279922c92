"""A playtest as a PDF: gathers what `templates/playtest.typ` draws."""

from collections import Counter
from dataclasses import replace
from typing import TypeAlias

from authoring.games.doom.core.pieces import (
    PortalPiece,
    TeleporterPiece,
    TerrainPiece,
    TokenPiece,
    ZonePiece,
)
from authoring.games.doom.views.picture import whole_picture
from authoring.games.doom2016.play.stand_ins import grouped
from authoring.games.doom2016.playtest import tables, wording
from authoring.games.doom2016.playtest.advice import advice
from authoring.games.doom2016.playtest.remarks import remarks
from authoring.games.doom2016.playtest.results import PlaytestResults
from authoring.games.doom2016.playtest.tally import GameTally
from authoring.games.doom2016.views.printing import Printer2016
from authoring.grid import Space
from authoring.phrases import counted
from authoring.printing.layout import PAPERS
from authoring.printing.legend import legend
from authoring.printing.typesetter import Typesetter
from authoring.render.svg import INK, PAPER, UNIT, Label
from authoring.render.svg_plan import Placed, Plan, draw_plan

_Data: TypeAlias = dict[str, object]
# From light to dark, so that they also read in black and white.
_REDS = ("#fee3d6", "#fcb499", "#fb7c5c", "#e23a2c", "#99101a")
_BLUES = ("#dbe9f6", "#aacfe5", "#6aaed6", "#2f7ebc", "#0b4488")
_FIRST_DARK = 3
_FIXED = PortalPiece, TeleporterPiece, TerrainPiece, TokenPiece


def as_pdf(results: PlaytestResults, paper: str = "a4") -> bytes:
    index, overall = results.index, results.overall_comparison
    plans = {marines: _plan(results, marines) for marines in results.tallies}
    changes = [*results.comparisons.values()]
    changes += [overall] if overall and changes[1:] else []
    data = {
        "paper": PAPERS[paper],
        "title": index.mission.title,
        "game": index.pack.game.title,
        "conditions": wording.conditions(results),
        "partial": wording.partial_note(results),
        "caveat": wording.CAVEAT,
        "interval": wording.INTERVAL,
        "summary": tables.summary(results),
        "rates": [
            (tally.win_rate.rate, *tally.win_rate.interval, marines in results.unbalanced)
            for marines, tally in results.tallies.items()
        ],
        "balance": results.balance,
        "is_unbalanced": bool(results.unbalanced),
        "balance_verdicts": list(wording.balance_verdicts(results)),
        "comparison": tables.comparison(results),
        "changes": [(c.difference, *c.interval, c.is_more_than_chance) for c in changes],
        "comparison_verdicts": list(wording.comparison_verdicts(results)),
        "remarks": remarks(results),
        "advice": advice(results),
        "left_out": list(wording.left_out(results)),
        "stand_in_note": wording.stand_in_note(results),
        "stand_ins": {"note": wording.STAND_INS, "cards": grouped(results.stand_ins)},
        "tables": tables.details(results),
        "squads": [_squad(results, marines, plan) for marines, plan in plans.items()],
        "legend": list(legend(plans[max(plans)], lambda english: english)),
    }
    return Typesetter(index.pack).pages("playtest", data, "pdf")[0]


def _plan(results: PlaytestResults, marines: int) -> Plan:
    """The map with all its tiles, but with no figures and no names, which would hide the heat."""
    index = results.index
    printer, absent = Printer2016(index.pack, "en", for_marines=False), index.absent(marines)
    pieces = [piece for piece in index.map.pieces if piece.id not in absent]
    fixed = (piece for piece in pieces if isinstance(piece, _FIXED))
    return Plan(
        replace(whole_picture(index.setup, absent), patches=()),
        tuple(Placed((at,), printer.emblem(p, index.setup)) for p in fixed for at in p.spaces),
        zones=tuple(piece.spaces for piece in pieces if isinstance(piece, ZonePiece)),
    )


def _squad(results: PlaytestResults, marines: int, plan: Plan) -> _Data:
    """Every number of marines gets the same axes, so that the charts can be compared."""
    tally, total = results.tallies[marines], results.total
    frags = range(max(total.frags) + 1)
    return {
        "name": counted(marines, "marine"),
        "games": wording.games_text(tally.games),
        "rounds": _lengths(tally, range(min(total.lengths), max(total.lengths) + 1)),
        "frags": [(number, [tally.frags[number]]) for number in frags],
        "fragged": _heat_map(plan, tally.fragged_at, _REDS, has_numbers=True),
        "walked": _heat_map(plan, tally.walked, _BLUES, has_numbers=False),
    }


def _lengths(tally: GameTally, rounds: range) -> list[tuple[int, list[int]]]:
    sides = "marines", "invader", None
    return [(number, [tally.rounds[number, side] for side in sides]) for number in rounds]


def _heat_map(
    plan: Plan, counts: Counter[Space], colors: tuple[str, ...], *, has_numbers: bool
) -> _Data:
    band = -(-max(counts.values(), default=1) // len(colors))
    levels = {space: (count - 1) // band for space, count in sorted(counts.items())}
    labels = []
    if has_numbers:
        pieces = (piece for piece in plan.pieces if counts.keys().isdisjoint(piece.spaces))
        plan = replace(plan, pieces=tuple(pieces))
        for (x, y), level in levels.items():
            ink = PAPER if level >= _FIRST_DARK else INK
            labels.append(Label(str(counts[x, y]), (x + 0.5) * UNIT, (y + 0.5) * UNIT, 60, 84, ink))
    drawing = draw_plan(plan, {space: colors[level] for space, level in levels.items()})
    used = range(max(levels.values(), default=-1) + 1)
    return {
        "drawing": replace(drawing, labels=(*drawing.labels, *labels)),
        "scale": [(colors[n], _span(n * band + 1, (n + 1) * band)) for n in used],
    }


def _span(least: int, most: int) -> str:
    return f"{least:,}" if least == most else f"{least:,}–{most:,}"
