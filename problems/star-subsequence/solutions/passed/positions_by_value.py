from collections import defaultdict


def solution(a):
    positions = defaultdict(list)
    for index, value in enumerate(a):
        positions[value].append(index)

    def pairs(value):
        count, first_free = 0, 0
        for index in positions[value]:
            for partner in index - 1, index + 1:
                if first_free <= partner < len(a) and a[partner] != value:
                    count += 1
                    first_free = max(index, partner) + 1
                    break
        return count

    return 2 * max(map(pairs, positions))
