"""Where findings stop at a limit, the last one that is listed says so."""

from collections.abc import Collection
from dataclasses import replace

from pydantic import ValidationError

from authoring.findings import Finding
from authoring.limits import FINDINGS_PER_DOCUMENT, FINDINGS_PER_FILE, FINDINGS_PER_RULE
from authoring.model.validation import GameFormat, Reading, document_data, top_level_id
from authoring.packs.files import Contents

PER_RULE = f"there are more: a rule lists at most {FINDINGS_PER_RULE} findings in a document"
PER_DOCUMENT = f"there may be more: reading a document stops at {FINDINGS_PER_DOCUMENT} mistakes"
PER_FILE = f"there may be more: reading a file stops after {FINDINGS_PER_FILE} mistakes"


def cut_short(findings: Collection[Finding], why: str) -> list[Finding]:
    *others, last = sorted(findings, key=Finding.order)
    return [*others, replace(last, message=f"{last.message} ({why})", cut_short=why)]


def file_failures(contents: Contents) -> list[Finding]:
    failures = list(contents.failures)
    mistakes = sum(len(reading.findings) for reading in contents.readings)
    if mistakes > FINDINGS_PER_FILE and failures and failures[-1].rule == "limit":
        failures[-1] = replace(failures[-1], cut_short=PER_FILE)  # its message says so already
    return failures


def document_mistakes(reading: Reading, game: GameFormat) -> Collection[Finding]:
    found = reading.findings
    # A misspelt field is one finding, but counts twice towards the limit.
    if len(found) >= FINDINGS_PER_DOCUMENT or (
        len(found) > 1 and found[0].rule == "schema" and _has_too_many_errors(reading, game)
    ):
        return cut_short(found, PER_DOCUMENT)
    return found


def _has_too_many_errors(reading: Reading, game: GameFormat) -> bool:
    try:
        game.kinds[top_level_id(reading.yaml, "kind")].model_validate(document_data(reading.yaml))
    except ValidationError as problem:
        return problem.error_count() > FINDINGS_PER_DOCUMENT
    return False
