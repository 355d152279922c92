"""Runs triggers on a state of the game. No drawing and no English."""
