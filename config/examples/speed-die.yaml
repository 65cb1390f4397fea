# What does the Speed Die change?
#   snakemake --cores 8 --configfile config/examples/speed-die.yaml
output: {data: studies/speed-die/data, reports: studies/speed-die/reports}

scenarios:
  speed_die: {edition: us, rules: {speed_die: true}}

sweep:
  scenarios: [speed_die, standard]
  jail_strategies: [1, 3]
  players: [4]

claims: false
