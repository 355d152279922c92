"""Scenarios for Valkyrie, the app in which fans play DOOM 2016 together against the demons."""
