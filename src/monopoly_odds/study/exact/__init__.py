"""The exact tables of a scenario, from its chains and its deeds."""
