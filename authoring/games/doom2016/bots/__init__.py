"""Players for both sides. They read only what a player at the table would see."""
