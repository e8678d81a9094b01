from collections import Counter
from math import comb


def solution(weights):
    people = Counter(weights)
    pairs = 0
    for weight, count in people.items():
        pairs += comb(count, 2)
        for near, far in ((2, 3), (2, 4), (3, 4)):
            if weight * far % near == 0:
                pairs += count * people[weight * far // near]
    return pairs
