"""Which tokens heal."""

from authoring.games.doom2016.model.cards import Token2016
from authoring.packs.pack import Pack


def heals_of(pack: Pack, token: object) -> int | None:
    """A pack may replace the health pack for its count or its look alone."""
    if not isinstance(token, Token2016):
        return None
    entry = pack.inherited(token.kind, token.id)
    is_silent = "heals" not in token.model_fields_set
    return getattr(entry.document, "heals", None) if entry and is_silent else token.heals
