# snakemake --profile profiles/slurm, or monopoly-odds run --profile slurm
# Needs the Slurm plugin, and an environment and folder that the nodes share: see docs/running.md.
executor: slurm
jobs: 100
latency-wait: 30

# Most jobs take seconds, so several go into each Slurm job.
groups:
  scrape_deeds: deeds
  clean_deeds: deeds
  solve: chains
  tabulate_landings: landings
  tabulate_money: economics
  simulate: shards
  play_games: games
  experiment: experiments
  draw_landings: figures
  draw_money: figures
  draw_pngs: figures
group-components:
  deeds: 20
  chains: 20
  landings: 20
  economics: 10
  shards: 20
  games: 20
  experiments: 10
  figures: 10

# The most that one Slurm job asks for. A group's members queue up inside it to fit.
resources:
  mem_mb: 2000
set-resource-scopes:
  mem_mb: local
