"""The list that `doomkit box` prints, for people and as JSON."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from textwrap import wrap
from typing import Any

from authoring.analysis.tables import paragraph
from authoring.box import wording
from authoring.box.box_file import box_path, is_in_use
from authoring.box.other_boxes import on_offer
from authoring.box.priorities import Agenda
from authoring.box.transfers import Imported
from authoring.box.unknowns import Share, Unknown
from authoring.editing.session import Session
from authoring.findings import StyledLine
from authoring.model.document import MapDocument
from authoring.phrases import shown_path, typed_path


def lines(
    session: Session, agenda: Agenda, maps: Sequence[MapDocument], width: int, everything: bool
) -> Iterator[StyledLine]:
    needed, others = ([u for u in some if not u.is_done] for some in (agenda.needed, agenda.others))
    pack = typed_path(session.pack.root)
    if needed:
        yield from _section(wording.rests_on(maps), needed, width)
    elif maps:
        yield from ([(wording.nothing_needed(maps), "bold")], [])
    if others and (everything or not needed):
        yield from _section(wording.rest_of(agenda.needed), others, width)
    shares = [(wording.whose(maps), agenda.needed), ("The whole box", agenda.everything)]
    yield from (wording.share_line(name, unknowns, 20) for name, unknowns in shares if unknowns)
    if agenda.own_copies:
        yield from ([], *paragraph(wording.own_copies(agenda.own_copies), width))
    if offer := on_offer(session):
        yield from ([], [(f"{wording.offer(offer)} Add them:", "bold")])
        yield [(f"  doomkit box {pack} --mine", "")]
    elif needed or others:
        yield from ([], [("If you own the game, fill these in, in either way:", "")])
        yield [(f"  doomkit edit {pack}", ""), ("  (then press shift+b)", "dim")]
        yield [(f"  doomkit box {pack} --export cards.xlsx", ""), ("  (then --import it)", "dim")]


def import_lines(imported: Imported, session: Session) -> list[str]:
    if not imported.updates:
        return ["There were no new answers."]
    first = f"Put {wording.answers(imported.updates)} into {shown_path(box_path(session))}."
    return [first, *(f"  {line}" for line in imported.overwritten)]


def as_json(
    session: Session,
    agenda: Agenda,
    maps: Sequence[MapDocument],
    imported: Imported | None,
    exported: Path | None,
) -> dict[str, Any]:
    return {
        "game": session.pack.game.id,
        "file": shown_path(box_path(session)) if is_in_use(session) else None,
        "missions": [each.id for each in maps],
        "progress": {
            "missions": Share.of(agenda.needed)._asdict(),
            "box": Share.of(agenda.everything)._asdict(),
        },
        "unknowns": list(map(_record, agenda.everything)),
        "own_copies": [each.key for each in agenda.own_copies],
        "on_offer": list(on_offer(session)),
        "imported": list(imported.updates) if imported else [],
        "exported": shown_path(exported) if exported else None,
    }


def _section(heading: str, unknowns: list[Unknown], width: int) -> Iterator[StyledLine]:
    yield [(f"{heading}:", "bold")]
    reasons = [each.why or each.noun for each in unknowns]
    names, whys = (max(map(len, texts)) + 2 for texts in ([u.title for u in unknowns], reasons))
    for unknown, why in zip(unknowns, reasons, strict=True):
        first, *rest = wrap(unknown.wanted, max(width - names - whys - 2, 20))
        yield [(f"  {unknown.title:<{names}}", ""), (f"{why:<{whys}}", "dim"), (first, "")]
        yield from ([(" " * (names + whys + 2) + line, "")] for line in rest)
    yield []


def _record(unknown: Unknown) -> dict[str, Any]:
    return {
        "key": unknown.key,
        "kind": unknown.bundled.kind,
        "id": unknown.bundled.id,
        "face": unknown.face or None,
        "title": unknown.title,
        "needed": bool(unknown.why),
        "why": unknown.why or None,
        "done": unknown.is_done,
        "open": [*unknown.doubts, *(".".join(question.path) for question in unknown.open)],
    }
