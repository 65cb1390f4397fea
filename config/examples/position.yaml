# A game on the table, for the adviser. docs/adviser.md explains every key.
#   monopoly-odds advise config/examples/position.yaml
format: 1
turn: Dog

# In the order of play. Short names will do, and a set's name stands for all its deeds.
players:
  Dog:
    cash: 440
    square: in jail
    deeds: [St James, Tennessee, Kentucky, Reading]
    houses: {light blue: 1}
  Hat:
    cash: 810
    square: Marvin Gardens
    deeds: [New York, Indiana, Illinois, Pacific, Water Works]
  Boot:
    cash: 550
    square: Short Line
    deeds: [B&O, Pennsylvania RR, Atlantic, Park Place]
    houses: {pink: 1, Virginia: 2}
    mortgaged: [Electric]
  Car:
    cash: 720
    square: Go
    jail_cards: 1
    deeds: [Short Line, Ventnor, Marvin Gardens, North Carolina]
    houses: {brown: hotel}

# To compare options too, take the # from any of these lines.
# ask:
#   trade: {Dog: {deeds: [Kentucky], cash: 100}, Hat: {deeds: [New York]}}  # what each gives
#   propose: Dog
#   bid: {player: Dog, deed: Boardwalk}
#   build: Dog
#   jail: Dog
