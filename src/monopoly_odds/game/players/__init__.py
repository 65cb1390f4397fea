"""The three ways to answer the rules: a policy, the expert, and a player written in Python."""
