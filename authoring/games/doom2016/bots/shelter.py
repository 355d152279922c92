"""Taking cover from the demons where they stand now."""

from authoring.board.masks import Mask, first, singles, union
from authoring.games.doom2016.play.table import Fighter, Tabletop


def sheltered(table: Tabletop, marine: Fighter, spaces: Mask, cheapest: Mask) -> Mask:
    """Of spaces that are equally good, one out of the demons' sight, or else in cover."""
    if spaces == first(spaces) or cheapest & marine.base:
        return first(cheapest)
    field = table.field
    lines = [(d, field.line_of_fire(d.base, _range_of(d))) for d in table.demons]
    seen = union(line for _, line in lines)
    if hidden := cheapest & ~seen or spaces & ~seen:
        return first(hidden)
    others = table.occupied(marine)

    def exposure(at: Mask) -> int:
        seeing = (demon.base for demon, line in lines if line & at)
        return sum(2 - field.has_cover(base, at, others & ~base) for base in seeing)

    return min(singles(cheapest), key=exposure)


def _range_of(demon: Fighter) -> int:
    return demon.profile.shot.range if demon.profile.shot else 0
