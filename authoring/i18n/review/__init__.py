"""Checks of one translation, used for catalogs and in the editor."""
