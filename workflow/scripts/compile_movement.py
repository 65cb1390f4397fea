from monopoly_odds.pipeline.job import running
from monopoly_odds.simulation.run import warm_up

with running(snakemake):
    warm_up()
