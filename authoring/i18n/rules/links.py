"""Translation files that are links out of the pack."""

from collections.abc import Iterator

from authoring.checks.rules.reading import unreadable_file
from authoring.findings import Fault
from authoring.i18n.locations import links_out
from authoring.model.header import PackHeader
from authoring.packs.pack import Pack
from authoring.packs.paths import OutsidePackError


def _links_out(header: PackHeader, pack: Pack) -> Iterator[Fault]:
    for link in links_out(pack):
        if all(file.path != link for file in pack.files):  # a folder may have its finding already
            finding = OutsidePackError(link).finding
            yield Fault(finding.place, finding.message, finding.help)


linked_translations = unreadable_file.also(PackHeader, _links_out)
