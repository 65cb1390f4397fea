"""How a policy decides, from its parameters. Nothing here changes the position."""
