"""What the workflow needs besides its rules. Only this package and `cli` know of Snakemake."""

import gc

# Planning and most jobs are over in a second or two, of which the cycle collector would take a
# quarter, scanning the objects of each library as it loads. So scripts import this package first.
gc.set_threshold(100_000)
