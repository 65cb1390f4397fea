"""The functions that monopoly_odds offers to notebooks. None needs Snakemake."""
