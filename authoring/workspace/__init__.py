"""Opens what the user names. The one place that puts games and rules together."""
