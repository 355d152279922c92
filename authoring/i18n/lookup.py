"""Finds the translation that players get for a message."""

from collections.abc import Iterator, Mapping
from functools import cached_property

from authoring.i18n.catalogs import read_catalog
from authoring.i18n.labels import labels_for
from authoring.i18n.languages import fallbacks
from authoring.i18n.locations import catalog_paths
from authoring.i18n.messages import LabelMessage, Message
from authoring.i18n.units import ONLY, Unit
from authoring.packs.pack import Pack


class Translations:
    """A pack's translations into one language. `pt-BR` wins over `pt`, own catalogs over others."""

    def __init__(self, pack: Pack, lang: str, own: Mapping[str, Unit] | None = None) -> None:
        """`own` is used in place of the pack's catalog for exactly this language."""
        self.lang, self._pack, self._own = lang, pack, own
        self._catalogs: list[tuple[str, Mapping[str, Unit]]] = []
        paths = [catalog_paths(each) for each in (pack, *pack.required)]
        for code in fallbacks(lang):
            for found in paths:
                if own is not None and code == lang and found is paths[0]:
                    self._catalogs.append((code, own))
                elif code in found:
                    self._catalogs.append((code, read_catalog(found[code], code).units))

    @cached_property
    def labels(self) -> dict[str, str]:
        return labels_for(self._pack, self.lang, self._own)

    def texts(self, message: Message) -> dict[str, str]:
        """By plural form. Empty if there is no translation, or only a stale or unreviewed one."""
        if isinstance(message, LabelMessage):
            label = self.labels.get(message.looked_up_as)
            return {ONLY: label} if label else {}
        texts: dict[str, str] = {}
        for unit in self._candidates(message):
            if unit.is_usable(message.source):
                texts = {**unit.texts, **texts}
        return texts

    def covers(self, message: Message) -> bool:
        return self.texts(message).keys() >= set(message.forms(self.lang))

    def _candidates(self, message: Message) -> Iterator[Unit]:
        # A document that replaces one of another pack also uses the plain key in that catalog.
        keys = f"{message.owner.id}:{message.own_key}", message.own_key
        # For a pt-BR reader, a source in pt-BR is nearer than a translation into pt.
        is_source_readable = message.language in fallbacks(self.lang)
        farther = fallbacks(message.language)[1:] if is_source_readable else []
        for code, units in self._catalogs:
            if code not in farther:
                yield from (units[key] for key in keys if key in units)
