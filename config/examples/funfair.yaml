# A children's board of our own, with rules after those of Monopoly Junior.
#   snakemake --cores 8 --configfile config/examples/funfair.yaml
output: {data: studies/funfair/data, reports: studies/funfair/reports}

editions:
  funfair:
    board: config/examples/funfair/board.yaml
    deeds: config/examples/funfair/deeds.csv

scenarios:
  funfair: {edition: funfair}

# Young children do not trade.
policies:
  child: {trades: false}
lineups:
  children: [child]

sweep:
  scenarios: [funfair]
  jail_strategies: [1]
  players: [2, 3, 4]
  lineups: [children]

claims: false
