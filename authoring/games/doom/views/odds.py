"""What the odds of both DOOM games need: looking cards up, and saying what to fill in."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from authoring.analysis.odds import Question
from authoring.errors import DoomkitError
from authoring.model.document import Document
from authoring.model.fields import canonical_id
from authoring.packs.pack import Pack, require, unknown_id_advice
from authoring.phrases import listed, quoted, shown_path, typed_path

_D = TypeVar("_D", bound=Document)
_E = TypeVar("_E", bound=Document)


def look_up(
    pack: Pack, first: type[_D], second: type[_E], id: str, others: Iterable[str] = ()
) -> _D | _E:
    """The document of either kind that has this id. `others` are suggested too."""
    if pack.entry(first.kind, canonical_id(id)):
        return require(pack, first, id)
    if pack.entry(second.kind, canonical_id(id)):
        return require(pack, second, id)
    advice = unknown_id_advice(id, [*{*pack.ids(first.kind), *pack.ids(second.kind), *others}])
    if pack.may_define(id):
        advice = f"some file cannot be read; 'doomkit check {typed_path(pack.root)}' says which"
    raise DoomkitError(f"there is no {first.kind} or {second.kind} {quoted(id)}; {advice}")


def missing(pack: Pack, document: Document, what: str, option: str = "") -> DoomkitError:
    """The error for a number that a document lacks."""
    entry = pack.entry(document.kind, document.id)
    assert entry is not None
    remedy = "fill that in"
    if pack.owner(entry).header.base:
        remedy = "fill that in from your own copy with 'doomkit box'"
    place = entry.place(("id",))
    return DoomkitError(
        f"{shown_path(place.file)}:{place.line}: the {document.kind} {document.id} has no {what}; "
        f"{remedy}" + f", or give {option}" * bool(option)
    )


def doubts(document: Document | None, used: Iterable[str]) -> Iterator[str]:
    """A sentence on those of the fields used that nobody has confirmed."""
    if document and (fields := [field for field in used if field in document.unverified]):
        yield f"Unverified against the printed game: the {listed(fields)} of {document.label}."


def dice_of(
    pack: Pack,
    model: type[_D],
    question: Question,
    attacker: Document | None,
    printed: Sequence[str],
    notes: list[str],
    lacking: str = "'dice'",
) -> list[_D]:
    """The dice asked for, or else those `printed` on the attacker's card. Each has faces."""
    if not question.dice:
        if attacker is None:
            raise DoomkitError("say what attacks, with --attacker or --dice (such as red,red)")
        if not printed:
            raise missing(pack, attacker, lacking, "--dice")
        notes += doubts(attacker, ("dice", "attack", "cards"))
    return dice_with_faces(pack, model, question.dice or printed, notes)


def dice_with_faces(pack: Pack, model: type[_D], ids: Iterable[str], notes: list[str]) -> list[_D]:
    dice = [require(pack, model, id) for id in ids]
    for die in {die.id: die for die in dice}.values():
        if not getattr(die, "faces", ()):
            raise missing(pack, die, "'faces'")
        notes += doubts(die, ("faces",))
    return dice


def still_to_take(question: Question, health: int | None) -> int | None:
    """What is left of the defender's health, if that is known."""
    suffered = question.suffered or 0
    if health is None:
        if suffered or question.stagger:
            raise DoomkitError("give the defender's --health too, or name a --defender")
        return None
    if suffered >= health:
        raise DoomkitError(f"it takes {health} to frag the defender, so --suffered must be less")
    return health - suffered
