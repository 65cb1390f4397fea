# The short game, as two printings of the rule book have it.
#   snakemake --cores 8 --configfile config/examples/short-game.yaml
output: {data: studies/short-game/data, reports: studies/short-game/reports}

scenarios:
  short:  # the book of 1997
    edition: us
    rules:
      deeds_dealt: 3
      houses_per_hotel: 3
      max_jail_turns: 1
      throw_before_fine: true
      ends_at_bankruptcy: 1
  second_bankruptcy:
    edition: us
    rules: {deeds_dealt: 2, pay_for_dealt_deeds: true, houses_per_hotel: 3, ends_at_bankruptcy: 2}

sweep:
  scenarios: [short, second_bankruptcy, standard]
  jail_strategies: [1]
  players: [4]

claims: false
