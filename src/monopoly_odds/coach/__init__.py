"""A game's record, and what there is to learn from it."""
