from monopoly_odds.inputs.chains import solve_strategies
from monopoly_odds.pipeline.job import running

with running(snakemake) as job:
    job.save(solve_strategies(job["movement"], job["strategies"], job["origin"]))
