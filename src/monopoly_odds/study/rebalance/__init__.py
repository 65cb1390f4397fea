"""The target `rebalance`: the least change to a board that meets a designer's aims."""
