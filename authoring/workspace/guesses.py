"""Keeps the stand-ins out of everything that could pass for the game's own numbers."""

from authoring.errors import DoomkitError
from authoring.packs.pack import Pack


def without_guesses(pack: Pack) -> Pack:
    """The pack itself. Raises DoomkitError if it is a pack of stand-ins."""
    if pack.header.stand_ins:
        raise DoomkitError(f"{pack.id} holds guesses, which only playtest and play use")
    return pack
