from monopoly_odds.pipeline.job import running
from monopoly_odds.game.play import warm_up

with running(snakemake):
    warm_up(snakemake.wildcards.kernel == "full")
