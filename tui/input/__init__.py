"""Gets keys, clicks and pastes from the terminal to the screens."""
