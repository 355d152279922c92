"""A playtest of an unsaved mission, whose figures can be read while it runs."""
