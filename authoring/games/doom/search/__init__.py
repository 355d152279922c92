"""Searches all the ways to play a script. No drawing and no English."""
