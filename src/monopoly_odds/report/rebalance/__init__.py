"""The page of the target `rebalance`: a board before and after."""
