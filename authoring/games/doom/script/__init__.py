"""Runs triggers on a state, and searches all the ways to play. No drawing and no English."""
