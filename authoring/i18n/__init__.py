"""Messages, catalogs, exchange formats and the rules for translations."""
