"""The documents that all games share, as pydantic models."""
