"""Runs the rules over one file of a pack."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain
from typing import Any, Protocol

from authoring.checks.policy import Options, Policy
from authoring.checks.rule import Rule
from authoring.checks.rules.references import unresolved
from authoring.checks.rules.settings import unknown_rule, unused_ignore
from authoring.checks.waivers import Waiver, waivers_in
from authoring.findings import Fault, FieldPath, Finding, Place, Severity, StyledLine, cut_short
from authoring.limits import FINDINGS_PER_RULE
from authoring.model.document import Document, MapDocument
from authoring.model.header import PackHeader
from authoring.model.validation import TOO_MANY_MISTAKES
from authoring.packs.files import Entry, PackFile
from authoring.packs.pack import Pack
from authoring.phrases import quoted, suggestion
from authoring.render.picture import MapPicture
from authoring.render.terminal import sketch


@dataclass(frozen=True)
class Subjects:
    """What a game builds from a document for its rules to look at."""

    built: Callable[[Sequence[Finding]], Iterable[object]] = lambda _: ()
    """It is given the document's findings, which grow as each subject is checked."""
    picture: Callable[[Any], MapPicture] | None = None
    """It is given a fault's `state`."""


class CheckedGame(Protocol):
    """What the runner needs from a game."""

    def subjects(self, document: Document, pack: Pack) -> Subjects: ...


class Runner:
    """Checks the files of one pack, and applies its settings and ignore comments."""

    def __init__(
        self, pack: Pack, game: CheckedGame, rules: Sequence[Rule], options: Options
    ) -> None:
        self._pack, self._game, self._options = pack, game, options
        self._rules = rules
        self._by_id = {rule.id: rule for rule in rules}
        self._by_subject: dict[object, list[Rule]] = {}

    def check_file(self, file: PackFile) -> list[Finding]:
        waivers = waivers_in(file)
        is_waived = partial(self._is_waived, file, waivers)
        findings = list(file.contents.failures)
        if file.path == self._pack.path:
            findings += self._pack.findings
        for entry in file.entries:
            if reading := entry.reading:
                found = reading.findings
                findings += cut_short(found, TOO_MANY_MISTAKES) if reading.is_cut_short else found
            if document := entry.document:
                findings += self._check_document(entry, document, is_waived)
        if not waivers:
            return findings
        kept = [finding for finding in findings if not is_waived(finding)]
        return kept + list(self._check_waivers(file, waivers.values(), findings))

    def _policy_for(self, document: Document | None) -> Policy:
        return Policy.of(self._options, self._pack, document)

    def _rules_on(self, subject: object, policy: Policy) -> list[Rule]:
        if (key := (type(subject), *policy.levels.items())) not in self._by_subject:
            fitting = (r for r in self._rules if r.subject and isinstance(subject, r.subject))
            self._by_subject[key] = list(filter(policy.runs, fitting))
        return self._by_subject[key]

    def _check_document(
        self, entry: Entry, document: Document, is_waived: Callable[[Finding], bool]
    ) -> Iterator[Finding]:
        policy = self._policy_for(document)
        subjects = self._game.subjects(document, self._pack)
        counting: list[Finding] = []
        for subject in chain((entry, document), subjects.built(counting)):
            for rule in self._rules_on(subject, policy):
                assert rule.check
                faults = iter(rule.check(subject, self._pack))
                if (first := next(faults, None)) is None:
                    continue
                made = (
                    self._finding(rule, f, policy, entry, subjects) for f in chain([first], faults)
                )
                found = list(made) if isinstance(subject, PackHeader) else _capped(made, is_waived)
                counting += (finding for finding in found if not is_waived(finding))
                yield from found
        if isinstance(document, MapDocument | PackHeader) and policy.runs(unknown_rule):
            for id in document.checks:
                if fault := self._bad_rule_id(id, entry.place(("checks", id), of_key=True)):
                    yield self._finding(unknown_rule, fault, policy, entry)

    def _finding(
        self,
        rule: Rule,
        fault: Fault,
        policy: Policy,
        entry: Entry | None,
        subjects: Subjects | None = None,
    ) -> Finding:
        path: FieldPath = ()
        if isinstance(fault.at, Place):
            place = fault.at
        else:
            assert entry
            place, path = entry.place(fault.at), fault.at
        severity = policy.severity(rule, fault)
        drawing: list[StyledLine] = []
        wants_sketch = self._options.with_sketches and severity is not Severity.NOTE
        if wants_sketch and fault.spaces and subjects and subjects.picture:
            drawing = sketch(subjects.picture(fault.state), fault.spaces, fault.culprits)
        doubt = f" (this depends on {fault.doubt}, which is unverified)" if fault.doubt else ""
        return Finding(
            rule.id,
            severity,
            fault.message + doubt,
            place,
            fault.help,
            tuple(dict.fromkeys((*fault.spaces, *fault.culprits))),
            (entry.kind, entry.id) if entry else None,
            path,
            drawing,
            fault.cut_short,
            fault.play,
        )

    def _is_waived(self, file: PackFile, waivers: dict[int, Waiver], finding: Finding) -> bool:
        waiver = waivers.get(finding.line) if finding.file == file.path else None
        if waiver is None or finding.rule not in waiver.rules:
            return False
        return not self._by_id[finding.rule].is_fatal

    def _check_waivers(
        self, file: PackFile, waivers: Collection[Waiver], findings: list[Finding]
    ) -> Iterator[Finding]:
        raised = {(finding.line, finding.rule) for finding in findings}
        documents = [entry.document for entry in file.entries]
        waived = {(waiver.place.line, id) for waiver in waivers for id in waiver.rules}
        # An error or a limit may have stopped some checks. No waiver is then reported as unused.
        was_stopped = any(
            finding.cut_short
            or (finding.severity is Severity.ERROR and (finding.line, finding.rule) not in waived)
            for finding in findings
        )
        all_ran = not was_stopped and all(
            each and not any(unresolved(each, self._pack)) for each in documents
        )
        policies = [self._policy_for(document) for document in documents or [None]]
        for waiver in waivers:
            for rule, fault in self._waiver_faults(waiver, raised, policies if all_ran else []):
                if policies[0].runs(rule):
                    yield self._finding(rule, fault, policies[0], None)

    def _waiver_faults(
        self, waiver: Waiver, raised: set[tuple[int, str]], policies: list[Policy]
    ) -> Iterator[tuple[Rule, Fault]]:
        if not waiver.rules:
            advice = "write it as: # doomkit: ignore[rule-id]"
            yield unknown_rule, Fault(waiver.place, "this comment names no rule to ignore", advice)
        for id in waiver.rules:
            if fault := self._bad_rule_id(id, waiver.place):
                yield unknown_rule, fault
            elif (waiver.place.line, id) not in raised and (
                policies and all(policy.runs(self._by_id[id]) for policy in policies)
            ):
                message = f"there is no {id} finding on this line to ignore"
                advice = "delete the comment, or move it to the line that the finding points at"
                yield unused_ignore, Fault(waiver.place, message, advice)

    def _bad_rule_id(self, id: str, place: Place) -> Fault | None:
        if id not in self._by_id:
            return Fault(place, f"this game has no rule {quoted(id)}", suggestion(id, self._by_id))
        if self._by_id[id].is_fatal:
            return Fault(place, f"{id} cannot be silenced: nothing can be checked past it")
        return None


def _capped(found: Iterable[Finding], is_waived: Callable[[Finding], bool]) -> list[Finding]:
    """Stops the rule at the limit. Ignored findings do not count, or they could hide an error."""
    waived: list[Finding] = []
    listed: list[Finding] = []
    for finding in found:
        if is_waived(finding):
            waived.append(finding)
        elif len(listed) == FINDINGS_PER_RULE:
            why = f"there are more: a rule lists at most {FINDINGS_PER_RULE} findings in a document"
            return waived + cut_short(listed, why)
        else:
            listed.append(finding)
    return waived + listed
