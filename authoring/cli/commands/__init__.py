"""One module for each command. Its `command` is found by the module's name."""
