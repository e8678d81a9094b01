from collections import Counter


def solution(numbers, target):
    ways = Counter({0: 1})
    for number in numbers:
        after = Counter()
        for total, count in ways.items():
            after[total + number] += count
            after[total - number] += count
        ways = after
    return ways[target]
