"""The translation screen."""
