"""YAML text to values with positions; edits as text patches; safe saving."""
