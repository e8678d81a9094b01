# Wrong: balances also decide between two who gave each other equally many gifts.
from collections import Counter


def solution(friends, gifts):
    given = Counter(tuple(gift.split()) for gift in gifts)
    balance = {a: sum(given[a, b] - given[b, a] for b in friends) for a in friends}

    def gets_from(a, b):
        if given[a, b] or given[b, a]:
            return given[a, b] > given[b, a]
        return balance[a] > balance[b]

    return max(sum(gets_from(a, b) for b in friends) for a in friends)
