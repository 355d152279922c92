"""What the editor and `doomkit box` both say about a box."""

from collections.abc import Sequence

from authoring.box.box_file import Updates
from authoring.box.unknowns import Share, Unknown
from authoring.findings import StyledLine
from authoring.model.document import MapDocument
from authoring.phrases import counted, listed


def progress(unknowns: list[Unknown]) -> str:
    """`2 of 48 faces, 1 of 60 cards`."""
    sorts = (
        (Share.of([each for each in unknowns if bool(each.face) == is_face]), noun)
        for is_face, noun in ((True, "face"), (False, "card"))
    )
    return ", ".join(f"{s.done} of {counted(s.total, noun)}" for s, noun in sorts if s.total)


def share_line(name: str, unknowns: list[Unknown], width: int) -> StyledLine:
    """With a bar of this width."""
    done, rest = Share.of(unknowns).bar(width)
    return [
        (f"{name:<15}", "bold"),
        (done, "green"),
        (rest, "dim"),
        (f"  {progress(unknowns)}", ""),
    ]


def whose(maps: Sequence[MapDocument]) -> str:
    return "This mission" if len(maps) == 1 else "These missions"


def rests_on(maps: Sequence[MapDocument]) -> str:
    return f"{maps[0].title} uses" if len(maps) == 1 else f"The {len(maps)} missions use"


def rest_of(needed: list[Unknown]) -> str:
    return "The rest of the box" if needed else "Unknown in the box"


def nothing_needed(maps: Sequence[MapDocument]) -> str:
    return f"{rests_on(maps).replace(' missions ', ' maps ')} nothing unknown." if maps else ""


def answers(updates: Updates) -> str:
    """`2 faces and 14 answers about 3 cards`."""
    cards = [values for values in updates.values() if all(path[0] != "faces" for path in values)]
    faces = len(updates) - len(cards)
    numbers = f"{counted(sum(map(len, cards)), 'answer')} about {counted(len(cards), 'card')}"
    return listed([counted(faces, "face")] * bool(faces) + [numbers] * bool(cards))


def offer(updates: Updates) -> str:
    return f"Your box has {answers(updates)} that this pack does not use."


def own_copies(unknowns: list[Unknown]) -> str:
    titles = listed((each.title for each in unknowns), most=4)
    return f"My box does not change a pack's own copy of {titles}. Edit or delete that copy."
