"""What deleting pieces does to the script that names them."""

from authoring.editing.draft import Draft
from authoring.editing.script_names import NamesIn
from authoring.editing.selection import Selection
from authoring.editing.tools import Pruning
from authoring.source.patching import applied


def pruning(draft: Draft, selection: Selection) -> Pruning:
    """A name is lost once the last thing that it stood for is gone."""
    before = draft.names
    if not before.used:
        return Pruning()
    after = NamesIn(before.model, applied(draft.data, selection.removed(draft)))
    lost = [use.path for use in before.used if before.givers(use) and not after.givers(use)]
    return draft.tools.pruning(draft.data, lost)
