# Wrong: the division rounds down, to a weight that does not quite balance.
from collections import Counter


def solution(weights):
    people = Counter(weights)
    pairs = 0
    for weight, count in people.items():
        pairs += count * (count - 1) // 2
        for near, far in ((2, 3), (2, 4), (3, 4)):
            pairs += count * people[weight * far // near]
    return pairs
