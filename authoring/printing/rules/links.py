"""Translation files, icons and fonts that are links out of the pack."""

from collections.abc import Iterator

from authoring.checks.rules.reading import unreadable_file
from authoring.findings import Fault
from authoring.i18n.locations import links_out
from authoring.model.header import PackHeader
from authoring.packs.folders import is_excluded
from authoring.packs.pack import Pack
from authoring.packs.paths import FONT_FOLDER, ICON_FOLDER, OutsidePackError, links_out_below

_FOLDERS = (ICON_FOLDER, FONT_FOLDER)


def _links_out(header: PackHeader, pack: Pack) -> Iterator[Fault]:
    folder = pack.folder
    below = (link for name in _FOLDERS for link in links_out_below(folder, folder / name))
    for link in (*links_out(pack), *below):
        is_reported = any(file.path == link for file in pack.files)  # true for a linked folder
        if not (is_reported or is_excluded(link.relative_to(folder), header.exclude)):
            finding = OutsidePackError(link).finding
            yield Fault(finding.place, finding.message, finding.help)


linked_files = unreadable_file.also(PackHeader, _links_out)
