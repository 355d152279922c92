"""The answers that an owner has read off the printed game."""

from collections.abc import Iterator
from dataclasses import replace

from authoring.checks.rule import rule
from authoring.checks.rules.references import unknown_reference
from authoring.findings import Fault, Severity
from authoring.model.answer import BoxAnswer, answer_id, subject_of
from authoring.model.header import PackHeader
from authoring.packs.answered import path_in_answer
from authoring.packs.pack import Pack
from authoring.phrases import counted, quoted, shown_path
from authoring.spelling import nearest


@rule("bad-answer", Severity.ERROR, on=BoxAnswer)
def bad_answer(answer: BoxAnswer, pack: Pack) -> Iterator[Fault]:
    """An answer in My box does not fit the bundled tile or card that it is about.

    Answers are the numbers and terrain that you enter from your own copy of the game. This one is
    not used until you correct it. If doomkit has no such tile or card, the finding is only a
    warning, since the answer may come from a newer doomkit. A pack that requires the answers from
    another folder also gets a warning.

    ```yaml
    kind: answer
    id: demon/imp
    facts: {helth: 3}     # bad
    facts: {health: 3}    # good
    ```
    """
    answered = pack.answered.get(subject_of(answer.id))
    if answered is None:
        match = nearest(answer.id, (answer_id(*key) for key in pack.base.own))
        yield Fault(
            ("id",),
            f"the base pack has no {quoted(answer.id)}, so this answer is not used",
            f"did you mean {quoted(match)}?" if match else "it may be from a newer doomkit",
            severity=Severity.WARNING,
        )
        return
    data, document, faults = answered.outcome
    yield from faults.get(pack.own[answer.kind, answer.id], ())
    assert unknown_reference.check
    for fault in unknown_reference.check(document, pack):
        yield replace(fault, at=path_in_answer(fault, data))


def _in_required_packs(header: PackHeader, pack: Pack) -> Iterator[Fault]:
    """A box inside the pack's folder is checked with the pack; one elsewhere is not."""
    for other in pack.required[:-1]:
        if other.path not in pack.nested and other.answered:
            entries = [entry for entry in other.entries() if entry.kind == BoxAnswer.kind]
            unfit = {entry for each in other.answered.values() for entry in each.outcome.faults}
            if unused := sum(entry.document is None or entry in unfit for entry in entries):
                yield Fault(
                    ("requires",),
                    f"{counted(unused, 'answer')} of the pack {other.id} cannot be used",
                    f"check {shown_path(other.root)} to see why",
                    severity=Severity.WARNING,
                )


bad_answer_elsewhere = bad_answer.also(PackHeader, _in_required_packs)
