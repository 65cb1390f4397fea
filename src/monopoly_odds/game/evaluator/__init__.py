"""The learned evaluator: each player's chance of winning from a position."""
