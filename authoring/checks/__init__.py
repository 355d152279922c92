"""What a rule is, the runner, and the rules that all games share."""
