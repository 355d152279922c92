"""The assembled grid: movement, sight and fitting figures. It knows no game."""
