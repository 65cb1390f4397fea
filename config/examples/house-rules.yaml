# What do the common house rules do to a game, at each size of table?
#   snakemake --cores 8 --configfile config/examples/house-rules.yaml
output: {data: studies/house-rules/data, reports: studies/house-rules/reports}

scenarios:
  jackpot: {edition: us, rules: {free_parking: jackpot}}
  family:
    edition: us
    rules: {free_parking: jackpot, auctions: false, double_salary_on_go: true, rent_in_jail: false}
  quick: {edition: us, rules: {deeds_dealt: 3, houses: unlimited, max_jail_turns: 1}}

sweep:
  scenarios: [standard, jackpot, family, quick]
  jail_strategies: [1, 3]
  players: [2, 3, 4, 6]

claims: false
