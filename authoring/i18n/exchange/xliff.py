"""XLIFF 1.2, for translation tools. A counted name is a group with a trans-unit for each form."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError, SubElement, TreeBuilder, indent, tostring
from xml.parsers.expat import ErrorString

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from authoring.i18n.exchange.checksums import without_stamps
from authoring.i18n.exchange.contents import (
    Incoming,
    Outgoing,
    Remark,
    Review,
    Row,
    incoming_of,
    left_out,
    rows_of,
)
from authoring.i18n.files import BrokenFileError, decode, known_encoding
from authoring.i18n.units import tidy
from authoring.phrases import quoted

_NAMESPACE = "urn:oasis:names:tc:xliff:document:1.2"
_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
_LANG = "{http://www.w3.org/XML/1998/namespace}lang"
_DEVELOPER = "developer"
_PREVIOUS = "previous-version"
_NOT_BEGUN = ("new", "needs-translation")
_DRAFT = "needs-adaptation"  # Weblate and Poedit treat the needs-review states as finished
_FINISHED = ("translated", "signed-off", "final")
_GUESSES = ("fuzzy-match", "mt-suggestion", "tm-suggestion", "leveraged-mt")
_NATIVE_CODE = ("ph", "bpt", "ept", "it")
_CONTAINERS = ("xliff", "file", "header", "body", "group", "trans-unit", "alt-trans")
_READ = {
    "trans-unit": ("source", "seg-source", "target", "note"),
    "alt-trans": ("source", "seg-source", "target"),
}
_DECLARED = re.compile(rb"""\s*<\?xml[^>]*encoding\s*=\s*["']([\w-]+)""")


def write(outgoing: Outgoing, path: Path) -> bytes:
    root = Element("xliff", version="1.2", xmlns=_NAMESPACE)
    languages = {"source-language": outgoing.source_language, "target-language": outgoing.lang}
    file = SubElement(root, "file", languages, original=outgoing.project, datatype="plaintext")
    body = SubElement(file, "body")
    for unit in outgoing.units:
        parent = body
        if unit.source.plural:
            parent = SubElement(body, "group", resname=unit.key, restype="x-gettext-plurals")
        for row in rows_of(unit, outgoing.lang):
            _add_unit(parent, row)
    indent(root)
    text = tidy(tostring(root, encoding="unicode"))
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n'.encode()


def _add_unit(parent: Element, row: Row) -> None:
    unit = SubElement(parent, "trans-unit", {"id": row.key, "resname": row.key, _SPACE: "preserve"})
    unit.set("extradata", row.stamp)
    SubElement(unit, "source").text = row.source
    state = "translated" if row.review is Review.DONE else _DRAFT
    target = SubElement(unit, "target", state=state if row.translation else "needs-translation")
    target.text = row.translation
    SubElement(unit, "note", {"from": _DEVELOPER}).text = row.where
    if row.notes:
        SubElement(unit, "note", {"from": "translator"}).text = row.notes
    if row.previous:
        older = SubElement(unit, "alt-trans", alttranstype=_PREVIOUS)
        SubElement(older, "source").text = row.previous
        SubElement(older, "target").text = row.translation


def read(path: Path, data: bytes, lang: str) -> Incoming:
    root, builder = _parse(path, data)
    lines = builder.lines
    if root.tag != "xliff":
        raise BrokenFileError(path, lines[root], f"this is XML, but <{root.tag}> is not XLIFF")
    if root.get("version", "1").startswith("2"):
        cause = f"this is XLIFF {root.get('version')}"
        raise BrokenFileError(path, lines[root], cause, "export it from your tool as XLIFF 1.2")
    languages: dict[str, int] = {}
    for element in (*root.iter("file"), *root.iterfind(".//trans-unit/target")):
        if stated := element.get("target-language" if element.tag == "file" else _LANG):
            languages.setdefault(stated, lines[element])
    rows = {unit: _row(unit, lines[unit]) for unit in root.iter("trans-unit")}
    remarks = [remark for unit, row in rows.items() for remark in _skipped_texts(unit, row)]
    remarks += [*builder.comments, *_stray_texts(root, lines)]
    return replace(incoming_of(path, rows.values()), languages=languages, remarks=remarks)


class _Builder(TreeBuilder):
    """Drops namespaces, which tools spell in many ways, and remembers each element's line."""

    def __init__(self) -> None:
        super().__init__()
        self.lines: dict[Element, int] = {}
        self.comments: list[Remark] = []
        self.reader = DefusedXMLParser(target=self)

    @property
    def line(self) -> int:
        return int(self.reader.parser.CurrentLineNumber)

    def start(self, tag: str, attrs: dict[str, str], /) -> Element:
        element = super().start(tag.rpartition("}")[2], attrs)
        self.lines[element] = self.line
        return element

    def comment(self, text: str | None, /) -> Element:
        if text := tidy(text or ""):
            self.comments.append(left_out(self.line, 1, "in an XML comment", text))
        return super().comment(text)

    def end(self, tag: str, /) -> Element:
        return super().end(tag.rpartition("}")[2])


def _parse(path: Path, data: bytes) -> tuple[Element, _Builder]:
    declared = _DECLARED.match(data)
    text = decode(path, data, known_encoding(declared[1].decode()) if declared else None).text
    # The declaration may name an encoding that the file no longer has, or stand after a blank line.
    text = re.sub(r"\A(\s*)<\?xml\s[^>]*>", r"\1", text)
    builder = _Builder()
    try:
        builder.reader.feed(text)
        return builder.reader.close(), builder
    except ParseError as problem:
        cause = f"the XML has a mistake here: {ErrorString(problem.code)}"
        advice = "in a text, write & as &amp; and < as &lt;" if "token" in cause else ""
        raise BrokenFileError(path, problem.position[0], cause, advice) from None
    except DefusedXmlException:
        cause = "the file declares XML entities, which XLIFF has no need of"
        raise BrokenFileError(path, builder.line, cause, "delete its DOCTYPE") from None


def _row(unit: Element, line: int) -> Row:
    target = unit.find("target")
    source, translation = _text(unit.find("source")), _text(target, unit.find("source"))
    state = "" if target is None else target.get("state", "")
    if state in _NOT_BEGUN and translation == source:  # some tools fill the gap with the source
        translation = ""
    notes = (_text(note) for note in unit.findall("note") if note.get("from") != _DEVELOPER)
    hints = map(_text, unit.findall(f"note[@from='{_DEVELOPER}']"))
    keys = unit.get("resname", ""), unit.get("id", "")
    return Row(
        next((key for key in keys if "." in key), keys[1]),
        source,
        translation,
        "\n".join(notes),
        Review.DONE if target is None or _is_finished(unit, target) else Review.WANTED,
        _text(unit.find(f"alt-trans[@alttranstype='{_PREVIOUS}']/source")),
        without_stamps(" ".join(hints)),
        line=line,
        stamp=unit.get("extradata", ""),
    )


def _is_finished(unit: Element, target: Element) -> bool:
    """The state decides: Weblate writes approved="no" on all that no reviewer has seen."""
    state, approved = target.get("state", ""), unit.get("approved")
    if not state:
        return approved == "yes" or not (approved or target.get("state-qualifier") in _GUESSES)
    return state in _FINISHED or (approved == "yes" and state.startswith(("needs-review", "x-")))


def _skipped_texts(unit: Element, row: Row) -> Iterator[Remark]:
    key = quoted(row.key)
    if not row.translation and _text(unit.find("target")):
        message = f"{key} repeats its source and is marked as not translated, so it was left out"
        yield Remark(row.line, message, row.key, is_loss=False)
    offers = [each for each in unit.findall("alt-trans") if each.get("alttranstype") != _PREVIOUS]
    others = [*unit.findall("target")[1:], *(offer.find("target") for offer in offers)]
    for text in (_text(other, unit.find("source")) for other in others):
        if text not in ("", row.translation):
            message = f"{key} has a suggestion, {quoted(text)}, which was left out"
            yield Remark(row.line, message, row.key)


def _stray_texts(root: Element, lines: dict[Element, int]) -> Iterator[Remark]:
    """Reports text between the elements, and in elements that are not read where they stand."""
    for parent in (each for each in root.iter() if each.tag in _CONTAINERS):
        found = [(parent, "directly in", parent.text)]
        for child in parent:
            found.append((child, "after", child.tail))
            is_for_tools = parent.tag == "header" and child.tag != "note"
            if not is_for_tools and child.tag not in (*_CONTAINERS, *_READ.get(parent.tag, ())):
                text = _text(child) if child.tag == "note" else child.text
                found.append((child, f"in <{parent.tag}>, in", text))
        for element, place, text in found:
            if text and tidy(text):
                yield left_out(lines[element], 1, f"{place} <{element.tag}>", tidy(text))


def _text(element: Element | None, source: Element | None = None) -> str:
    if element is None:
        return ""
    # A placeholder may have its text only in the source, and only its id in the target.
    placeholders = (
        {} if source is None else {tag.get("id"): _placeholder_text(tag) for tag in source.iter()}
    )
    return tidy("".join(_pieces(element, placeholders)))


def _pieces(element: Element, placeholders: dict[str | None, str]) -> Iterator[str]:
    pending: list[Element | str] = [*reversed(element), element.text or ""]
    while pending:
        item = pending.pop()
        if isinstance(item, str):
            yield item
            continue
        pending.append(item.tail or "")
        if item.tag == "x" or item.tag in _NATIVE_CODE:
            yield _placeholder_text(item) or placeholders.get(item.get("id", ""), "")
        elif item.get("mtype") != "x-sdl-deleted":
            pending += [*reversed(item), item.text or ""]


def _placeholder_text(tag: Element) -> str:
    """The text that a tool has hidden behind a placeholder, such as an icon or a line break."""
    hidden = "".join(tag.itertext()) if tag.tag in _NATIVE_CODE else ""
    return hidden or tag.get("equiv-text") or ("\n" if tag.get("ctype") == "lb" else "")
