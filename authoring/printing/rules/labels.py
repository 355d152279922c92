"""The placeholders in a pack's tables of labels."""

from collections.abc import Iterator

from authoring.checks.rule import rule
from authoring.errors import DoomkitError
from authoring.findings import Fault, Place, Severity
from authoring.i18n.languages import as_language
from authoring.i18n.locations import locale_folder
from authoring.model.header import PackHeader
from authoring.packs.folders import is_excluded, listing
from authoring.packs.pack import Pack
from authoring.packs.paths import lies_inside
from authoring.phrases import listed, quoted

_ENDING = ".labels.csv"


@rule("label-placeholders", Severity.WARNING, on=PackHeader)
def label_placeholders(header: PackHeader, pack: Pack) -> Iterator[Fault]:
    """A translated label is missing a placeholder such as `{number}`, or has one that the English
    label does not have.

    Labels are the words that doomkit itself prints on sheets and cards. This one would lose a name
    or a number, so it is not used. Players get the built-in translation, or English if there is
    none. You may change the order of the placeholders.

    ```csv
    Place {thing}.,Placez {chose}.    # bad
    Place {thing}.,Placez {thing}.    # good
    ```
    """
    folder = locale_folder(pack)
    for path in listing(folder) if lies_inside(pack.folder, folder) else ():
        lang = path.name.endswith(_ENDING) and as_language(path.name.removesuffix(_ENDING))
        if not (lang and lies_inside(pack.folder, path)):
            continue
        if is_excluded(path.relative_to(pack.folder), header.exclude):
            continue
        from authoring.i18n.labels import read_labels

        try:
            rows = read_labels(path, lang)
        except DoomkitError:
            continue  # `translation-syntax` reports it
        for row in rows:
            lost, made_up = row.wrong_placeholders
            faults = [f"lacks {listed(lost)}"] if lost else []
            faults += [f"has the unknown {listed(made_up)}"] if made_up else []
            if faults:
                yield Fault(
                    Place(path, row.line),
                    f"the label for {quoted(row.english)} {listed(faults)}, so it is not used",
                    "copy each {...} from the source, without translating it",
                )
