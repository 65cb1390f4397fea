"""The expert: a player that tries each option on the table, and asks the evaluator about it."""
