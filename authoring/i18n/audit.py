"""Checks a pack's catalogs in one pass, and groups the faults by rule."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import TypeAlias

from authoring.checks.rules.settings import unknown_rule, unused_ignore
from authoring.checks.waivers import waived_rules
from authoring.errors import DoomkitError
from authoring.findings import Fault, Place
from authoring.i18n.advice import command_line, export_line
from authoring.i18n.catalogs import Catalog, open_catalog
from authoring.i18n.files import BrokenFileError
from authoring.i18n.findings_cache import problems_by_key
from authoring.i18n.labels import COPY_PLACEHOLDERS, labels_for, read_labels
from authoring.i18n.languages import described
from authoring.i18n.locations import (
    WORDS_ENDING,
    catalog_paths,
    label_table_paths,
    links_out,
    po_files,
    word_list_files,
    word_list_paths,
)
from authoring.i18n.lookup import Translations
from authoring.i18n.messages import may_be_hidden, message_for
from authoring.i18n.plurals import listed_forms, usual_forms
from authoring.i18n.po.entries import Origin, keywords
from authoring.i18n.po.syntax import NOTES
from authoring.i18n.progress import TranslationState, languages_in_hand, state_of
from authoring.i18n.review import problems
from authoring.i18n.review.problems import Problem
from authoring.i18n.review.reviewer import Reviewer, directives, waived_in
from authoring.i18n.word_list import word_list
from authoring.packs.pack import Pack
from authoring.packs.paths import OutsidePackError
from authoring.phrases import counted, listed, quoted, suggestion

_Found: TypeAlias = Iterator[tuple[str, Fault]]


def audit(pack: Pack) -> dict[str, list[Fault]]:
    faults: dict[str, list[Fault]] = defaultdict(list)
    faults[problems.SYNTAX] += _misnamed_files(pack)
    for lang in word_list_paths(pack):
        try:
            word_list(lang, pack)
        except DoomkitError as problem:
            faults[problems.SYNTAX] += _unreadable(problem, pack)
    for lang in languages_in_hand(pack):
        try:
            for rule, fault in _language_faults(open_catalog(pack, lang)):
                faults[rule].append(fault)
            labels_for(pack, lang)
        except DoomkitError as problem:
            faults[problems.SYNTAX] += _unreadable(problem, pack)
    for lang, path in label_table_paths(pack).items():
        with suppress(DoomkitError):  # reported above
            faults[problems.PLACEHOLDERS] += [
                Fault(Place(path, row.line), row.fault, COPY_PLACEHOLDERS)
                for row in read_labels(path, lang)
                if row.fault
            ]
    return faults


def _unreadable(problem: DoomkitError, pack: Pack) -> list[Fault]:
    if isinstance(problem, BrokenFileError):
        return [Fault(Place(problem.path, problem.line), problem.cause, problem.advice)]
    if isinstance(problem, OutsidePackError) and problem.finding.file in links_out(pack):
        return []  # another rule reports the link
    return [Fault(Place(pack.path), str(problem))]


def _misnamed_files(pack: Pack) -> Iterator[Fault]:
    in_use = [*catalog_paths(pack).values(), *word_list_paths(pack).values()]
    for path in (*po_files(pack), *word_list_files(pack)):
        if path not in in_use:
            message = "this file is not used: its name is no language code, or that of another file"
            ending = ".po" if path.suffix.lower() == ".po" else WORDS_ENDING
            advice = f"keep one file for each language, named like pl{ending} or pt-BR{ending}"
            yield Fault(Place(path), message, advice)


def _language_faults(catalog: Catalog) -> _Found:
    pack = catalog.pack
    try:
        reviewer = Reviewer(pack, catalog.lang)
    except DoomkitError as problem:
        yield from ((problems.SYNTAX, fault) for fault in _unreadable(problem, pack))
        reviewer = Reviewer(pack, catalog.lang, with_files=False)
    yield from _too_few_forms(catalog)
    reviewed = problems_by_key(catalog, reviewer)
    missing = _missing(catalog, reviewed)
    for entry in catalog.po.entries:
        unit = entry.unit
        if entry.is_obsolete or entry.origin is None:
            continue
        if (found := reviewed.get(unit.key)) is not None:
            gap = missing.pop(unit.key, None)
            if gap and not any(problem.rule == problems.PLURALS for problem in found):
                found = [*found, gap]
        elif may_be_hidden(pack, unit.key):
            continue
        else:
            cause = f"no text has the key {quoted(unit.key)}" if unit.key else "there is no msgctxt"
            update = command_line("i18n update", pack)
            advice = f"run {update}, which follows a text to its new key or retires it"
            found = [Problem(problems.UNKNOWN_KEY, cause, advice)] * bool(unit.texts)
        if found or unit.notes:
            yield from _entry_faults(catalog.path, entry.origin, found)
    if missing:
        yield problems.MISSING, _missing_entries(catalog, list(missing))


def _too_few_forms(catalog: Catalog) -> _Found:
    """One fault for a `Plural-Forms` line that makes one translated text stand for two forms."""
    po, lang = catalog.po, catalog.lang
    shared = po.forms.shared
    in_use = (unit for unit in po.units.values() if shared and message_for(catalog.pack, unit.key))
    name = next((shared[form] for unit in in_use for form in unit.texts if form in shared), None)
    if name and po.header:
        forms = listed_forms(lang, [name, *(form for form in shared if shared[form] == name)])
        yield (
            problems.PLURALS,
            Fault(
                _place_in_lines(catalog.path, po.header.lines["msgstr"], "Plural-Forms"),
                f"Plural-Forms has too few forms, so one text stands for {forms}",
                f"write 'Plural-Forms: {usual_forms(lang).header}', then give each counted name a "
                "msgstr for each form",
            ),
        )


def _missing(catalog: Catalog, reviewed: Mapping[str, list[Problem]]) -> dict[str, Problem]:
    if catalog.lang not in catalog.pack.header.required_languages:
        return {}
    translations = Translations(catalog.pack, catalog.lang, catalog.units)
    causes = {
        TranslationState.MISSING: "is not translated",
        TranslationState.NEEDS_REVIEW: "still needs review",
    }
    advice = f"the pack lists {catalog.lang} under required_languages"
    finished = (key for key, unit in catalog.units.items() if unit.texts and not unit.needs_review)
    sound = {key for key in finished if not reviewed.get(key)}
    return {
        message.key: Problem(problems.MISSING, f"{message.key} {causes[state]}", advice)
        for message in catalog.messages()
        if message.key not in sound
        if (state := state_of(message, catalog.units.get(message.key), translations)) in causes
    }


def _missing_entries(catalog: Catalog, keys: list[str]) -> Fault:
    """One fault for all the missing texts that have no entry in the catalog."""
    at = ("required_languages", catalog.pack.header.required_languages.index(catalog.lang))
    return Fault(
        Place(catalog.path) if catalog.saved else at,
        f"{described(catalog.lang)} is required, but lacks {counted(len(keys), 'text')}: "
        f"{listed(keys, most=5)}",
        f"{export_line(catalog.pack, catalog.lang)} writes them to a file for a translator",
    )


def _entry_faults(path: Path, origin: Origin, found: list[Problem]) -> _Found:
    """The faults that the entry's notes do not waive, and the faults of the waivers themselves."""
    waivers = [waived_rules(directive) for directive in directives(origin.unit.notes)]
    waived = waived_in(origin.unit.notes)
    for problem in found:
        if problem.rule not in waived:
            place = _place_of(path, origin, problem)
            fault = Fault(place, problem.message, problem.help, severity=problem.severity)
            yield problem.rule, fault
    if not waivers:
        return
    lines = [line for lines in origin.raw.lines.values() for line in lines]
    place = _place_in_lines(path, origin.raw.lines.get(NOTES, []) + lines, "doomkit")
    if not all(waivers):
        advice = "write it as: doomkit: ignore[rule-id]"
        yield unknown_rule.id, Fault(place, "this note names no rule to ignore", advice)
    raised = {problem.rule for problem in found}
    for rule in waived:
        if rule not in problems.WAIVABLE:
            message = f"{quoted(rule)} is no rule that a translation can be excused from"
            yield unknown_rule.id, Fault(place, message, suggestion(rule, problems.WAIVABLE))
        elif rule not in raised and problems.STALE not in raised:
            message = f"this translation has no {rule} finding to ignore"
            yield unused_ignore.id, Fault(place, message, "delete the note")


def _place_of(path: Path, origin: Origin, problem: Problem) -> Place:
    lines = origin.raw.lines
    if problem.rule == problems.UNKNOWN_KEY:
        return _place_in_lines(path, lines.get("msgctxt") or lines["msgid"], "")
    of_form = [
        word for word, form in keywords(origin.raw, origin.forms).items() if form == problem.form
    ]
    keyword = next(word for word in (*of_form, *lines) if word in lines and "msgstr" in word)
    return _place_in_lines(path, lines[keyword], problem.culprit)


def _place_in_lines(path: Path, lines: list[tuple[int, str]], culprit: str) -> Place:
    for number, text in lines if culprit else ():
        start = text.find('"') if text.startswith("msgstr") else 0
        if (column := text.lower().find(culprit.lower(), start)) >= 0:
            return Place(path, number, column + 1, len(culprit), text)
    number, text = lines[0]
    column = max(text.find('"'), 0)
    return Place(path, number, column + 1, len(text.rstrip()) - column, text)
