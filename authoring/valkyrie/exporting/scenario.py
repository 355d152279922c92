"""A mission as a whole package for the app, in every language that its pack has."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from authoring.games.doom2016.model.mission import Mission
from authoring.games.doom2016.views.printing import Printer2016
from authoring.i18n.advice import left_untranslated
from authoring.i18n.languages import described, language_code, language_name, primary
from authoring.i18n.locations import catalog_paths
from authoring.i18n.lookup import Translations
from authoring.i18n.messages import Message, messages_in
from authoring.i18n.progress import untranslated
from authoring.model.document import Document
from authoring.model.fields import PackPath
from authoring.model.walk import marked, with_value
from authoring.packs.files import Entry
from authoring.packs.pack import Pack
from authoring.phrases import listed
from authoring.printing.printer import printer_for
from authoring.printing.shown_texts import shown_texts
from authoring.valkyrie.exporting.course import Course
from authoring.valkyrie.exporting.draft import ScenarioDraft
from authoring.valkyrie.exporting.listing import Listing
from authoring.valkyrie.exporting.pictures import Pictures, UndrawnPictures
from authoring.valkyrie.exporting.text import marked_up
from authoring.valkyrie.format import doom_pack
from authoring.valkyrie.format.ini import ini_bytes
from authoring.valkyrie.format.localization import (
    APP_LANGUAGES,
    localization_bytes,
    name_in_app,
)
from authoring.valkyrie.format.notes import (
    HEADER_FIELDS,
    LISTS,
    NOTES_FILE,
    ScenarioNotes,
    fingerprint,
)
from authoring.valkyrie.format.package import QUEST_FILE, archived
from authoring.valkyrie.format.scenario import FORMAT

_FILES = {
    "Tile": "tiles.ini",
    "Door": "doors.ini",
    "Token": "tokens.ini",
    "Spawn": "spawns.ini",
    "MPlace": "mplaces.ini",
    "CustomMonster": "monsters.ini",
    "Activation": "monsters.ini",
    "Event": "events.ini",
}
_DIFFICULTIES = {"easy": 0.2, "normal": 0.5, "hard": 0.8, "nightmare": 1}


@dataclass(frozen=True)
class ExportedScenario:
    archive: bytes
    events: int
    languages: list[str]
    by_hand: list[str]
    """What the players must do for the app."""
    remarks: list[str]


class _Edition:
    """The scenario in one language."""

    def __init__(
        self,
        pack: Pack,
        id: str,
        lang: str,
        pictures: Pictures | None,
        translations: Translations | None = None,
    ) -> None:
        self._pack = pack
        self._printers = [
            printer_for(pack, lang, for_marines=each, translations=translations)
            for each in (False, True)
        ]
        printer, for_marines = self._printers
        mission = printer.pack.get(Mission, id)
        assert isinstance(printer, Printer2016) and mission
        self.draft = ScenarioDraft(mission, printer, pictures or Pictures(printer))
        self.course = Course(self.draft, sheet := for_marines.sheet(mission))
        self.course.build()
        self.listing = Listing(self.draft.program)
        header, text = printer.pack.header, printer.text
        authors = marked_up([(", ".join(header.authors),)])
        story = marked_up([sheet.briefing or text(header.description)])
        self.texts = {
            "quest.name": marked_up([(sheet.title,)]),
            "quest.description": story,
            "quest.synopsys": marked_up([text(mission.victory) or (header.title,)]),
            "quest.authors": authors,
            "quest.authors_short": authors,
            **dict(self.listing.texts()),
        }

    def shown_texts(self) -> dict[Message, str]:
        pack, mission = self._pack, self.draft.mission
        own = (pack.entry(each.kind, each.id) for each in (pack.header, mission))
        entries = [*filter(None, own), *self.draft.printer.used_by([mission])]
        words = [re.sub("</?[bi]>|{var:\\w+}", "", text) for text in self.texts.values()]
        return shown_texts(pack, words, entries, self._printers)


def scenario_texts(pack: Pack, id: str, lang: str) -> dict[Message, str]:
    """The texts and labels that a mission's scenario shows. See `shown_texts`."""
    printer = printer_for(pack)
    assert isinstance(printer, Printer2016)
    edition = _Edition(pack, id, lang, UndrawnPictures(printer), Translations(pack, "und"))
    return edition.shown_texts()


def export_scenario(pack: Pack, mission: Mission, lang: str | None = None) -> ExportedScenario:
    """The mission's names and places must be sound. `lang` is the scenario's default language."""
    langs = _languages(pack, mission, lang)
    first = _Edition(pack, mission.id, next(iter(langs)), None)
    draft, listing = first.draft, first.listing
    others = [_Edition(pack, mission.id, each, draft.pictures) for each in list(langs)[1:]]
    texts = dict(zip(langs.values(), (each.texts for each in (first, *others)), strict=True))
    sections: dict[str, list[tuple[str, dict[str, str]]]] = {name: [] for name in _FILES.values()}
    for step, name in listing.names.items():
        sections[_FILES[step.kind]].append((name, listing.section(step)))
    data = {name: ini_bytes(some) for name, some in sections.items() if some}
    localizations = {
        f"Localization.{name.replace(' ', '_')}.txt": localization_bytes(name, each)
        for name, each in texts.items()
    }
    quest: list[tuple[str, Mapping[str, str | None]]] = [
        ("Quest", _header(draft, next(iter(texts)))),
        ("QuestText", dict.fromkeys(localizations)),
        ("QuestData", dict.fromkeys(data)),
    ]
    written = dict(pair for some in sections.values() for pair in some)
    notes = _notes(pack, mission, first, fingerprint(written, first.texts), [*langs])
    files = {
        QUEST_FILE: b"; Made with doomkit\n" + ini_bytes(quest),
        **data,
        **localizations,
        **draft.pictures.files,
        NOTES_FILE: notes.model_dump_json().encode(),
    }
    foreign = [described(code) for code, name in langs.items() if not _is_offered(code, name)]
    remarks = [f"The app does not let players choose {listed(foreign, 'or')}."] * bool(foreign)
    if any(step.kind == "Tile" and "customImage" in step.keys for step in listing.steps):
        remarks.append("The players need your own tiles; 'doomkit print --part all' makes them.")
    for code, edition in zip(langs, (first, *others), strict=True):
        left = untranslated(Translations(pack, code), edition.shown_texts())
        remarks += left_untranslated(pack, code, left, "--with-valkyrie")
    events = sum(step.kind in ("Event", "Spawn") for step in listing.steps)
    return ExportedScenario(archived(files), events, [*texts], draft.by_hand.lines(6), remarks)


def _languages(pack: Pack, mission: Mission, first: str | None) -> dict[str, str]:
    """The app's name for each. A second variant of a language gets its full name."""
    entry = pack.entry(mission.kind, mission.id)
    packs = dict.fromkeys((pack, pack.owner(entry) if entry else pack))
    codes = [
        code for each in packs for code in (each.header.language, *sorted(catalog_paths(each)))
    ]
    names: dict[str, str] = {}
    for code in dict.fromkeys([language_code(first), *codes] if first else codes):
        choices = name_in_app(code), language_name(code), code
        names[code] = next(name for name in choices if name and name not in names.values())
    return names


def _is_offered(code: str, name: str) -> bool:
    return primary(code) in APP_LANGUAGES and name == name_in_app(code)


def _header(draft: ScenarioDraft, language: str) -> dict[str, str]:
    mission, printer = draft.mission, draft.printer
    demons = [figure.figure for figure in mission.figures] + list(_summoned(draft))
    photos = (printer.photo(each, each.picture) for each in (mission, printer.pack.header))
    art = next(filter(None, (*photos, *printer.lineup(demons, 1))), None)
    keys = {
        "format": FORMAT,
        "type": "D2E",
        "packs": doom_pack.PACK,
        "defaultlanguage": language,
        "minhero": mission.squads[0],
        "maxhero": mission.squads[-1],
        "difficulty": _DIFFICULTIES.get(mission.difficulty or ""),
        "lengthmin": mission.length,
        "lengthmax": mission.length,
        "image": art and draft.pictures.cover(art),
    }
    return {key: str(value) for key, value in keys.items() if value}


def _summoned(draft: ScenarioDraft) -> Iterator[str]:
    return (entry.id for entry in draft.printer.used_by([draft.mission]) if entry.kind == "demon")


def _notes(
    pack: Pack, mission: Mission, edition: _Edition, mark: str, langs: Sequence[str]
) -> ScenarioNotes:
    names, course = edition.listing.names, edition.course
    used = edition.draft.printer.used_by([mission])
    entries = [pack.entry(mission.kind, mission.id), *used, *_keys_of(edition)]
    own = [each for each in dict.fromkeys(entries) if each and each.document]
    own = own[:1] + [each for each in own[1:] if pack.owner(each) is not pack.base]
    places = {
        step: thing.piece.id
        for thing in course.things.all
        for step in thing.parts[:1]
        if thing.piece.id.field in LISTS and not thing.demon
    }
    places |= {step: id for (_, id), step in course.demons.places.items() if id and step in names}
    header = pack.header.model_dump(include=HEADER_FIELDS)
    return ScenarioNotes(
        fingerprint=mark,
        header={key: value for key, value in header.items() if value},
        mission=_written(own[0]),
        documents=[_written(entry) for entry in own[1:]],
        pieces={
            names[s]: (f, id.number) for s, id in places.items() for f in LISTS if f == id.field
        },
        translations={lang: _translations(pack, own, lang) for lang in langs},
    )


def _keys_of(edition: _Edition) -> Iterator[Entry | None]:
    pack = edition.draft.printer.pack
    return (pack.entry("token", key) for key in sorted(edition.draft.map.keys))


def _written(entry: Entry) -> dict[str, Any]:
    """Without its pictures, and without what the author has kept under `extra`."""
    document: Document | None = entry.document
    assert document
    for picture in [each for each in marked(document, PackPath) if each.value]:
        document = with_value(document, picture.path, "")
    fields = document.model_dump(
        mode="json", by_alias=True, exclude_defaults=True, exclude={"extra"}
    )
    return {"kind": document.kind, **fields}


def _translations(pack: Pack, entries: Sequence[Entry], lang: str) -> dict[str, dict[str, str]]:
    found = Translations(pack, lang)
    messages = (each for entry in entries for each in messages_in(entry, pack.owner(entry)))
    return {each.own_key: texts for each in messages if (texts := found.texts(each))}
