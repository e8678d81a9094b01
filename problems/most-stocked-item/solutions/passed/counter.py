from collections import Counter


def solution(storage, num):
    totals = Counter()
    for name, units in zip(storage, num):
        totals[name] += units
    return max(totals, key=totals.get)
