# The US game as it was printed before 2008, beside today's.
#   snakemake --cores 8 --configfile config/examples/older-printing.yaml
output: {data: studies/older-printing/data, reports: studies/older-printing/reports}

scenarios:
  before_2008:
    edition: us
    squares:
      Income Tax: {amount: 200, percent: 10}
      Luxury Tax: {amount: 75}
    cards:
      community_chest:
        Sale of stock: {amount: 45}
        School fees: {amount: 150}
        Birthday: {amount: 50}

sweep:
  scenarios: [before_2008, standard]
  players: [4]

claims: false
