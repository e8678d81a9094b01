from collections import Counter


def solution(friends, gifts):
    given, balance = Counter(), Counter()
    for gift in gifts:
        giver, receiver = gift.split()
        given[giver, receiver] += 1
        balance[giver] += 1
        balance[receiver] -= 1

    def gets_from(a, b):
        if given[a, b] != given[b, a]:
            return given[a, b] > given[b, a]
        return balance[a] > balance[b]

    return max(sum(gets_from(a, b) for b in friends) for a in friends)
