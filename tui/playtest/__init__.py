"""The playtest of the open mission: its figures, heat maps and replays."""
