# Wrong: a price that is a hair too low is rounded down by a whole unit.
from itertools import product


def solution(users, emoticons):
    outcomes = []
    for rates in product((10, 20, 30, 40), repeat=len(emoticons)):
        offers = [(rate, int(price * (1 - rate / 100))) for rate, price in zip(rates, emoticons)]
        subscribers = sales = 0
        for wanted, limit in users:
            spent = sum(price for rate, price in offers if rate >= wanted)
            if spent >= limit:
                subscribers += 1
            else:
                sales += spent
        outcomes.append([subscribers, sales])
    return max(outcomes)
