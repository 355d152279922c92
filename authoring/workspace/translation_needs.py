"""Works out which labels, and which texts of other packs, a pack's translator must translate."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TypeAlias

from authoring.i18n.catalogs import Catalog
from authoring.i18n.label_list import all_labels, is_label
from authoring.i18n.lookup import Translations
from authoring.i18n.messages import Message, borrowed_messages, label_messages
from authoring.i18n.progress import untranslated
from authoring.packs.files import Entry
from authoring.packs.pack import Pack
from authoring.printing.booklet import Booklet
from authoring.printing.printer import printer_for
from authoring.workspace.print_selection import Order, PrintSelection

_Shown: TypeAlias = list[tuple[Message, str]]
"""Texts and labels, each with its example or ''."""


def with_needs(
    catalog: Catalog, *, with_base: bool = False, with_valkyrie: bool = False
) -> Catalog:
    """The catalog, knowing what the pack's print shows and nothing else translates.

    `with_base` adds all other labels of the game, after those.
    """
    pack, lang = catalog.pack, catalog.lang
    labels = pack.derived(label_messages)
    others = (*pack.derived(borrowed_messages).values(), *labels.values())
    lacking = {each.key for each in untranslated(Translations(pack, lang, {}), others)}
    if not lacking:
        return catalog
    needed: dict[str, str] = {}
    for message, example in _shown(pack, lang, with_valkyrie):
        key = message.key if message.key in labels else f"{message.owner.id}:{message.key}"
        if key in lacking:
            needed.setdefault(key, example)
    for key, label in all_labels().items() if with_base or pack.header.base else ():
        if key in lacking and pack.game.id in (label.games or [pack.game.id]):
            needed.setdefault(key, "")
    return replace(catalog, needed=needed)


def _shown(pack: Pack, lang: str, with_valkyrie: bool) -> _Shown:
    booklets = list(_booklets(pack, lang))
    shown = _printed(pack, booklets, [])
    if with_valkyrie:
        from authoring.workspace.valkyrie import valkyrie_texts

        shown += valkyrie_texts(pack, lang)
    # A print has the card of each document that the pack translates, and that card shows more.
    cards: list[Entry] = []
    while (entries := [*{m.entry: 0 for m, _ in shown if m.owner is not pack}]) != cards:
        cards = entries
        shown += _printed(pack, booklets[:1], cards)
    return shown


def _booklets(pack: Pack, lang: str) -> Iterator[Booklet]:
    """The whole pack, untranslated and as a draft. Also the marines' copy, if that differs."""
    for for_marines in (False, True):
        nothing = Translations(pack, "und")
        printer = printer_for(pack, lang, for_marines=for_marines, translations=nothing)
        booklet = PrintSelection(pack, Order(pack.root), printer).booklet(has_backs=False)
        yield replace(booklet, findings=2)
        if not any(sheet.has_secrets for _, sheet in booklet.sheets):
            return


def _printed(pack: Pack, booklets: list[Booklet], more_cards: list[Entry]) -> _Shown:
    """Texts come first. Labels that stand in the same place come together."""
    shown: _Shown = []
    for booklet in booklets:
        selection = PrintSelection(pack, Order(pack.root), booklet.printer, more_cards)
        whole = replace(booklet, cards=selection.cards()) if more_cards else booklet
        shown += selection.shown_texts(whole, has_backs=True, has_overflow=True).items()
    return sorted(shown, key=lambda pair: pair[0].where * is_label(pair[0].key))
