# 24 squares, one die and no buildings. Everyone must buy, and the most cash at the first
# bankruptcy wins. The deeds have no mortgage value, so a player out of cash is out of the game.
format: 1
name: Funfair
currency: $

rules:
  dice_count: 1
  starting_cash: 16
  go_salary: 2
  jail_fine: 1
  max_jail_turns: 1
  houses: 0
  hotels: 0
  must_buy: true
  auctions: false
  ends_at_bankruptcy: 1
  richest_by: cash

sets:
  snacks: {color: "#8b5a3c"}
  stalls: {color: "#8fd0f0"}
  shows: {color: "#d93a96"}
  animals: {color: "#f7941d"}
  water: {color: "#e0222a"}
  spinners: {color: "#f2d211"}
  thrills: {color: "#1fa95a"}
  giants: {color: "#1f5fbf"}

squares:
  - {kind: go, name: Gate}
  - {kind: street, group: snacks}
  - {kind: street, group: snacks}
  - {kind: card, deck: lucky_dip}
  - {kind: street, group: stalls}
  - {kind: street, group: stalls}
  - {kind: jail, name: Lost Property}
  - {kind: street, group: shows}
  - {kind: street, group: shows}
  - {kind: card, deck: lucky_dip}
  - {kind: street, group: animals}
  - {kind: street, group: animals}
  - {kind: blank, name: Picnic}
  - {kind: street, group: water}
  - {kind: street, group: water}
  - {kind: card, deck: lucky_dip}
  - {kind: street, group: spinners}
  - {kind: street, group: spinners}
  - {kind: go_to_jail, name: Lost Your Hat}
  - {kind: street, group: thrills}
  - {kind: street, group: thrills}
  - {kind: card, deck: lucky_dip}
  - {kind: street, group: giants}
  - {kind: street, group: giants}

decks:
  lucky_dip:
    Back to the gate: {action: advance, to: Gate}
    Run to the Big Wheel: {action: advance, to: 23}
    Skip ahead: {action: move, steps: 2}
    Found your hat: {action: jail_card}
    Won a coconut: {action: collect, amount: 2}
    Dropped your ice cream: {action: pay, amount: 2, copies: 2}
    Your birthday: {action: collect_from_each, amount: 1}
