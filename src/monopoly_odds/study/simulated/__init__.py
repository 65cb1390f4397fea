"""The simulated landings, set beside the chain's."""
