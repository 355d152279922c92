"""An imported mission as the files of a pack."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from authoring.i18n.catalogs import open_catalog
from authoring.i18n.languages import as_language
from authoring.i18n.messages import Message
from authoring.i18n.units import ONLY, Unit
from authoring.model.document import Part
from authoring.model.header import FORMAT
from authoring.model.walk import Field, fields_of
from authoring.packs.folders import is_header_name
from authoring.packs.pack import Pack
from authoring.source.writing import mapping_lines
from authoring.valkyrie.importing.entries import Fields
from authoring.valkyrie.importing.report import ImportReport

_FILES = {"tile": "tiles.yaml", "token": "tokens.yaml"}


@dataclass
class OwnParts:
    """What the pack needs besides its mission."""

    documents: list[Fields] = field(default_factory=list)
    pictures: dict[str, bytes] = field(default_factory=dict)


@dataclass
class ImportedMission:
    """All that goes into the new pack."""

    header: Fields
    mission: Fields
    parts: OwnParts
    report: ImportReport
    by_source: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """Translations, by language and source text."""
    by_key: Mapping[str, Mapping[str, Mapping[str, str]]] = field(default_factory=dict)
    """Translations, by language, key and plural form."""


def yaml_files(imported: ImportedMission, id: str, base: Pack) -> dict[str, str]:
    """By path. `id` is the pack's, and the name of the mission's file."""
    header = {"kind": "pack", "format": FORMAT, "id": id, "title": "", "game": base.game.id}
    file = "mission.yaml" if is_header_name(f"{id}.yaml") else f"{id}.yaml"
    by_file = {"pack.yaml": [header | imported.header], f"missions/{file}": [imported.mission]}
    for document in imported.parts.documents:
        by_file.setdefault(_FILES.get(document["kind"], "cards.yaml"), []).append(document)
    return {
        name: "---\n".join(_written(each, base.game.kinds[each["kind"]]) for each in documents)
        for name, documents in by_file.items()
    }


def _written(document: Fields, model: type[Part]) -> str:
    return "".join(f"{line}\n" for line in mapping_lines(_tidy(document, model)))


def _tidy(fields: Fields, model: type[Part]) -> Fields:
    """Without the fields that have their default, also in its lists."""
    known, tidy = fields_of(model), {}
    last = {key: n for n, key in enumerate((*model.last_fields, "counters", "triggers"), start=1)}
    for key, value in sorted(fields.items(), key=lambda pair: last.get(pair[0], 0)):
        if key in known:
            default = model.model_fields[known[key].attribute].get_default(
                call_default_factory=True
            )
            if value == default or (value in ([], {}) and default in ((), {})):
                continue
            value = _tidy_value(value, known[key])
        tidy[key] = value
    return tidy


def _tidy_value(value: Any, holder: Field) -> Any:
    if isinstance(value, dict) and holder.model:
        return _tidy(value, holder.model)
    if isinstance(value, list | tuple) and holder.item:
        return [_tidy_value(each, holder.item) for each in value]
    return value


def catalog_files(imported: ImportedMission, pack: Pack) -> Iterator[tuple[str, bytes]]:
    """`pack` is made of the YAML files."""
    for lang in (*imported.by_source, *filter(as_language, imported.by_key)):
        catalog = open_catalog(pack, lang)
        if units := [unit for each in catalog.messages() if (unit := _unit(each, imported, lang))]:
            path = catalog.path.relative_to(pack.folder).as_posix()
            yield path, catalog.with_units(units).po.to_bytes()


def _unit(message: Message, imported: ImportedMission, lang: str) -> Unit | None:
    text = imported.by_source.get(lang, {}).get(message.source.text)
    texts: Mapping[str, str] | None = {ONLY: text} if text else None
    texts = texts or imported.by_key.get(lang, {}).get(message.key)
    return replace(message.blank(), texts=texts) if texts else None
