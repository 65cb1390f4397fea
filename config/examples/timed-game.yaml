# Games against the clock: the richest wins after 30 rounds, with and without the Speed Die.
#   snakemake --cores 8 --configfile config/examples/timed-game.yaml
output: {data: studies/timed-game/data, reports: studies/timed-game/reports}

scenarios:
  timed: {edition: us, rules: {round_limit: 30, deeds_dealt: 2, pay_for_dealt_deeds: true}}
  championship: {edition: us, rules: {round_limit: 30, speed_die: true}}

sweep:
  scenarios: [timed, championship, standard]
  jail_strategies: [1, 3]
  players: [4]

claims: false
