"""Valkyrie's files, coordinates and names, for reading and for writing."""
