"""How players decide. Nothing here changes the game."""
