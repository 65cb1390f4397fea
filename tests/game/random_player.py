"""A player who gives any legal answer, working out what is legal from what it can see."""

from monopoly_odds import Player, Trade


def steps(game, deed):
    """The buildings bought for a street."""
    return game.rules.buildings_at(deed.level)


def means(game, seat):
    deeds = seat.deeds
    sales = sum(steps(game, deed) * ((deed.house_cost or 0) // 2) for deed in deeds)
    return seat.cash + sales + sum(deed.mortgage for deed in deeds if not deed.mortgaged)


def is_unbuilt(game, deed):
    return not any(other.level for other in game.sets[deed.group])


def sites(game, hotel):
    def fits(deed, members):
        is_ready = all(other.owner == game.me.name and not other.mortgaged for other in members)
        is_lowest = deed.level == min(other.level for other in members) < 5
        return is_ready and is_lowest and (deed.level == game.rules.houses_per_hotel) == hotel

    streets = [deed for deed in game.me.deeds if deed.house_cost is not None]
    in_bank = game.hotels if hotel else game.houses
    return [deed for deed in streets if in_bank and fits(deed, game.sets[deed.group])]


def ways_to_raise(game):
    for deed in game.me.deeds:
        if is_unbuilt(game, deed) and not deed.mortgaged:
            yield "mortgage", deed
        elif 0 < deed.level == max(other.level for other in game.sets[deed.group]):
            yield "sell", deed


class AtRandom(Player):
    def __init__(self, random, asked):
        self.random, self.asked = random, asked

    def coin(self, question, chance=0.5):
        self.asked[question] += 1
        return self.random.random() < chance

    def buy(self, game, deed):
        return self.coin("buy", 0.8) and deed.price <= means(game, game.me)

    def bid(self, game, deed):
        return self.coin("bid") * self.random.randint(0, min(means(game, game.me), 500))

    def manage(self, game):
        self.asked[game.occasion] += 1
        if self.coin("manage"):
            return None
        cash, interest = game.me.cash, game.rules.interest_on
        streets = sites(game, False) + sites(game, True)
        actions = 5 * [("build", deed) for deed in streets if deed.house_cost <= cash]
        actions += ways_to_raise(game) if self.random.random() < 0.1 else []
        actions += [
            ("lift", deed)
            for deed in game.me.deeds
            if deed.mortgaged and deed.mortgage + interest(deed.mortgage) <= cash
        ]
        return self.random.choice(actions or [None])

    def raise_cash(self, game, amount):
        self.asked["raise_cash"] += 1
        return self.random.choice(list(ways_to_raise(game)))

    def lift_on_receipt(self, game, deed):
        return self.coin("lift_on_receipt") and deed.mortgage <= game.me.cash

    def buildings_wanted(self, game, hotels):
        return self.coin("buildings_wanted") * self.random.randint(0, 20)

    def bid_for_building(self, game, hotel):
        if self.coin("bid_for_building", 0.8) and (streets := sites(game, hotel)):
            return self.random.randint(0, means(game, game.me)), self.random.choice(streets)
        return None

    def leave_jail(self, game):
        can = game.me.jail_cards > 0 or game.rules.jail_fine <= means(game, game.me)
        return self.coin("leave_jail") and can

    def choose_square(self, game, squares):
        self.asked["choose_square"] += 1
        return self.random.choice(squares)

    def accept(self, game, trade):
        return self.coin("accept", 0.3)

    def offers(self, game):
        self.asked[game.occasion] += 1
        while self.coin("offers", 0.6 if game.debt else 0.1):
            partner = self.random.choice([s for s in game.players.values() if s is not game.me])
            give, get = self.some_deeds(game, game.me), self.some_deeds(game, partner)
            cards = self.random.randint(-partner.jail_cards, game.me.jail_cards)
            least = sum(game.rules.interest_on(deed.mortgage) for deed in give + get)
            if (give or get or cards) and min(game.me.cash, partner.cash) >= least:
                pay = self.random.randint(least - partner.cash, game.me.cash - least)
                yield Trade(partner.name, give, get, pay, cards)

    def some_deeds(self, game, seat):
        return [
            deed for deed in seat.deeds if is_unbuilt(game, deed) and self.random.random() < 0.3
        ]
